#pragma once

#include <cstdint>
#include <span>

#include "engine/pursuit/head_start.hpp"
#include "engine/pursuit/terms.hpp"

namespace zugzwang {

/// The positions of one row that a round adds to a player's wins.
struct Delta {
  Player winner;
  Player turn;
  std::uint64_t plies;
  Node row;
  const Word* bits;
  /// Every word of `bits` that is not zero, and maybe others.
  std::span<const std::uint32_t> words;
  /// Calls that overlap in time differ in `row` or `winner`, and in `worker` or `winner`.
  unsigned worker;
  /// If there is a head start, the columns whose wins take one ply more.
  const Word* ahead = nullptr;

  [[nodiscard]] std::uint64_t plies_at(Node column) const {
    return plies + (ahead != nullptr && has_bit(ahead, column) ? 1 : 0);
  }
};

struct MatrixCell {
  Node row;
  Node column;
};

/// The positions that some thin rounds add to a player's wins. None is a finished one.
struct Trail {
  Player winner;
  Player turn;
  std::uint64_t first_plies;
  const MatrixCell* cells;
  /// Where in `cells` each round begins, and then where the last one ends.
  std::span<const std::uint32_t> bounds;
  const HeadStart* head_start;

  [[nodiscard]] std::size_t rounds() const { return bounds.size() - 1; }
  [[nodiscard]] std::span<const MatrixCell> all() const {
    return {cells + bounds.front(), cells + bounds.back()};
  }
  [[nodiscard]] std::span<const MatrixCell> in_round(std::size_t round) const {
    return {cells + bounds[round], cells + bounds[round + 1]};
  }
  [[nodiscard]] std::uint64_t plies_at(std::size_t round, MatrixCell cell) const {
    const bool is_ahead =
        head_start != nullptr && has_bit(head_start->ahead(turn, cell.row), cell.column);
    return first_plies + round + (is_ahead ? 1 : 0);
  }

  /// Calls `visit(cell, plies)`.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (std::size_t round = 0; round < rounds(); ++round) {
      for (const MatrixCell cell : in_round(round)) visit(cell, plies_at(round, cell));
    }
  }
};

/// Hears of each won position once; those of one winner and turn in the order of their plies. With
/// a head start, a position may come before one whose win is one ply shorter.
class Recorder {
 public:
  virtual void record(const Delta& delta) = 0;
  /// Overlaps in time with no other call for its winner.
  virtual void record(const Trail& trail) = 0;
  /// True once no later round is of interest.
  [[nodiscard]] virtual bool satisfied() const { return false; }
  [[nodiscard]] virtual bool allows_head_start() const { return true; }

 protected:
  ~Recorder() = default;
};

}  // namespace zugzwang
