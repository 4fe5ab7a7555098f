#pragma once

// How `solve` shares its work between methods. Work is counted in the moves that a method plays,
// and never timed, so one thread always does the same. A quick game plays 50 million a second.

#include <cstddef>
#include <cstdint>

namespace zugzwang::detail::budget {

// Tables and searches.

/// A table goes first for this long, so that a small game pays for no search.
inline constexpr std::uint64_t table_alone = 1 << 15;
/// A search's shortest turn. Later ones are a quarter of all its work so far.
inline constexpr std::uint64_t shortest_turn = 1 << 12;
/// A table starts once the search has done this part of the table's estimated work: where the
/// search may still prove the value, and where it can only find a win.
inline constexpr std::uint64_t search_before_table = 2;
inline constexpr std::uint64_t deepening_before_table = 4;
/// A table that starts so late then shares the work evenly. One that goes first does this many
/// times the search's work, and any does the second beside a search that can only find a win, or
/// that keeps proving things of the same positions.
inline constexpr std::uint64_t first_table_over_search = 3;
inline constexpr std::uint64_t table_over_weak_search = 12;
/// The parts of the memory that those two may take meanwhile.
inline constexpr std::uint64_t memory_of_search = 4;
inline constexpr std::uint64_t memory_of_weak_search = 64;
/// A table that has failed beside a search runs alone, after the search has done this many times
/// its work.
inline constexpr std::uint64_t search_before_retry = 2;
/// Under a small limit, a table's first try leaves this much, or half. Pages are rounded up, so it
/// could otherwise end the process where the search would still answer. For the same reason,
/// deepening does much work before the second try.
inline constexpr std::uint64_t deepening_before_no_spare = 1 << 25;
inline constexpr std::uint64_t small_memory = 256 << 20;
inline constexpr std::uint64_t spare_memory = 16 << 20;
/// After a table has failed, deepening does as much work as that did, and at least this.
inline constexpr std::uint64_t last_deepening = 1 << 22;
/// Listing a position's moves takes about as long as playing this many.
inline constexpr std::uint64_t work_a_node = 6;
/// This many options of a numbered part take about as long as one move.
inline constexpr std::uint64_t options_a_move = 32;
/// A move of an impartial game's search takes about as long as this many of a table.
inline constexpr std::uint64_t work_a_sum = 4;

/// The table of a game's last tiers has one position for this much of the search's work: in a game
/// for points, where this was the best for Kalah; and in any other, whose positions cost more.
inline constexpr std::uint64_t search_work_a_margin = 16;
inline constexpr std::uint64_t search_work_an_ending = 128;
/// Its code, its counter, and its place in a wave.
inline constexpr std::uint64_t bytes_to_solve_an_ending = 8;

// Within a search.

/// Deepening gets half of the work up to here, where most short wins have been found, and then a
/// quarter.
inline constexpr std::uint64_t even_deepening = 1 << 28;
inline constexpr std::uint64_t late_deepening = 4;
/// Its part while it asks for a win that is shorter than every playout.
inline constexpr std::uint64_t deepening_short_of_any_game = 8;
/// Its part in a game with `value_range`, which speeds up only the search to the end.
inline constexpr std::uint64_t deepening_beside_ranges = 16;
/// The part that goes on playouts, until there are enough. More did not improve any game's order.
inline constexpr std::uint64_t playouts = 3;
inline constexpr std::uint64_t most_playouts = 40'000;
/// The orders of moves are first compared after this much work, and at this cost. Each later trial
/// comes after eight times the work, and costs four times as much.
inline constexpr std::uint64_t first_trial = 1 << 16;
inline constexpr std::uint64_t first_trial_cost = 1 << 14;

// Past these, only a table can go on.

/// A longer line has most likely gone round a cycle.
inline constexpr std::size_t longest_line = 4096;
/// A table counts the memory of a longer list of moves as it grows, and a search cannot.
inline constexpr std::size_t most_moves = 1 << 16;

}  // namespace zugzwang::detail::budget
