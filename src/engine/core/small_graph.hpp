#pragma once

#include <array>

#include <zugzwang/graph.hpp>

#include "engine/core/bits.hpp"

namespace zugzwang {

/// Of a square matrix of bits.
void transpose(std::array<Word, word_bits>& rows);

/// A graph of up to 64 nodes, as one word of successors for each. Rows past `size` are zero.
struct SmallGraph {
  static constexpr Node max_nodes = word_bits;

  Node size = 0;
  std::array<Word, max_nodes> rows{};

  SmallGraph() = default;

  explicit SmallGraph(const Graph& graph);

  [[nodiscard]] bool is_undirected() const;
  [[nodiscard]] Graph to_graph() const;

  void toggle_edge(Node one, Node other) {
    rows[one] ^= bit_of(other);
    rows[other] ^= bit_of(one);
  }
};

}  // namespace zugzwang
