#pragma once

#include <optional>
#include <span>

#include "kit/guess/samples.hpp"

namespace zugzwang {

struct Formula {
  Expression expression;
  /// As a Feature has it.
  int cost;
};

struct SearchLimits {
  std::size_t most_terms;
  Deadline deadline;
};

enum class AnswerSort : std::uint8_t { number, truth, word };

/// About the cheapest formula that gives the answer of each of up to `most_samples` samples. It is
/// a term or a test of one, or one `if` between two such. Words are numbered.
std::optional<Formula> search_formula(std::span<const Expression> features,
                                      std::span<const Example> samples, AnswerSort sort,
                                      SearchLimits limits);

}  // namespace zugzwang
