#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engine/core/small_graph.hpp"
#include "engine/pursuit/terms.hpp"

// The pursuit solver for up to 64 nodes, where a row is one word.

namespace zugzwang {

/// `Delta` for a row of one word.
struct SmallDelta {
  Word bits;
  std::uint16_t plies;  // each ply adds one of at most 8,192 positions
  std::uint8_t row;
  Player turn;
};

/// Room for one player's wins. At up to 128 KiB, it would overflow a small thread's stack.
class SmallLog {
 public:
  /// Each entry holds a position that no other does. One more place takes a write that is dropped.
  explicit SmallLog(std::size_t nodes)
      : entries_(std::make_unique_for_overwrite<SmallDelta[]>(2 * nodes * nodes + 1)) {}

  [[nodiscard]] SmallDelta* data() const { return entries_.get(); }

 private:
  std::unique_ptr<SmallDelta[]> entries_;
};

/// Every position that `winner` wins, in the order of their plies, as the used part of `log`.
/// With `until`, it stops after the round that wins that position, and logs only the rows that hold
/// it and the positions one move on.
std::span<const SmallDelta> small_wins(Player winner, const SmallGraph& mouse_moves,
                                       const SmallGraph& cat_moves, const Goals& goals,
                                       SmallLog& log, const PursuitPosition* until = nullptr);

}  // namespace zugzwang
