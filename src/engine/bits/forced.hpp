#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include <zugzwang/graph.hpp>

#include "engine/bits/bands.hpp"
#include "engine/core/bits.hpp"
#include "engine/core/zeroed_array.hpp"

// The "every move loses" step. A node is a forced predecessor of a set, or forced into it, if all
// its successors are in the set.

namespace zugzwang {

/// A graph, laid out for finding forced nodes.
struct ForcedPlan {
  static constexpr std::size_t most_unrolled = 8;

  /// The graph must outlive the plan.
  explicit ForcedPlan(const Graph& moves);

  const Graph* graph;
  /// For each low degree, each such node followed by its successors: loops of a fixed length
  /// spare a mispredicted branch at every node.
  std::array<std::vector<Node>, most_unrolled + 1> by_degree;
  std::vector<Node> high_degree;
  std::optional<Bands> bands;
};

/// Finds the forced nodes of many sets at once. Each thread needs its own.
class ForcedPredecessors {
 public:
  explicit ForcedPredecessors(const ForcedPlan& plan);

  /// The most sets that `run` takes.
  static std::size_t batch_size();
  static double bytes_needed(Node nodes);
  /// About how many cycles that many sets take.
  static double cycles(const ForcedPlan& plan, std::size_t sets);

  /// Each set is a row of bits, followed by enough readable memory to pad it to whole vectors.
  void run(std::span<const Word* const> sets);

  /// The nodes that are forced into one set of the last run, as a padded row that the caller may
  /// change.
  [[nodiscard]] Word* forced(std::size_t set) const { return space_.data() + set * stride_; }

 private:
  const ForcedPlan* plan_;
  std::size_t stride_;
  ZeroedArray<Word> space_;  // the results, then as much again to work in
};

}  // namespace zugzwang
