#pragma once

#include <memory>

#include <zugzwang/table.hpp>

#include "notation/match.hpp"

namespace zugzwang {

/// A match and the value of each of its positions, from whichever solver.
struct SolvedMatch {
  std::shared_ptr<const Match> match;
  Table<Match> table;

  /// The value of a move, with plies counted from before it.
  [[nodiscard]] Value value_of(Match::Move move) const {
    return detail::one_ply_earlier(table.value(move.to));
  }
};

}  // namespace zugzwang
