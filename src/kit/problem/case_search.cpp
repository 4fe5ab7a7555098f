#include "kit/problem/case_search.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace zugzwang {
namespace {

/// Small cases cost little, and most flaws show in one.
constexpr std::int64_t largest_small_size = 12;

std::int64_t magnitude_of(const Expected& expected) {
  if (!expected.value) return to_number<std::int64_t>(expected.text).value_or(0);
  if (const auto* const scored = std::get_if<ScoringValue>(&*expected.value)) return scored->margin;
  const auto* const sum = std::get_if<GrundySum>(&*expected.value);
  return static_cast<std::int64_t>(
      sum != nullptr ? sum->grundy : std::get<Value>(*expected.value).plies.value_or(0));
}

}  // namespace

void CaseSearch::forget() {
  draws_at_.clear();
  records_ = {};
  largest_tried = 0;
}

void CaseSearch::run(int size, Random& random, const RankedSink& sink) {
  constexpr std::size_t first_key_cases = 30;
  constexpr std::size_t heaviest_repeat = 32;  // a larger case seldom comes twice
  std::set<CaseValues> seen;
  const auto take = [&](const CaseValues& values, bool is_key_case) {
    draws_.largest_made = std::max(draws_.largest_made, size_of(input_, values));
    if (weight_of(values) > heaviest_repeat || seen.insert(values).second || is_key_case)
      sink({values}, is_key_case);
  };
  for (std::size_t count = 0; const CaseValues& values : draws_.smallest(size)) {
    ++count;
    take(values, count <= first_key_cases || std::has_single_bit(count));
  }
  const std::vector<std::int64_t> sizes = growing_sizes(draws_.sizes_up_to(size));
  for (const std::int64_t each : sizes) {
    Random own(random.next());
    const auto [known, is_first_pass] = draws_at_.try_emplace(each);
    std::vector<Draw>& draws = known->second;
    if (!is_first_pass) {
      for (const Draw& draw : draws) take(draws_.made(draw).value(), draw.is_key_case);
      continue;
    }
    const DrawSink keep = [&](const Draw& draw, const CaseValues& values) {
      draws.push_back(draw);
      take(values, draw.is_key_case);
    };
    if (each == sizes.front()) take_rare_outcomes(size, keep);
    search_at(each, each == sizes.back(), own, keep);
    if (each == std::clamp(largest_small_size, sizes.front(), sizes.back()))
      take_powers_of_two(sizes.back(), keep);
    largest_tried = each;
  }
}

// The case that was hardest for the rules is likely to be so for a solution, at this size too.
void CaseSearch::search_at(std::int64_t size, bool is_largest, Random& random,
                           const DrawSink& take) {
  if (is_largest) take_extremes(size, random, take);
  if (const auto& hardest = records_[most_work]; hardest && size > largest_small_size) {
    Draw larger = hardest->draw;
    larger.scale.size = size;
    larger.is_key_case = true;
    take_if_answered(larger, take);
  }
  if (size <= largest_small_size) take_equal_components(size, take);
  if (size > largest_small_size) take_joins(size, random, take);
  take_random(size, is_largest ? 8 : 2, random, take);
  if (is_largest) take_latest_best_moves(size, take);
}

// A case that is beyond the rules takes a run of the reference, or else can show only a crash or a
// timeout. So a size has only this many.
int CaseSearch::most_unanswered(int least_cases) const {
  const Contest::Setup& setup = draws_.answers.setup;
  if (setup.reference) return 2 * least_cases;
  return setup.needs_answers ? 0 : least_cases / 2;
}

void CaseSearch::take_extremes(std::int64_t size, Random& random, const DrawSink& take) {
  for (std::size_t which = 0; which < count_of_extremes(input_) && !is_late(); ++which) {
    const Draw draw{.scale = {size}, .seed = random.next(), .extreme = which, .is_key_case = true};
    const auto values = draws_.made(draw);
    if (values && (!draws_.answers.setup.needs_answers || draws_.has_answer(*values)))
      take(draw, *values);
  }
}

// A narrow type or a mask loses just these. The lists are short, of both parities.
void CaseSearch::take_powers_of_two(std::int64_t size, const DrawSink& take) {
  const Extent most = widest_extent(input_);
  for (std::int64_t power = 16; power - 1 <= most.value && !is_late(); power *= 2) {
    for (const std::int64_t value : {power, power - 1, power + 1}) {
      for (std::int64_t length = 1; length <= std::clamp<std::int64_t>(most.length, 1, 3);
           ++length) {
        const Draw draw{.scale = {std::min(value, size), {length, value}},
                        .seed = 0,
                        .extreme = 0,
                        .is_key_case = value == power && length == 1 &&
                                       std::bit_width<std::uint64_t>(power) % 8 <= 1};
        const auto values = draws_.made(draw);
        const bool is_answered =
            values &&
            (draws_.answers.setup.reference ? draw.is_key_case : draws_.has_answer(*values));
        if (is_answered) take(draw, *values);
      }
    }
    if (power > INT64_MAX / 4) break;
  }
}

// A game on a graph often turns on how many components are alike, which chance seldom gives.
void CaseSearch::take_equal_components(std::int64_t size, const DrawSink& take) {
  const auto may_split = [](const Parameter& each) { return each.is_graph() && !each.connected; };
  if (std::ranges::none_of(input_, may_split)) return;
  for (std::int64_t nodes = 2; nodes < size && !is_late(); ++nodes) {
    const Scale scale{.size = size, .path_nodes = nodes};
    if (size % nodes == 0)
      take_if_answered({.scale = scale, .seed = 0, .extreme = 0, .is_key_case = true}, take);
  }
}

// A solution that stops trying moves too soon fails only where no earlier move is as good. Such
// starts are rare, so the rules look through the largest ones.
void CaseSearch::take_latest_best_moves(std::int64_t size, const DrawSink& take) {
  std::uint64_t work = 0;
  std::vector<Draw> found;
  until_enough([&] {
    number_cases(input_, size, [&](const CaseValues& values) {
      const auto kept = std::make_shared<const CaseValues>(values);
      const Draw draw{.scale = {size}, .seed = 0, .is_key_case = true, .only = kept};
      const std::int64_t before =
          records_[latest_best_move] ? records_[latest_best_move]->score : 0;
      const Attempt tried = attempt(draw);
      if (tried.group && records_[latest_best_move]->score > before) found.push_back(draw);
      work += tried.work + work_to_set_up;
      if (work > problem_.work_of(1.0 / 32) || (tried.values && !tried.is_by_rules) || is_late())
        throw Enough{};
    });
  });
  for (const Draw& draw : found) take(draw, *draw.only);
}

// Slow rules end the list of small cases early. A value costs far less than an answer, which lists
// the best moves. So the list goes on by values, and only a rare outcome is answered.
// While those keep coming, it takes the work that would go to a few large cases of a usual outcome.
void CaseSearch::take_rare_outcomes(int size, const DrawSink& take) {
  if (problem_.definition->has_formula || count_of_number_cases(input_, size) == 0) return;
  const std::size_t answered = draws_.smallest(size).size();
  const std::uint64_t end = problem_.solver.work_done + problem_.work_of(1);
  // A table that grows costs less time than the same work in misses, each of which starts anew.
  const std::uint64_t latest_end = end + draws_.answers.spare_work() * 3 / 2;
  std::size_t seen = 0;
  std::size_t last_rare = 0;
  std::map<Outcome, std::size_t> counts;
  std::vector<Draw> found;
  until_enough([&] {
    small_cases(input_, [&](const CaseValues& values) {
      if (size_of(input_, values) > size || !problem_.is_valid(values) || ++seen <= answered)
        return;
      const bool has_done_enough =
          problem_.solver.work_done > (2 * last_rare > seen ? latest_end : end);
      if (seen > most_small_cases || has_done_enough || is_late()) throw Enough{};
      const std::optional<AnyValue> value =
          problem_.solver.value(values, problem_.work_of(1), draws_.answers.setup.settings);
      if (!value) throw Enough{};
      const Outcome outcome = std::visit([](const auto& own) { return own.outcome; }, *value);
      if (8 * counts[outcome]++ > seen - answered) return;
      last_rare = seen;
      const Draw draw{
          .scale = {size}, .seed = 0, .only = std::make_shared<const CaseValues>(values)};
      if (attempt(draw).group) found.push_back(draw);
    });
  });
  draws_.answers.spend_spare_work(std::max(problem_.solver.work_done, end) - end);
  for (const Draw& draw : found) take(draw, *draw.only);
}

void CaseSearch::take_if_answered(const Draw& draw, const DrawSink& take) {
  if (const Attempt tried = attempt(draw); tried.values && tried.group) take(draw, *tried.values);
}

CaseSearch::Attempt CaseSearch::attempt(const Draw& draw) {
  constexpr std::uint64_t failed_tries = 30;
  Attempt tried{draws_.made(draw)};
  if (!tried.values) {
    tried.work = (draw.parent || draw.only ? 1 : failed_tries) *
                 (work_to_set_up + std::min(draw.scale.size, widest_extent(input_).length));
    return tried;
  }
  const std::uint64_t before = problem_.solver.work_done;
  const auto found = draws_.answers.by_rules_or_formula(*tried.values);
  tried.work = problem_.solver.work_done - before;
  tried.is_by_rules = found && found->value;
  if (found && found->is_judged) {
    tried.group = found->group;
    const std::int64_t magnitude = std::max(magnitude_of(*found), -INT64_MAX);
    // Only a case that was drawn afresh keeps its shape at a larger size.
    const bool can_grow = tried.is_by_rules && !draw.parent && !draw.only && !draw.is_neighbour;
    const std::array<std::int64_t, measures> scores{
        magnitude, -magnitude, can_grow ? static_cast<std::int64_t>(tried.work) : -1,
        static_cast<std::int64_t>(found->moves_before_best)};
    for (std::size_t at = 0; at < measures; ++at) {
      std::optional<Record>& record = records_.at(at);
      if (!record || scores.at(at) > record->score)
        record = {scores.at(at), draw, std::make_shared<const CaseValues>(*tried.values)};
    }
  }
  // What a case adds to a shared table serves the others of its size too.
  if (found && problem_.solver.work_held() > tried.work) tried.work /= 16;
  tried.work += 4 * weight_of(*tried.values) + (tried.group ? 0 : work_to_set_up);
  return tried;
}

// Two cases with extreme margins, one after the other, may have a small margin with extreme ones
// on the way. Only then does a bound that is too narrow change who wins.
void CaseSearch::take_joins(std::int64_t size, Random& random, const DrawSink& take) {
  constexpr int fewest = 6;
  constexpr int most = 16;
  // Only margins have both signs.
  if (!records_[lowest] || records_[lowest]->score <= 0 || widest_extent(input_).length <= 1)
    return;
  const std::uint64_t end = problem_.solver.work_done + problem_.work_of(1.0 / 32);
  const std::array parents{records_[highest]->values, records_[lowest]->values};
  for (int count = 0; count < most && !is_late(); ++count) {
    if (count >= fewest && problem_.solver.work_done > end) return;
    const Draw draw{.scale = {size},
                    .seed = random.next(),
                    .parent = parents.at(random.below(2)),
                    .other_parent = parents.at(random.below(2))};
    const Attempt tried = attempt(draw);
    if (tried.values && !tried.is_by_rules) return;
    if (tried.values && tried.group) take(draw, *tried.values);
  }
}

Draw CaseSearch::next_draw(std::int64_t size, Random& random) {
  Draw draw = draws_.draw_at(size, random);
  const std::optional<Record>& record = records_.at(random.below(records_.size()));
  if (size > largest_small_size && random.chance(0.15) && record &&
      size_of(input_, *record->values) <= size)
    draw.parent = record->values;
  return draw;
}

// It passes over most of the cases whose answer has come up too often.
void CaseSearch::take_random(std::int64_t size, int least_cases, Random& random,
                             const DrawSink& take) {
  constexpr int usual_lead = 4;
  const int most_cases = size <= largest_small_size ? 800 : 100;
  int unanswered_left = most_unanswered(least_cases);
  std::uint64_t work = 0;
  std::map<std::string, int> counts;
  int taken = 0;
  // No count of work shows that a formula is slow, and the larger sizes need their time.
  const Deadline latest = draws_.share_of_time_left(8);
  for (int drawn = 0; drawn < 10 * most_cases && taken < most_cases; ++drawn) {
    if (is_late()) throw Enough{};
    const bool has_done_enough =
        work > problem_.work_of(draws_.answers.has_missed ? 1.0 / 32 : 1.0 / 8) ||
        has_passed(latest);
    if (has_done_enough && (taken >= least_cases || drawn >= 3 * least_cases)) return;
    Draw draw = taken < least_cases ? draws_.draw_at(size, random) : next_draw(size, random);
    draw.is_key_case = true;
    const Attempt tried = attempt(draw);
    work += tried.work;
    if (tried.values && !tried.group && unanswered_left > 0) {
      --unanswered_left;
      take(draw, *tried.values);
    }
    if (!tried.values || !tried.group) continue;
    int& count = counts[*tried.group];
    int rarest = count;
    for (const std::string& group : draws_.groups) rarest = std::min(rarest, counts[group]);
    const bool is_rare = count < taken / 4;
    const bool is_usual = count > 2 * rarest + usual_lead && taken >= least_cases;
    if (is_usual && drawn % 10 != 0) continue;
    draw.is_key_case = taken < least_cases || (is_rare && count == 0);
    ++count;
    ++taken;
    take(draw, *tried.values);
    // Beside a rare answer is where a rule that is nearly right goes wrong.
    draw.is_neighbour = true;
    draw.is_key_case = false;
    if (is_rare) take_if_answered(draw, take);
  }
}

}  // namespace zugzwang
