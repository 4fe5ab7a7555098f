#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/small_graph.hpp"

namespace zugzwang {

/// The cop number of an undirected graph under `--surround` alone, if it has at most 16 nodes and
/// as few cops as `least_cops` allows win with only some of their moves. Nearly always they do.
std::optional<std::uint32_t> quick_surround_number(const SmallGraph& graph);

}  // namespace zugzwang
