#pragma once

#include <array>
#include <cstdint>

#include <span>

#include "core/small_graph.hpp"
#include "solvers/pursuit/terms.hpp"

// The pursuit solver for up to 64 nodes: a row is one word, and nothing is allocated.

namespace zugzwang {

/// `News` for a row of one word.
struct SmallNews {
  Word bits;
  std::uint16_t plies;  // each ply adds one of at most 8,192 positions
  std::uint8_t row;
  Player turn;
};

/// Each entry holds a position that no other does. One more place takes a write that is dropped.
using SmallLog = std::array<SmallNews, 2 * word_bits * word_bits + 1>;

/// Every position that `winner` wins, in the order of their plies, as the used part of `log`.
/// It stops after the round that wins `until`.
std::span<const SmallNews> small_wins(Player winner, const SmallGraph& mouse_moves,
                                      const SmallGraph& cat_moves, const Goals& goals,
                                      SmallLog& log, const PursuitPosition* until = nullptr);

}  // namespace zugzwang
