#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "kit/problem/parameters.hpp"
#include "kit/stress/random.hpp"

// Cases for a problem's input. Where a limit names a Number, one may break it; and any may break
// the problem's further constraints.

namespace zugzwang {

/// It may throw Enough.
using ValuesSink = std::function<void(const CaseValues&)>;

// small_cases.cpp

/// The simplest cases that keep the limits, in order: some tens of thousands, if there are so many.
/// True if there are no others.
bool small_cases(Parameters input, const ValuesSink& take);

/// How many cases up to that size an input of Numbers alone may have; for any other, none.
double count_of_number_cases(Parameters input, std::int64_t size);
/// Each of those, from the largest numbers down.
void number_cases(Parameters input, std::int64_t size, const ValuesSink& take);

// random_cases.cpp

/// Each of the least sizes, then ever fewer, and last the most.
std::vector<std::int64_t> growing_sizes(Range sizes);

/// How large a case may be, as far as its limits allow.
struct Scale {
  std::int64_t size;
  /// A bound for the lengths and for the other numbers.
  Extent most{INT64_MAX, INT64_MAX};
  /// Unless it is 0, a graph is made of separate paths with that many nodes each.
  std::int64_t path_nodes = 0;
};

/// A case of about that size and no more, in one of many styles.
CaseValues random_values(Parameters input, Scale scale, Random& random);

/// Cases whose counts and values are at the ends of their ranges, up to that scale. The first has
/// the most of all.
std::size_t count_of_extremes(Parameters input);
CaseValues extreme_values(Parameters input, Scale scale, std::size_t which, Random& random);

// changed_cases.cpp

/// The case with one value changed a little.
CaseValues neighbour_of(Parameters input, CaseValues values, Random& random);
/// With one value changed more, or with longer lists. It must have at most that size, and keeps to
/// it.
CaseValues changed_values(Parameters input, CaseValues values, std::int64_t size, Random& random);
/// With the lists of the one before those of the other, cut to that size.
CaseValues joined_values(Parameters input, const CaseValues& front, const CaseValues& back,
                         std::int64_t size, Random& random);

// simpler_cases.cpp

/// Cases that are a little simpler, with the boldest steps first. No chain of them is endless.
void simpler_cases(Parameters input, const CaseValues& values, const ValuesSink& take);

}  // namespace zugzwang
