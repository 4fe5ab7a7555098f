#pragma once

#include <map>
#include <string>
#include <vector>

#include "explain/picture/svg.hpp"
#include "notation/diagram.hpp"

namespace zugzwang {

/// The part of a picture that no move changes.
struct Ground {
  std::string svg;
  /// The far corner; the near one is the origin.
  Point size;
  /// The centre of each node or cell, or of each stone that is drawn.
  std::vector<Point> spots;
  double spot_radius = 0;
  /// Where a piece stands, from its spot's centre. The second player's are mirrored.
  Point piece_offset;
  /// The bend of each edge that is not straight, by its ends in ascending order.
  std::map<std::pair<std::uint64_t, std::uint64_t>, double> bends;
  /// For each pile, its first spot; then the number of spots.
  std::vector<std::size_t> pile_starts;
};

/// The first of the bends that keeps a curve between two nodes clear of the others, or the
/// clearest.
double clear_bend(const Ground& ground, std::uint64_t from, std::uint64_t to,
                  const std::vector<double>& bends);

// Each throws LimitError if the picture would be too large to read.
Ground draw_ground(const GraphDiagram& diagram, const Snapshot& start);
Ground draw_ground(const BoardDiagram& diagram, const Snapshot& start);
Ground draw_ground(const PilesDiagram& diagram, const Snapshot& start);

}  // namespace zugzwang
