#pragma once

// Asks a game of any kind about its positions, so that a solver need not know which kind it is.

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include <zugzwang/detail/values/value_rules.hpp>
#include <zugzwang/game.hpp>

namespace zugzwang::detail {

template <Solvable G>
using RuleOf = std::conditional_t<Game<G>, PliesRule,
                                  std::conditional_t<ScoringGame<G>, MarginRule, GrundyRule>>;

template <Solvable G>
using ValueOf = typename RuleOf<G>::Value;

template <class G>
concept Splits = ImpartialGame<G> && HasParts<G>;

/// A look-up may need the rules, and a table may outlive the game that it was made from.
template <class G>
using KeptGame = std::conditional_t<std::is_copy_constructible_v<G>, const G, const G&>;

/// In an impartial game, the player to move counts as the first.
template <Solvable G>
Player turn_in(const G& game, const typename G::Position& position) {
  if constexpr (ImpartialGame<G>) {
    return Player::first;
  } else {
    return game.turn(position);
  }
}

/// Only a Game can end while there are moves.
template <Solvable G>
std::optional<Outcome> outcome_in(const G& game, const typename G::Position& position) {
  if constexpr (Game<G>) {
    return game.result(position);
  } else {
    return std::nullopt;
  }
}

/// `unknown_code` unless the rules say that the game is over.
template <Solvable G>
Code result_in(const G& game, const typename G::Position& position) {
  const std::optional<Outcome> result = outcome_in(game, position);
  return result ? code_of_result(result, turn_in(game, position)) : unknown_code;
}

/// What the player to move gains by the move.
template <Solvable G>
std::int64_t points_in(const G& game, const typename G::Position& position,
                       const typename G::Move& move) {
  if constexpr (ScoringGame<G> && HasPoints<G>) {
    return add_points(+game.points(position, move), 0);
  } else {
    return 0;
  }
}

template <ScoringGame G>
std::int64_t final_points_in(const G& game, const typename G::Position& position) {
  if constexpr (HasFinalPoints<G>) {
    return add_points(+game.final_points(position), 0);
  } else {
    return 0;
  }
}

/// What the move adds to the first player's margin.
template <Solvable G>
std::int64_t gain_in(const G& game, const typename G::Position& position,
                     const typename G::Move& move) {
  const std::int64_t points = points_in(game, position, move);
  return points == 0 || turn_in(game, position) == Player::first ? points : -points;
}

/// Calls `visit(part)` for each position that is stored for this one. Unless the game splits, that
/// is the position itself.
template <Solvable G, class Visit>
// NOLINTNEXTLINE(performance-unnecessary-value-param): a game that does not split moves it
void for_each_part(const G& game, typename G::Position whole, const Visit& visit) {
  if constexpr (Splits<G>) {
    for (auto&& part : game.parts(std::as_const(whole))) visit(typename G::Position(part));
  } else {
    visit(std::move(whole));
  }
}

/// Whether the position is other than its own only part.
template <Solvable G>
bool is_a_sum(const G& game, const typename G::Position& position) {
  std::size_t parts = 0;
  bool is_own = true;
  if constexpr (Splits<G>) {
    for_each_part(game, position,
                  [&](const auto& part) { is_own = ++parts == 1 && part == position; });
  }
  return Splits<G> && (parts != 1 || !is_own);
}

/// For a position where the game is not over: calls `visit(successor, label)` for each of the
/// positions that its value depends on, and returns the base. value_rules.hpp says what those are.
template <Solvable G, class Visit>
// NOLINTNEXTLINE(misc-no-recursion): one caller's `visit` goes some moves deeper
Label for_each_successor(const G& game, const typename G::Position& position, const Visit& visit) {
  using Position = typename G::Position;
  if constexpr (ImpartialGame<G>) {
    Label leaves_no_part = 0;
    for (const auto& move : game.moves(position)) {
      Label is_first = 1;
      for_each_part(game, game.play(position, move),
                    [&](Position&& part) { visit(std::move(part), std::exchange(is_first, 0)); });
      leaves_no_part |= is_first;
    }
    return leaves_no_part;
  } else {
    [[maybe_unused]] bool has_moves = false;
    for (const auto& move : game.moves(position)) {
      visit(Position(game.play(position, move)), points_in(game, position, move));
      has_moves = true;
    }
    if constexpr (ScoringGame<G>) {
      if (!has_moves) return final_points_in(game, position);
    }
    return RuleOf<G>::no_move;
  }
}

constexpr Value one_ply_earlier(Value value) {
  if (value.plies) ++*value.plies;
  return value;
}

/// The value of a move, from that of the position `after` it. A Grundy value stays that position's.
template <Solvable G>
ValueOf<G> value_of_move(const G& game, const typename G::Position& position,
                         const typename G::Move& move, const ValueOf<G>& after) {
  if constexpr (Game<G>) {
    return one_ply_earlier(after);
  } else if constexpr (ScoringGame<G>) {
    return scoring_value(add_points(gain_in(game, position, move), after.margin));
  } else {
    return {after.grundy == 0 ? Outcome::first : Outcome::second, after.grundy};
  }
}

/// Whether a move is among the best of a position that has that `value`.
template <class AnyValue>
bool is_best(const AnyValue& of_move, const AnyValue& value) {
  if constexpr (requires { of_move.grundy; }) {
    return of_move.grundy == 0;
  } else {
    return of_move == value;
  }
}

}  // namespace zugzwang::detail
