#pragma once

// Ways to number things from 0 without a gap, for a game's `number_in_tier`. Each gives a thing's
// number, and a number's thing. Those two check nothing, since a solver calls them for every move;
// it checks the whole numbering itself.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <zugzwang/detail/common/count_bits.hpp>
#include <zugzwang/error.hpp>

namespace zugzwang {

/// A size that 64 bits cannot hold. A tier of this size is not numbered.
inline constexpr std::uint64_t too_many = UINT64_MAX;

/// Several digits, each below its own radix. The last is the least significant.
template <std::size_t count>
class MixedRadix {
 public:
  using Digits = std::array<std::uint64_t, count>;

  constexpr explicit MixedRadix(const Digits& radices) : radices_(radices) {}

  /// Or `too_many`.
  [[nodiscard]] constexpr std::uint64_t size() const {
    if (std::ranges::count(radices_, 0) > 0) return 0;
    std::uint64_t size = 1;
    for (const std::uint64_t radix : radices_) {
      if (__builtin_mul_overflow(size, radix, &size)) return too_many;
    }
    return size;
  }

  [[nodiscard]] constexpr std::uint64_t number(const Digits& digits) const {
    std::uint64_t number = 0;
    for (std::size_t at = 0; at < count; ++at) number = number * radices_[at] + digits[at];
    return number;
  }

  [[nodiscard]] constexpr Digits digits(std::uint64_t number) const {
    Digits digits{};
    for (std::size_t at = count; at-- > 1; number /= radices_[at])
      digits[at] = number % radices_[at];
    digits[0] = number;
    return digits;
  }

 private:
  Digits radices_;
};

/// Sets of up to 64 cells, as bits. Those with the same number of members are numbered apart, in
/// the order of their bits' values. Each call takes a step for each member or cell.
class Subsets {
 public:
  /// How many sets of that many members so many cells have. Both are at most 64.
  static constexpr std::uint64_t size(unsigned cells, unsigned members) {
    return binomials[members][cells];
  }

  /// Among the subsets of `cells`, which must hold all of the set.
  static constexpr std::uint64_t number(std::uint64_t set, std::uint64_t cells = UINT64_MAX) {
    std::uint64_t number = 0;
    for (unsigned members = 1; set != 0; set &= set - 1, ++members)
      number += size(detail::count_bits(cells & (set - 1) & ~set), members);
    return number;
  }

  static constexpr std::uint64_t subset(unsigned members, std::uint64_t number,
                                        std::uint64_t cells = UINT64_MAX) {
    std::uint64_t set = 0;
    for (unsigned below = detail::count_bits(cells); members > 0; --members) {
      while (members > 1 && size(below, members) > number) --below;
      if (members == 1) below = number;
      number -= size(below, members);
      set |= detail::nth_set_bit(cells, below);
    }
    return set;
  }

 private:
  static constexpr auto binomials = [] {
    std::array<std::array<std::uint64_t, 65>, 65> table{};
    for (std::size_t cells = 0; cells <= 64; ++cells) {
      table[0][cells] = 1;
      for (std::size_t members = 1; members <= cells; ++members)
        table[members][cells] = table[members][cells - 1] + table[members - 1][cells - 1];
    }
    return table;
  }();
};

/// Ways to put like items, such as seeds, into some places. Each is a count for each place. Those
/// with the same number of items are numbered apart. `number` takes a step for each place, and
/// `counts` also one for each item.
class Multisets {
 public:
  /// Throws Error without a place.
  Multisets(std::size_t places, std::size_t item_limit)
      : places_(places), stride_(item_limit + 2), with_fewer_((places + 1) * stride_, 1) {
    if (places == 0) throw Error("Multisets needs at least one place");
    for (std::size_t row = 0; row <= places; ++row) {
      std::uint64_t* const ways = &with_fewer_[row * stride_];
      ways[0] = 0;
      for (std::size_t items = 1; row > 0 && items < stride_; ++items) {
        if (__builtin_add_overflow(ways[items - 1], (ways - stride_)[items], &ways[items]))
          ways[items] = too_many;
      }
    }
  }

  /// Or `too_many`. It throws past the most items.
  [[nodiscard]] std::uint64_t size(std::size_t items) const {
    if (items + 1 >= stride_) {
      throw Error("Multisets was made for " + std::to_string(stride_ - 2) + " items, and not " +
                  std::to_string(items));
    }
    return with_fewer(places_ - 1, items + 1);
  }

  /// Of the counts of the first places of that range.
  template <class Counts>
  [[nodiscard]] std::uint64_t number(const Counts& counts) const {
    std::uint64_t number = 0;
    std::size_t items = 0;
    for (std::size_t place = 1; place < places_; ++place)
      number += with_fewer(place, items += counts[place - 1]);
    return number;
  }

  /// Any places of `Counts` past its own stay 0.
  template <class Counts>
  [[nodiscard]] Counts counts(std::size_t items, std::uint64_t number) const {
    Counts counts{};
    if constexpr (requires { counts.resize(places_); }) counts.resize(places_);
    for (std::size_t place = places_ - 1; place > 0; --place) {
      for (; with_fewer(place, items) > number; --items) ++counts[place];
      number -= with_fewer(place, items);
    }
    counts[0] = items;
    return counts;
  }

 private:
  /// The ways to put fewer than so many items into so many places.
  [[nodiscard]] std::uint64_t with_fewer(std::size_t places, std::size_t items) const {
    return with_fewer_[places * stride_ + items];
  }

  std::size_t places_;
  std::size_t stride_;
  std::vector<std::uint64_t> with_fewer_;
};

}  // namespace zugzwang
