#pragma once

// Says in plain words why a type is no game, or which member would be ignored. Each function's
// deduced return type makes the compiler say so before any error in the caller.

#include <zugzwang/detail/rules/numbers.hpp>
#include <zugzwang/game.hpp>

namespace zugzwang::detail {

/// A type's members tell which kind it was meant to be.
template <class G>
constexpr auto say_what_its_kind_lacks() {
  if constexpr (NamesResult<G>) {
    static_assert(HasTurn<G>, "a Game needs: Player turn(const Position&) const");
    static_assert(HasResult<G>,
                  "a Game needs: std::optional<Outcome> result(const Position&) const");
  } else if constexpr (NamesPoints<G> || NamesFinalPoints<G>) {
    static_assert(HasTurn<G>, "a ScoringGame needs: Player turn(const Position&) const");
    static_assert(HasPoints<G> || !NamesPoints<G>,
                  "points must be: std::int64_t points(const Position&, const Move&) const");
    static_assert(HasFinalPoints<G> || !NamesFinalPoints<G>,
                  "final_points must be: std::int64_t final_points(const Position&) const");
  } else if constexpr (NamesTurn<G>) {
    static_assert(HasResult<G>,
                  "a Game needs: std::optional<Outcome> result(const Position&) const; a "
                  "ScoringGame needs points or final_points; an ImpartialGame has no turn");
  } else {
    static_assert(HasParts<G> || !NamesParts<G>,
                  "parts must be: parts(const Position&) const, a range of Position");
  }
}

template <class G>
constexpr auto say_why_not_a_game() {
  static_assert(HasTypes<G>, "a Game needs copyable member types named Position and Move");
  if constexpr (HasTypes<G>) {
    static_assert(std::equality_comparable<typename G::Position>,
                  "a Game's Position needs operator==");
    if constexpr (Large<G>) require_plain_bytes<G>();
    static_assert(Hashable<typename G::Position> || Large<G>,
                  "a Game's Position that is a struct with padding (as a Player beside an int "
                  "has) or with memory of its own needs a member: std::uint64_t hash() const");
    static_assert(HasStart<G>, "a Game needs: Position start() const");
    static_assert(HasMoves<G>, "a Game needs: moves(const Position&) const, a range of Move");
    static_assert(HasPlay<G>, "a Game needs: Position play(const Position&, const Move&) const");
    say_what_its_kind_lacks<G>();
  }
}

struct OnlyFinalPoints {
  int final_points;
};
template <class G>
struct WithFinalPoints : G, OnlyFinalPoints {};  // NOLINT(misc-multiple-inheritance)

/// A name that two bases have is ambiguous, whoever may use it.
template <class G>
concept HidesFinalPoints =
    !HasFinalPoints<G> && !std::is_final_v<G> && !requires { &WithFinalPoints<G>::final_points; };

/// If that member is private, the compiler says so here.
template <class G>
struct FinalPointsMustBePublic : G {
  using G::final_points;
};

// C++ cannot list a type's members, so the likely slips are tried one by one. A slip counts only if
// it can be called as the member that is missing, so a helper of such a name mostly does not.
#define ZUGZWANG_REFUSE_SPELLING(is_settled, right, wrong, ...)                  \
  static_assert((is_settled) || !requires(G& game) { game.wrong(__VA_ARGS__); }, \
                #wrong " would be ignored; call it " #right ", or rename it if it is a helper")

template <ScoringGame G>
auto check_members_for_points([[maybe_unused]] const typename G::Position* position,
                              [[maybe_unused]] const typename G::Move* move) {
  ZUGZWANG_REFUSE_SPELLING(HasFinalPoints<G>, final_points, final_point, *position);
  ZUGZWANG_REFUSE_SPELLING(HasFinalPoints<G>, final_points, finalPoints, *position);
  ZUGZWANG_REFUSE_SPELLING(HasFinalPoints<G>, final_points, finalPoint, *position);
  ZUGZWANG_REFUSE_SPELLING(HasFinalPoints<G>, final_points, FinalPoints, *position);
  ZUGZWANG_REFUSE_SPELLING(HasFinalPoints<G>, final_points, finalpoints, *position);
  ZUGZWANG_REFUSE_SPELLING(HasFinalPoints<G>, final_points, Final_points, *position);
  ZUGZWANG_REFUSE_SPELLING(HasPoints<G>, points, point, *position, *move);
  ZUGZWANG_REFUSE_SPELLING(HasPoints<G>, points, Points, *position, *move);
  ZUGZWANG_REFUSE_SPELLING(HasPointsLeft<G>, points_left, point_left, *position);
  ZUGZWANG_REFUSE_SPELLING(HasPointsLeft<G>, points_left, pointsLeft, *position);
  ZUGZWANG_REFUSE_SPELLING(HasPointsLeft<G>, points_left, PointsLeft, *position);
  if constexpr (HidesFinalPoints<G>)
    static_assert(!NamesFinalPoints<FinalPointsMustBePublic<G>>, "final_points must be public");
  static_assert(HasPointsLeft<G> || !(
                                        requires(G& game) { game.points_left(*position); } ||
                                        requires {
                                          {
                                            &G::points_left
                                          }
                                          -> Misdeclared<std::int64_t, const typename G::Position&>;
                                        }),
                "points_left must be: std::int64_t points_left(const Position&) const");
}

template <Solvable G>
auto check_members_for_numbers([[maybe_unused]] const typename G::Position* position) {
  static_assert(
      HasNumbers<G> || !(
                           requires { &G::tier_sizes; } || requires { &G::number_in_tier; } ||
                           requires { &G::position_in_tier; }),
      "a numbering needs a LargeGame with all of: tier_sizes() const, a range of "
      "std::uint64_t; std::uint64_t number_in_tier(const Position&) const; "
      "std::optional<Position> position_in_tier(std::uint64_t tier, std::uint64_t number) const");
  static_assert(
      HasNumberedParts<G> || !(
                                 requires { &G::part_number; } || requires { &G::numbered_part; }),
      "numbered parts need a game with parts, and all of: std::uint64_t part_number(const "
      "Position&) const; Position numbered_part(std::uint64_t) const; void "
      "for_each_option(std::uint64_t number, const auto& leave) const");
  static_assert(
      HasMovesBack<G> || !requires { &G::previous_positions; },
      "previous_positions must be: previous_positions(const Position&) const, a range of "
      "Position, in a LargeGame");
  ZUGZWANG_REFUSE_SPELLING(!Large<G> || HasMovesBack<G>, previous_positions, previous_position,
                           *position);
  ZUGZWANG_REFUSE_SPELLING(!Large<G> || HasMovesBack<G>, previous_positions, previousPositions,
                           *position);
  ZUGZWANG_REFUSE_SPELLING(!Large<G> || HasNumbers<G>, number_in_tier, numberInTier, *position);
}

template <Solvable G>
auto check_optional_rules([[maybe_unused]] const typename G::Position* position = nullptr,
                          [[maybe_unused]] const typename G::Move* move = nullptr) {
  using Position = typename G::Position;
  if constexpr (ScoringGame<G>) check_members_for_points<G>(position, move);
  check_members_for_numbers<G>(position);
  ZUGZWANG_REFUSE_SPELLING(!ImpartialGame<G> || HasParts<G>, parts, part, *position);
  ZUGZWANG_REFUSE_SPELLING(!ImpartialGame<G> || HasParts<G>, parts, Parts, *position);
  ZUGZWANG_REFUSE_SPELLING(Game<G>, result, Result, *position);
  ZUGZWANG_REFUSE_SPELLING(!ImpartialGame<G>, turn, Turn, *position);
  ZUGZWANG_REFUSE_SPELLING(HasPriority<G>, priority, Priority, *position, *move);
  ZUGZWANG_REFUSE_SPELLING(!Large<G> || HasCanonical<G>, canonical, Canonical, *position);
  ZUGZWANG_REFUSE_SPELLING(!Large<G> || HasTier<G>, tier, Tier, *position);
  static_assert(
      HasPriority<G> || !(
                            requires(G& game) { game.priority(*position, *move); } ||
                            requires {
                              {
                                &G::priority
                              } -> Misdeclared<double, const Position&, const typename G::Move&>;
                            }),
      "priority must be: double priority(const Position&, const Move&) const");
  ZUGZWANG_REFUSE_SPELLING(ImpartialGame<G> || HasValueRange<G>, value_range, valueRange,
                           *position);
  ZUGZWANG_REFUSE_SPELLING(ImpartialGame<G> || HasMovesToTry<G>, moves_to_try, movesToTry,
                           *position);
  static_assert(
      HasValueRange<G> ||
          !requires {
            { &G::value_range } -> Misdeclared<ValueRange, const Position&>;
          },
      "value_range must be: ValueRange value_range(const Position&) const, in a game with turns");
  static_assert(HasMovesToTry<G> || !(
                                        requires(G& game) { game.moves_to_try(*position); } ||
                                        requires {
                                          {
                                            &G::moves_to_try
                                          } -> Misdeclared<void, const Position&>;
                                        }),
                "moves_to_try must be: moves_to_try(const Position&) const, a range of Move, in a "
                "game with turns");
  static_assert(
      !Large<G> || HasCanonical<G> || !requires {
        { &G::canonical } -> Misdeclared<Position, const Position&>;
      }, "canonical must be: Position canonical(const Position&) const");
  static_assert(
      !Large<G> || HasTier<G> || !requires {
        { &G::tier } -> Misdeclared<std::uint64_t, const Position&>;
      }, "tier must be: std::uint64_t tier(const Position&) const");
}

}  // namespace zugzwang::detail
