#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "kit/stress/judge.hpp"

namespace zugzwang {

struct HuntResult : CaseCounts {
  std::optional<Failure> failure;
  /// Failures that a fresh process did not repeat.
  std::uint64_t unconfirmed = 0;
  bool cut_short = false;
};

/// Tries the given cases, the setter's, and then the contest's own, until one fails; and shrinks
/// that one. `on_case` hears how many have been tried.
HuntResult hunt(const Contest& contest, Subject& subject, const std::vector<Case>& given,
                const Effort& effort, const std::function<void(std::uint64_t)>& on_case);

/// It has several cases only where a file begins with their number.
struct TestFile {
  std::string name;
  std::vector<Trial> trials;
};

/// A test suite of different fair cases that have answers. It has fewer than `most_cases` files if
/// the size or time allows no more, and more only for the setter's own cases.
std::vector<TestFile> make_suite(const Contest& contest, const Effort& effort);

}  // namespace zugzwang
