// A search sees only a sample of the solved cases. Its formula is then put to all the others, and
// any that refute it join the sample for the next search.

#include "kit/guess/guess.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "kit/guess/features.hpp"
#include "kit/guess/solved_cases.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

class Fitter {
 public:
  /// The examples must outlive it, and may grow.
  Fitter(const std::vector<Feature>& leaves, const std::vector<Example>& examples)
      : features(leaves.begin(), leaves.end()), examples_(examples) {
    constexpr std::size_t first_samples = 96;
    constexpr std::size_t smallest_samples = 12;
    constexpr std::size_t heaviest = 100;  // a search evaluates thousands of features on each
    const std::size_t count = std::min(first_samples, (examples.size() + 2) / 3);
    while (samples_.size() < std::min(smallest_samples, count / 2)) take(samples_.size());
    // The answers take turns, since a rare one tells the most.
    std::vector<std::size_t> order;
    for (std::size_t at = samples_.size(); at < examples.size(); ++at) {
      if (weight_of(examples[at].values) <= heaviest) order.push_back(at);
    }
    Random(1).shuffle(order);
    std::map<std::int64_t, std::size_t> turns;
    std::set<std::array<std::size_t, 3>> by_turn;
    for (const std::size_t at : order)
      by_turn.insert({turns[examples[at].answer]++, by_turn.size(), at});
    for (const auto& [turn, rank, at] : by_turn) {
      if (samples_.size() < count) take(at);
    }
  }

  /// One that gives the answer of every example.
  std::optional<Formula> fit(AnswerSort sort, SearchLimits limits) {
    while (std::optional<Formula> formula = search_formula(features, samples_, sort, limits)) {
      if (holds(*formula)) return formula;
      if (samples_.size() == most_samples || has_passed(limits.deadline)) break;
    }
    return {};
  }

  /// If not, two of the first examples that refute it join the sample.
  bool holds(const Formula& formula) {
    constexpr std::size_t most_sought = 64;
    std::vector<std::size_t> refuting;
    for (std::size_t at = 0; at < examples_.size() && refuting.size() < most_sought; ++at) {
      if (formula.expression.value(examples_[at].scope()) != examples_[at].answer)
        refuting.push_back(at);
    }
    if (refuting.empty()) return true;
    for (const std::size_t at : std::set{refuting.front(), refuting.back()}) {
      if (samples_.size() < most_samples) take(at);
    }
    return false;
  }

  [[nodiscard]] bool is_sample(std::size_t at) const { return sampled_.contains(at); }

  std::vector<Expression> features;

 private:
  void take(std::size_t at) {
    samples_.push_back(examples_[at]);
    sampled_.insert(at);
  }

  const std::vector<Example>& examples_;
  std::vector<Example> samples_;
  std::set<std::size_t> sampled_;
};

/// Among millions of formulas, one fits a few answers by chance. So the answers must hold more
/// bits than it takes to pick the formula out, and each step of its cost takes under 4.
bool is_beyond_chance(const Formula& formula, const SolvedCases& cases) {
  const std::vector<Example>& examples = cases.examples;
  constexpr std::size_t fewest_examples = 24;
  constexpr int cost_of_the_obvious = 3;
  constexpr double bits_a_step = 4;
  std::map<std::int64_t, double> counts;
  for (const Example& example : examples) ++counts[example.answer];
  double bits = 0;
  for (const auto& [answer, count] : counts)
    bits += count * std::log2(static_cast<double>(examples.size()) / count);
  return (cases.are_all || examples.size() >= fewest_examples) &&
         (formula.cost <= cost_of_the_obvious || bits >= bits_a_step * formula.cost);
}

/// A sum of games is lost just if the XOR of their Grundy values is 0, so a formula for the value
/// of one item makes a likely feature.
void add_nim_sums(Parameters input, SolvedCases& cases, SearchLimits limits,
                  std::vector<Expression>& features) {
  for (std::size_t at = 0; at < input.size(); ++at) {
    if (input[at].form != Parameter::Form::numbers) continue;
    const std::vector<Example> items = cases.lone_items(at);
    const std::optional<Formula> of_an_item =
        items.empty() ? std::nullopt
                      : Fitter(features_of_an_item(input), items).fit(AnswerSort::number, limits);
    if (of_an_item) features.emplace_back(nim_sum_of(input, at, of_an_item->expression));
  }
}

}  // namespace

Guess guess_formula(Problem& problem, double seconds, const Settings& settings) {
  // A search takes about a second for half a million terms, and 12 bytes for each.
  constexpr std::size_t terms_at_first = 30'000;
  constexpr std::size_t terms_for_an_item = 100'000;
  constexpr std::size_t most_terms = 8'000'000;
  const Deadline deadline = problem.solver.deadline =
      deadline_in(std::chrono::duration<double>(seconds));
  SolvedCases cases(problem, settings, std::min(seconds / 12, 30.0));
  cases.add_small();
  if (!cases.are_plain)
    return {{}, "the answers are not all numbers, all true or false, or up to three words"};
  if (cases.examples.empty()) return {{}, "the rules have solved no case"};

  Fitter fitter(features_of(problem.input), cases.examples);
  add_nim_sums(problem.input, cases, {terms_for_an_item, deadline}, fitter.features);
  std::optional<Formula> formula = fitter.fit(cases.sort, {terms_at_first, deadline});
  // Each formula was picked to fit the known cases, so only new ones can vouch for it.
  do {
    cases.add_large(formula ? &formula->expression : nullptr);
    if (formula && fitter.holds(*formula)) break;
    formula = fitter.fit(cases.sort, {most_terms, deadline});
  } while (formula);
  const bool is_in_time = !has_passed(deadline);
  const std::string solved = counted(cases.examples.size(), "case");
  if (!formula || !cases.are_plain) {
    return {{},
            fmt::format("none fits the {} that the rules solved{}", solved,
                        is_in_time ? "" : "; more --seconds would try longer ones")};
  }
  if (!(cases.are_all || is_in_time) || !is_beyond_chance(*formula, cases)) {
    return {{},
            fmt::format("{} only {}, which is too few to tell one from chance",
                        cases.are_all ? "the input allows" : "the rules solved", solved)};
  }

  Guess guess{.python = python_function(formula->expression, problem.input, cases.answers),
              .covers_the_input = cases.are_all};
  for (std::size_t at = 0; at < cases.examples.size(); ++at) {
    if (fitter.is_sample(at)) continue;
    ++guess.checked;
    const Extent own = extent_of(problem.input, cases.examples[at].values);
    guess.largest = {std::max(guess.largest.length, own.length),
                     std::max(guess.largest.value, own.value)};
  }
  return guess;
}

}  // namespace zugzwang
