#pragma once

// The members that let a solver skip work, and what can be checked of them at one position.
// promise_check.hpp checks what they say of values.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <utility>

#include <zugzwang/detail/rules/kinds.hpp>

namespace zugzwang::detail {

template <class G>
concept HasPlainBytes = std::has_unique_object_representations_v<typename G::Position>;

template <class G>
concept HasPlainMove = std::has_unique_object_representations_v<typename G::Move>;

template <class G>
concept HasCanonical = Large<G> && requires(const G& game, const typename G::Position& position) {
  { game.canonical(position) } -> std::convertible_to<typename G::Position>;
};

template <class G>
concept HasTier = Large<G> && requires(const G& game, const typename G::Position& position) {
  { game.tier(position) } -> std::convertible_to<std::uint64_t>;
};

/// This one is only a hint, since it changes no result.
template <class G>
concept HasPriority =
    requires(const G& game, const typename G::Position& position, const typename G::Move& move) {
      { game.priority(position, move) } -> std::convertible_to<double>;
    };

template <class G>
concept HasPointsLeft =
    ScoringGame<G> && requires(const G& game, const typename G::Position& position) {
      { +game.points_left(position) } -> std::integral;
    };

template <class G>
concept HasValueRange =
    !ImpartialGame<G> && requires(const G& game, const typename G::Position& position) {
      { game.value_range(position) } -> std::same_as<ValueRange>;
    };

template <class G>
concept HasMovesToTry =
    !ImpartialGame<G> && requires(const G& game, const typename G::Position& position) {
      { game.moves_to_try(position) } -> RangeOf<typename G::Move>;
    };

/// Which of those members a game has. The type of one in Python has them all, and asks its object.
struct OptionalRules {
  bool priority;
  bool points_left;
  bool value_range;
  bool moves_to_try;
};

template <class G>
constexpr OptionalRules optional_rules_of([[maybe_unused]] const G& game) {
  if constexpr (requires { game.optional_rules(); }) return game.optional_rules();
  return {HasPriority<G>, HasPointsLeft<G>, HasValueRange<G>, HasMovesToTry<G>};
}

/// Whether it has a promise that only a search relies on.
template <class G>
constexpr bool promises_to_searches(const G& game) {
  const OptionalRules has = optional_rules_of(game);
  return has.points_left || has.value_range || has.moves_to_try;
}

/// Its deduced return type makes the compiler say so before any error in the caller.
template <class G>
constexpr auto require_plain_bytes() {
  static_assert(HasPlainBytes<G>,
                "a LargeGame's Position must be plain bytes: no floating-point numbers, no memory "
                "of its own, and no padding (as a Player beside an int has; fill it with members)");
  return true;
}

template <Solvable G>
typename G::Position canonical_in(const G& game, const typename G::Position& position) {
  if constexpr (HasCanonical<G>) {
    return game.canonical(position);
  } else {
    return position;
  }
}

template <Solvable G>
std::uint64_t tier_in(const G& game, const typename G::Position& position) {
  if constexpr (HasTier<G>) {
    return static_cast<std::uint64_t>(game.tier(position));
  } else {
    return 0;
  }
}

template <Solvable G>
double priority_in(const G& game, const typename G::Position& position,
                   const typename G::Move& move) {
  if constexpr (HasPriority<G>) {
    const auto priority = static_cast<double>(game.priority(position, move));
    return std::isnan(priority) ? 0 : priority;
  } else {
    return 0;
  }
}

template <Solvable G>
decltype(auto) moves_to_try_in(const G& game, const typename G::Position& position) {
  if constexpr (HasMovesToTry<G>) {
    return game.moves_to_try(position);
  } else {
    return game.moves(position);
  }
}

/// The end of a message, if the game has words for that position.
template <Solvable G>
std::string where_it_shows([[maybe_unused]] const G& game,
                           [[maybe_unused]] const typename G::Position& position,
                           const char* lead = "; this shows at ") {
  std::string words;
  if constexpr (requires { std::string(game.describe(position)); })
    words = std::string(game.describe(position));
  return words.empty() || words.find('\n') != std::string::npos ? "" : lead + words;
}

/// For a position whose moves give another value than its parts or its canonical form have.
template <Solvable G>
[[noreturn]] void refuse_promised_value(const G& game, const typename G::Position& position) {
  throw Error((Splits<G>
                   ? "the XOR of a position's parts() is not the Grundy value that its moves "
                     "give; each move must be in just one part and change no other, and equal "
                     "parts must all be listed, which a set does not do"
                   : "canonical() takes a position to one of another value; it must keep the "
                     "value for the player to move") +
              where_it_shows(game, position));
}

template <Solvable G>
[[noreturn]] void refuse_moves_to_try(const G& game, const typename G::Position& position) {
  throw Error(
      "moves_to_try() must give legal moves, and among them a best one, which in a lost position "
      "is one that loses last" +
      where_it_shows(game, position));
}

/// For a position that has no move to try.
template <Solvable G>
void check_no_move_is_left([[maybe_unused]] const G& game,
                           [[maybe_unused]] const typename G::Position& position) {
  if constexpr (HasMovesToTry<G>) {
    if (!optional_rules_of(game).moves_to_try) return;
    auto&& moves = game.moves(position);
    if (std::ranges::begin(moves) != std::ranges::end(moves)) refuse_moves_to_try(game, position);
  }
}

/// Throws Error if a promise rules out all that is `proved` of a position where the game goes on.
template <Solvable G>
void check_range([[maybe_unused]] const G& game,
                 [[maybe_unused]] const typename G::Position& position,
                 [[maybe_unused]] ValueRange proved) {
  if constexpr (HasPointsLeft<G>) {
    const auto left = +game.points_left(position);
    const auto distance = std::max<std::int64_t>({proved.least, -proved.most, 0});
    if (std::cmp_less(left, distance)) {
      throw Error("points_left() is wrong: it gives " + std::to_string(left) +
                  " for a position whose margin is at least " + std::to_string(distance) +
                  " from 0, or too little for a later one" + where_it_shows(game, position));
    }
  }
  if constexpr (HasValueRange<G>) {
    const ValueRange promised = game.value_range(position);
    if (std::max(promised.least, proved.least) > std::min(promised.most, proved.most)) {
      throw Error(
          "value_range() is wrong: a position is worth " +
          std::string(promised.most < proved.least ? "more than its most" : "less than its least") +
          " to the player to move, or a promise about a later one is wrong" +
          where_it_shows(game, position));
    }
  }
}

/// The same for a position with that code.
template <Solvable G>
void check_range_of_code(const G& game, const typename G::Position& position, Code code) {
  if constexpr (HasPointsLeft<G> || HasValueRange<G>) {
    const Utility worth = RuleOf<G>::utility_of(code);
    if (!outcome_in(game, position)) check_range(game, position, {worth, worth});
  }
}

/// All that `points_left` and `value_range` say.
template <Solvable G>
ValueRange promised_range(const G& game, const typename G::Position& position) {
  ValueRange range;
  if constexpr (HasValueRange<G>) range = game.value_range(position);
  if constexpr (HasPointsLeft<G>) {
    const auto left = +game.points_left(position);
    const auto most = std::cmp_less(left, INT64_MAX) ? static_cast<std::int64_t>(left) : INT64_MAX;
    range = {std::max(range.least, most < 0 ? 1 : -most), std::min(range.most, most)};
  }
  if (range.least > range.most) check_range(game, position, range);
  return range;
}

/// Some checks cost too much for every position, so a large game has a sample checked.
constexpr bool is_sampled(std::uint64_t count) { return count <= (1 << 16) || count % 16 == 0; }

template <Solvable G>
void check_canonical_is_kept(const G& game, const typename G::Position& stored) {
  const typename G::Position again = canonical_in(game, stored);
  if (std::memcmp(&again, &stored, sizeof stored) == 0) return;
  throw Error("canonical() changes its own result; it must give the same position again");
}

template <Solvable G>
void check_alike(const G& game, const typename G::Position& played,
                 const typename G::Position& stored) {
  const std::uint64_t before = tier_in(game, played);
  const std::uint64_t after = tier_in(game, stored);
  if (before != after) {
    throw Error("canonical() takes a position from tier() " + std::to_string(before) + " to " +
                std::to_string(after) + "; it must keep the tier");
  }
  if (result_in(game, played) != result_in(game, stored)) {
    throw Error("canonical() changes the result() of a position for the player to move");
  }
}

[[noreturn]] inline void refuse_work_folder(Kind kind, const std::string& user) {
  throw Error(user + " needs a game that derives from zugzwang::LargeGame" +
              (kind == Kind::grundy ? " and is not impartial" : ""));
}

[[noreturn]] inline void refuse_fall(std::uint64_t from, std::uint64_t to) {
  throw Error("tier() falls from " + std::to_string(from) + " to " + std::to_string(to) +
              " in one move; no move may lead to a lower tier");
}

[[noreturn]] inline void refuse_changed_rules() {
  throw Error(
      "moves(), play(), canonical() or tier() gave two answers for one position; they "
      "must depend on its bytes alone, and be safe to call from many threads");
}

}  // namespace zugzwang::detail
