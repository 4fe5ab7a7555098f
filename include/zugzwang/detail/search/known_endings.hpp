#pragma once

#include <cstdint>

#include <zugzwang/detail/values/score.hpp>

namespace zugzwang::detail {

/// The scores of all canonical positions of the last tiers. A search ends at those. Threads may ask
/// at once, of positions where the game goes on.
template <Solvable G>
class KnownEndings {
 public:
  /// Asks for the memory of its score, and gives its place.
  [[nodiscard]] virtual std::uint64_t prefetch(const typename G::Position& position,
                                               std::uint64_t tier) const = 0;
  [[nodiscard]] virtual Score score(const typename G::Position& position, std::uint64_t tier,
                                    std::uint64_t place) const = 0;

  std::uint64_t first_tier = UINT64_MAX;

 protected:
  ~KnownEndings() = default;
};

}  // namespace zugzwang::detail
