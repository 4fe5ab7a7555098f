#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "kit/problem/case_draws.hpp"

namespace zugzwang {

/// The cases that `stress` tries for a problem. What the rules make of the earlier ones guides the
/// later ones, and nothing of the solution does.
class CaseSearch {
 public:
  /// Both must outlive it.
  CaseSearch(Problem& problem, CaseDraws& draws)
      : problem_(problem), input_(problem.input), draws_(draws) {}

  /// As `Contest::search`. Until `forget`, each run gives the same cases, though the rules may know
  /// more by then.
  void run(int size, Random& random, const RankedSink& sink);
  void forget();

  std::int64_t largest_tried = 0;

 private:
  using DrawSink = std::function<void(const Draw&, const CaseValues&)>;

  struct Attempt {
    std::optional<CaseValues> values;
    /// Of its answer, if the rules or the formula can judge it.
    std::optional<std::string> group{};
    std::uint64_t work = 0;
    bool is_by_rules = false;
  };

  /// The ways in which a case can stand out. The first two are of its margin, plies or Grundy
  /// value.
  enum Measure : std::uint8_t { highest, lowest, most_work, latest_best_move, measures };

  /// The case that stands out most in one way.
  struct Record {
    std::int64_t score;
    Draw draw;
    std::shared_ptr<const CaseValues> values;
  };

  void search_at(std::int64_t size, bool is_largest, Random& random, const DrawSink& take);
  void take_random(std::int64_t size, int least_cases, Random& random, const DrawSink& take);
  void take_extremes(std::int64_t size, Random& random, const DrawSink& take);
  void take_joins(std::int64_t size, Random& random, const DrawSink& take);
  void take_equal_components(std::int64_t size, const DrawSink& take);
  void take_powers_of_two(std::int64_t size, const DrawSink& take);
  void take_latest_best_moves(std::int64_t size, const DrawSink& take);
  void take_rare_outcomes(int size, const DrawSink& take);
  void take_if_answered(const Draw& draw, const DrawSink& take);
  Draw next_draw(std::int64_t size, Random& random);
  Attempt attempt(const Draw& draw);
  [[nodiscard]] int most_unanswered(int least_cases) const;
  [[nodiscard]] bool is_late() const { return has_passed(draws_.answers.setup.deadline); }

  Problem& problem_;
  Parameters input_;
  CaseDraws& draws_;
  std::map<std::int64_t, std::vector<Draw>> draws_at_;
  std::array<std::optional<Record>, measures> records_;
};

}  // namespace zugzwang
