#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "kit/problem/problem.hpp"

namespace zugzwang {

struct Guess {
  /// Python that defines `formula`.
  std::optional<std::string> python;
  /// Without one, the reason.
  std::string why_none{};
  /// The cases that agree with it and had no part in finding it, and the most that they have.
  std::uint64_t checked = 0;
  Extent largest{};
  /// Whether it agrees with every case that the input allows.
  bool covers_the_input = false;
};

/// Looks for a short formula that gives the answers of the rules. It never reads the problem's own.
/// Unless the time runs out, the result is the same on any machine.
Guess guess_formula(Problem& problem, double seconds, const Settings& settings);

}  // namespace zugzwang
