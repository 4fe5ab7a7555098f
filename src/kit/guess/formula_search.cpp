// A **test** is true of some samples, as `term > 2` is. A **branch** gives the answers of some: it
// is a constant, a term, or a choice between two constants by a test. Each of the first tests is a
// **condition** too, and parts the samples into two sides. A formula is a branch that serves all
// samples, or a condition with a branch that serves each side. So each branch is compared with each
// side once, and no two branches are ever tried together.

#include "kit/guess/formula_search.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <set>

#include "kit/guess/terms.hpp"

namespace zugzwang {
namespace {

/// A term's operator and its right operand.
struct Comparison {
  Operator kind;
  std::int64_t operand;
};

/// By what they add to the cost of their term.
std::vector<std::vector<Comparison>> comparisons_by_cost() {
  std::vector<std::vector<Comparison>> all(4);
  all[0] = {{Operator::equal, 0}, {Operator::above, 0}, {Operator::has_residue, residue_set(2, 1)}};
  for (int number = 1; number <= 12; ++number) {
    for (const Operator kind : {Operator::equal, Operator::above})
      all[std::min((number + 1) / 2, 3)].push_back({kind, number});
  }
  for (int modulus = 3; modulus <= 10; ++modulus) {
    for (int residue = 0; residue < modulus; ++residue) {
      const int cost = (modulus <= 4 ? 1 : 2) + (residue > 0 ? 1 : 0);
      all[cost].push_back({Operator::has_residue, residue_set(modulus, 1 << residue)});
    }
  }
  for (const int pair : {0b0011, 0b1001})
    all[2].push_back({Operator::has_residue, residue_set(4, pair)});
  return all;
}

Expression negated(const Expression& test) {
  return test.kind == Operator::negation ? test.operands[0]
                                         : Expression(Operator::negation, {test});
}

/// `a if test else b` for truths, in the words that a person would use.
Expression chosen_truth(const Expression& test, const Expression& yes, const Expression& no) {
  using enum Operator;
  if (yes.kind == constant && no.kind == constant) return yes.constant != 0 ? test : negated(test);
  if (yes.kind == constant)
    return yes.constant != 0 ? Expression(either, {test, no})
                             : Expression(both, {negated(test), no});
  if (no.kind == constant)
    return no.constant != 0 ? Expression(either, {negated(test), yes})
                            : Expression(both, {test, yes});
  if (no != negated(yes)) return {choice, {test, yes, no}};
  const bool is_same = yes.kind != negation;
  const Expression& other = is_same ? yes : no;
  const Expression even = residue_set(2, 1);
  const auto is_parity = [&](const Expression& each) {
    return each.kind == has_residue && each.operands[1] == even;
  };
  const Expression agree =
      is_parity(test) && is_parity(other)
          ? Expression(has_residue, {{add, {other.operands[0], test.operands[0]}}, even})
          : Expression(equal, {test, other});
  return is_same ? agree : negated(agree);
}

class FormulaSearch {
 public:
  FormulaSearch(std::span<const Expression> features, std::span<const Example> samples,
                AnswerSort sort, SearchLimits limits)
      : samples_(samples),
        sort_(sort),
        limits_(limits),
        terms_(features, samples),
        all_(where([](std::size_t /*at*/) { return true; })) {
    for (const Example& sample : samples)
      with_answer_[sample.answer] =
          where([&](std::size_t at) { return samples[at].answer == sample.answer; });
  }

  std::optional<Formula> run() {
    constexpr int dearest = 14;
    // A formula with an `if` is found long before a plain one that costs less.
    constexpr std::size_t terms_of_a_glance = 20'000;
    for (const auto& [answer, those] : with_answer_) {
      if (has_few_answers() || std::abs(answer) <= 2)
        add_branch(those, 0, [number = answer] { return Expression(number); });
    }
    until_enough([&] {
      for (int cost = 1; cost <= dearest; ++cost) {
        if (best_ && (best_->cost <= cost || terms_.size() > terms_of_a_glance)) return;
        add_cost(cost);
      }
    });
    return std::move(best_);
  }

 private:
  /// Few of the millions of branches are ever written out.
  using Recipe = std::function<Expression()>;

  struct Kept {
    SampleSet samples;
    int cost;
    Recipe recipe;
  };

  struct Side {
    SampleSet samples;
    /// Those of condition `c` are at `2 c`, where it is true, and `2 c + 1`.
    std::size_t place;
  };

  // Each branch is compared with two sides a condition, and these bound that to a second or so.
  static constexpr std::size_t most_conditions = 1500;
  static constexpr std::size_t branches_for_all_sides = 200'000;
  static constexpr std::size_t most_joined = 120;

  template <class Holds>
  [[nodiscard]] SampleSet where(const Holds& holds) const {
    return SampleSet::where(samples_.size(), holds);
  }
  [[nodiscard]] bool has_few_answers() const { return with_answer_.size() <= 3; }

  void add_cost(int cost) {
    static const std::vector<std::vector<Comparison>> comparisons = comparisons_by_cost();
    const auto add_tests = [&](int extra, Terms::Id id, const Terms::Column& results) {
      if (++steps_ % 256 == 0 && has_passed(limits_.deadline)) throw Enough{};
      if (!has_few_answers() && conditions_.size() == most_conditions) return;
      for (const Comparison& comparison : comparisons[extra])
        add_test(id, results, comparison, cost);
    };
    for (int extra = 1; extra < std::ssize(comparisons); ++extra) {
      terms_.for_each(cost - extra, [&](Terms::Id id, const Terms::Column& results) {
        add_tests(extra, id, results);
        if (extra + 1 == std::ssize(comparisons) && id < most_conditions)
          add_period(id, results, cost);
      });
    }
    terms_.add_next_cost([&](Terms::Id id, const Terms::Column& results) {
      if (sort_ == AnswerSort::number) {
        add_branch(where([&](std::size_t at) { return results[at] == samples_[at].answer; }), cost,
                   [this, id] { return terms_.expression(id); });
      }
      add_tests(0, id, results);
      if (id >= limits_.most_terms || (best_ && best_->cost <= cost)) throw Enough{};
    });
    add_joined_tests(cost + 1);
  }

  void add_test(Terms::Id id, const Terms::Column& results, Comparison comparison, int cost) {
    const std::int64_t operand = comparison.operand;
    const Arithmetic holds = arithmetic_of(comparison.kind);
    // The three that every term gets are worth their own loops.
    const SampleSet those =
        comparison.kind == Operator::equal
            ? where([&](std::size_t at) { return results[at] == operand; })
        : comparison.kind == Operator::above
            ? where([&](std::size_t at) { return results[at] > operand; })
        : operand == residue_set(2, 1)
            ? where([&](std::size_t at) { return results[at] % 2 == 0; })
            : where([&](std::size_t at) { return holds(results[at], operand) != 0; });
    add_test(those, cost, [this, id, comparison] {
      return Expression(comparison.kind, {terms_.expression(id), comparison.operand});
    });
  }

  template <class Make>
  void add_test(const SampleSet& those, int cost, const Make& make) {
    const SampleSet others = those ^ all_;
    if (those == all_ || others == all_) return;
    if (conditions_.size() < most_conditions) {
      if (!known_tests_.insert(std::min(those.words, others.words)).second) return;
      add_condition({those, cost, make});
    }
    if (!has_few_answers()) return;
    for (const auto& [yes, with_yes] : with_answer_) {
      for (const auto& [no, with_no] : with_answer_) {
        if (yes == no) continue;
        add_branch((those & with_yes) ^ (others & with_no), cost,
                   [this, make, a = yes, b = no] { return chosen(make(), a, b); });
      }
    }
  }

  /// The answers of a game of one number often repeat, perhaps only past the first few.
  void add_period(Terms::Id id, const Terms::Column& results, int cost) {
    constexpr int longest = 62;
    constexpr std::size_t most_exceptions = 4;
    if (with_answer_.size() != 2) return;
    std::vector<std::size_t> order(results.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
      return std::tie(results[a], a) > std::tie(results[b], b);
    });
    const std::uint64_t spread =
        static_cast<std::uint64_t>(results[order[0]]) - results[order.back()];
    for (int modulus = 5; modulus <= longest && std::cmp_less(3 * modulus, spread); ++modulus) {
      std::array<std::int64_t, 2> residues{};  // that have had each answer
      std::size_t agreeing = 0;
      int different = 0;
      for (const std::size_t at : order) {
        const std::int64_t bit = std::int64_t{1}
                                 << arithmetic_of(Operator::modulo)(results[at], modulus);
        const std::size_t own = samples_[at].answer == with_answer_.begin()->first ? 0 : 1;
        if ((residues.at(1 - own) & bit) != 0) break;
        residues.at(own) |= bit;
        different += agreeing == 0 || results[at] != results[order[agreeing - 1]] ? 1 : 0;
        ++agreeing;
      }
      // A period that has hardly been seen to repeat is only a table of the answers.
      if (2 * different < 3 * std::popcount<std::uint64_t>(residues[0] | residues[1])) continue;
      if (agreeing + most_exceptions < order.size() && results[order[agreeing]] > longest / 4)
        continue;
      add_test(id, results, {Operator::has_residue, residue_set(modulus, residues[0])},
               cost + modulus / 8);
      return;
    }
  }

  /// `a and b`, for the first conditions and their negations.
  void add_joined_tests(int cost) {
    const std::size_t sides = 2 * std::min(conditions_.size(), most_joined);
    for (std::size_t one = 0; one < sides; ++one) {
      for (std::size_t other = 0; other < one / 2 * 2; ++other) {
        if (conditions_[one / 2].cost + conditions_[other / 2].cost + 1 != cost) continue;
        add_test(samples_of(other) & samples_of(one), cost, [this, one, other] {
          return Expression(Operator::both, {test_of(other), test_of(one)});
        });
      }
    }
  }

  [[nodiscard]] SampleSet samples_of(std::size_t side) const {
    const SampleSet& those = conditions_[side / 2].samples;
    return side % 2 == 0 ? those : those ^ all_;
  }
  [[nodiscard]] Expression test_of(std::size_t side) const {
    const Expression test = conditions_[side / 2].recipe();
    return side % 2 == 0 ? test : negated(test);
  }

  void add_condition(Kept condition) {
    conditions_.push_back(std::move(condition));
    served_.resize(2 * conditions_.size());
    for (const std::size_t place : {served_.size() - 2, served_.size() - 1}) {
      const Side side{samples_of(place), place};
      const auto branch = std::ranges::find_if(
          branches_, [&](const Kept& each) { return side.samples.is_within(each.samples); });
      if (branch != branches_.end()) serve(place, *branch);
      if (branch == branches_.end()) open_sides_.push_back(side);
    }
  }

  template <class Make>
  void add_branch(const SampleSet& right, int cost, const Make& make) {
    if (right == all_ && (!best_ || cost < best_->cost)) best_ = {make(), cost};
    if (conditions_.size() < most_conditions && branches_.size() < branches_for_all_sides)
      branches_.push_back({right, cost, make});
    // The cheaper branch of a formula comes first, so a late one can only be the other.
    if (++branch_count_ == branches_for_all_sides)
      std::erase_if(open_sides_, [&](const Side& side) { return !served_[side.place ^ 1]; });
    std::erase_if(open_sides_, [&](const Side& side) {
      if (!side.samples.is_within(right)) return false;
      serve(side.place, {right, cost, make});
      return true;
    });
  }

  void serve(std::size_t side, const Kept& branch) {
    served_[side] = branch;
    const std::optional<Kept>& yes = served_[side / 2 * 2];
    const std::optional<Kept>& no = served_[side / 2 * 2 + 1];
    if (!yes || !no) return;
    const Kept& condition = conditions_[side / 2];
    const bool are_opposite = sort_ == AnswerSort::truth && (yes->samples ^ no->samples) == all_;
    const int cost = 1 + condition.cost + yes->cost + (are_opposite ? 0 : no->cost);
    if (!best_ || cost < best_->cost)
      best_ = {chosen(condition.recipe(), yes->recipe(), no->recipe()), cost};
  }

  [[nodiscard]] Expression chosen(const Expression& test, const Expression& yes,
                                  const Expression& no) const {
    return sort_ == AnswerSort::truth ? chosen_truth(test, yes, no)
                                      : Expression(Operator::choice, {test, yes, no});
  }

  std::span<const Example> samples_;
  AnswerSort sort_;
  SearchLimits limits_;
  Terms terms_;
  SampleSet all_;
  std::map<std::int64_t, SampleSet> with_answer_;

  std::vector<Kept> conditions_;
  std::set<decltype(SampleSet::words)> known_tests_;
  /// Those that a later condition must be compared with.
  std::vector<Kept> branches_;
  std::size_t branch_count_ = 0;
  std::vector<Side> open_sides_;
  /// The first branch that serves each side.
  std::vector<std::optional<Kept>> served_;
  std::optional<Formula> best_;
  std::uint64_t steps_ = 0;
};

}  // namespace

std::optional<Formula> search_formula(std::span<const Expression> features,
                                      std::span<const Example> samples, AnswerSort sort,
                                      SearchLimits limits) {
  return FormulaSearch(features, samples, sort, limits).run();
}

}  // namespace zugzwang
