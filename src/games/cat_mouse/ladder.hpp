#pragma once

#include <zugzwang/graph.hpp>

namespace zugzwang {

inline constexpr Node fewest_ladder_nodes = 10;

/// The family with the longest known wins, which docs/cat-mouse.md describes. The hole is node 0.
Graph long_ladder(Node nodes);

}  // namespace zugzwang
