#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include <zugzwang/detail/memory.hpp>
#include <zugzwang/detail/position_index.hpp>
#include <zugzwang/game.hpp>

namespace zugzwang {
namespace detail {

struct FromLookup {};

}  // namespace detail

/// The value of every position that a game's start can reach. Made by `tabulate`.
/// It does not refer to the game, copies share their data, and threads may read it at once.
template <Game G>
class Table {
 public:
  template <class Lookup>
  Table(detail::FromLookup /*only solvers make tables*/, Lookup lookup, std::uint64_t size)
      : lookup_(std::move(lookup)), size_(size) {}

  /// The value of a reachable position, in constant time (for Cops, in time proportional to the
  /// position's moves). Any other position gives Error or an unspecified value.
  [[nodiscard]] Value value(const typename G::Position& position) const {
    return lookup_(position);
  }

  /// The positions stored. For a game of your own these are exactly the reachable ones; a
  /// built-in game may store more, or none where a formula gives the values.
  [[nodiscard]] std::uint64_t size() const { return size_; }

 private:
  std::function<Value(const typename G::Position&)> lookup_;
  std::uint64_t size_;
};

/// The answer at the start of a game.
template <Game G>
struct Solution {
  Outcome outcome = Outcome::draw;
  /// Empty for a draw.
  std::optional<std::uint64_t> plies{};
  /// Every move that keeps both the outcome and its plies, in the order of the game's `moves`.
  std::vector<typename G::Move> best_moves{};

  bool operator==(const Solution&) const = default;
};

namespace detail {

/// The value of a move, from the value of the position that it leads to.
constexpr Value one_ply_earlier(Value value) {
  if (value.plies) ++*value.plies;
  return value;
}

}  // namespace detail

/// Every move that keeps a position's outcome and plies; none if the game is over.
/// Takes one look-up for each legal move.
template <Game G>
std::vector<typename G::Move> best_moves(const G& game, const Table<G>& table,
                                         const typename G::Position& position) {
  std::vector<typename G::Move> best;
  if (game.result(position)) return best;
  const Value value = table.value(position);
  for (const auto& move : game.moves(position)) {
    if (detail::one_ply_earlier(table.value(game.play(position, move))) == value) {
      best.push_back(move);
    }
  }
  return best;
}

/// The moves of one best game: always the first of the best moves. It stops when the game is over,
/// when a position comes up again (a draw), or after `max_moves`.
/// Takes one look-up for each legal move on the way. Throws LimitError if the line will not fit.
template <Game G>
std::vector<typename G::Move> best_line(
    const G& game, const Table<G>& table,
    std::uint64_t max_moves = std::numeric_limits<std::uint64_t>::max()) {
  typename G::Position position = game.start();
  const std::optional<std::uint64_t> plies = table.value(position).plies;
  std::vector<typename G::Move> line;
  if (plies) {
    const std::uint64_t length = std::min(*plies, max_moves);
    detail::MemoryBudget({}).require(static_cast<double>(length) * sizeof(typename G::Move),
                                     "the best line needs");
    line.reserve(length);
  }
  detail::PositionIndex<typename G::Position> seen;
  while (line.size() < max_moves) {
    if (!plies && seen.add(position) < line.size()) break;
    const auto best = best_moves(game, table, position);
    if (best.empty()) break;
    line.push_back(best.front());
    position = game.play(position, best.front());
  }
  return line;
}

namespace detail {

template <Game G>
Solution<G> solution_from(const G& game, const Table<G>& table) {
  const Value value = table.value(game.start());
  return {value.outcome, value.plies, best_moves(game, table, game.start())};
}

}  // namespace detail
}  // namespace zugzwang
