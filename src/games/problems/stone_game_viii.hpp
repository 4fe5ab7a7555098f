#pragma once

#include <array>

#include "games/problems/common.hpp"

namespace zugzwang::problems {

struct StoneGameVIII : AliceAndBob {
  static constexpr Numbers input{"stones", {2, 100'000}, {-10'000, 10'000}};
  static constexpr auto method = "stoneGameVIII";

  struct Position {
    int merged;  // how many of the stones are in the first
    int mover;   // 0 or 1

    bool operator==(const Position&) const = default;
  };
  using Move = int;  // how many stones become one

  explicit StoneGameVIII(std::vector<int> row)
      : values(std::move(row)), sums(prefix_sums(values)) {}

  static Position start() { return {1, 0}; }
  static Player turn(Position now) { return mover_after(now.mover); }
  [[nodiscard]] auto moves(Position now) const { return std::views::iota(2, left_at(now) + 1); }
  static Position play(Position now, Move count) { return {now.merged + count - 1, 1 - now.mover}; }
  [[nodiscard]] int points(Position now, Move count) const { return sums[play(now, count).merged]; }

  // The mover either stops at a stone, or has the choices that one more merged stone would leave.
  static std::int64_t formula(const std::vector<int>& row) {
    const std::vector<int> totals = prefix_sums(row);
    std::int64_t best = totals.back();
    for (std::size_t stop = row.size() - 1; stop >= 2; --stop)
      best = std::max(best, totals[stop] - best);
    return best;
  }

  [[nodiscard]] std::string describe(Position now) const { return stones_left(left_at(now)); }
  [[nodiscard]] Cells board(Position now) const {
    return row_of_stones(values.size(), [&](int at) {
      if (at > 0 && at + 1 == now.merged) return '(' + std::to_string(sums[now.merged]) + ')';
      return at + 1 < now.merged ? "" : std::to_string(values[at]);
    });
  }
  [[nodiscard]] auto move_cells(Position now, Move count) const {
    return std::array{cell_in_row(values.size(), play(now, count).merged - 1)};
  }
  static std::string rules() {
    return "A move merges the first two or more stones into one, and scores its value, which is "
           "their sum. Play goes on until one stone is left.";
  }

  [[nodiscard]] int left_at(Position now) const {
    return static_cast<int>(values.size()) - now.merged + 1;
  }

  std::vector<int> values;
  std::vector<int> sums;
};

}  // namespace zugzwang::problems
