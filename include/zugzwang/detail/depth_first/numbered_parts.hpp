#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <zugzwang/detail/common/ledger.hpp>
#include <zugzwang/detail/rules/numbers.hpp>

namespace zugzwang::detail {

/// The Grundy values of a game's parts by their numbers. With `for_each_option`, a move then costs
/// what it does in a plain loop, and makes no position. The game must outlive it.
template <Solvable G>
class NumberedParts {
 public:
  using Position = typename G::Position;

  NumberedParts(const G& game, Ledger& ledger) : game_(game), bytes_(ledger) {}

  /// Nothing if an option has a part whose value is not set.
  std::optional<std::uint64_t> grundy_of(const Position& part) {
    const std::uint32_t* const values = values_.data();
    std::uint32_t* const last_seen_in = last_seen_in_.data();
    const std::size_t known = values_.size();
    const auto mask = static_cast<std::uint32_t>(last_seen_in_.size() - 1);
    const std::uint32_t call = ++calls_;
    std::uint32_t any = 0;
    std::uint64_t count = 0;
    const auto value_of = [&](std::uint64_t number) {
      const std::uint32_t value = number < known ? values[number] : unset;
      any |= value;
      return value;
    };
    game_.for_each_option(number_of(part), [&](auto... numbers) {
      last_seen_in[(0U ^ ... ^ value_of(numbers)) & mask] = call;
      ++count;
    });
    options = count;
    if (any >= unset) return {};
    return std::ranges::find_if(last_seen_in_, [&](std::uint32_t seen) { return seen != call; }) -
           last_seen_in_.begin();
  }

  /// Those parts, with the lowest number first.
  [[nodiscard]] std::vector<Position> unset_parts_after(const Position& part) const {
    std::vector<std::uint64_t> numbers;
    const auto add = [&](std::uint64_t number) {
      if (number >= unset) check(part);  // no move leaves such a part
      if (number >= values_.size() || values_[number] == unset) numbers.push_back(number);
    };
    game_.for_each_option(number_of(part), [&](auto... left) { (add(left), ...); });
    std::vector<Position> parts;
    for (const std::uint64_t number : different(std::move(numbers))) {
      if (number_of(parts.emplace_back(game_.numbered_part(number))) != number)
        refuse_number(parts.back());
    }
    return parts;
  }

  void set(const Position& part, std::uint64_t grundy) {
    const std::uint64_t number = number_of(part);
    if (!(game_.numbered_part(number) == part)) refuse_number(part);
    const std::size_t size = std::max<std::size_t>(std::bit_ceil(number + 1), values_.size());
    const std::size_t sums = std::max<std::size_t>(std::bit_ceil(grundy + 1), last_seen_in_.size());
    bytes_.set((size + sums) * sizeof(std::uint32_t));
    values_.resize(size, unset);
    values_[number] = static_cast<std::uint32_t>(grundy);
    last_seen_in_.resize(sums);
  }

  /// Throws Error unless its options are what its moves leave.
  void check(const Position& part) const {
    std::vector<std::uint64_t> of_moves, of_options;
    for_each_left(
        part, [&](Numbers left) { of_moves.push_back(hash_of_sum(left)); },
        [&](Numbers left) { of_options.push_back(hash_of_sum(left)); });
    of_moves = different(std::move(of_moves));
    of_options = different(std::move(of_options));
    if (of_moves == of_options) return;
    const auto refuse = [&](Numbers left, const std::string& fault) {
      std::string numbers;
      for (const std::uint64_t number : left)
        numbers += (numbers.empty() ? "" : ", ") + std::to_string(number);
      throw Error("for_each_option() of part " + std::to_string(number_of(part)) + fault +
                  " leave(" + numbers + "); it must give the numbers of just the parts() that " +
                  "each move leaves" + where_it_shows(game_, part));
    };
    for_each_left(
        part,
        [&](Numbers left) {
          if (!std::ranges::binary_search(of_options, hash_of_sum(left))) refuse(left, " lacks");
        },
        [&](Numbers left) {
          if (!std::ranges::binary_search(of_moves, hash_of_sum(left)))
            refuse(left, " wrongly calls");
        });
  }

  /// Of the last call of `grundy_of`.
  std::uint64_t options = 0;

 private:
  using Numbers = std::span<const std::uint64_t>;

  static constexpr std::uint32_t unset = std::uint32_t{1} << 31;

  /// Gives the numbers of the parts that each move leaves, and then those of each option.
  void for_each_left(const Position& part, const auto& of_move, const auto& of_option) const {
    std::vector<std::uint64_t> numbers;
    for (const auto& move : game_.moves(part)) {
      numbers.clear();
      for_each_part(game_, game_.play(part, move), [&](const Position& left) {
        if (!(game_.numbered_part(numbers.emplace_back(number_of(left))) == left))
          refuse_number(left);
      });
      of_move(numbers);
    }
    game_.for_each_option(number_of(part), [&](auto... left) {
      of_option(std::array<std::uint64_t, sizeof...(left)>{static_cast<std::uint64_t>(left)...});
    });
  }

  static std::uint64_t hash_of_sum(Numbers numbers) {
    std::uint64_t hash = 0;
    for (const std::uint64_t number : numbers) hash += mix(0, number);
    return hash;
  }

  [[nodiscard]] std::uint64_t number_of(const Position& part) const {
    const auto number = static_cast<std::uint64_t>(game_.part_number(part));
    if (number < unset) return number;
    throw Error("part_number() must be from 0 to 2^31 - 1" + where_it_shows(game_, part));
  }

  [[noreturn]] void refuse_number(const Position& part) const {
    throw Error(
        "numbered_part() does not give a part back from its part_number(); no two parts may have "
        "one number" +
        where_it_shows(game_, part));
  }

  static std::vector<std::uint64_t> different(std::vector<std::uint64_t> numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
  }

  const G& game_;
  Reservation bytes_;
  std::vector<std::uint32_t> values_;
  /// For each XOR of the values so far, the last call that met it.
  std::vector<std::uint32_t> last_seen_in_{0};
  std::uint32_t calls_ = 0;
};

}  // namespace zugzwang::detail
