#pragma once

#include <string>
#include <vector>

#include "kit/guess/expression.hpp"

namespace zugzwang {

/// The leaves of a formula for that input: its Numbers, and folds of its lists.
std::vector<Feature> features_of(Parameters input);

/// Those of a formula for one item of a list: the item, and the Numbers that are no lengths.
std::vector<Feature> features_of_an_item(Parameters input);

/// The XOR of that formula for each item of the list at that place.
Feature nim_sum_of(Parameters input, std::size_t at, const Expression& of_an_item);

}  // namespace zugzwang
