#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <map>
#include <vector>

#include <zugzwang/detail/tiers/numbered_set.hpp>
#include <zugzwang/table.hpp>

namespace zugzwang::detail {

// With a constraint on both, clang 22 takes a minute to find which is the narrower.
template <class G>
struct SetOfTier {
  using Type = PositionSet<sizeof(typename G::Position)>;
};
template <HasNumbers G>
struct SetOfTier<G> {
  using Type = NumberedSet<G>;
};

/// The values of a LargeGame: for each tier, its canonical positions.
template <Solvable G>
class TieredTable final : public StoredPositions<G> {
 public:
  using Position = typename G::Position;
  using Set = typename SetOfTier<G>::Type;
  using Key = typename Set::Key;

  static_assert(require_plain_bytes<G>());

  struct Tier {
    template <class... Numbering>
    explicit Tier(Ledger& ledger, const Numbering&... numbering)
        : positions(ledger, numbering...), reservation(ledger, sizeof(Tier) + map_node_bytes) {}

    Set positions;
    std::atomic<std::uint64_t> size = 0;
    /// Whether some move stays within the tier, and the most moves that a position has.
    bool has_inner_moves = false;
    std::uint64_t most_moves = 0;
    /// The positions where the game is over, if it has numbers.
    Summary ended;
    Reservation reservation;
  };

  // NOLINTNEXTLINE(modernize-pass-by-value): a game need not be copyable
  TieredTable(const G& game, const Settings& settings)
      : ledger(settings), sizes(tier_sizes_of(game)), game_(game) {}

  /// It is made if it is new.
  Tier& tier(std::uint64_t number) {
    if constexpr (HasNumbers<G>) {
      const std::uint64_t size = number < sizes.size() ? sizes[number] : 0;
      return tiers.try_emplace(number, ledger, game_, number, size).first->second;
    } else {
      return tiers.try_emplace(number, ledger).first->second;
    }
  }

  static Key key_of(const Position& position) { return std::bit_cast<Key>(position); }
  static Position position_of(const Key& key) { return std::bit_cast<Position>(key); }

  [[nodiscard]] ValueOf<G> value(const Position& position) const {
    const Position stored = canonical_in(game_, position);
    if (const auto tier = tiers.find(tier_in(game_, stored)); tier != tiers.end()) {
      const Code code = tier->second.positions.code_of(key_of(stored));
      if (code != unknown_code) return RuleOf<G>::value_in(code, game_.turn(position));
    }
    throw NotInTable();
  }

  [[nodiscard]] std::uint64_t size() const {
    std::uint64_t total = 0;
    for (const auto& tier : tiers) total += tier.second.size;
    return total;
  }

  [[nodiscard]] std::uint64_t bytes() const override { return ledger.held(); }

  void for_each(const StoredPositions<G>::Visit& visit, Selection selection) const override {
    for (auto tier = tiers.lower_bound(selection.first_tier);
         tier != tiers.end() && tier->first <= selection.last_tier; ++tier) {
      tier->second.positions.for_each_code(selection.least_code, [&](const Key& key, Code code) {
        const Position position = position_of(key);
        visit(position, RuleOf<G>::value_in(code, game_.turn(position)));
      });
    }
  }

  [[nodiscard]] Summary summary() const override {
    Summary counts;
    for (const auto& [number, tier] : tiers) {
      const Set& set = tier.positions;
      if (set.is_numbered()) add_to(counts, tier.ended);
      set.for_each_slot(0, set.bucket_count(),
                        [&](std::uint64_t slot) { RuleOf<G>::count(counts, set.code(slot)); });
    }
    return counts;
  }

  Ledger ledger;
  /// How many numbers each tier has.
  const std::vector<std::uint64_t> sizes;
  std::map<std::uint64_t, Tier> tiers;

 private:
  static constexpr std::size_t map_node_bytes = 96;  // with the allocator's share of the buckets

  KeptGame<G> game_;
};

}  // namespace zugzwang::detail
