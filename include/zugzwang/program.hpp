#pragma once

// Link zugzwang::program to use this header, or zugzwang::mpi for a program that mpirun may start.

#include <span>

#include <zugzwang/detail/program/program_game.hpp>
#include <zugzwang/prove.hpp>
#include <zugzwang/solve.hpp>

namespace zugzwang {
namespace detail {

/// The part of `run_program` that knows no game's types.
int run_any_program(ProgramGame& game, std::span<const char* const> argv);

/// The same as `check_words`, for the members that only a program has.
template <Solvable G>
void check_optional_members(const G& game) {
  check_words(game, nullptr, nullptr);
  static_assert(
      requires {
        { game.starts() } -> RangeOf<typename G::Position>;
      } ||
          requires {
            { game.starts() } -> std::same_as<EveryPosition>;
          } || !requires { requires std::is_member_function_pointer_v<decltype(&G::starts)>; },
      "starts must be: starts() const, a range of Position");
  static_assert(
      requires { game.read_position(std::string()); } ||
          !requires {
            { &G::read_position } -> Misdeclared<typename G::Position, const std::string&>;
          },
      "read_position must be: Position read_position(const std::string&) const");
}

}  // namespace detail

/// Gives a game a command line, `PROGRAM VERB [options]`, and returns the exit code for `main`.
/// A game may have any of these const or static members:
///
///     std::string move_name(move)               or (position, move); else a number or a string is
///                                               shown as itself, and any other move by its place
///     std::string player_name(player)           in sentences, and for --as
///     std::string describe(position)            a few words, or several lines
///     std::string rules()                       how to play, for the page
///     std::vector<std::string> board(position)  rows of one character a cell, where `.` is empty;
///                                               or rows of strings. It gives the picture.
///     BoardStyle board_style()                  the shape of its cells, and names for its axes
///     a range of pairs move_cells(position, move)  the row and column of each click for that move
///     a range of Position starts()              what `tabulate` begins from; or EveryPosition
///     Position read_position(text)              for --position. For bad text it throws, or gives
///                                               an empty std::optional.
template <class G>
int run_program(const G& game, int argc, const char* const* argv) {
  if constexpr (Solvable<G>) {
    detail::check_optional_members(game);
    detail::ProgramGameOf<G> program(game);
    return detail::run_any_program(program, {argv, argv + argc});
  } else {
    detail::say_why_not_a_game<G>();
    return 2;
  }
}

}  // namespace zugzwang
