#pragma once

#include <string_view>
#include <vector>

#include "kit/stress/contest.hpp"

namespace zugzwang {

/// A board as a case: its height, its width, its rows, and the two jumps. `cells` has the rows one
/// after another.
Case board_case(std::string_view cells, int width, std::int64_t cat_jump, std::int64_t mouse_jump);

/// Boards of that size with long forced wins for `winner`, longest first, each annealed for
/// `steps`. A board needs 3 cells, and has at most 8 a side.
std::vector<Case> long_boards(int height, int width, Player winner, std::uint64_t steps,
                              Random& random, Deadline deadline);

/// The mouse's longest known wins, one for each of its jumps to 4, longest first. All are 8 x 8.
std::vector<Case> record_boards();

}  // namespace zugzwang
