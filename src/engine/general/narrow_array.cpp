#include <zugzwang/detail/common/narrow_array.hpp>

#include <algorithm>
#include <bit>

namespace zugzwang::detail {

void NarrowArray::reserve(Ledger& ledger, std::size_t size, std::uint64_t largest,
                          const std::stop_token& stop) {
  if (size <= size_ && holds(largest)) return;
  const auto bits = static_cast<std::size_t>(std::bit_width(std::max(largest, largest_)));
  NarrowArray larger;
  larger.size_ = std::max(size, size_);
  larger.width_ = std::bit_ceil((bits + 7) / 8);
  larger.largest_ = UINT64_MAX >> (64 - 8 * larger.width_);
  larger.numbers_ = CountedBlock(ledger, larger.size_ * larger.width_);
  constexpr std::size_t between_checks = 1 << 22;
  for (std::size_t first = 0; first < size_; first += between_checks) {
    throw_if_stopped(stop);
    const std::size_t count = std::min(between_checks, size_ - first);
    visit([&](const auto* from) {
      larger.visit([&](auto* to) { std::copy_n(from + first, count, to + first); });
    });
    // So the two are never both held. A caller that is stopped gives up its table.
    release_pages(numbers_.as<char>() + first * width_, count * width_);
  }
  *this = std::move(larger);
}

}  // namespace zugzwang::detail
