#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <zugzwang/graph.hpp>

namespace zugzwang {

/// What the input calls each node. Nodes are in the labels' order: numbers ascending, then names
/// by their bytes.
class Labels {
 public:
  Labels() = default;
  /// `count` consecutive numbers.
  Labels(std::int64_t first, Node count) : first_(first), numbered_(count) {}
  /// The numbers must be ascending, and for `find` so must the names.
  Labels(std::vector<std::int64_t> numbers, std::vector<std::string> names);

  [[nodiscard]] Node size() const { return numbered_ + static_cast<Node>(names_.size()); }
  [[nodiscard]] std::optional<std::int64_t> number(Node node) const;
  [[nodiscard]] std::string text(Node node) const;
  /// The text, safe to print on a terminal.
  [[nodiscard]] std::string shown(Node node) const;
  [[nodiscard]] std::optional<Node> find(std::string_view text) const;
  [[nodiscard]] std::optional<Node> find(std::int64_t number) const;

  /// For a message: "1 to 6", or the first few.
  [[nodiscard]] std::string summary() const;

 private:
  std::int64_t first_ = 0;
  Node numbered_ = 0;
  std::vector<std::int64_t> numbers_;  // empty if they are consecutive
  std::vector<std::string> names_;
};

}  // namespace zugzwang
