#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engine/core/small_graph.hpp"
#include "engine/pursuit/terms.hpp"

// The pursuit solver for up to 64 nodes, where a row is one word.

namespace zugzwang {

/// The graphs must outlive it.
struct SmallPursuit {
  const SmallGraph& mouse_moves;
  const SmallGraph& cat_moves;
  Goals goals;

  [[nodiscard]] Word moves(Player player, Node from) const {
    if (player == mouse_side) return mouse_moves.rows[from];
    return cat_moves.rows[from] & (goals.barred == no_node ? ~Word{0} : ~bit_of(goals.barred));
  }
};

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
std::span<const SmallDelta> small_wins(Player winner, const SmallPursuit& pursuit, SmallLog& log);

struct SmallSolution {
  Value value;
  Word best_moves = 0;
};

/// Runs only until the start, which must not be a finished position, is decided.
SmallSolution small_start(const SmallPursuit& pursuit, const PursuitPosition& start);

}  // namespace zugzwang
