#include "engine/core/small_graph.hpp"

#include <vector>

namespace zugzwang {
namespace {

/// With every width, this transposes the matrix.
template <std::size_t width, std::size_t... wider>
void swap_blocks(std::array<Word, word_bits>& rows) {
  constexpr Word low = ~Word{0} / (bit_of(width) + 1);
  for (std::size_t block = 0; block < word_bits; block += 2 * width) {
    for (std::size_t row = block; row < block + width; ++row) {
      const Word differing = ((rows[row] >> width) ^ rows[row + width]) & low;
      rows[row] ^= differing << width;
      rows[row + width] ^= differing;
    }
  }
  if constexpr (sizeof...(wider) > 0) swap_blocks<wider...>(rows);
}

}  // namespace

void transpose(std::array<Word, word_bits>& rows) { swap_blocks<1, 2, 4, 8, 16, 32>(rows); }

// Where rows are short, a loop for each would mispredict its end. Rows lie one after another and
// repeat no node, so a running XOR over all the arcs holds each row as the difference of two
// entries.
SmallGraph::SmallGraph(const Graph& graph) : size(graph.size()) {
  constexpr std::size_t few_arcs = 1024;  // 8 KiB of the stack
  if (size == 0) return;
  if (graph.arc_count() > few_arcs) {
    for (Node node = 0; node < size; ++node) {
      for (const Node target : graph.successors(node)) rows[node] |= bit_of(target);
    }
    return;
  }
  const Node* const targets = graph.successors(0).data();
  std::array<Word, few_arcs + 1> running;  // only the part written is read
  Word sum = running[0] = 0;
  for (std::size_t arc = 0, arcs = graph.arc_count(); arc < arcs; ++arc)
    running[arc + 1] = sum ^= bit_of(targets[arc]);
  for (Node node = 0; node < size; ++node) {
    const std::span<const Node> row = graph.successors(node);
    const auto first = static_cast<std::size_t>(row.data() - targets);
    rows[node] = running[first] ^ running[first + row.size()];
  }
}

bool SmallGraph::is_undirected() const {
  std::array<Word, max_nodes> turned = rows;
  transpose(turned);
  return turned == rows;
}

Graph SmallGraph::to_graph() const {
  std::vector<std::uint32_t> offsets{0};
  std::vector<Node> targets;
  offsets.reserve(size + 1);
  targets.reserve(std::size_t{size} * size / 2);
  for (Node node = 0; node < size; ++node) {
    for (const Node target : BitsOf(rows[node])) targets.push_back(target);
    offsets.push_back(static_cast<std::uint32_t>(targets.size()));
  }
  return Graph::from_rows(std::move(offsets), std::move(targets));
}

}  // namespace zugzwang
