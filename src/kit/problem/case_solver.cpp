#include "kit/problem/case_solver.hpp"

#include <exception>
#include <utility>

#include "kit/problem/cases.hpp"

namespace zugzwang {

bool is_valid_case(const detail::AnyProblem& problem, const CaseValues& values) {
  return broken_limit(problem.input, values).empty() && problem.valid(values);
}

void sample_cases(const detail::AnyProblem& problem, std::uint64_t work,
                  const std::function<bool(const CaseValues&, std::uint64_t& left)>& solve) {
  constexpr std::int64_t small = 64;  // no call of a rule takes long for this
  constexpr int cases_a_size = 8;
  std::uint64_t left = work;
  const ValuesSink take = [&](const CaseValues& values) {
    const bool is_valid = is_valid_case(problem, values);
    const std::uint64_t cost = is_valid ? work_to_set_up : 4 * weight_of(values);
    if ((is_valid && !solve(values, left)) || left <= cost) throw Enough{};
    left -= cost;
  };
  until_enough([&] { small_cases(problem.input, take); });
  left = work;
  until_enough([&] {
    Random random(1);
    for (const std::int64_t size : growing_sizes(sizes_of(problem.input))) {
      for (int count = 0; count < cases_a_size; ++count)
        take(random_values(problem.input, {size, {size, std::max(size, small)}}, random));
    }
  });
}

// A `start` may leave its values where the rules read them, such as in a global. One position then
// has different values in different cases.
bool CaseSolver::cases_agree(const Settings& settings) const {
  const std::uint64_t work = problem_.work_a_second / 128;  // some hundreds of cases
  std::unique_ptr<CaseTable> table;
  CaseTable::Codes codes;
  bool agree = true;
  sample_cases(problem_, work, [&](const CaseValues& values, std::uint64_t& left) {
    try {
      if (!table) table = case_table(problem_.rules(values, names_), names_, settings);
      agree = agree && table->adds_codes(values, left, codes);
      return agree;
    } catch (const detail::OutOfWork&) {
      return false;
    } catch (const std::exception&) {
      return true;  // nobody has asked for this case, so its faults can wait
    }
  });
  return agree;
}

CaseTable& CaseSolver::table_for(const CaseValues& values, const Settings& settings) {
  if (table_ && shares_ && !std::exchange(has_compared_cases_, true))
    shares_ = cases_agree(settings);
  shares_ = shares_ && !problem_.start_keeps(values);
  if (!shares_) table_.reset();
  if (!table_) {
    table_ = case_table(problem_.rules(values, names_), names_, settings);
    work_held_ = 0;
  }
  return *table_;
}

template <class Result>
std::optional<Result> CaseSolver::counted(Question<Result> question, const CaseValues& values,
                                          std::uint64_t work, const Settings& settings) {
  // A rule may take time that no count shows. Any machine does the counted work far sooner.
  const std::chrono::duration<double> ample(0.5 + 30 * static_cast<double>(work) /
                                                      static_cast<double>(problem_.work_a_second));
  std::uint64_t left = work;
  try {
    CaseTable& table = table_for(values, settings);
    table.deadline = work == UINT64_MAX ? Deadline::max() : std::min(deadline, deadline_in(ample));
    Result found = (table.*question)(values, left, promises_, settings);
    work_done += work - left;
    work_held_ += work - left;
    return found;
  } catch (const detail::OutOfWork&) {
    table_.reset();
  } catch (const LimitError&) {
    table_.reset();
    if (work == UINT64_MAX) throw;
  }
  work_done += work;
  return {};
}

std::optional<CaseSolver::Solved> CaseSolver::within(const CaseValues& values, std::uint64_t work,
                                                     const Settings& settings) {
  return counted(&CaseTable::solve, values, work, settings);
}

// A case that fits in a shared table within half of the work also fits alone. The other half covers
// the rules that a solver asks twice.
std::optional<CaseSolver::Solved> CaseSolver::alone_within(const CaseValues& values,
                                                           std::uint64_t work,
                                                           const Settings& settings) {
  if (work == UINT64_MAX && table_ && shares_) {
    try {
      return within(values, work, settings);
    } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): it may fit in a table of its own
    }
  } else if (table_ && shares_ && work_held_ < work / 2) {
    if (auto found = within(values, work / 2 - work_held_, settings)) return found;
  }
  table_.reset();
  return within(values, work, settings);
}

std::optional<AnyValue> CaseSolver::value(const CaseValues& values, std::uint64_t work,
                                          const Settings& settings) {
  return counted(&CaseTable::value, values, work, settings);
}

}  // namespace zugzwang
