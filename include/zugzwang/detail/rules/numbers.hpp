#pragma once

// The members by which a game numbers its positions or its parts, and takes moves back. game.hpp
// describes them.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <zugzwang/detail/rules/promises.hpp>

namespace zugzwang::detail {

template <class G>
concept HasNumbers = Large<G> && requires(const G& game, const typename G::Position& position,
                                          std::uint64_t number) {
  { game.tier_sizes() } -> RangeOf<std::uint64_t>;
  { game.number_in_tier(position) } -> std::convertible_to<std::uint64_t>;
  {
    game.position_in_tier(number, number)
  } -> std::convertible_to<std::optional<typename G::Position>>;
};

template <class G>
concept HasMovesBack = Large<G> && requires(const G& game, const typename G::Position& position) {
  { game.previous_positions(position) } -> RangeOf<typename G::Position>;
};

struct IgnoresOptions {
  void operator()(auto... /*numbers*/) const {}
};

template <class G>
concept HasNumberedParts =
    Splits<G> && requires(const G& game, const typename G::Position& part, std::uint64_t number) {
      { game.part_number(part) } -> std::convertible_to<std::uint64_t>;
      { game.numbered_part(number) } -> std::convertible_to<typename G::Position>;
      game.for_each_option(number, IgnoresOptions());
    };

/// No machine has a bit for each number of a larger tier.
inline constexpr std::uint64_t most_numbers = std::uint64_t{1} << 48;

/// 0 for one that is not numbered, as are all past the end.
template <Solvable G>
std::vector<std::uint64_t> tier_sizes_of([[maybe_unused]] const G& game) {
  std::vector<std::uint64_t> sizes;
  if constexpr (HasNumbers<G>) {
    for (const std::uint64_t size : game.tier_sizes())
      sizes.push_back(size <= most_numbers ? size : 0);
  }
  return sizes;
}

/// Of a canonical position of a tier of that size.
template <HasNumbers G>
std::uint64_t number_in(const G& game, const typename G::Position& position, std::uint64_t size) {
  const auto number = static_cast<std::uint64_t>(game.number_in_tier(position));
  if (number >= size) [[unlikely]] {
    throw Error("number_in_tier() gives " + std::to_string(number) + ", but tier_sizes() gives " +
                std::to_string(size) + " for that tier, and its numbers must be below that" +
                where_it_shows(game, position));
  }
  return number;
}

template <HasNumbers G>
[[noreturn]] void refuse_number(const G& game, const typename G::Position& position) {
  throw Error(
      "position_in_tier() does not give a position back from its number_in_tier(); no two "
      "canonical positions of a tier may have one number, and each number must give its own" +
      where_it_shows(game, position));
}

template <HasNumbers G>
void check_number(const G& game, const typename G::Position& position, std::uint64_t size) {
  const std::optional<typename G::Position> back =
      game.position_in_tier(tier_in(game, position), number_in(game, position, size));
  if (!back || !(*back == position)) refuse_number(game, position);
}

/// For what `position_in_tier` has given, where no move has led there.
template <HasNumbers G>
void check_numbered_position(const G& game, const typename G::Position& position,
                             std::uint64_t tier, std::uint64_t number) {
  const auto refuse = [&](const std::string& fault) {
    throw Error("position_in_tier(" + std::to_string(tier) + ", " + std::to_string(number) +
                ") gives a position " + fault +
                "; for a number within tier_sizes() that no position has, it must give nothing" +
                where_it_shows(game, position));
  };
  if (!(canonical_in(game, position) == position)) refuse("that is not canonical()");
  if (const std::uint64_t own = tier_in(game, position); own != tier)
    refuse("whose tier() is " + std::to_string(own));
  if (const auto own = static_cast<std::uint64_t>(game.number_in_tier(position)); own != number)
    refuse("whose number_in_tier() is " + std::to_string(own));
}

[[noreturn]] inline void refuse_unlisted_tier(std::uint64_t tier) {
  throw Error("a move leads to tier() " + std::to_string(tier) +
              ", which is past the end of tier_sizes()");
}

/// Throws Error unless each tier has numbers.
inline void require_all_numbered(const std::vector<std::uint64_t>& sizes) {
  if (sizes.empty() || std::ranges::count(sizes, 0) > 0)
    throw Error(
        "to start from every position, tier_sizes() must give each tier a size, from 1 to 2^48");
}

}  // namespace zugzwang::detail
