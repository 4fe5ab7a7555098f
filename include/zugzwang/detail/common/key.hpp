#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace zugzwang::detail {

/// The last word overlaps the one before, since a part of one would be put together in memory.
template <class Plain>
std::uint64_t word_of_bytes(const Plain& value, std::size_t at) {
  constexpr std::size_t size = std::min(sizeof(std::uint64_t), sizeof value);
  std::uint64_t word = 0;
  std::memcpy(&word, reinterpret_cast<const std::byte*>(&value) + std::min(at, sizeof value - size),
              size);
  return word;
}

/// Its high bits are the best mixed.
template <class Plain>
std::uint64_t hash_of_bytes(const Plain& value) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at < sizeof value; at += sizeof hash) {
    hash = (hash ^ word_of_bytes(value, at)) * golden_ratio;
    hash ^= hash >> 32;
  }
  return hash * golden_ratio;
}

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

  [[nodiscard]] std::uint64_t hash() const { return hash_of_bytes(data); }
  [[nodiscard]] std::uint64_t word_at(std::size_t at) const { return word_of_bytes(data, at); }
};

template <class Plain>
Key<sizeof(Plain)> key_of(const Plain& value) {
  return std::bit_cast<Key<sizeof(Plain)>>(value);
}

}  // namespace zugzwang::detail
