#pragma once

#include <cstdint>

#include "kit/problem/parameters.hpp"
#include "kit/stress/random.hpp"

namespace zugzwang {

std::int64_t uniform_in(Range range, Random& random);

/// From 1 to `most`, with each number of digits as likely as another.
std::int64_t log_uniform(std::int64_t most, Random& random);

/// A number at or beside one at which code changes its ways, such as a power of two. It is at most
/// the positive bound, and mostly over half of it.
std::int64_t round_number_up_to(std::int64_t bound, Random& random);

/// The same random numbers give the same shape at any length.
CaseRow random_row(Range range, std::size_t length, Random& random);

/// The part of the range that is at most that far from one of its values.
constexpr Range around(Range range, std::int64_t centre, std::int64_t reach) {
  return {std::max(range.least, centre - reach), std::min(range.most, centre + reach)};
}

}  // namespace zugzwang
