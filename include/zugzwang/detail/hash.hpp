#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <ranges>
#include <string_view>
#include <type_traits>

namespace zugzwang::detail {

template <class T>
concept HasHashMember = requires(const T& value) {
  { value.hash() } -> std::convertible_to<std::uint64_t>;
};

template <class T>
concept HasStdHash = requires(const T& value) { std::hash<T>{}(value); };

template <class T>
constexpr bool is_hashable() {
  if constexpr (HasHashMember<T> || HasStdHash<T>) {
    return true;
  } else if constexpr (std::ranges::input_range<const T>) {
    return is_hashable<std::ranges::range_value_t<const T>>();
  } else {
    return std::has_unique_object_representations_v<T>;
  }
}

template <class T>
concept Hashable = is_hashable<T>();

/// Spreads every input bit over the whole hash: `std::hash` of an integer is the integer.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  hash = (hash + value + 1) * golden_ratio;
  hash = (hash ^ (hash >> 32)) * golden_ratio;
  return hash ^ (hash >> 29);
}

template <Hashable T>
std::uint64_t hash_of(const T& value) {
  if constexpr (HasHashMember<T>) {
    return mix(0, value.hash());
  } else if constexpr (HasStdHash<T>) {
    return mix(0, std::hash<T>{}(value));
  } else if constexpr (std::ranges::input_range<const T>) {
    std::uint64_t hash = 0;
    for (const std::ranges::range_value_t<const T>& element : value) {
      hash = mix(hash, hash_of(element));
    }
    return hash;
  } else {
    return hash_of(std::string_view(reinterpret_cast<const char*>(&value), sizeof value));
  }
}

}  // namespace zugzwang::detail
