#pragma once

#include <vector>

#include "engine/pursuit/terms.hpp"

namespace zugzwang {

/// The solver's own numbers for the nodes. Neighbours get near numbers, so that what a round
/// decides lies in few words, whatever the order of the input.
class Numbering {
 public:
  Numbering() = default;
  Numbering(const Graph& graph, Node root, const std::stop_token& stop);

  [[nodiscard]] bool changes_nodes() const { return !outer_.empty(); }
  [[nodiscard]] Node inner(Node node) const {
    return inner_.empty() || node == no_node ? node : inner_[node];
  }
  [[nodiscard]] Node outer(Node node) const { return outer_.empty() ? node : outer_[node]; }
  [[nodiscard]] PursuitPosition inner(const PursuitPosition& position) const {
    return {inner(position.mouse), inner(position.cat), position.turn};
  }
  [[nodiscard]] Graph inner(const Graph& graph, const std::stop_token& stop) const;

 private:
  std::vector<Node> outer_;
  std::vector<Node> inner_;
};

}  // namespace zugzwang
