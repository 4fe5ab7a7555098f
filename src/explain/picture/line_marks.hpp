#pragma once

#include <string>
#include <vector>

#include "explain/picture/ground.hpp"

namespace zugzwang {

/// The first plies of a line of play.
struct Steps {
  /// The start, and the position after each ply.
  std::vector<Snapshot> snapshots;
  std::vector<Player> movers;
};

/// An arrow for each move, with the numbers of the plies that make it; or for piles, each ply's
/// number on the stone that it takes.
std::string draw_line(const Diagram& diagram, const Ground& ground, const Steps& steps);

}  // namespace zugzwang
