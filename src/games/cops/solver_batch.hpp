#pragma once

#include "engine/core/graph_batch.hpp"

namespace zugzwang {

/// The graphs whose cop number is 1, and those where it is 2 and two cops can cover every node.
/// It holds under the classic rules and for lazy cops.
std::array<Plane, 2> quick_cop_numbers(const GraphBatch& batch);

}  // namespace zugzwang
