#pragma once

#include <bit>

#include "games/problems/heaps.hpp"

namespace zugzwang::problems {

struct AnotherGame : Heaps {
  static constexpr Numbers input{"heaps", {1, 200'000}, {1, 1'000'000'000}};

  /// The heaps that it takes from.
  using Move = std::vector<std::size_t>;

  // Each is a set of bits. With over 63 heaps, no solver comes to the end of those.
  static auto moves(const Position& heaps) {
    Move filled;
    for (std::size_t at = 0; at < heaps.size() && filled.size() < 63; ++at) {
      if (heaps[at] > 0) filled.push_back(at);
    }
    const auto chosen = [filled](std::uint64_t bits) {
      Move some;
      for (; bits != 0; bits &= bits - 1) some.push_back(filled[std::countr_zero(bits)]);
      return some;
    };
    return std::views::iota(std::uint64_t{1}, std::uint64_t{1} << filled.size()) |
           std::views::transform(chosen);
  }
  static Position play(Position heaps, const Move& some) {
    for (const std::size_t at : some) --heaps[at];
    return heaps;
  }

  // The winner makes every heap even, and any move from there leaves an odd one.
  static bool formula(const Position& heaps) {
    return std::ranges::any_of(heaps, [](std::int64_t heap) { return heap % 2 == 1; });
  }

  static std::string move_name(const Move& some) {
    std::string name;
    for (const std::size_t at : some) name += '+' + std::to_string(at + 1);
    return name.substr(1);
  }
  static auto move_cells(const Position& heaps, const Move& some) {
    std::vector<std::pair<std::size_t, std::size_t>> cells;
    for (const std::size_t at : some) cells.push_back(cell_in_row(heaps.size(), at));
    return cells;
  }
  static std::string rules() {
    return "A move takes one coin from each of some heaps: 1+3 takes from the first and the third.";
  }
};

}  // namespace zugzwang::problems
