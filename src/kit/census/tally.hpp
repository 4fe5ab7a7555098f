#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include <zugzwang/graph.hpp>
#include <zugzwang/settings.hpp>

#include "engine/core/graph_batch.hpp"
#include "kit/text/json.hpp"

namespace zugzwang {

/// What a tally finds of one graph. `--at-least` tests the first, and `filter` all.
using Figures = std::array<std::uint64_t, 2>;

/// What a game counts over many graphs. The result does not depend on the order of the graphs.
class Tally {
 public:
  Tally() = default;
  Tally(const Tally&) = delete;
  Tally& operator=(const Tally&) = delete;
  virtual ~Tally() = default;

  /// A tally of no graphs, with this one's options.
  [[nodiscard]] virtual std::unique_ptr<Tally> blank() const = 0;
  /// Counts a graph. If it throws, nothing is counted.
  virtual Figures add(const SmallGraph& graph, const Settings& settings) = 0;
  virtual Figures add(const Graph& graph, const Settings& settings) = 0;
  /// Counts those graphs of a batch that it settles together, and sets their figures. The caller
  /// then adds the others one by one.
  virtual void add(const GraphBatch& batch, std::span<std::optional<Figures>> figures) = 0;
  /// Adds a tally that came from this one's `blank`.
  virtual void add(const Tally& other) = 0;
  /// Adds the stored `counts` of a tally of that many graphs. Throws Error if they do not hold
  /// together.
  virtual void add_counts(const Json& counts, std::uint64_t graphs) = 0;

  [[nodiscard]] virtual Json options() const = 0;
  [[nodiscard]] virtual Json counts() const = 0;
  /// A table for a person.
  [[nodiscard]] virtual std::string text() const = 0;
};

/// Throws LimitError if the sum passes 64 bits.
std::uint64_t checked_sum(std::uint64_t one, std::uint64_t other);

/// A count with its share of the total, as two columns of a table.
std::string count_and_share(std::uint64_t count, std::uint64_t total);

}  // namespace zugzwang
