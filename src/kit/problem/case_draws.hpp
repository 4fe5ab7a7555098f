#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "kit/problem/case_answers.hpp"

namespace zugzwang {

/// How to make a case again, which takes far less memory than the case.
struct Draw {
  Scale scale;
  std::uint64_t seed;
  /// Which of the extremes it is, if any.
  std::optional<std::size_t> extreme{};
  bool is_neighbour = false;
  bool is_key_case = false;
  /// Any case that it is a change of, or the two that it joins.
  std::shared_ptr<const CaseValues> parent{};
  std::shared_ptr<const CaseValues> other_parent{};
  /// The case itself, where nothing shorter gives it.
  std::shared_ptr<const CaseValues> only{};
};

inline constexpr std::size_t most_small_cases = 3000;

/// Valid cases of a problem, which keep to what its rules have been seen to reach.
class CaseDraws {
 public:
  /// The problem must outlive it.
  explicit CaseDraws(Problem& problem)
      : answers(problem), problem_(problem), input_(problem.input) {}

  /// The largest `size` that an int holds stands for all the rest.
  [[nodiscard]] Range sizes_up_to(int size) const;
  /// Every small case, as far as a second or so allows.
  const std::vector<CaseValues>& smallest(int size);
  /// Once the rules have missed a case, most have a bound on their values too, and some on their
  /// lengths. So long lists of small values come up, and short ones of large values.
  Draw draw_at(std::int64_t size, Random& random);
  /// The first valid case of some tries, which are fewer for a long one.
  std::optional<CaseValues> made(const Draw& draw);
  bool has_answer(const CaseValues& values);
  /// When one of that many equal parts of the run's remaining time is over.
  [[nodiscard]] Deadline share_of_time_left(int parts) const;

  CaseAnswers answers;
  /// Of the answers of the small cases.
  std::set<std::string> groups;
  /// Whether the input allows no other cases than those.
  bool has_all_cases = false;
  std::int64_t largest_made = 0;

 private:
  [[nodiscard]] CaseValues try_of(const Draw& draw, Random& random) const;

  Problem& problem_;
  Parameters input_;
  std::map<int, std::vector<CaseValues>> smallest_;
};

// suite_cases.cpp

/// Cases that have answers, at the ends of each range; or else as near to them as the rules reach.
std::vector<NamedCase> cases_at_the_limits(const Problem& problem, CaseDraws& draws, int size,
                                           Random& random, Deadline deadline);

}  // namespace zugzwang
