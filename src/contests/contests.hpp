#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "stress/contest.hpp"

// The games that are contest problems.

namespace zugzwang {

const Contest& cat_mouse_contest();
const Contest& stones_contest();
const Contest& cat_mouse_grid_contest();

/// "1,2,3".
inline std::string joined(const std::vector<int>& numbers, char separator) {
  std::string text;
  for (const int number : numbers) (text += std::to_string(number)) += separator;
  if (!text.empty()) text.pop_back();
  return text;
}

}  // namespace zugzwang
