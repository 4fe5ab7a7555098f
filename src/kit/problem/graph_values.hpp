#pragma once

#include <cstdint>
#include <functional>

#include "kit/problem/parameters.hpp"
#include "kit/stress/random.hpp"

// Trees and graphs as values of a case. A row holds the two ends of each edge, and `nodes` is the
// range of their numbers.

namespace zugzwang {

/// Why it has a loop or a cycle that it may not have, or is not connected. Its ends are in range.
BrokenLimit broken_graph(const Parameter& parameter, const CaseRow& row, Range nodes);

/// The tree of a Prüfer code, whose digits are from 0 to below the count of nodes.
CaseRow tree_of_code(const CaseRow& code, Range nodes);

/// All pairs that may be edges, in order.
CaseRow all_pairs(const Parameter& parameter, Range nodes);

/// The counts of edges that such a graph can have.
Range possible_edges(const Parameter& parameter, Range nodes);

/// What spans a graph that is made here.
enum class TreeShape : std::uint8_t { path, star, caterpillar, binary, deep, bushy };
inline constexpr int tree_shapes = 6;

/// With that many edges, which must be possible; or a bipartite one with fewer. Its nodes and edges
/// are mostly shuffled.
CaseRow random_graph_of(const Parameter& parameter, Range nodes, std::int64_t edges,
                        TreeShape shape, Random& random);

/// Separate paths with that many nodes each.
CaseRow equal_paths(Range nodes, std::int64_t path_nodes);

/// Offers ways to join nodes, with the boldest first. Each has for every node, counted from 0, the
/// one that it becomes. That keeps a graph connected.
void offer_contractions(const CaseRow& row, Range nodes,
                        const std::function<void(const CaseRow& heirs)>& take);

}  // namespace zugzwang
