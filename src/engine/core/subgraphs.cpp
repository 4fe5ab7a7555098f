#include "engine/core/subgraphs.hpp"

#include <algorithm>

#include <zugzwang/settings.hpp>

namespace zugzwang {
namespace {

/// Appends the unseen nodes that `root` reaches.
void search_from(const Graph& graph, Node root, std::vector<bool>& seen, std::vector<Node>& order,
                 const std::stop_token& stop) {
  if (seen[root]) return;
  seen[root] = true;
  order.push_back(root);
  for (std::size_t next = order.size() - 1; next < order.size(); ++next) {
    detail::throw_if_stopped(stop);
    for (const Node target : graph.successors(order[next])) {
      if (seen[target]) continue;
      seen[target] = true;
      order.push_back(target);
    }
  }
}

std::vector<std::vector<Node>> undirected_components(const Graph& graph,
                                                     const std::stop_token& stop) {
  std::vector<std::vector<Node>> found;
  std::vector<bool> seen(graph.size());
  for (Node root = 0; root < graph.size(); ++root) {
    if (seen[root]) continue;
    search_from(graph, root, seen, found.emplace_back(), stop);
    std::ranges::sort(found.back());
  }
  return found;
}

/// `append_row(node, targets)` gives the successors of each node of `like`, or false to drop it.
template <class AppendRow>
Graph graph_of_rows(const Graph& like, const std::stop_token& stop, const AppendRow& append_row) {
  std::vector<std::uint32_t> offsets;
  std::vector<Node> targets;
  offsets.reserve(like.size() + 1);
  offsets.push_back(0);
  targets.reserve(like.arc_count() + like.size());
  for (Node node = 0; node < like.size(); ++node) {
    detail::throw_if_stopped(stop);
    if (append_row(node, targets)) offsets.push_back(static_cast<std::uint32_t>(targets.size()));
  }
  return Graph::from_rows(std::move(offsets), std::move(targets), stop);
}

}  // namespace

Graph renumbered(const Graph& graph, std::span<const Node> nodes, std::span<const Node> place,
                 const std::stop_token& stop) {
  std::vector<std::uint32_t> offsets{0};
  std::vector<Node> targets;
  std::size_t arcs = 0;
  for (const Node node : nodes) arcs += graph.successors(node).size();
  targets.reserve(arcs);
  for (const Node node : nodes) {
    detail::throw_if_stopped(stop);
    for (const Node target : graph.successors(node)) targets.push_back(place[target]);
    offsets.push_back(static_cast<std::uint32_t>(targets.size()));
  }
  return Graph::from_rows(std::move(offsets), std::move(targets), stop);
}

Graph with_loops(const Graph& graph, const std::stop_token& stop) {
  return graph_of_rows(graph, stop, [&](Node node, std::vector<Node>& targets) {
    std::ranges::set_union(graph.successors(node), std::span(&node, 1),
                           std::back_inserter(targets));
    return true;
  });
}

Graph with_loops_at_dead_ends(const Graph& graph, const std::stop_token& stop) {
  return graph_of_rows(graph, stop, [&](Node node, std::vector<Node>& targets) {
    std::ranges::copy(graph.successors(node), std::back_inserter(targets));
    if (graph.successors(node).empty()) targets.push_back(node);
    return true;
  });
}

Graph induced(const Graph& graph, const std::vector<bool>& kept, const std::stop_token& stop) {
  std::vector<Node> place(graph.size());
  for (Node node = 1; node < graph.size(); ++node)
    place[node] = place[node - 1] + (kept[node - 1] ? 1 : 0);
  return graph_of_rows(graph, stop, [&](Node node, std::vector<Node>& targets) {
    if (!kept[node]) return false;
    for (const Node target : graph.successors(node)) {
      if (kept[target]) targets.push_back(place[target]);
    }
    return true;
  });
}

std::vector<std::vector<Node>> components(const Graph& graph, const std::stop_token& stop) {
  if (graph.one_way_edge()) {
    const Graph backwards = graph.reversed(stop);
    const auto both_ways = [&](Node node, std::vector<Node>& targets) {
      std::ranges::set_union(graph.successors(node), backwards.successors(node),
                             std::back_inserter(targets));
      return true;
    };
    return undirected_components(graph_of_rows(graph, stop, both_ways), stop);
  }
  return undirected_components(graph, stop);
}

std::vector<std::uint32_t> distances_from(const Graph& graph, Node root) {
  std::vector<std::uint32_t> distance(graph.size(), unreached);
  std::vector<Node> order;
  order.reserve(graph.size());
  order.push_back(root);
  distance[root] = 0;
  for (std::size_t next = 0; next < order.size(); ++next) {
    for (const Node target : graph.successors(order[next])) {
      if (distance[target] != unreached) continue;
      distance[target] = distance[order[next]] + 1;
      order.push_back(target);
    }
  }
  return distance;
}

}  // namespace zugzwang
