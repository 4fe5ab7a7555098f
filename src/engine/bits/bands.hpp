#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <zugzwang/graph.hpp>

#include "engine/core/bits.hpp"

namespace zugzwang {

/// The arcs of a long, thin graph, in groups that one set can be tested against without a
/// transpose. Each arc is in one group. In the adjacency matrix, cut into tiles of 64 x 64:
///
///     +----+----+----+
///     |d   |    | s  |    d  a diagonal: alike bands, in tiles that follow one another
///     |  d |    | s  |    b  a band on its own
///     +----+----+----+    s  a star: a row or column with many arcs
///     |    |d   | s  |
///     |    |  d | s  |
///     +----+----+----+
///     | b  |    |d   |
///     |   b|    |  d |
///     +----+----+----+
struct Bands {
  /// The arcs from one word of nodes into another that all cover the same distance, modulo 64.
  /// One rotation of the target word tests them together.
  struct Band {
    Word sources;
    std::uint32_t source_word;
    std::uint32_t target_word;
    int rotation;
  };

  /// A band for each word from `source_word` on, so that a vector tests several.
  struct Diagonal {
    std::vector<Word> sources;
    std::uint32_t source_word;
    std::uint32_t target_word;
    int rotation;
  };

  /// The arcs out of one node, or into it, as a padded row of their other ends.
  struct Star {
    Node centre;
    std::vector<Word> ends;
  };

  /// None from about two bands a node, where a transpose is quicker even for a single set.
  static std::optional<Bands> of(const Graph& graph);

  /// About how many one set takes.
  double cycles = 0;
  std::vector<Word> every_node;
  std::vector<Band> loose;
  /// Where in `loose` each run of bands with one source word ends.
  std::vector<std::uint32_t> run_ends;
  std::vector<Diagonal> diagonals;
  std::vector<Star> outward;
  std::vector<Star> inward;
};

}  // namespace zugzwang
