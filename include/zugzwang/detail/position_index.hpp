#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include <zugzwang/detail/hash.hpp>
#include <zugzwang/error.hpp>

namespace zugzwang::detail {

/// What a position holds outside its own object, with the allocator's header.
template <class T>
std::size_t heap_bytes(const T& value) {
  constexpr std::size_t header = 24;
  if constexpr (requires { value.heap_bytes(); }) {
    return header + value.heap_bytes();
  } else if constexpr (std::ranges::input_range<const T> && !std::is_trivially_copyable_v<T>) {
    std::size_t bytes = header;
    for (const auto& element : value) bytes += sizeof element + heap_bytes(element);
    return bytes;
  } else {
    return 0;
  }
}

/// Numbers positions from 0 in the order of their arrival. References to them stay valid.
template <Hashable Position>
class PositionIndex {
 public:
  using Id = std::uint32_t;

  Id add(Position position) {
    const std::size_t slot = slot_of(position);
    if (slots_[slot] != empty) return slots_[slot];
    if (positions_.size() == empty) {
      throw LimitError("the game has more positions than the limit of " + std::to_string(empty));
    }
    const auto id = static_cast<Id>(positions_.size());
    slots_[slot] = id;
    bytes_ += sizeof(Position) + heap_bytes(position) + slots_a_position * sizeof(Id);
    positions_.push_back(std::move(position));
    if (2 * positions_.size() > slots_.size()) grow();
    return id;
  }

  [[nodiscard]] std::optional<Id> find(const Position& position) const {
    const Id id = slots_[slot_of(position)];
    return id == empty ? std::nullopt : std::optional(id);
  }

  const Position& operator[](std::size_t id) const { return positions_[id]; }
  [[nodiscard]] std::size_t size() const { return positions_.size(); }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  static constexpr Id empty = std::numeric_limits<Id>::max();
  static constexpr std::size_t slots_a_position = 6;  // at the peak, while the slots double

  [[nodiscard]] std::size_t slot_of(const Position& position) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = hash_of(position) & mask;
    while (slots_[slot] != empty && !(positions_[slots_[slot]] == position)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  void grow() {
    slots_.assign(2 * slots_.size(), empty);
    for (Id id = 0; id < positions_.size(); ++id) slots_[slot_of(positions_[id])] = id;
  }

  std::deque<Position> positions_;
  std::vector<Id> slots_ = std::vector<Id>(16, empty);
  std::size_t bytes_ = 0;
};

}  // namespace zugzwang::detail
