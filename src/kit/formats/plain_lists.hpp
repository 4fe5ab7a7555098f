#pragma once

#include <optional>
#include <string_view>

#include "engine/core/small_graph.hpp"

namespace zugzwang {

struct PlainLists {
  Graph graph;
  std::size_t length;
};

/// The quick way through a stream of small undirected graphs, each a line such as
/// `[[1,2],[0],[0]]`, with or without a space after a comma. It leaves any other text to the
/// general reader, which reads these the same way, and knows the place of each fault.
std::optional<PlainLists> read_plain_lists(std::string_view text);

/// The same for up to 64 nodes. Returns the length of the line, or 0 if it leaves it.
std::size_t read_small_lists(std::string_view text, SmallGraph& graph);

}  // namespace zugzwang
