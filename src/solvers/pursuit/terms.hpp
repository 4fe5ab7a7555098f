#pragma once

#include <cstdint>
#include <span>

#include <zugzwang/game.hpp>
#include <zugzwang/graph.hpp>

#include "core/bits.hpp"

// A pursuit has two pieces, each with its own graph of moves on the same nodes. Each player's wins
// are two bit matrices, one for each turn, with a row for each node of the winner and a column for
// each node of the loser:
//
//                        loser's node
//                      0 1 2 3 ... 63 | 64 ...
//     winner's node 0  . . 1 .     .  | .          "some move wins" is an OR of rows;
//                   1  1 . 1 1     .  | 1          "every move loses" stays within one row.

namespace zugzwang {

inline constexpr Player mouse_side = Player::first;
inline constexpr Player cat_side = Player::second;

/// The cat wins on the mouse or on its goal; otherwise the mouse wins on its own goal.
struct Goals {
  Node mouse = no_node;
  Node cat = no_node;
  /// A node that the cat may not enter.
  Node barred = no_node;
};

struct PursuitPosition {
  Node mouse = 0;
  Node cat = 0;
  Player turn = mouse_side;

  [[nodiscard]] Node node_of(Player player) const { return player == mouse_side ? mouse : cat; }
};

/// The positions of one row that a round adds to a player's wins.
struct News {
  Player winner;
  Player turn;
  std::uint64_t plies;
  Node row;
  const Word* bits;
  /// Every word of `bits` that is not zero, and maybe others.
  std::span<const std::uint32_t> words;
  /// Calls that overlap in time differ in `row` or `winner`, and in `worker` or `winner`.
  unsigned worker;
};

/// Hears of each won position once, each player's in the order of their plies.
class Recorder {
 public:
  virtual void record(const News& news) = 0;
  /// True once no later round is of interest.
  [[nodiscard]] virtual bool satisfied() const { return false; }

 protected:
  ~Recorder() = default;
};

}  // namespace zugzwang
