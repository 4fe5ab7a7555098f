#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "notation/solved_match.hpp"

namespace zugzwang {

/// One best game from the start.
struct BestLine {
  static constexpr std::size_t most_moves = 10'000;
  enum class End : std::uint8_t { over, repeat, cut };

  explicit BestLine(const SolvedMatch& game);

  std::vector<Match::Move> moves;
  /// The start, and the position after each move.
  std::vector<Match::Position> positions;
  End end = End::over;
};

/// A sentence on how the line ends.
std::string line_ending(const SolvedMatch& game, const BestLine& line);

/// The value of each first move, for a person and as "moves".
std::string first_moves_text(const SolvedMatch& game);
Json first_moves_json(const SolvedMatch& game);

/// The line, for a person and as "line" and "line_end".
std::string line_text(const SolvedMatch& game, const BestLine& line);
Json line_json(const SolvedMatch& game, const BestLine& line);

/// One line for each of a position's moves, with its value, and the best marked.
std::string move_values_text(const SolvedMatch& game, Match::Position position);

}  // namespace zugzwang
