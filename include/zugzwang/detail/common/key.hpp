#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace zugzwang::detail {

/// A position's bytes.
template <std::size_t bytes>
struct Key {
  std::array<std::byte, bytes> data;

  bool operator==(const Key& other) const {
    std::uint64_t difference = 0;
    for (std::size_t at = 0; at < bytes; at += sizeof difference)
      difference |= word_at(at) ^ other.word_at(at);
    return difference == 0;
  }

  Key operator^(Key other) const {
    for (std::size_t at = 0; at < bytes; ++at) other.data[at] ^= data[at];
    return other;
  }

  /// Its high bits are the best mixed.
  [[nodiscard]] std::uint64_t hash() const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < bytes; at += sizeof hash) {
      hash = (hash ^ word_at(at)) * golden_ratio;
      hash ^= hash >> 32;
    }
    return hash * golden_ratio;
  }

  /// The last word overlaps the one before, since a part of one would be put together in memory.
  [[nodiscard]] std::uint64_t word_at(std::size_t at) const {
    constexpr std::size_t size = std::min(sizeof(std::uint64_t), bytes);
    std::uint64_t word = 0;
    std::memcpy(&word, data.data() + std::min(at, bytes - size), size);
    return word;
  }
};

template <class Plain>
Key<sizeof(Plain)> key_of(const Plain& value) {
  return std::bit_cast<Key<sizeof(Plain)>>(value);
}

}  // namespace zugzwang::detail
