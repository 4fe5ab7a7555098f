#pragma once

#include <memory>
#include <optional>
#include <string>

#include <zugzwang/detail/problem/any_problem.hpp>

#include "kit/problem/case_solver.hpp"
#include "kit/problem/cases.hpp"
#include "kit/problem/contest_form.hpp"
#include "kit/problem/reach.hpp"

namespace zugzwang {

using detail::ProblemAnswer;

/// Answers the cases of a problem, by its rules or by its formula. One thread at a time.
class Problem {
 public:
  using Solved = CaseTable::Solved;

  /// Throws Error if one of its members is not well formed.
  Problem(std::unique_ptr<detail::AnyProblem> written, std::string name);
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  ~Problem() = default;

  /// Which of its limits or further constraints a case breaks, or empty.
  [[nodiscard]] std::string fault_of(const CaseValues& values) const;
  /// The same for a case that keeps the limits of each value.
  [[nodiscard]] std::string further_fault_of(const CaseValues& values) const;
  [[nodiscard]] bool is_valid(const CaseValues& values) const { return fault_of(values).empty(); }

  /// As a solution prints it.
  [[nodiscard]] std::string text_of(const ProblemAnswer& answer) const;
  static std::string json_of(const ProblemAnswer& answer);
  /// Whether a program's whole output must be right, in the problem's own words.
  [[nodiscard]] bool is_strict() const {
    return !definition->words.empty() || tests || definition->has_accepts;
  }

  /// The work that its rules do in about that long. Each budget is given so.
  [[nodiscard]] std::uint64_t work_of(double seconds) const {
    return static_cast<std::uint64_t>(seconds * static_cast<double>(definition->work_a_second));
  }
  /// What is worth a try at each of thousands of cases.
  [[nodiscard]] std::uint64_t work_for_a_try() const { return work_of(1.0 / 512); }

  // The cases below must have no fault. Where the rules and the formula give different answers,
  // each but `solved` and `by_rules_alone` throws Error, with the smallest such case.

  /// Nothing if the rules need more than that work, or the case is far beyond their reach.
  std::optional<Solved> by_rules(const CaseValues& values, std::uint64_t work,
                                 const Settings& settings);
  /// The same, but it does not try a case that is like several that were out of reach.
  std::optional<Solved> unless_hopeless(const CaseValues& values, std::uint64_t work,
                                        const Settings& settings);
  /// The same again, without a look at the formula.
  std::optional<Solved> by_rules_alone(const CaseValues& values, std::uint64_t work,
                                       const Settings& settings);
  /// Nothing if there is a formula, and the rules take long. That is the same whatever came before.
  std::optional<Solved> within_reach(const CaseValues& values, const Settings& settings);
  /// As `within_reach`, but in place of nothing it throws LimitError, which says up to what size
  /// the rules reach.
  Solved solved(const CaseValues& values, const Settings& settings);
  /// By the rules alone, however long they take. Throws LimitError far beyond their reach.
  AnyValue value_of(const CaseValues& values, const Settings& settings);
  /// It checks the formula in full first.
  ProblemAnswer by_formula(const CaseValues& values, const Settings& settings);
  /// For each of a file's many cases, of which only the answer is wanted.
  ProblemAnswer answer_of(const CaseValues& values, const Settings& settings);

  /// Each compares any formula with the rules, once: on small cases, or as far as the rules reach.
  void check_formula_quickly(const Settings& settings);
  void check_formula_in_full(const Settings& settings);

  void name_players(const CaseValues& values) {
    static_cast<void>(definition->rules(values, names));
  }

  const std::unique_ptr<const detail::AnyProblem> definition;
  const Parameters input;
  const ContestForm form;
  const std::optional<FileLimits> tests;
  /// In which programs and suites get their cases.
  CaseForm usual_form;
  /// The players are known once a case has been set up.
  Names names;
  CaseSolver solver{*definition, names};
  /// Set where tests have checked its formula in full, and no call of its rules takes long.
  bool is_trusted = false;
  /// Set where `valid` only helps solutions, and the rules and the formula hold without it.
  bool answers_invalid_cases = false;

 private:
  enum class Checked : std::uint8_t { not_at_all, quickly, in_full };

  std::uint64_t work_for_a_solution(const Settings& settings);
  bool is_safe(const CaseValues& values, std::uint64_t work);
  std::optional<Solved> alone(const CaseValues& values, const Settings& settings);
  [[nodiscard]] bool formula_fits(const CaseValues& values, const Solved& solved) const;
  std::optional<Solved> compared(const CaseValues& values, std::optional<Solved> found,
                                 const Settings& settings);
  bool compares_at(Scale scale, std::uint64_t work, Random& random, const Settings& settings);
  [[noreturn]] void refuse_formula(CaseValues values, ProblemAnswer right,
                                   const Settings& settings);
  std::int64_t reach_towards(const CaseValues& values, const Settings& settings);

  Reach reach_{*definition};
  Checked checked_ = Checked::not_at_all;
  std::optional<std::uint64_t> work_for_a_solution_;
  std::uint64_t work_on_answers_ = 0;
};

}  // namespace zugzwang
