#pragma once

#include <span>
#include <vector>

#include <zugzwang/graph.hpp>

// Those that take a stop token throw Stopped once a stop is requested.

namespace zugzwang {

/// The graph on `nodes`, where `nodes[i]` becomes node i and `place[nodes[i]]` is i.
/// No arc may leave those nodes.
Graph renumbered(const Graph& graph, std::span<const Node> nodes, std::span<const Node> place,
                 const std::stop_token& stop);

/// The same graph with a loop on every node.
Graph with_loops(const Graph& graph, const std::stop_token& stop = {});

/// The same graph with a loop on each node that has no successor.
Graph with_loops_at_dead_ends(const Graph& graph, const std::stop_token& stop);

/// The graph on the kept nodes, in their order.
Graph induced(const Graph& graph, const std::vector<bool>& kept, const std::stop_token& stop);

/// The nodes of each component, ascending, ordered by their first node. An arc joins its two ends,
/// whichever way it goes.
std::vector<std::vector<Node>> components(const Graph& graph, const std::stop_token& stop);

inline constexpr std::uint32_t unreached = UINT32_MAX;

/// The fewest arcs from `root` to each node.
std::vector<std::uint32_t> distances_from(const Graph& graph, Node root);

}  // namespace zugzwang
