#include "engine/pursuit/numbering.hpp"

#include <algorithm>
#include <ranges>

#include <zugzwang/settings.hpp>

#include "engine/core/subgraphs.hpp"

namespace zugzwang {
namespace {

/// No order keeps so many neighbours near.
bool is_crowded(const Graph& graph, Node node) {
  constexpr std::size_t many = 32;
  return graph.successors(node).size() >= many;
}

/// Breadth first from the root, and then from each node not yet reached. The search goes on from a
/// crowded node only when it is stuck, since that node's neighbours come in no useful order.
std::vector<Node> search_order(const Graph& graph, Node root, const std::stop_token& stop) {
  std::vector<Node> order;
  std::vector<bool> seen(graph.size());
  const auto reach = [&](Node node) {
    if (!seen[node]) order.push_back(node);
    seen[node] = true;
  };
  std::vector<std::span<const Node>> put_off;
  Node next_root = 0;
  reach(root);
  for (std::size_t next = 0; order.size() < graph.size();) {
    detail::throw_if_stopped(stop);
    if (next < order.size() && is_crowded(graph, order[next])) {
      put_off.push_back(graph.successors(order[next++]));
    } else if (next < order.size()) {
      std::ranges::for_each(graph.successors(order[next++]), reach);
    } else if (put_off.empty()) {
      reach(next_root++);
    } else {
      reach(put_off.back().front());
      put_off.back() = put_off.back().subspan(1);
      if (put_off.back().empty()) put_off.pop_back();
    }
  }
  return order;
}

/// Puts each tree that hangs from a node right behind it, branch by branch. A
/// piece that is trapped in a branch is lost on all of it at once, so a branch should be one run.
std::vector<Node> with_trees_gathered(const Graph& graph, std::span<const Node> by_depth) {
  std::vector<Node> parent(graph.size(), no_node);  // only of nodes in a hanging tree
  std::vector<Node> weight(graph.size());           // 0 until the node has been seen
  for (const Node node : std::views::reverse(by_depth)) {
    Node links = 0;
    Node link = no_node;
    weight[node] = 1;
    for (const Node next : graph.successors(node)) {
      if (parent[next] == node) {
        weight[node] += weight[next];
      } else if (next != node) {
        ++links;
        link = next;
      }
    }
    if (links == 1 && weight[link] == 0) parent[node] = link;
  }
  std::vector<Node> order(graph.size());
  std::vector<Node> next_below(graph.size());
  Node next_on_top = 0;
  for (const Node node : by_depth) {
    Node& place = parent[node] == no_node ? next_on_top : next_below[parent[node]];
    order[place] = node;
    next_below[node] = place + 1;
    place += weight[node];
  }
  return order;
}

}  // namespace

Numbering::Numbering(const Graph& graph, Node root, const std::stop_token& stop) {
  Node sparse_nodes = 0;
  for (Node node = 0; node < graph.size(); ++node) sparse_nodes += is_crowded(graph, node) ? 0 : 1;
  if (sparse_nodes < word_bits) return;
  outer_ = search_order(graph, root, stop);
  if (!graph.one_way_edge()) outer_ = with_trees_gathered(graph, outer_);
  inner_.resize(outer_.size());
  for (Node node = 0; node < outer_.size(); ++node) inner_[outer_[node]] = node;
}

Graph Numbering::inner(const Graph& graph, const std::stop_token& stop) const {
  return renumbered(graph, outer_, inner_, stop);
}

}  // namespace zugzwang
