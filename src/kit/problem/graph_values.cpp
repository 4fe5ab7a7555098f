#include "kit/problem/graph_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_set>

namespace zugzwang {
namespace {

using NodePair = std::pair<std::int64_t, std::int64_t>;

std::int64_t node_count(Range nodes) {
  return std::max<std::int64_t>(nodes.most - nodes.least + 1, 0);
}

CaseRow ascending_nodes(std::int64_t count) {
  CaseRow all(count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

/// With the nodes counted from 0.
Items neighbours_in(const CaseRow& row, Range nodes, bool both_ways) {
  Items near(node_count(nodes));
  for (std::size_t at = 0; at < row.size(); at += 2) {
    near[row[at] - nodes.least].push_back(row[at + 1] - nodes.least);
    if (both_ways) near[row[at + 1] - nodes.least].push_back(row[at] - nodes.least);
  }
  return near;
}

/// Kahn's method: without a cycle, nodes that nothing leads to can be taken until none is left.
bool has_directed_cycle(const CaseRow& row, Range nodes) {
  const Items successors = neighbours_in(row, nodes, false);
  CaseRow entering(successors.size());
  for (std::size_t at = 1; at < row.size(); at += 2) ++entering[row[at] - nodes.least];
  CaseRow taken = ascending_nodes(node_count(nodes));
  std::erase_if(taken, [&](std::int64_t node) { return entering[node] > 0; });
  for (std::size_t at = 0; at < taken.size(); ++at) {
    for (const std::int64_t next : successors[taken[at]]) {
      if (--entering[next] == 0) taken.push_back(next);
    }
  }
  return taken.size() < successors.size();
}

/// An earlier node.
std::int64_t parent_in(TreeShape shape, std::int64_t node, Random& random) {
  constexpr std::int64_t nearest = 4;
  switch (shape) {
    case TreeShape::path:
      return node - 1;
    case TreeShape::star:
      return 0;
    case TreeShape::caterpillar:
      return (node - 1) / 2 * 2;
    case TreeShape::binary:
      return (node - 1) / 2;
    case TreeShape::deep:
      return node - 1 - random.below(std::min(node, nearest));
    default:
      return random.below(node);
  }
}

/// Adds different edges to those of a forest. Unless it may have cycles of arcs, each goes upwards.
void add_random_edges(std::vector<NodePair>& edges, std::int64_t nodes, std::size_t count,
                      bool goes_both_ways, Random& random) {
  // Many problems take only bipartite graphs, which chance would hardly give.
  const bool is_bipartite = random.chance(0.3);
  std::vector<bool> sides(nodes);
  for (auto&& side : sides) side = random.chance(0.5);
  for (const auto& [parent, child] : edges) sides[child] = !sides[parent];
  std::unordered_set<std::int64_t> known;
  for (const auto& [from, to] : edges) known.insert(from * nodes + to);
  const auto add = [&](std::int64_t from, std::int64_t to) {
    if (from > to && !goes_both_ways) std::swap(from, to);
    if (from == to || (is_bipartite && sides[from] == sides[to]) || edges.size() == count) return;
    if (known.insert(from * nodes + to).second) edges.emplace_back(from, to);
  };
  if (std::cmp_greater(nodes * nodes, 16 * count)) {
    for (std::size_t draws = 8 * count; draws > 0 && edges.size() < count; --draws) {
      const std::int64_t from = random.below(nodes);
      add(from, random.below(nodes));
    }
    return;
  }
  CaseRow pairs = ascending_nodes(nodes * nodes);
  random.shuffle(pairs);
  for (const std::int64_t pair : pairs) add(pair / nodes, pair % nodes);
}

}  // namespace

BrokenLimit broken_graph(const Parameter& parameter, const CaseRow& row, Range nodes) {
  CaseRow leaders = ascending_nodes(node_count(nodes));
  const auto leader_of = [&](std::int64_t node) {
    for (node -= nodes.least; leaders[node] != node;) node = leaders[node] = leaders[leaders[node]];
    return node;
  };
  std::size_t components = leaders.size();
  for (std::size_t at = 0; 2 * at < row.size(); ++at) {
    const std::int64_t one = leader_of(row[2 * at]);
    const std::int64_t other = leader_of(row[2 * at + 1]);
    if (row[2 * at] == row[2 * at + 1])
      return {fmt::format("{}[{}] is a loop", parameter.name, at), at};
    if (one == other && parameter.acyclic && !parameter.directed)
      return {fmt::format("{}[{}] closes a cycle", parameter.name, at), at};
    components -= one != other ? 1 : 0;
    leaders[one] = other;
  }
  if (parameter.connected && components > 1)
    return {fmt::format("{} is not connected", parameter.name)};
  if (parameter.acyclic && parameter.directed && has_directed_cycle(row, nodes))
    return {fmt::format("{} has a cycle", parameter.name)};
  return {};
}

CaseRow tree_of_code(const CaseRow& code, Range nodes) {
  if (node_count(nodes) < 2) return {};
  CaseRow times(node_count(nodes));
  for (const std::int64_t node : code) ++times[node];
  std::set<std::int64_t> leaves;
  for (std::int64_t node = 0; node < node_count(nodes); ++node) {
    if (times[node] == 0) leaves.insert(node);
  }
  CaseRow row;
  for (const std::int64_t node : code) {
    row.insert(row.end(),
               {nodes.least + node, nodes.least + leaves.extract(leaves.begin()).value()});
    if (--times[node] == 0) leaves.insert(node);
  }
  for (const std::int64_t leaf : leaves) row.push_back(nodes.least + leaf);
  return row;
}

CaseRow all_pairs(const Parameter& parameter, Range nodes) {
  constexpr std::size_t most_cells = 4096;  // no list of small cases gets further
  CaseRow row;
  for (std::int64_t high = nodes.least; high <= nodes.most && row.size() < most_cells; ++high) {
    for (std::int64_t low = nodes.least; low < high; ++low) {
      row.insert(row.end(), {low, high});
      if (parameter.directed) row.insert(row.end(), {high, low});
    }
  }
  return row;
}

Range possible_edges(const Parameter& parameter, Range nodes) {
  const std::int64_t count = node_count(nodes);
  const std::int64_t of_a_tree = std::max<std::int64_t>(count - 1, 0);
  const std::int64_t of_arcs = count * of_a_tree;
  const std::int64_t most = parameter.directed ? (parameter.acyclic ? of_arcs / 2 : of_arcs)
                                               : (parameter.acyclic ? of_a_tree : of_arcs / 2);
  return {parameter.connected ? of_a_tree : 0, most};
}

CaseRow random_graph_of(const Parameter& parameter, Range nodes, std::int64_t edges,
                        TreeShape shape, Random& random) {
  const std::int64_t count = node_count(nodes);
  const bool is_forest = parameter.acyclic && !parameter.directed;
  std::vector<NodePair> pairs;
  if (parameter.connected || is_forest || shape != TreeShape::bushy) {
    for (std::int64_t node = 1; node < count; ++node) {
      // Just so many of the tree's edges are kept, each with the same chance.
      if (random.below(count - node) < edges - std::ssize(pairs))
        pairs.emplace_back(parent_in(shape, node, random), node);
    }
  }
  if (std::ssize(pairs) < edges)
    add_random_edges(pairs, nodes.most - nodes.least + 1, edges,
                     parameter.directed && !parameter.acyclic, random);
  CaseRow names = ascending_nodes(count);
  const bool is_shuffled = random.chance(0.8);
  if (is_shuffled) random.shuffle(names);
  if (is_shuffled) random.shuffle(pairs);
  // Many problems want the lesser end first.
  const bool is_in_order = random.chance(0.5);
  CaseRow row;
  for (const auto& [from, to] : pairs) {
    NodePair ends(nodes.least + names[from], nodes.least + names[to]);
    if (!parameter.directed && (is_in_order ? ends.first > ends.second : random.chance(0.5)))
      std::swap(ends.first, ends.second);
    row.insert(row.end(), {ends.first, ends.second});
  }
  return row;
}

CaseRow equal_paths(Range nodes, std::int64_t path_nodes) {
  CaseRow row;
  for (std::int64_t node = nodes.least; node <= nodes.most; ++node) {
    if ((node - nodes.least) % path_nodes != 0) row.insert(row.end(), {node - 1, node});
  }
  return row;
}

void offer_contractions(const CaseRow& row, Range nodes,
                        const std::function<void(const CaseRow& heirs)>& take) {
  constexpr std::int64_t most_stretches = 32;
  const std::int64_t count = node_count(nodes);
  const Items near = neighbours_in(row, nodes, true);
  // Breadth first, so that a parent comes before its children. A later component hangs on node 0.
  CaseRow order;
  CaseRow parents(count, -1);
  for (std::int64_t root = 0; root < count; ++root) {
    if (parents[root] >= 0) continue;
    parents[order.emplace_back(root)] = 0;
    for (std::size_t at = order.size() - 1; at < order.size(); ++at) {
      for (const std::int64_t next : near[order[at]]) {
        if (parents[next] < 0) parents[order.emplace_back(next)] = order[at];
      }
    }
  }
  // A stretch of two keeps the parity of a path.
  for (std::int64_t length = count / 2; length > 0;
       length = length > 4 ? length / 4 * 2 : length - 1) {
    const std::int64_t step = std::max(length > 2 ? length : 1, count / most_stretches);
    for (std::int64_t first = count - length; first > 0; first -= step) {
      CaseRow heirs = ascending_nodes(count);
      for (const std::int64_t node : std::span(order).subspan(first, length))
        heirs[node] = heirs[parents[node]];
      take(heirs);
    }
  }
}

}  // namespace zugzwang
