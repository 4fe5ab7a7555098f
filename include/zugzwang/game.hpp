#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <ranges>
#include <type_traits>

#include <zugzwang/detail/common/hash.hpp>
#include <zugzwang/error.hpp>
#include <zugzwang/value.hpp>

namespace zugzwang {

namespace detail {

template <class G>
concept HasTypes = std::copyable<typename G::Position> && std::copyable<typename G::Move>;

template <class G>
concept HasKeyPosition =
    std::equality_comparable<typename G::Position> && Hashable<typename G::Position>;

template <class G>
concept HasStart = requires(const G& game) {
  { game.start() } -> std::convertible_to<typename G::Position>;
};

template <class G>
concept HasTurn = requires(const G& game, const typename G::Position& position) {
  { game.turn(position) } -> std::same_as<Player>;
};

template <class G>
concept HasResult = requires(const G& game, const typename G::Position& position) {
  { game.result(position) } -> std::same_as<std::optional<Outcome>>;
};

template <class R, class Element>
concept RangeOf =
    std::ranges::input_range<R> && std::convertible_to<std::ranges::range_value_t<R>, Element>;

template <class G>
concept HasMoves = requires(const G& game, const typename G::Position& position) {
  { game.moves(position) } -> RangeOf<typename G::Move>;
};

template <class G>
concept HasPlay =
    requires(const G& game, const typename G::Position& position, const typename G::Move& move) {
      { game.play(position, move) } -> std::convertible_to<typename G::Position>;
    };

template <class G>
concept HasPoints =
    requires(const G& game, const typename G::Position& position, const typename G::Move& move) {
      { +game.points(position, move) } -> std::integral;
    };

template <class G>
concept HasFinalPoints = requires(const G& game, const typename G::Position& position) {
  { +game.final_points(position) } -> std::integral;
};

template <class G>
concept HasParts = requires(const G& game, const typename G::Position& position) {
  { game.parts(position) } -> RangeOf<typename G::Position>;
};

// A member of the wrong form still tells which kind of game was meant.

template <class G>
concept NamesResult = requires { &G::result; } ||
                      requires(G& game, typename G::Position& position) { game.result(position); };

template <class G>
concept NamesTurn = requires { &G::turn; } ||
                    requires(G& game, typename G::Position& position) { game.turn(position); };

template <class G>
concept NamesPoints = requires {
  requires !std::is_member_object_pointer_v<decltype(&G::points)>;
} || requires(G& game, typename G::Position& position, typename G::Move& move) {
  game.points(position, move);
};

template <class G>
concept NamesFinalPoints = requires {
  &G::final_points;
} || requires(G& game, typename G::Position& position) { game.final_points(position); };

template <class G>
concept NamesParts = requires { requires !std::is_member_object_pointer_v<decltype(&G::parts)>; } ||
                     requires(G& game, typename G::Position& position) { game.parts(position); };

/// For the address of a member that has the name of an optional one, but cannot be called as one.
/// A constant of that name is no mistake, nor is a function that a `requires` has switched off.
/// Such a function has no address, except that g++ 12 gives a static one its own.
template <class Address, class Result, class... Arguments>
concept Misdeclared = std::is_member_function_pointer_v<Address> ||
                      (std::is_function_v<std::remove_pointer_t<Address>> &&
                       !std::is_invocable_r_v<Result, Address, Arguments...>);

template <class G>
concept HasCommonRules =
    HasTypes<G> && HasKeyPosition<G> && HasStart<G> && HasMoves<G> && HasPlay<G>;

}  // namespace detail

/// The rules of a finite two-player game, as const members:
///
///     Position start()
///     Player turn(position)
///     std::optional<Outcome> result(position)   set once the game is over; `draw` for a tie
///     a range of Move moves(position)           asked only while the game is not over
///     Position play(position, move)
///
/// A player with no move has lost. A Position has `==`. It has a `hash()` member or a `std::hash`;
/// or it is a struct without padding whose `==` compares every member; or it is a range, pair,
/// tuple, optional or variant of such values.
template <class G>
concept Game = detail::HasCommonRules<G> && detail::HasTurn<G> && detail::HasResult<G>;

/// A game for points. It has `start`, `turn`, `moves` and `play`, no `result`, and one or both of:
///
///     an integer points(position, move)     what the player to move gains by that move
///     an integer final_points(position)     what the player to move gains where no move is left
///
/// It ends where no move is left, and no position may repeat. The points that have been made are no
/// part of a position. A sum that does not lie within +-(2^63 - 1) is a LimitError.
template <class G>
concept ScoringGame = detail::HasCommonRules<G> && detail::HasTurn<G> && !detail::NamesResult<G> &&
                      (detail::HasPoints<G> || detail::HasFinalPoints<G>) &&
                      (detail::HasPoints<G> == detail::NamesPoints<G>) &&
                      (detail::HasFinalPoints<G> == detail::NamesFinalPoints<G>);

/// A game in which both players have the same moves, and whoever cannot move has lost. It has only
/// `start`, `moves` and `play`. No position may repeat. It may add:
///
///     a range of Position parts(position)   the positions that are played side by side in that one
///
/// Only parts are then stored. One that has no move may be left out. With these three too, a table
/// is made about as fast as by a plain loop:
///
///     std::uint64_t part_number(part)       below 2^31, and best with few gaps
///     Position numbered_part(number)        the reverse
///     void for_each_option(number, leave)   calls `leave(numbers...)` for each move of that part,
///                                           with the numbers of the parts that it leaves
template <class G>
concept ImpartialGame =
    detail::HasCommonRules<G> && !detail::NamesResult<G> && !detail::NamesTurn<G> &&
    !detail::NamesPoints<G> && !detail::NamesFinalPoints<G> &&
    (detail::HasParts<G> == detail::NamesParts<G>);

template <class G>
concept Solvable = Game<G> || ScoringGame<G> || ImpartialGame<G>;

/// A Game or ScoringGame that derives from this is solved on all cores, in less memory. It promises
/// that its Position is plain bytes without padding, equal exactly when its bytes are, and that its
/// rules may be called from many threads at once. It may add:
///
///     Position canonical(position)   the same one position for all that are alike by symmetry. It
///                                    may swap the players: it keeps the value for the one to move.
///     std::uint64_t tier(position)   no move leads to a lower tier, and `canonical` keeps it
///
/// These three together let a table take about a byte a position, and a search end in one:
///
///     a range of std::uint64_t tier_sizes()     how many numbers each tier has, from tier 0
///     std::uint64_t number_in_tier(position)    of a canonical position; no two share one
///     std::optional<Position> position_in_tier(tier, number)    the reverse, or nothing
///
/// And this spares the memory of the moves within a tier:
///
///     a range of Position previous_positions(position)    those that have a move to it. It may
///                                    leave out those of other tiers, and add ones that the game
///                                    cannot reach or where it is over.
///
/// A broken promise that the solver meets is an Error that names the member.
struct LargeGame {};

/// In place of a range of starts: each position that a game's `position_in_tier` gives.
struct EveryPosition {};

namespace detail {

template <class G>
concept Large = std::is_base_of_v<LargeGame, G> && !ImpartialGame<G>;

}  // namespace detail

/// A range for `moves` or `parts` to return that needs no allocation, which is much of the time of
/// a game with quick rules.
template <class Move, std::size_t capacity>
class InlineMoves {
 public:
  InlineMoves() {}  // NOLINT(modernize-use-equals-default): so that `{}` does not clear every place

  /// Throws Error past the capacity.
  void push_back(const Move& move) {
    if (size_ == capacity) throw Error("a position has more moves than its InlineMoves holds");
    moves_[size_++] = move;
  }

  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

 private:
  std::array<Move, capacity> moves_;
  std::size_t size_ = 0;
};

}  // namespace zugzwang
