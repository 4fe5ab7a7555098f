#pragma once

#include "solvers/pursuit/pursuit.hpp"
#include "solvers/survey.hpp"

namespace zugzwang {

inline Goals goals_of(const CatMouse::Options& options) {
  return {.mouse = options.hole, .barred = options.cat_enters_hole ? no_node : options.hole};
}

/// Over every pair of different nodes other than the mouse's goal, with `turn` to move.
Survey<CatMouse::Position> survey_starts(const Pursuit& pursuit, Player turn);

}  // namespace zugzwang
