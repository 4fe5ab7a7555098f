#pragma once

#include <cstdint>
#include <vector>

#include <zugzwang/detail/search/known_endings.hpp>
#include <zugzwang/detail/tiers/every_position.hpp>

namespace zugzwang::detail {

/// A table of every position of the last tiers, which grows by a tier whenever the search has done
/// enough to pay for one. The game and the search's ledger must outlive it.
template <Solvable G>
class Endings final : public KnownEndings<G> {
 public:
  using Position = typename G::Position;

  Endings(const G& game, Ledger& of_search, const Settings& settings)
      : game_(game),
        of_search_(of_search),
        table_(game, settings),
        sets_(table_.sizes.size()),
        bytes_(of_search) {}

  /// It takes no tier at or below that one, where the search begins.
  void keep_up_with(std::uint64_t search_work, std::uint64_t own_tier, const Settings& settings) {
    while (can_grow_) {
      const std::uint64_t next = std::min<std::uint64_t>(this->first_tier, sets_.size());
      if (next == 0 || next - 1 <= own_tier) return;
      const std::uint64_t size = table_.sizes[next - 1];
      if (numbers_ + size >
          search_work / (Game<G> ? budget::search_work_an_ending : budget::search_work_a_margin))
        return;
      const std::uint64_t bytes = size * budget::bytes_to_solve_an_ending;
      can_grow_ = size > 0 && bytes_.bytes() + bytes <= of_search_.limit() / 2 &&
                  of_search_.has_room_for(bytes) && add(next - 1, settings);
    }
  }

  [[nodiscard]] std::uint64_t positions() const { return table_.size(); }

  [[nodiscard]] std::uint64_t prefetch(const Position& position,
                                       std::uint64_t tier) const override {
    if (tier >= sets_.size()) refuse_unlisted_tier(tier);
    const std::uint64_t number = number_in(game_, position, table_.sizes[tier]);
    sets_[tier]->prefetch(number);
    // No move of a table has led to most of these.
    if (number % 64 == 0) check_number(game_, position, table_.sizes[tier]);
    return number;
  }

  [[nodiscard]] Score score(const Position& position, std::uint64_t tier,
                            std::uint64_t place) const override {
    const std::uint64_t slot = sets_[tier]->find_in(place, table_.key_of(position));
    if (slot == NumberedSet<G>::no_slot) refuse_number(game_, position);
    const Utility worth = RuleOf<G>::utility_of(sets_[tier]->code(slot));
    return Game<G> ? score_of_worth<G>(worth) : checked_margin<G>(worth, 0);
  }

 private:
  /// False if the memory does not allow it.
  bool add(std::uint64_t tier, const Settings& settings) {
    SolverRun run(settings, table_.ledger);
    try {
      solve_every_position(game_, table_, tier, run);
      bytes_.set(table_.bytes());
    } catch (const LimitError&) {
      table_.tiers.erase(tier);
      return false;
    } catch (...) {
      table_.tiers.erase(tier);
      throw;
    }
    sets_[tier] = &table_.tier(tier).positions;
    numbers_ += table_.sizes[tier];
    this->first_tier = tier;
    return true;
  }

  const G& game_;
  Ledger& of_search_;
  TieredTable<G> table_;
  std::vector<const typename TieredTable<G>::Set*> sets_;
  Reservation bytes_;
  std::uint64_t numbers_ = 0;
  bool can_grow_ = true;
};

}  // namespace zugzwang::detail
