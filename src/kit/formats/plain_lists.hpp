#pragma once

#include <optional>
#include <string_view>

#include <zugzwang/graph.hpp>

namespace zugzwang {

struct PlainLists {
  Graph graph;
  std::size_t length;
};

/// The quick way through a stream of small undirected graphs, each a line such as
/// `[[1,2],[0],[0]]`. It leaves any other text to the general reader, which reads these the same
/// way, and knows the place of each fault.
std::optional<PlainLists> read_plain_lists(std::string_view text);

}  // namespace zugzwang
