#pragma once

#include <functional>
#include <string>
#include <vector>

#include "kit/problem/parameters.hpp"

namespace zugzwang {

/// A list of numbers that follows from a case.
struct NumberList {
  /// In Python.
  std::string code;
  std::function<CaseRow(const CaseValues&)> items;
  /// As a Feature has them.
  int cost = 0;
  std::string family{};
  bool may_be_empty = true;
};

/// The value at that place as it stands, and such lists as its alternate items, its gaps and the
/// lengths of its runs. A Number has none.
std::vector<NumberList> lists_of(Parameters input, std::size_t at);

}  // namespace zugzwang
