#pragma once

#include "engine/core/graph_batch.hpp"
#include "games/cat_mouse/solver_every_hole.hpp"

namespace zugzwang {

struct BatchSurvey {
  /// Over every graph and hole, by Outcome.
  std::array<std::uint64_t, 3> starts{};
  /// Each graph's longest win, or 0 if there is none.
  std::array<std::uint16_t, Plane::lanes> plies{};
};

/// What `survey_every_hole` finds, for a whole batch at once. Its graphs have 3 nodes or more.
BatchSurvey survey_batch(const GraphBatch& batch, const CatMouse::Options& options);

}  // namespace zugzwang
