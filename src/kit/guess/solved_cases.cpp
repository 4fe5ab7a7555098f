#include "kit/guess/solved_cases.hpp"

#include <algorithm>
#include <functional>

#include "kit/text/text.hpp"

namespace zugzwang {

std::int64_t SolvedCases::number_of(const ProblemAnswer& answer) {
  constexpr std::size_t most_words = 3;
  are_plain = are_plain && !answer.is_list;
  if (!are_plain) return 0;
  const detail::AnswerItem& item = answer.items[0];
  const AnswerSort own = std::holds_alternative<bool>(item)           ? AnswerSort::truth
                         : std::holds_alternative<std::int64_t>(item) ? AnswerSort::number
                                                                      : AnswerSort::word;
  if (examples.empty()) sort = own;
  if (examples.empty() && sort != AnswerSort::truth) answers.clear();
  are_plain = own == sort;
  if (own == AnswerSort::truth) return std::get<bool>(item) ? 1 : 0;
  if (own == AnswerSort::number) return std::get<std::int64_t>(item);
  const std::string word = json_string(std::get<std::string>(item));
  if (std::ranges::count(answers, word) == 0) answers.push_back(word);
  are_plain = are_plain && answers.size() <= most_words;
  return std::ranges::find(answers, word) - answers.begin();
}

std::optional<bool> SolvedCases::add(const CaseValues& values, std::uint64_t work) {
  if (known_.contains(values)) return {};
  problem_.solver.work_done += work_to_set_up / 4;
  const auto found = problem_.by_rules_alone(values, work, settings_);
  if (!found) return false;
  known_.insert(values);
  const std::int64_t answer = number_of(found->answer);
  examples.push_back({values, answer});
  ++with_answer_[answer];
  return true;
}

void SolvedCases::spend_on(const CaseValues& values) {
  problem_.solver.work_done += 1 + problem_.work_of(2e-7 * static_cast<double>(weight_of(values)));
}

void SolvedCases::add_small() {
  constexpr std::size_t most_smallest = 3000;
  const std::uint64_t work = problem_.work_of(seconds_ / 4);
  const std::uint64_t end = problem_.solver.work_done + work;
  bool has_missed = false;
  until_enough([&] {
    are_all = small_cases(problem_.input, [&](const CaseValues& values) {
      if (!problem_.is_valid(values)) return;
      has_missed = add(values, work) == false || has_missed;
      if (examples.size() == most_smallest || problem_.solver.work_done > end || !are_plain)
        throw Enough{};
    });
  });
  are_all = are_all && !has_missed;
  add_growing(seconds_ / 4, 40, std::bind_front(&SolvedCases::add, this));
}

void SolvedCases::add_large(const Expression* formula) {
  constexpr std::size_t most_passed_over = 12;
  std::size_t passed_over = 0;
  add_growing(seconds_ * 3 / 4, 1000, [&](const CaseValues& values, std::uint64_t work) {
    const auto usual =
        formula != nullptr ? with_answer_.find(formula->value({values})) : with_answer_.end();
    const bool is_usual = usual != with_answer_.end() && 3 * usual->second > 2 * examples.size();
    return is_usual && passed_over++ % most_passed_over != 0 ? std::nullopt : add(values, work);
  });
  add_neighbours(seconds_ / 4);
}

// Cases with a rare answer are often a small change or two apart.
void SolvedCases::add_neighbours(double seconds) {
  constexpr int most_draws = 40'000;
  const std::uint64_t work = problem_.work_of(seconds);
  const std::uint64_t end = problem_.solver.work_done + work;
  for (int drawn = 0;
       drawn < most_draws && !are_all && are_plain && problem_.solver.work_done < end; ++drawn) {
    const Example& known = examples[random_.below(examples.size())];
    if (2 * with_answer_[known.answer] > examples.size() && !random_.chance(0.1)) continue;
    CaseValues values = known.values;
    for (int changes = random_.between(1, 3); changes > 0; --changes)
      values = neighbour_of(problem_.input, std::move(values), random_);
    spend_on(values);
    if (problem_.is_valid(values)) add(values, work / 64);
  }
}

// Rules may reach long lists only of small values, and large values only in short lists.
void SolvedCases::add_growing(double seconds, int cases_a_size, const Solve& solve) {
  if (are_all || !are_plain) return;
  std::vector<ScaleOf> ways{[](std::int64_t size) { return Scale{size, {size, size}}; }};
  if (const Extent most = widest_extent(problem_.input); most.length > 1 && most.value > 1) {
    ways.emplace_back([](std::int64_t size) { return Scale{size}; });
    for (const int few : {3, 6}) {
      ways.emplace_back([=, this](std::int64_t size) {
        return Scale{size, {random_.between(few - 2, few), size}};
      });
      ways.emplace_back([=, this](std::int64_t size) {
        return Scale{size, {size, random_.between(few - 2, few)}};
      });
    }
  }
  for (const ScaleOf& way : ways)
    grow(way, seconds / static_cast<double>(ways.size()), cases_a_size, solve);
}

// Each size gets a share of the work, and one case may take several shares.
void SolvedCases::grow(const ScaleOf& scale_of, double seconds, int cases_a_size,
                       const Solve& solve) {
  constexpr int shares = 32;
  constexpr int most_misses = 3;
  constexpr std::int64_t longest = 2000;  // a longer list shows nothing more, and fills the memory
  const std::uint64_t share = problem_.work_of(seconds) / shares;
  const std::uint64_t& done = problem_.solver.work_done;
  const std::uint64_t end = done + 2 * shares * share;
  const Extent most = widest_extent(problem_.input);
  const std::int64_t largest = std::max({most.length, most.value, std::int64_t{1}});
  for (const std::int64_t size : growing_sizes({1, largest})) {
    const std::uint64_t end_of_size = done + share;
    int solved = 0;
    int missed = 0;
    for (int drawn = 0; drawn < cases_a_size && missed < most_misses &&
                        (done < end_of_size || solved < most_misses);
         ++drawn) {
      if (done > end || has_passed(problem_.solver.deadline)) return;
      Scale scale = scale_of(size);
      scale.most.length = std::min(scale.most.length, longest);
      const CaseValues values = random_values(problem_.input, scale, random_);
      spend_on(values);
      const auto is_solved = problem_.is_valid(values) ? solve(values, 8 * share) : std::nullopt;
      if (is_solved) ++(*is_solved ? solved : missed);
    }
    if (solved == 0 && missed > 0) return;
  }
}

// Two equal games add up to nothing, so pairs of the least item fill a list that must be longer.
std::vector<Example> SolvedCases::lone_items(std::size_t at) {
  const Parameter& list = problem_.input[at];
  const std::int64_t length = widest(problem_.input, list.count).least | 1;
  std::vector<Example> items;
  std::set<CaseValues> known;
  const auto solve = [&](CaseValues values, std::uint64_t work) -> std::optional<bool> {
    const std::int64_t item = values[at].empty() ? 0 : values[at].back();
    values[at].assign(length, simplest_in(list.values.in(values)));
    values[at].back() = item;
    set_named(list.count, length, values);
    if (!problem_.is_valid(values) || !known.insert(values).second) return {};
    const auto found = problem_.by_rules_alone(values, work, settings_);
    const AnyValue value = found ? found->game.value() : AnyValue();
    const auto* const sum = std::get_if<GrundySum>(&value);
    if (sum != nullptr) items.push_back({values, static_cast<std::int64_t>(sum->grundy), item});
    return sum != nullptr;
  };
  grow([&](std::int64_t size) { return Scale{size, {length, size}}; }, seconds_ / 2, 100, solve);
  return items;
}

}  // namespace zugzwang
