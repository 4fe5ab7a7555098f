#include "kit/problem/case_answers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "kit/stress/answers.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

std::string group_of(std::string_view text, bool is_number, bool is_truth) {
  constexpr std::size_t longest_word = 32;  // the group is part of a file's name
  if (is_number) return text == "0" ? "zero" : text.starts_with('-') ? "negative" : "positive";
  const std::string_view first = pop_line(text);
  const bool is_word =
      first.size() <= longest_word && is_identifier((is_truth ? "_" : "") + std::string(first));
  return is_word ? lower_case(first) : "text";
}

}  // namespace

Expected CaseAnswers::expected_from(const CaseValues& values, const ProblemAnswer& answer,
                                    Expected::Source source) const {
  const auto has = [&]<class Item>(const Item& /*kind*/) {
    return !answer.items.empty() && std::holds_alternative<Item>(answer.items[0]);
  };
  Expected expected{.text = problem_.text_of(answer),
                    .is_string = !answer.is_list && has(std::string()),
                    .source = source,
                    .size = size_of(problem_.input, values),
                    .is_list = answer.is_list,
                    .is_whole_output = problem_.is_strict(),
                    .has_own_words = problem_.is_strict()};
  static const std::array<std::string, 2> usual{"true", "false"};
  if (has(true))
    expected.words =
        problem_.definition->words.empty() ? usual.data() : problem_.definition->words.data();
  expected.group =
      answer.is_list ? "list" : group_of(expected.text, has(std::int64_t()), has(true));
  // Only the rules can tell whether another output is right too.
  expected.is_judged = source == Expected::Source::rules ||
                       (source != Expected::Source::nowhere && !problem_.definition->has_accepts);
  return expected;
}

Expected CaseAnswers::expected_from(const CaseValues& values, const Problem::Solved& solved) const {
  Expected expected = expected_from(values, solved.answer, Expected::Source::rules);
  expected.value = solved.game.value();
  expected.moves_before_best = solved.moves_before_best;
  if (!problem_.definition->has_accepts) return expected;
  expected.accepts = [this, values, own = expected.text](std::string_view output) {
    const std::vector<std::string> tokens = tokens_of(output);
    return tokens == tokens_of(own) ||
           problem_.solver.within(values, UINT64_MAX, setup.settings).value().accepts(tokens);
  };
  return expected;
}

std::uint64_t CaseAnswers::spare_work() const {
  const std::uint64_t all = problem_.work_of(3);
  return all - std::min(spare_work_spent_, all);
}

// Without a formula, a case may take many times the work of the hardest so far. Each miss leaves
// less for the next, so all of them together take some seconds.
std::optional<Problem::Solved> CaseAnswers::by_rules(const CaseValues& values) {
  const Settings& settings = setup.settings;
  if (problem_.definition->has_formula && !problem_.definition->has_accepts)
    return problem_.unless_hopeless(values, problem_.work_for_a_try(), settings);
  if (problem_.is_trusted) return problem_.by_rules(values, UINT64_MAX, settings);
  if (given.contains(values) && !setup.reference)
    return problem_.by_rules(values, problem_.work_of(8), settings);
  const std::uint64_t work =
      std::max(std::min(std::max(32 * most_work_, problem_.work_of(0.25)), spare_work() / 3 * 2),
               problem_.work_of(1.0 / 64));
  const std::uint64_t before = problem_.solver.work_done;
  std::optional<Problem::Solved> found = problem_.unless_hopeless(values, work, settings);
  const std::uint64_t spent = problem_.solver.work_done - before;
  if (found) most_work_ = std::max(most_work_, problem_.solver.work_held());
  if (!found) spend_spare_work(spent);
  return found;
}

std::optional<Expected> CaseAnswers::by_rules_or_formula(const CaseValues& values) {
  if (last_ && last_->first == values) return last_->second;
  if (const auto known = known_.find(values); known != known_.end()) return known->second;
  std::optional<Expected> expected;
  if (const auto found = by_rules(values)) {
    if (!sample_ || sample_->items.empty()) sample_ = found->answer;
    expected = expected_from(values, *found);
    constexpr std::size_t most_weight = 4 << 20;  // about 50 MB
    const std::size_t weight = weight_of(values) + (expected->text.size() + sizeof(Expected)) / 8;
    if (known_weight_ + weight <= most_weight) {
      known_weight_ += weight;
      known_.emplace(values, *expected);
    }
  } else if (problem_.definition->has_formula) {
    expected =
        expected_from(values, problem_.definition->formula(values), Expected::Source::formula);
  }
  has_missed = has_missed || !expected || !expected->is_judged;
  return last_.emplace(values, std::move(expected)).second;
}

Expected CaseAnswers::by_reference(const CaseValues& values) {
  Expected expected = expected_from(values, sample_.value_or(ProblemAnswer(std::string())),
                                    Expected::Source::reference);
  const bool is_number = expected.words == nullptr && !expected.is_string;
  expected.text = setup.reference({values}, expected);
  if (!expected.is_list)
    expected.group = group_of(expected.text, is_number, expected.words != nullptr);
  return expected;
}

Expected CaseAnswers::of(const CaseValues& values) {
  if (std::optional<Expected> known = by_rules_or_formula(values)) return std::move(*known);
  if (setup.reference) return *(last_->second = by_reference(values));
  return expected_from(values, ProblemAnswer(std::string()), Expected::Source::nowhere);
}

void CaseAnswers::confirm(const CaseValues& values, Expected& expected) {
  const bool is_of_reference = expected.source == Expected::Source::reference;
  if (expected.source != Expected::Source::formula && !is_of_reference) return;
  const auto found = problem_.unless_hopeless(values, problem_.work_of(1), setup.settings);
  if (!found) return;
  Expected right = expected_from(values, *found);
  if (is_of_reference && !is_right(expected.text, right)) {
    throw Error(fmt::format("the reference gives {} for the case {}, but the rules give {}",
                            in_quotes(expected.text), in_quotes(one_line(problem_.input, values)),
                            in_quotes(right.text)));
  }
  expected = std::move(right);
}

}  // namespace zugzwang
