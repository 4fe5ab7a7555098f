#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/zeroed_array.hpp"
#include "engine/pursuit/pursuit.hpp"

// The questions that a pursuit answers. Nodes here are in the caller's numbers.

namespace zugzwang {

struct PursuitSolution {
  Value value;
  std::vector<Node> best_moves;
};

/// Runs only until the start, which must not be a finished position, is decided.
PursuitSolution solve_start(const Pursuit& pursuit, const PursuitPosition& start);

/// The value of every position.
class PursuitTable final : Recorder {
 public:
  static constexpr double bytes_a_position = sizeof(std::uint32_t);

  explicit PursuitTable(const Pursuit& pursuit);

  [[nodiscard]] Value value(const PursuitPosition& position) const;
  [[nodiscard]] std::uint64_t size() const { return std::uint64_t{2} * nodes_ * nodes_; }

 private:
  void record(const Delta& delta) override;
  void record(const Trail& trail) override;
  [[nodiscard]] std::size_t index(const PursuitPosition& inner) const;

  Node nodes_;
  Numbering numbering_;
  ZeroedArray<std::uint32_t> codes_;
};

}  // namespace zugzwang
