#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "kit/stress/subject.hpp"

namespace zugzwang {

/// What a subject fails: the last of these trials. Only a `state` failure has others.
struct Failure {
  std::vector<Trial> trials;
  Run run;
  /// Whether another run of the same case passed.
  bool is_unstable = false;

  [[nodiscard]] Verdict verdict() const {
    return is_unstable ? Verdict::unstable : trials.size() > 1 ? Verdict::state : run.verdict;
  }
};

struct CaseCounts {
  std::uint64_t cases = 0;
  /// Those of them that had no answer, and the largest size of the others.
  std::uint64_t unjudged = 0;
  std::int64_t largest_judged = 0;
};

/// Puts each failure to a fresh process, since the user will try it in one. A lack of time or
/// memory that it does not repeat is forgiven.
class Judge {
 public:
  Judge(const Contest& contest, Subject& subject) : contest_(contest), subject_(subject) {}

  /// Runs the trials until one fails, or that time has passed.
  std::optional<Failure> first_failure(std::span<const Trial> trials, Deadline deadline);
  /// A step must keep the verdict, or a wrong answer could shrink into some other fault.
  Failure shrunk(Failure failure, Deadline deadline);

  CaseCounts counts;
  /// Failures that a fresh process did not repeat.
  std::uint64_t unconfirmed = 0;

 private:
  std::optional<Failure> confirm(std::vector<Trial> history, const Run& run);
  /// How a fresh process fails the last of them, if it passes the others.
  std::optional<Run> last_fails(std::span<const Trial> trials);
  /// The same, for the state that the others leave.
  std::optional<Run> state_shows(std::span<const Trial> trials);
  void drop_needless_cases(Failure& failure);
  bool simplify_case(Failure& failure, std::size_t at, Deadline deadline);
  void restart();

  const Contest& contest_;
  Subject& subject_;
  /// What the subject's present process has run.
  std::vector<Trial> history_;
  std::size_t history_weight_ = 0;
};

}  // namespace zugzwang
