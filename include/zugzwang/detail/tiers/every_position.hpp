#pragma once

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include <zugzwang/detail/tiers/margins_on_demand.hpp>
#include <zugzwang/detail/tiers/solver.hpp>

namespace zugzwang::detail {

template <class Moves>
inline constexpr std::uint64_t capacity_of = 0;
template <class Move, std::size_t capacity>
inline constexpr std::uint64_t capacity_of<InlineMoves<Move, capacity>> = capacity;

/// At least as many as it has. A small capacity spares listing them.
template <Solvable G>
std::uint64_t most_moves_in(const G& game, const typename G::Position& position) {
  constexpr std::uint64_t capacity = capacity_of<decltype(game.moves(position))>;
  if (capacity > 0 && capacity < UINT8_MAX) return capacity;
  auto&& moves = game.moves(position);
  return std::ranges::distance(moves);
}

/// Gives a table all the positions of a numbered tier, in place of exploring it.
template <HasNumbers G>
void add_every_position(const G& game, TieredTable<G>& table, std::uint64_t tier_number,
                        SolverRun& run) {
  constexpr std::uint64_t numbers_a_task = 64 * RankedBits::numbers_a_line;
  run.enter(SolverStatus::Phase::exploring);
  typename TieredTable<G>::Tier& tier = table.tier(tier_number);
  auto& set = tier.positions;
  set.switch_to_numbers();
  tier.has_inner_moves = true;
  std::mutex mutex;
  const std::size_t tasks = (set.numbers() + numbers_a_task - 1) / numbers_a_task;
  run.for_each_task(tasks, [&](std::size_t task, unsigned /*worker*/) {
    std::uint64_t positions = 0;
    std::uint64_t most_moves = 0;
    Summary ended;
    const std::uint64_t end = std::min((task + 1) * numbers_a_task, set.numbers());
    for (std::uint64_t number = task * numbers_a_task; number < end; ++number) {
      run.check_stop();
      const std::optional<typename G::Position> position =
          game.position_in_tier(tier_number, number);
      if (!position) continue;
      if (is_sampled(number)) check_numbered_position(game, *position, tier_number, number);
      ++positions;
      const Code code = result_in(game, *position);
      set.set_code(set.insert_in(number, table.key_of(*position)), code);
      if (code != unknown_code) RuleOf<G>::count(ended, code);
      if (code == unknown_code) most_moves = std::max(most_moves, most_moves_in(game, *position));
    }
    run.advance(positions, positions);
    tier.size += positions;
    const std::scoped_lock lock(mutex);
    add_to(tier.ended, ended);
    tier.most_moves = std::max(tier.most_moves, most_moves);
  });
  set.finish();
}

/// Adds a tier in that way, and solves it. The higher ones must have come so.
template <HasNumbers G>
void solve_every_position(const G& game, TieredTable<G>& table, std::uint64_t tier,
                          SolverRun& run) {
  add_every_position(game, table, tier, run);
  if constexpr (ScoringGame<G>) {
    if (MarginsOnDemand<G>(game, table, tier).solve(run)) return;
    std::ranges::fill(table.tier(tier).positions.byte_for_each_number(), unknown_code);
  }
  TierSolver<G>(game, table, run).solve(tier);
}

/// Calls `visit(position)` for those of every tier, or for one of each stretch of that many
/// numbers.
template <HasNumbers G, class Visit>
void for_each_numbered(const G& game, std::uint64_t stretch, const Visit& visit) {
  const std::vector<std::uint64_t> sizes = tier_sizes_of(game);
  require_all_numbered(sizes);
  for (std::size_t tier = 0; tier < sizes.size(); ++tier) {
    for (std::uint64_t number = 0; number < sizes[tier]; ++number) {
      const std::optional<typename G::Position> position = game.position_in_tier(tier, number);
      if (!position) continue;
      check_numbered_position(game, *position, tier, number);
      visit(*position);
      number += stretch - 1 - number % stretch;
    }
  }
}

}  // namespace zugzwang::detail
