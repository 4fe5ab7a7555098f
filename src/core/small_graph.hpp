#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include <zugzwang/graph.hpp>

#include "core/bits.hpp"

namespace zugzwang {

/// A graph of up to 64 nodes, as one word of successors for each. Rows past `size` mean nothing.
struct SmallGraph {
  static constexpr Node max_nodes = word_bits;

  Node size = 0;
  std::array<Word, max_nodes> rows{};

  SmallGraph() = default;

  explicit SmallGraph(const Graph& graph) : size(graph.size()) {
    for (Node node = 0; node < size; ++node) {
      for (const Node target : graph.successors(node)) rows[node] |= bit_of(target);
    }
  }

  void toggle_edge(Node one, Node other) {
    rows[one] ^= bit_of(other);
    rows[other] ^= bit_of(one);
  }

  [[nodiscard]] Graph to_graph() const {
    std::vector<std::uint32_t> offsets{0};
    std::vector<Node> targets;
    for (Node node = 0; node < size; ++node) {
      for (const Node target : BitsOf(rows[node])) targets.push_back(target);
      offsets.push_back(static_cast<std::uint32_t>(targets.size()));
    }
    return Graph::from_rows(std::move(offsets), std::move(targets));
  }
};

}  // namespace zugzwang
