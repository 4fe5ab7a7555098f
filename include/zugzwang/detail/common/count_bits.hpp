#pragma once

#include <bit>
#include <cstdint>

namespace zugzwang::detail {

/// As std::popcount, which is a call into the compiler's library unless the build names a
/// processor.
constexpr unsigned count_bits(std::uint64_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  bits -= bits >> 1 & 0x5555'5555'5555'5555;
  bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
  return ((bits + (bits >> 4)) & 0x0f0f'0f0f'0f0f'0f0f) * 0x0101'0101'0101'0101 >> 56;
#else
  return std::popcount(bits);
#endif
}

/// The bit that has `below` set bits under it. There must be one.
constexpr std::uint64_t nth_set_bit(std::uint64_t bits, std::uint64_t below) {
  for (; below > 0; --below) bits &= bits - 1;
  return bits & -bits;
}

}  // namespace zugzwang::detail
