#pragma once

#include <vector>

#include <zugzwang/games/stones.hpp>
#include <zugzwang/problem.hpp>

namespace zugzwang {

/// The game as its contest poses it. It has the rules of Stones, and not their quick solver.
struct StoneGameIX : Stones {
  static constexpr int most_stones = 100'000;
  static constexpr int most_value = 10'000;
  static constexpr Numbers input{"stones", {1, most_stones}, {1, most_value}};

  explicit StoneGameIX(const std::vector<int>& stones) : Stones(from_values(stones)) {}
};

}  // namespace zugzwang
