#include <zugzwang/graph.hpp>

#include <algorithm>
#include <numeric>
#include <string>

#include "core/bits.hpp"
#include "core/limits.hpp"

namespace zugzwang {
namespace {

[[noreturn]] void refuse_node(std::int64_t node, std::uint64_t nodes) {
  throw Error("an edge names node " + std::to_string(node) + ", but the graph's " +
              std::to_string(nodes) + " nodes are numbered from 0");
}

}  // namespace

Graph::Graph(const std::vector<std::vector<int>>& lists) {
  std::vector<std::uint32_t> offsets{0};
  std::vector<Node> targets;
  for (const std::vector<int>& list : lists) {
    for (const int target : list) {
      if (target < 0) refuse_node(target, lists.size());
      targets.push_back(static_cast<Node>(target));
    }
    offsets.push_back(static_cast<std::uint32_t>(targets.size()));
  }
  *this = from_rows(std::move(offsets), std::move(targets));
}

Graph Graph::undirected(std::uint64_t nodes, std::span<const Edge> edges) {
  return from_edges(nodes, edges, true);
}

Graph Graph::directed(std::uint64_t nodes, std::span<const Edge> edges) {
  Graph graph = from_edges(nodes, edges, false);
  graph.find_one_way_edge();
  return graph;
}

Graph Graph::from_rows(std::vector<std::uint32_t> offsets, std::vector<Node> targets) {
  require_at_most(targets.size(), 2 * max_edges, "arcs");
  if (offsets.empty() || offsets.front() != 0 || offsets.back() != targets.size() ||
      !std::ranges::is_sorted(offsets)) {
    throw Error("the offsets must ascend from 0 to the number of targets");
  }
  const std::size_t nodes = offsets.size() - 1;
  require_at_most(nodes, max_nodes, "nodes");
  for (const Node target : targets) {
    if (target >= nodes) refuse_node(target, nodes);
  }
  Graph graph;
  graph.offsets_ = std::move(offsets);
  graph.targets_ = std::move(targets);
  graph.sort_rows();
  graph.find_one_way_edge();
  return graph;
}

Graph Graph::reversed() const {
  if (!one_way_edge_) return *this;
  Graph back;
  back.one_way_edge_ = Edge{one_way_edge_->to, one_way_edge_->from};
  back.offsets_.assign(offsets_.size(), 0);
  back.targets_.resize(targets_.size());
  for (const Node target : targets_) ++back.offsets_[target];
  std::partial_sum(back.offsets_.begin(), back.offsets_.end(), back.offsets_.begin());
  for (Node node = size(); node-- > 0;) {
    for (const Node target : successors(node)) back.targets_[--back.offsets_[target]] = node;
  }
  return back;
}

Graph Graph::from_edges(std::uint64_t nodes, std::span<const Edge> edges, bool both_ways) {
  require_at_most(nodes, max_nodes, "nodes");
  require_at_most(edges.size(), max_edges, "edges");
  for (const auto [from, to] : edges) {
    if (from >= nodes || to >= nodes) refuse_node(std::max(from, to), nodes);
  }
  Graph graph;
  graph.offsets_.assign(nodes + 1, 0);
  if (nodes * words_for(nodes) <= edges.size()) {
    graph.fill_by_marking(edges, both_ways);
  } else {
    graph.fill_by_counting(edges, both_ways);
    graph.sort_rows();
  }
  return graph;
}

// A bit matrix no larger than the edge list sorts the rows and drops repeats in one pass.
void Graph::fill_by_marking(std::span<const Edge> edges, bool both_ways) {
  const std::size_t words = words_for(size());
  std::vector<Word> matrix(size() * words);
  for (const auto [from, to] : edges) {
    set_bit(&matrix[from * words], to);
    if (both_ways) set_bit(&matrix[to * words], from);
  }
  targets_.resize(edges.size() * (both_ways ? 2 : 1));
  std::uint32_t count = 0;
  for (Node node = 0; node < size(); ++node) {
    for (std::size_t word = 0; word < words; ++word) {
      for (const Node to : BitsOf(matrix[node * words + word], word)) targets_[count++] = to;
    }
    offsets_[node + 1] = count;
  }
  targets_.resize(count);
}

void Graph::fill_by_counting(std::span<const Edge> edges, bool both_ways) {
  for (const auto [from, to] : edges) {
    ++offsets_[from];
    if (both_ways) ++offsets_[to];
  }
  std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
  targets_.resize(offsets_.back());
  // Rows fill from their ends, so going backwards keeps a sorted edge list sorted.
  for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge) {
    targets_[--offsets_[edge->from]] = edge->to;
    if (both_ways) targets_[--offsets_[edge->to]] = edge->from;
  }
}

void Graph::sort_rows() {
  auto kept = targets_.begin();
  auto row = targets_.begin();
  for (Node node = 0; node < size(); ++node) {
    const auto row_end = targets_.begin() + offsets_[node + 1];
    if (!std::is_sorted(row, row_end)) std::sort(row, row_end);
    for (Node previous = no_node; row != row_end; ++row) {
      if (*row != previous) *kept++ = previous = *row;
    }
    offsets_[node + 1] = static_cast<std::uint32_t>(kept - targets_.begin());
  }
  targets_.erase(kept, targets_.end());
}

// In an undirected graph, the arcs into a node turn up in the order of that node's own row.
void Graph::find_one_way_edge() {
  std::vector<std::uint32_t> next = offsets_;
  for (Node from = 0; from < size(); ++from) {
    for (const Node to : successors(from)) {
      const Node back = next[to] < offsets_[to + 1] ? targets_[next[to]++] : no_node;
      if (back == from) continue;
      one_way_edge_ = back < from ? Edge{to, back} : Edge{from, to};
      return;
    }
  }
}

}  // namespace zugzwang
