#pragma once

#include <array>

#include "games/problems/common.hpp"

// What the heap games of CSES share.

namespace zugzwang::problems {

struct FirstOrSecond {
  static constexpr std::array words{"first", "second"};
};

/// A move takes some from one heap.
struct Heaps : FirstOrSecond {
  static constexpr Tests tests{200'000, {{"heaps", 200'000}}};

  using Position = std::vector<std::int64_t>;
  struct Move {
    std::size_t heap;
    std::int64_t count;
  };

  static Position start(const Position& heaps) { return heaps; }

  /// They are listed only as they are used, since a heap may have 10^9 of them.
  static auto takes(const Position& heaps, std::size_t first_heap, std::int64_t most) {
    const auto from = [heaps, most](std::size_t heap) {
      return std::views::iota(std::int64_t{1}, std::min(heaps[heap], most) + 1) |
             std::views::transform([heap](std::int64_t count) { return Move{heap, count}; });
    };
    return std::views::iota(first_heap, std::max(heaps.size(), first_heap)) |
           std::views::transform(from) | std::views::join;
  }
  static Position play(Position heaps, Move move) {
    heaps[move.heap] -= move.count;
    return heaps;
  }

  static std::string move_name(Move move) {
    return std::to_string(move.heap + 1) + ':' + std::to_string(move.count);
  }
  static std::string describe(const Position& heaps) {
    return "Left: " + std::to_string(std::reduce(heaps.begin(), heaps.end()));
  }
  static Cells board(const Position& heaps) {
    return row_of_stones(heaps.size(), [&](int at) { return std::to_string(heaps[at]); });
  }
  static auto move_cells(const Position& heaps, Move move) {
    return std::array{cell_in_row(heaps.size(), move.heap)};
  }

  static std::vector<Position> each_alone(const Position& heaps) {
    std::vector<Position> parts;
    for (const std::int64_t heap : heaps) parts.push_back({heap});
    return parts;
  }
  static std::int64_t xor_of(const Position& heaps) {
    return std::reduce(heaps.begin(), heaps.end(), std::int64_t{0}, std::bit_xor());
  }
};

/// A move takes one of some numbers from a single heap.
struct Subtraction {
  using Position = int;
  using Move = int;

  Subtraction(int its_heap, std::vector<int> its_takes)
      : heap(its_heap), takes(std::move(its_takes)) {}

  [[nodiscard]] Position start() const { return heap; }
  [[nodiscard]] InlineMoves<Move, 100> moves(Position left) const {
    InlineMoves<Move, 100> allowed;
    for (const int take : takes) {
      if (take <= left) allowed.push_back(take);
    }
    return allowed;
  }
  static Position play(Position left, Move take) { return left - take; }

  /// For each heap from 0, W or L. Each one that a move takes to a loss is a win.
  static std::string outcomes(int heap, const std::vector<int>& takes) {
    std::string all(2 * heap + 1, 'L');
    for (int left = 0; left <= heap; ++left) {
      if (all[left] == 'W') continue;
      for (const int take : takes) all[left + take] = 'W';
    }
    return all.substr(0, heap + 1);
  }

  static std::string describe(Position left) { return stones_left(left); }
  static std::string rules() {
    return "A move takes one of the allowed numbers of stones from the heap.";
  }

  int heap;
  std::vector<int> takes;
};

}  // namespace zugzwang::problems
