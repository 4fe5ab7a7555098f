#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <zugzwang/game.hpp>
#include <zugzwang/graph.hpp>

#include "engine/core/bits.hpp"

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

/// Some of the columns of a row: those listed, or all but those. `no_node` fills the list.
struct Columns {
  bool all_but = false;
  std::array<Node, 3> listed{no_node, no_node, no_node};

  [[nodiscard]] constexpr Word word(std::size_t index) const {
    Word bits = 0;
    for (const Node node : listed) bits |= word_of(node) == index ? bit_of(node) : 0;
    return all_but ? ~bits : bits;
  }
};

/// How a pursuit ends, for every solver of it. The cat wins on the mouse or on its own goal;
/// otherwise the mouse wins on its goal.
struct Goals {
  Node mouse = no_node;
  Node cat = no_node;
  /// A node that the cat may not enter.
  Node barred = no_node;

  /// Where the game is over and `winner`, on `row`, has won it.
  [[nodiscard]] constexpr Columns won(Player winner, Node row) const {
    if (winner == mouse_side) return row == mouse ? winnable(winner, row) : Columns();
    if (row == barred) return {};
    return row == cat ? Columns{true} : Columns{false, {row, no_node, no_node}};
  }

  /// All but where the other player has won, or the cat cannot be.
  [[nodiscard]] constexpr Columns winnable(Player winner, Node row) const {
    if (winner == mouse_side) return {true, {row, cat, barred}};
    if (row == barred) return {};
    return {true, {row == cat || row == mouse ? no_node : mouse, no_node, no_node}};
  }
};

struct PursuitPosition {
  Node mouse = 0;
  Node cat = 0;
  Player turn = mouse_side;

  [[nodiscard]] Node node_of(Player player) const { return player == mouse_side ? mouse : cat; }
};

constexpr PursuitPosition position_at(Player winner, Player turn, Node row, Node column) {
  return winner == mouse_side ? PursuitPosition{row, column, turn}
                              : PursuitPosition{column, row, turn};
}

/// The positions of one row that a round adds to a player's wins.
struct Delta {
  Player winner;
  Player turn;
  std::uint64_t plies;
  Node row;
  const Word* bits;
  /// Every word of `bits` that is not zero, and maybe others.
  std::span<const std::uint32_t> words;
  /// Calls that overlap in time differ in `row` or `winner`, and in `worker` or `winner`.
  unsigned worker;
  /// If there is a head start, the columns whose wins take one ply more.
  const Word* ahead = nullptr;

  [[nodiscard]] std::uint64_t plies_at(Node column) const {
    return plies + (ahead != nullptr && has_bit(ahead, column) ? 1 : 0);
  }
};

struct WonPosition {
  Node row;
  Node column;
  std::uint64_t plies;
};

/// The positions that some thin rounds add to a player's wins. None is a finished one.
struct Trail {
  Player winner;
  Player turn;
  std::span<const WonPosition> positions;
};

/// Hears of each won position once; those of one winner and turn in the order of their plies. With
/// a head start, a position may come before one whose win is one ply shorter.
class Recorder {
 public:
  virtual void record(const Delta& delta) = 0;
  /// Overlaps in time with no other call for its winner.
  virtual void record(const Trail& trail) = 0;
  /// True once no later round is of interest.
  [[nodiscard]] virtual bool satisfied() const { return false; }
  [[nodiscard]] virtual bool allows_head_start() const { return true; }

 protected:
  ~Recorder() = default;
};

}  // namespace zugzwang
