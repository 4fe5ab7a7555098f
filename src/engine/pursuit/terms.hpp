#pragma once

#include <array>
#include <cstdint>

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

}  // namespace zugzwang
