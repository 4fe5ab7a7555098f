#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "kit/guess/expression.hpp"

namespace zugzwang {

/// A case with its answer. For a formula of one item, the answer is that item's.
struct Example {
  CaseValues values;
  std::int64_t answer = 0;
  std::int64_t item = 0;

  [[nodiscard]] Scope scope() const { return {values, item}; }
};

/// A search compares its terms on at most this many examples.
inline constexpr std::size_t most_samples = 256;

/// Some of those, by their places. Nearly every comparison of two sets ends at their first word.
struct SampleSet {
  std::array<std::uint64_t, most_samples / 64> words{};

  template <class Holds>
  static SampleSet where(std::size_t count, const Holds& holds) {
    SampleSet set;
    for (std::size_t at = 0; at < count; ++at)
      set.words[at / 64] |= std::uint64_t{holds(at)} << at % 64;
    return set;
  }

  [[nodiscard]] SampleSet operator&(SampleSet other) const {
    for (std::size_t at = 0; at < words.size(); ++at) other.words[at] &= words[at];
    return other;
  }
  [[nodiscard]] SampleSet operator^(SampleSet other) const {
    for (std::size_t at = 0; at < words.size(); ++at) other.words[at] ^= words[at];
    return other;
  }
  [[nodiscard]] bool is_within(const SampleSet& other) const {
    for (std::size_t at = 0; at < words.size(); ++at) {
      if ((words[at] & ~other.words[at]) != 0) return false;
    }
    return true;
  }

  bool operator==(const SampleSet&) const = default;
};

}  // namespace zugzwang
