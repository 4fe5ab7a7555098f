#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <zugzwang/detail/tiers/table.hpp>

namespace zugzwang::detail {

/// Solves a tier in which each number is a position of a game for points, as a plain recursion
/// would: a move within the tier that has no margin yet gets one at once. That asks the rules once
/// a position, where TierSolver asks them three times. Two threads may both solve a position, and
/// then store the same code.
template <HasNumbers G>
class MarginsOnDemand {
 public:
  using Position = typename G::Position;

  /// The higher tiers must be solved, and have such positions too.
  MarginsOnDemand(const G& game, TieredTable<G>& table, std::uint64_t tier)
      : game_(game), tier_(tier) {
    codes_.resize(tier);
    for (auto own = table.tiers.find(tier); own != table.tiers.end(); ++own)
      codes_.push_back(own->second.positions.byte_for_each_number());
  }

  /// False if a margin needs more than a byte, or a line within the tier is long, as a cycle is.
  bool solve(SolverRun& run) {
    constexpr std::uint64_t numbers_a_task = 1 << 14;
    if (std::ranges::any_of(std::span(codes_).subspan(tier_), &Codes::empty)) return false;
    const std::uint64_t size = codes_[tier_].size();
    try {
      run.for_each_task(
          (size + numbers_a_task - 1) / numbers_a_task, [&](std::size_t task, unsigned /*worker*/) {
            for (std::uint64_t number = task * numbers_a_task;
                 number < std::min((task + 1) * numbers_a_task, size); ++number) {
              run.check_stop();
              if (code_in(codes_[tier_][number]) != unknown_code) continue;
              const std::optional<Position> position = game_.position_in_tier(tier_, number);
              if (!position) refuse_changed_rules();
              solve(*position, number, 0);
            }
          });
    } catch (const Unsuited&) {
      return false;
    }
    return true;
  }

 private:
  using Codes = std::span<std::uint8_t>;
  struct Unsuited {};

  static Code code_in(std::uint8_t& byte) {
    return std::atomic_ref(byte).load(std::memory_order_relaxed);
  }

  // NOLINTBEGIN(misc-no-recursion): its depth is bounded
  Code solve(const Position& position, std::uint64_t number, int depth) const {
    constexpr int deepest = 64;  // the library must run on a small stack
    if (depth == deepest) throw Unsuited();
    const Player turn = game_.turn(position);
    MarginRule::Best best;
    const Label base =
        for_each_successor(game_, position, [&](const Position& played, Label points) {
          const Position next = canonical_in(game_, played);
          const std::uint64_t tier = tier_in(game_, next);
          if (tier < tier_) refuse_fall(tier_, tier);
          if (tier >= codes_.size()) refuse_unlisted_tier(tier);
          if (is_sampled(number)) check_number(game_, next, codes_[tier].size());
          const std::uint64_t own = number_in(game_, next, codes_[tier].size());
          const Code code = code_in(codes_[tier][own]);
          best.add(code != unknown_code ? code : solve(next, own, depth + 1),
                   game_.turn(played) == turn, points);
        });
    best.add(MarginRule::Best(base));
    if (best.code() > UINT8_MAX) throw Unsuited();
    std::atomic_ref(codes_[tier_][number]).store(best.code(), std::memory_order_relaxed);
    return best.code();
  }
  // NOLINTEND(misc-no-recursion)

  const G& game_;
  std::uint64_t tier_;
  /// By tier.
  std::vector<Codes> codes_;
};

}  // namespace zugzwang::detail
