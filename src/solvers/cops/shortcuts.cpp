#include "solvers/cops/shortcuts.hpp"

namespace zugzwang {
namespace {

Word within_one_step(const SmallGraph& graph, Node node) { return graph.rows[node] | bit_of(node); }

/// Removes corners for as long as there are any: nodes with a neighbour that covers all their
/// moves. One cop wins a connected graph exactly if a single node is left (Nowakowski and Winkler).
Word dismantled(const SmallGraph& graph, Word nodes) {
  for (Word to_try = nodes; to_try != 0;) {
    const Node node = lowest_bit(to_try);
    to_try &= to_try - 1;
    const Word neighbours = graph.rows[node] & nodes & ~bit_of(node);
    Word covers = neighbours;
    for (const Node neighbour : BitsOf(neighbours)) covers &= within_one_step(graph, neighbour);
    // Only the neighbours of a node that goes can become corners.
    const Word goes = covers != 0 ? ~Word{0} : 0;
    nodes &= ~(bit_of(node) & goes);
    to_try |= neighbours & goes;
  }
  return nodes;
}

bool has_edge_within(const SmallGraph& graph, Word nodes) {
  Word reached = 0;
  for (const Node node : BitsOf(nodes)) reached |= graph.rows[node] & ~bit_of(node);
  return (reached & nodes) != 0;
}

bool is_connected(const SmallGraph& graph) {
  Word reached = 1;
  for (Word done = 0; done != reached && reached != low_bits(graph.size);) {
    const Node node = lowest_bit(reached & ~done);
    done |= bit_of(node);
    reached |= graph.rows[node];
  }
  return reached == low_bits(graph.size);
}

}  // namespace

std::optional<std::uint32_t> quick_cop_number(const SmallGraph& graph) {
  if (graph.size == 0) return 0;
  const Word all = low_bits(graph.size);
  if (std::has_single_bit(dismantled(graph, all))) return 1;
  if (!is_connected(graph)) return {};
  // A cop that stays on a node confines the robber to one component of what it does not cover.
  for (Node guard = graph.size; guard-- > 0;) {
    if (!has_edge_within(graph, dismantled(graph, all & ~within_one_step(graph, guard)))) return 2;
  }
  return {};
}

std::optional<std::uint32_t> quick_capture_time(const SmallGraph& graph, std::uint32_t cops) {
  if (cops >= graph.size) return 0;
  for (Node one = 0; one < graph.size; ++one) {
    for (Node other = cops == 1 ? one : 0; other <= one; ++other) {
      if ((within_one_step(graph, one) | within_one_step(graph, other)) == low_bits(graph.size))
        return 1;
    }
  }
  return {};
}

}  // namespace zugzwang
