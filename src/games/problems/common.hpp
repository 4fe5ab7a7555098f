#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <ranges>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <zugzwang/problem.hpp>

// What the problems of the catalogue share.

namespace zugzwang::problems {

struct AliceAndBob {
  static std::string player_name(Player player) {
    return player == Player::first ? "Alice" : "Bob";
  }
};

constexpr Player mover_after(std::int64_t plies) {
  return plies % 2 == 0 ? Player::first : Player::second;
}

/// The sum of the first values, for each count of them.
inline std::vector<int> prefix_sums(const std::vector<int>& values) {
  std::vector<int> sums(values.size() + 1);
  std::partial_sum(values.begin(), values.end(), sums.begin() + 1);
  return sums;
}

/// The places, from 1, of the stones that are not gone.
inline std::vector<int> places_left(const std::vector<bool>& is_gone) {
  std::vector<int> places;
  for (int at = 0; at < std::ssize(is_gone); ++at) {
    if (!is_gone[at]) places.push_back(at + 1);
  }
  return places;
}

inline std::string stones_left(std::int64_t count) {
  return std::to_string(count) + (count == 1 ? " stone is left" : " stones are left");
}

using Cells = std::vector<std::vector<std::string>>;

inline constexpr std::size_t most_stones_drawn = 100;

/// A row of stones is wrapped so that a phone can show it.
constexpr std::size_t width_of_row(std::size_t count) {
  constexpr std::size_t widest = 10;
  const std::size_t lines = (count + widest - 1) / widest;
  return (count + lines - 1) / lines;
}

/// Where a row of that many stones has the one at that place.
inline std::pair<std::size_t, std::size_t> cell_in_row(std::size_t count, std::size_t at) {
  return {at / width_of_row(count), at % width_of_row(count)};
}

/// A board with the text of each place, which is empty once its stone is gone. A very long row has
/// none.
inline Cells row_of_stones(std::size_t count, const std::function<std::string(int)>& text_at) {
  if (count > most_stones_drawn) return {};
  const std::size_t width = width_of_row(count);
  Cells cells((count + width - 1) / width, std::vector<std::string>(width));
  for (std::size_t at = 0; at < count; ++at)
    cells[at / width][at % width] = text_at(static_cast<int>(at));
  return cells;
}

/// The board of the values from `first` to before `last`.
inline Cells row_of_stones(const std::vector<int>& values, int first, int last) {
  return row_of_stones(values.size(), [&](int at) {
    return at >= first && at < last ? std::to_string(values[at]) : "";
  });
}

/// The stones from `first` to before `last`.
struct Stretch {
  int first;
  int last;

  bool operator==(const Stretch&) const = default;
};

/// A row from either end of which the players take a stone in turn.
struct TakingEnds : AliceAndBob {
  using Position = Stretch;
  enum class Move : std::uint8_t { left, right };

  explicit TakingEnds(std::vector<int> row) : values(std::move(row)) {}

  [[nodiscard]] Position start() const { return {0, static_cast<int>(values.size())}; }
  [[nodiscard]] Player turn(Position left) const {
    return mover_after(std::ssize(values) - (left.last - left.first));
  }

  static InlineMoves<Move, 2> moves(Position left) {
    InlineMoves<Move, 2> ends;
    if (left.last - left.first > 0) ends.push_back(Move::left);
    if (left.last - left.first > 1) ends.push_back(Move::right);
    return ends;
  }
  static Position play(Position left, Move end) {
    return end == Move::left ? Position{left.first + 1, left.last}
                             : Position{left.first, left.last - 1};
  }
  [[nodiscard]] int value_at(Position left, Move end) const {
    return values[end == Move::left ? left.first : left.last - 1];
  }

  static std::string move_name(Move end) { return end == Move::left ? "left" : "right"; }
  static std::string describe(Position left) { return stones_left(left.last - left.first); }
  [[nodiscard]] Cells board(Position left) const {
    return row_of_stones(values, left.first, left.last);
  }

  std::vector<int> values;
};

/// Each scores the number that it takes.
struct ScoringEnds : TakingEnds {
  using TakingEnds::TakingEnds;

  [[nodiscard]] int points(Position left, Move end) const { return value_at(left, end); }

  /// The margin of each stretch follows from those of the two that are one shorter.
  static std::int64_t margin_of(const std::vector<int>& row) {
    std::vector<std::int64_t> margins(row.size() + 1);
    for (std::size_t length = 1; length <= row.size(); ++length) {
      for (std::size_t first = 0; first + length <= row.size(); ++first)
        margins[first] =
            std::max(row[first] - margins[first + 1], row[first + length - 1] - margins[first]);
    }
    return margins[0];
  }

  static std::string rules() { return "A move takes the number at either end, and scores it."; }
};

}  // namespace zugzwang::problems
