#pragma once

#include <array>
#include <vector>

#include "engine/core/small_graph.hpp"

namespace zugzwang {

/// One bit for each graph of a batch.
struct alignas(64) Plane {
  static constexpr std::size_t lanes = 512;

  std::array<Word, lanes / word_bits> words{};

  [[nodiscard]] bool has(std::size_t lane) const { return has_bit(words.data(), lane); }
};

/// Undirected graphs without loops on the same few nodes, each in a lane, so that one vector
/// operation takes a step in all of them. A lane past `count` holds no edge.
struct GraphBatch {
  static constexpr Node max_nodes = 16;

  Node size = 0;
  std::size_t count = 0;
  /// In which graphs each pair is joined, in graph6's order: 01, 02, 12, 03, 13, 23 and so on.
  std::vector<Plane> pairs;

  /// The nodes differ.
  [[nodiscard]] const Plane& joined(Node one, Node other) const {
    const Node high = std::max(one, other);
    return pairs[high * (high - 1) / 2 + std::min(one, other)];
  }

  [[nodiscard]] SmallGraph graph(std::size_t lane) const {
    SmallGraph graph;
    graph.size = size;
    for (Node high = 1; high < size; ++high) {
      for (Node low = 0; low < high; ++low) {
        if (joined(low, high).has(lane)) graph.toggle_edge(low, high);
      }
    }
    return graph;
  }
};

}  // namespace zugzwang
