#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

#include <zugzwang/detail/common/count_bits.hpp>
#include <zugzwang/detail/common/narrow_array.hpp>

namespace zugzwang::detail {

/// A set of numbers, in which each member's **rank**, the count of those below it, takes one cache
/// line to find. A line covers 384 numbers:
///
///     | members before the line | before each word, in 9 bits | word 0 | ... | word 5 |
///
/// Threads may add numbers at once. Ranks hold from the call of `count` on.
class RankedBits {
 public:
  static constexpr std::uint64_t numbers_a_line = 384;
  static constexpr std::uint64_t no_rank = UINT64_MAX;

  RankedBits() = default;
  RankedBits(Ledger& ledger, std::uint64_t numbers)
      : lines_((numbers + numbers_a_line - 1) / numbers_a_line),
        block_(ledger, lines_ * sizeof(Line)) {}

  void add(std::uint64_t number) const {
    std::atomic_ref(line_of(number).words[number % numbers_a_line / 64])
        .fetch_or(std::uint64_t{1} << number % 64, std::memory_order_relaxed);
  }

  std::uint64_t count(Ledger& ledger);

  void prefetch(std::uint64_t number) const { __builtin_prefetch(&line_of(number)); }

  /// Or `no_rank`, if it is no member.
  [[nodiscard]] std::uint64_t rank(std::uint64_t number) const {
    const Line& line = line_of(number);
    const std::uint64_t word = number % numbers_a_line / 64;
    const std::uint64_t up_to_it = line.words[word] << (63 - number % 64);
    const std::uint64_t rank = line.before + line.before_word(word) + count_bits(up_to_it) - 1;
    return up_to_it >> 63 != 0 ? rank : no_rank;
  }

  [[nodiscard]] std::uint64_t member_of_rank(std::uint64_t rank) const;

  [[nodiscard]] std::size_t lines() const { return lines_; }

  /// Calls `visit(rank, number)` for each member of those lines.
  template <class Visit>
  void for_each(std::size_t first, std::size_t end, const Visit& visit) const {
    for (std::size_t at = first; at < end; ++at) {
      const Line& line = block_.as<Line>()[at];
      std::uint64_t rank = line.before;
      for (std::size_t word = 0; word < line.words.size(); ++word) {
        for (std::uint64_t bits = line.words[word]; bits != 0; bits &= bits - 1)
          visit(rank++, at * numbers_a_line + word * 64 + std::countr_zero(bits));
      }
    }
  }

 private:
  struct Line {
    std::uint64_t before;
    std::uint64_t before_words;
    std::array<std::uint64_t, numbers_a_line / 64> words;

    [[nodiscard]] std::uint64_t before_word(std::size_t word) const {
      return before_words >> 9 * word & 511;
    }
  };

  static constexpr std::uint64_t ranks_a_mark = 256;

  [[nodiscard]] Line& line_of(std::uint64_t number) const {
    return block_.as<Line>()[number / numbers_a_line];
  }

  std::size_t lines_ = 0;
  CountedBlock block_;
  /// The line of every 256th member, and then the last line.
  NarrowArray marks_;
};

}  // namespace zugzwang::detail
