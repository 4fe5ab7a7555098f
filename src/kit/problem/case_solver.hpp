#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include <zugzwang/detail/problem/any_problem.hpp>

#include "kit/problem/case_table.hpp"
#include "kit/problem/parameters.hpp"

namespace zugzwang {

/// Solves the valid cases of a problem by its rules. They share a table where that is safe.
class CaseSolver {
 public:
  using Solved = CaseTable::Solved;

  /// Both must outlive it. It fills in the names of the players.
  CaseSolver(const detail::AnyProblem& problem, Names& names)
      : problem_(problem), names_(names), shares_(problem.start_takes_values) {}

  /// Nothing if the rules need more than that work, or under a limit on work too much memory. What
  /// earlier cases have solved costs no work.
  std::optional<Solved> within(const CaseValues& values, std::uint64_t work,
                               const Settings& settings);
  /// The same, but whether it is solved does not depend on the cases before it.
  std::optional<Solved> alone_within(const CaseValues& values, std::uint64_t work,
                                     const Settings& settings);
  std::optional<AnyValue> value(const CaseValues& values, std::uint64_t work,
                                const Settings& settings);

  /// What went into the table of the last case.
  [[nodiscard]] std::uint64_t work_held() const { return work_held_; }

  /// All that the rules have done so far.
  std::uint64_t work_done = 0;
  /// Past this, a case with a limit on its work is given up.
  Deadline deadline = Deadline::max();

 private:
  template <class Result>
  using Question = Result (CaseTable::*)(const CaseValues&, std::uint64_t&, detail::PromiseCheck&,
                                         const Settings&);

  template <class Result>
  std::optional<Result> counted(Question<Result> question, const CaseValues& values,
                                std::uint64_t work, const Settings& settings);
  CaseTable& table_for(const CaseValues& values, const Settings& settings);
  [[nodiscard]] bool cases_agree(const Settings& settings) const;

  const detail::AnyProblem& problem_;
  Names& names_;
  std::unique_ptr<CaseTable> table_;
  std::uint64_t work_held_ = 0;
  bool shares_;
  bool has_compared_cases_ = false;
  detail::PromiseCheck promises_;
};

/// What a case costs before the rules do any work.
inline constexpr std::uint64_t work_to_set_up = 200;

/// Whether it keeps its limits and the problem's further constraints.
bool is_valid_case(const detail::AnyProblem& problem, const CaseValues& values);

/// Offers the smallest valid cases, and then some of growing sizes, each until that much work is
/// done. `solve` lowers the work that is left, or gives false if that was too little.
void sample_cases(const detail::AnyProblem& problem, std::uint64_t work,
                  const std::function<bool(const CaseValues&, std::uint64_t& left)>& solve);

}  // namespace zugzwang
