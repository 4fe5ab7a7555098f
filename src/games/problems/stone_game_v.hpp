#pragma once

#include <array>

#include "games/problems/common.hpp"

namespace zugzwang::problems {

struct StoneGameV {
  static constexpr Numbers input{"stoneValue", {1, 500}, {1, 1'000'000}};
  static constexpr auto method = "stoneGameV";

  using Position = Stretch;
  using Move = Stretch;  // the side that is kept

  explicit StoneGameV(std::vector<int> row) : values(std::move(row)), sums(prefix_sums(values)) {}

  [[nodiscard]] Position start() const { return {0, static_cast<int>(values.size())}; }
  static Player turn(Position /*row*/) { return Player::first; }
  [[nodiscard]] std::vector<Move> moves(Position row) const {
    std::vector<Move> sides;
    sides.reserve(row.last - row.first);
    for (int cut = row.first + 1; cut < row.last; ++cut) {
      const Stretch left{row.first, cut}, right{cut, row.last};
      if (weight(left) <= weight(right)) sides.push_back(left);
      if (weight(right) <= weight(left)) sides.push_back(right);
    }
    return sides;
  }
  static Position play(Position /*row*/, Move kept) { return kept; }
  [[nodiscard]] int points(Position /*row*/, Move kept) const { return weight(kept); }

  // Up to some cut the left side is kept, and past it the right one. That cut only moves on as the
  // row grows, so each side needs only its best score so far.
  static int formula(const std::vector<int>& row) {
    const StoneGameV game(row);
    const auto count = static_cast<int>(row.size());
    // Of all the sides within a stretch that share its first end, or its last.
    std::vector best_left(count + 1, 0);
    std::vector best_right(count + 1, std::vector(count + 1, 0));
    int best = 0;
    for (int first = count - 1; first >= 0; --first) {
      best_left[first] = 0;
      for (int last = first + 1, cut = first; last <= count; ++last) {
        const int whole = game.weight({first, last});
        while (2 * game.weight({first, cut + 1}) <= whole) ++cut;
        const bool is_tie = 2 * game.weight({first, cut}) == whole;
        best = std::max(best_left[cut], best_right[is_tie ? cut : cut + 1][last]);
        best_left[last] = std::max(best_left[last - 1], whole + best);
        best_right[first][last] = std::max(best_right[first + 1][last], whole + best);
      }
    }
    return best;
  }

  static std::string player_name(Player player) { return player == Player::first ? "Alice" : ""; }
  static std::string move_name(Move kept) {
    return std::to_string(kept.first + 1) + '-' + std::to_string(kept.last);
  }
  static std::string describe(Position row) { return stones_left(row.last - row.first); }
  [[nodiscard]] Cells board(Position row) const {
    return row_of_stones(values, row.first, row.last);
  }
  [[nodiscard]] auto move_cells(Position row, Move kept) const {
    return std::array{
        cell_in_row(values.size(), kept.first == row.first ? kept.last - 1 : kept.first)};
  }
  static std::string rules() {
    return "Only Alice moves. She cuts the row in two, and keeps and scores the lighter side, or "
           "either on a tie, until one stone is left. A move is named by the places that it keeps. "
           "On the page, click the kept stone beside the cut.";
  }

  [[nodiscard]] int weight(Stretch side) const { return sums[side.last] - sums[side.first]; }

  std::vector<int> values;
  std::vector<int> sums;
};

}  // namespace zugzwang::problems
