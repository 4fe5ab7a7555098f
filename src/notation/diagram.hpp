#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include <zugzwang/game.hpp>
#include <zugzwang/graph.hpp>

#include "formats/labels.hpp"

// What a picture of a game shows. It says nothing of how.

namespace zugzwang {

struct Piece {
  std::string letter;
  std::string name;
  Player owner;
};

/// Pieces stand on nodes.
struct GraphDiagram {
  const Graph* graph;
  const Labels* labels;
  /// A node to set apart, and the word for it.
  Node goal = no_node;
  std::string goal_name{};
};

/// Pieces stand on cells, numbered row by row. `#` is a wall and `F` the goal.
struct BoardDiagram {
  const std::vector<std::string>* rows;
  std::string goal_name;
};

/// No pieces: each move takes one from a pile.
struct PilesDiagram {
  std::vector<std::string> names;
};

struct Diagram {
  std::variant<GraphDiagram, BoardDiagram, PilesDiagram> ground;
  std::vector<Piece> pieces;
};

/// A position in a diagram: where each piece stands (`no_node` if nowhere), or each pile's size.
using Snapshot = std::vector<std::uint64_t>;

}  // namespace zugzwang
