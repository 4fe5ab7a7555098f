#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include <zugzwang/detail/rules/contract.hpp>
#include <zugzwang/detail/tiers/probe_together.hpp>
#include <zugzwang/detail/tiers/table.hpp>

namespace zugzwang::detail {

/// Finds the positions of a LargeGame, from the lowest tier up, and marks those where it is over.
///
/// Workers take chunks of a tier's unexpanded positions, and insert their successors in batches,
/// one for each tier that they lead to. No table grows while they work: a batch that finds no room
/// is held back and ends the round, and room is made before the next.
template <Solvable G>
class TierExplorer {
 public:
  using Position = typename G::Position;

  TierExplorer(const G& game, TieredTable<G>& table, SolverRun& run)
      : game_(game), table_(table), run_(run), workers_(1) {}

  void explore(const std::vector<Position>& starts) {
    for (const Position& start : starts) {
      const Position stored = canonical_in(game_, start);
      workers_[0].outboxes[tier_in(game_, stored)].batch.emplace_back(stored, start);
    }
    empty_outboxes();
    for (auto& [number, tier] : table_.tiers) {
      while (auto chunks = frontiers_.extract(number)) expand_round(number, tier, chunks.mapped());
      // The tier is complete, so its table can be as full as look-ups bear.
      const std::size_t buckets = buckets_for(tier.size, final_load);
      if (!tier.positions.is_numbered() && buckets < tier.positions.bucket_count() * 0.95)
        tier.positions.resize(buckets, run_);
      if constexpr (HasNumbers<G>) tier.positions.finish();
    }
  }

 private:
  using Stored = TieredTable<G>;
  using Tier = typename Stored::Tier;
  using Set = typename Stored::Set;

  // Shares of a table's places. At 0.8 a look-up reads about 1.2 buckets, and at 0.9 about 1.6.
  static constexpr double final_load = 0.8;
  static constexpr double most_load = 0.85;
  /// Some tens of microseconds of work, for which it is worth waking a thread.
  static constexpr std::size_t chunk_size = 512;

  struct Chunk {
    std::vector<Position> positions;
    Reservation reservation;
  };

  struct Successor {
    Successor(const Position& canonical, const Position& actual)
        : stored(canonical), played(actual) {}

    Position stored;
    Position played;  // before `canonical`
  };

  /// What a worker has for one tier: successors to insert, and those that were new and go on.
  struct Outbox {
    std::vector<Successor> batch;
    std::vector<Position> unexpanded;
  };

  struct alignas(64) Worker {
    std::map<std::uint64_t, Outbox> outboxes;
    std::uint64_t most_moves = 0;
    std::uint64_t new_positions = 0;
    std::uint64_t look_ups = 0;
    std::uint64_t expanded = 0;
    std::uint64_t moves = 0;
  };

  static std::size_t buckets_for(std::uint64_t positions, double load) {
    return static_cast<std::size_t>(static_cast<double>(positions) / (load * Set::places)) + 1;
  }

  void expand_round(std::uint64_t number, Tier& tier, std::vector<Chunk>& chunks) {
    const unsigned count = run_.workers_for(chunks.size());
    if (workers_.size() < count) workers_.resize(count);
    std::atomic<std::size_t> next = 0;
    out_of_room_ = false;
    const auto take_chunks = [&](std::size_t /*task*/, unsigned id) {
      try {
        for (std::size_t at = 0; !out_of_room_ && (at = next++) < chunks.size();) {
          expand(std::exchange(chunks[at], {}).positions, number, workers_[id]);
        }
      } catch (...) {
        next = chunks.size();
        throw;
      }
    };
    run_.for_each_task(count, std::cref(take_chunks));
    if (next < chunks.size()) {
      std::move(chunks.begin() + static_cast<std::ptrdiff_t>(next), chunks.end(),
                std::back_inserter(frontiers_[number]));
    }
    std::uint64_t moves = 0;
    for (Worker& worker : workers_) {
      moves += std::exchange(worker.moves, 0);
      tier.has_inner_moves |= worker.outboxes.contains(number);
      tier.most_moves = std::max(tier.most_moves, std::exchange(worker.most_moves, 0));
    }
    empty_outboxes();
    run_.count_moves(moves);
  }

  void expand(const std::vector<Position>& positions, std::uint64_t number, Worker& worker) {
    Outbox* outbox = nullptr;
    std::uint64_t outbox_tier = 0;
    for (const Position& position : positions) {
      run_.check_stop();
      std::uint64_t moves = 0;
      for (const auto& move : game_.moves(position)) {
        const Position played = game_.play(position, move);
        const Position stored = canonical_in(game_, played);
        const std::uint64_t tier = tier_in(game_, stored);
        if (tier != outbox_tier || outbox == nullptr) {
          if (tier < number) {
            check_alike(game_, played, stored);
            refuse_fall(number, tier);
          }
          outbox = &worker.outboxes[outbox_tier = tier];
        }
        outbox->batch.emplace_back(stored, played);
        if (outbox->batch.size() == most_probes && !try_to_insert(tier, *outbox, worker))
          out_of_room_ = true;
        ++moves;
      }
      worker.most_moves = std::max(worker.most_moves, moves);
      worker.moves += budget::work_a_node + moves;
      if (is_replayed(++worker.expanded)) check_repeatable_at(game_, position);
    }
  }

  /// Between rounds, on one thread.
  void empty_outboxes() {
    for (Worker& worker : workers_) {
      for (auto& [number, outbox] : worker.outboxes) {
        Tier& tier = table_.tier(number);
        while (!try_to_insert(number, outbox, worker)) grow(tier, tier.size + outbox.batch.size());
        pass_on(number, outbox);
      }
      worker.outboxes.clear();
    }
  }

  /// Doubles the room, or if memory is short adds what it can.
  void grow(Tier& tier, std::uint64_t positions) {
    const std::size_t least = buckets_for(positions, final_load);
    const std::size_t held = tier.positions.bucket_count();
    std::size_t buckets = std::max(least, 2 * held);
    while (buckets > least && !run_.ledger.has_room_for(Set::bytes_of(2 * (buckets - held)))) {
      buckets = (buckets + least) / 2;
    }
    tier.positions.resize(buckets, run_);
  }

  bool try_to_insert(std::uint64_t number, Outbox& outbox, Worker& worker) {
    const auto found = table_.tiers.find(number);
    if (found == table_.tiers.end()) return false;
    Tier& tier = found->second;
    // Until the batch is done, all of it counts as new.
    const std::size_t count = outbox.batch.size();
    const bool fits = buckets_for(tier.size += count, most_load) <= tier.positions.bucket_count() ||
                      tier.positions.is_numbered();
    std::size_t added = 0;
    for (std::size_t first = 0; fits && first < count; first += most_probes) {
      added += insert(std::span(outbox.batch).subspan(first, std::min(most_probes, count - first)),
                      tier, outbox, worker);
      if (outbox.unexpanded.size() >= chunk_size) pass_on(number, outbox);
    }
    tier.size -= count - added;
    if (!fits) return false;
    outbox.batch.clear();
    run_.advance(added, added);
    return true;
  }

  /// Returns how many were new.
  std::size_t insert(std::span<const Successor> batch, Tier& tier, Outbox& outbox, Worker& worker) {
    Set& set = tier.positions;
    if constexpr (HasNumbers<G>) {
      for (const Successor& next : batch) {
        if (set.numbers() > 0 && is_sampled(++worker.look_ups))
          check_number(game_, next.stored, set.numbers());
      }
    }
    std::array<std::uint64_t, most_probes> slots;
    probe_together(
        std::span(slots).first(batch.size()), [&](std::size_t /*at*/) -> Set& { return set; },
        [&](std::size_t at) { return Stored::key_of(batch[at].stored); },
        [](Set& into, std::size_t bucket, const auto& key) { return into.insert_in(bucket, key); });
    std::array<std::uint32_t, most_probes> fresh;
    std::size_t added = 0;
    for (std::uint32_t at = 0; at < batch.size(); ++at) {
      fresh[added] = at;
      added += slots[at] != Set::no_slot ? 1 : 0;
    }
    Summary ended;
    for (const std::size_t at : std::span(fresh).first(added)) {
      run_.check_stop();
      const Code code = result_in(game_, batch[at].stored);
      check_canonical(batch[at], worker);
      set.set_code(slots[at], code);
      if (code == unknown_code) outbox.unexpanded.push_back(batch[at].stored);
      if (HasNumbers<G> && code != unknown_code) RuleOf<G>::count(ended, code);
    }
    if (ended.positions > 0) {
      const std::scoped_lock lock(frontier_mutex_);
      add_to(tier.ended, ended);
    }
    return added;
  }

  void pass_on(std::uint64_t number, Outbox& outbox) {
    if (outbox.unexpanded.empty()) return;
    const std::scoped_lock lock(frontier_mutex_);
    std::vector<Chunk>& chunks = frontiers_[number];
    if (chunks.empty() || chunks.back().positions.size() >= chunk_size)
      chunks.push_back({{}, Reservation(run_.ledger)});
    auto& [positions, reservation] = chunks.back();
    positions.insert(positions.end(), outbox.unexpanded.begin(), outbox.unexpanded.end());
    reservation.set(positions.capacity() * sizeof(Position));
    outbox.unexpanded.clear();
  }

  void check_canonical(const Successor& next, Worker& worker) const {
    if constexpr (HasCanonical<G>) {
      check_canonical_is_kept(game_, next.stored);
      if (is_sampled(++worker.new_positions)) check_alike(game_, next.played, next.stored);
    }
  }

  const G& game_;
  Stored& table_;
  SolverRun& run_;
  std::vector<Worker> workers_;
  std::mutex frontier_mutex_;
  std::map<std::uint64_t, std::vector<Chunk>> frontiers_;  // the unexpanded positions, by tier
  std::atomic<bool> out_of_room_ = false;
};

}  // namespace zugzwang::detail
