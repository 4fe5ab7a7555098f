#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include <zugzwang/detail/tiers/moves_back.hpp>
#include <zugzwang/detail/tiers/probe_together.hpp>
#include <zugzwang/detail/tiers/table.hpp>

namespace zugzwang::detail {

/// Gives the positions of a LargeGame their values, from the highest tier down. A move to a higher
/// tier, or to a position where the game is over, is a look-up. Only the others, the open moves,
/// are kept. A Game may have cycles among those. In a ScoringGame they only need the right order.
template <Solvable G>
class TierSolver {
 public:
  TierSolver(const G& game, TieredTable<G>& table, SolverRun& run)
      : game_(game), table_(table), run_(run) {}

  void solve() {
    for (auto tier = table_.tiers.rbegin(); tier != table_.tiers.rend(); ++tier) solve(tier->first);
  }

  /// All higher ones must be solved.
  void solve(std::uint64_t tier_number) {
    run_.enter(SolverStatus::Phase::solving);
    Tier& tier = table_.tiers.at(tier_in_hand_ = tier_number);
    Set& set = tier.positions;
    const std::size_t a_task = set.is_numbered() ? lines_a_task : buckets_a_task;
    const std::size_t tasks = (set.bucket_count() + a_task - 1) / a_task;
    set.allow_codes(Game<G> ? code_of(true, run_.most_plies() + 1) : largest_);
    if (tier.has_inner_moves && set.slot_count() > 0)
      expect_open_moves(tier, run_.workers_for(tasks));
    in_parallel(set, tasks, [&](std::size_t task, unsigned id) {
      const std::size_t first = task * a_task;
      solve_buckets(set, first, std::min(first + a_task, set.bucket_count()), id);
    });
    if (open_) solve_open(set);
    open_.reset();
  }

 private:
  using Position = typename G::Position;
  using Rule = RuleOf<G>;
  using Stored = TieredTable<G>;
  using Tier = typename Stored::Tier;
  using Set = typename Stored::Set;

  /// About 700 positions.
  static constexpr std::size_t buckets_a_task = 128;
  static constexpr std::size_t lines_a_task = 16;
  static constexpr std::size_t slots_a_task = 700;
  /// A batch ends with the position that brings it to this, so that most fit in one set of probes.
  static constexpr std::size_t moves_a_batch = most_probes - 16;

  struct Lookup {
    Lookup(const typename Set::Key& next, const Set* next_set, bool same_player)
        : key(next), set(next_set), keeps_turn(same_player) {}

    typename Set::Key key;
    const Set* set;
    bool keeps_turn;
  };

  struct Parent {
    std::uint64_t slot;
    /// Where its look-ups end.
    std::size_t end;
    Label base;
    /// Its open moves that can be taken back, and so need no look-up.
    std::size_t counted;
  };

  struct alignas(64) Worker {
    explicit Worker(Ledger& ledger) : reservation(ledger) {}

    std::vector<Lookup> lookups;
    std::vector<Label> labels;         // each look-up's, if the rule has any
    std::vector<std::uint64_t> found;  // each look-up's slot
    std::vector<Parent> parents;
    std::vector<std::uint64_t> open_moves;
    std::uint64_t look_ups = 0;
    Code largest = 0;
    /// The codes that are too wide for the table, with their slots, until it is widened.
    std::vector<std::pair<std::uint64_t, Code>> too_wide;
    Reservation reservation;
    /// The set of the last look-up, which is mostly that of the next.
    const Set* target = nullptr;
    std::uint64_t target_tier = 0;
  };

  void expect_open_moves(Tier& tier, unsigned workers) {
    Set& set = tier.positions;
    MovesBack* back = nullptr;
    if constexpr (HasMovesBack<G>) back = &moves_back_.emplace(game_, set, tier_in_hand_, run_);
    if constexpr (Rule::allows_cycles) {
      open_.emplace(run_, set, set.slot_count(), tier.most_moves, workers, back);
    } else {
      open_.emplace(run_, set.slot_count(), tier.most_moves, workers, back);
    }
  }

  void solve_open(Set& set) {
    if constexpr (Rule::allows_cycles) {
      open_->solve();
      if constexpr (HasMovesBack<G>) moves_back_->check();
    } else {
      const bool has_order = open_->for_each_wave([&](auto slots) { solve_wave(set, slots); });
      if constexpr (HasMovesBack<G>) moves_back_->check();
      if (!has_order) Rule::refuse_cycle();
    }
  }

  template <class Task>
  void in_parallel(Set& set, std::size_t tasks, const Task& task) {
    while (workers_.size() < run_.workers_for(tasks)) workers_.emplace_back(run_.ledger);
    run_.for_each_task(tasks, std::cref(task));
    for (const Worker& worker : workers_) largest_ = std::max(largest_, worker.largest);
    if constexpr (Game<G>) run_.reach(plies_in(largest_));
    for (Worker& worker : workers_) {
      if (!worker.too_wide.empty()) set.allow_codes(largest_);
      for (const auto& [slot, code] : std::exchange(worker.too_wide, {})) set.set_code(slot, code);
      worker.reservation.set(0);
    }
  }

  void solve_buckets(Set& set, std::size_t first, std::size_t end, unsigned id) {
    std::uint64_t positions = 0;
    set.for_each(first, end, [&](std::uint64_t slot, const typename Set::Key& key) {
      ++positions;
      if (set.narrow_code(slot) == unknown_code) add_to_batch(set, slot, key, id, &set);
    });
    finish_batch(set, id, &set);
    run_.advance(0, positions);
  }

  /// All that these positions lead to is solved by now.
  void solve_wave(Set& set, std::span<const std::uint64_t> slots) {
    in_parallel(set, (slots.size() + slots_a_task - 1) / slots_a_task,
                [&](std::size_t task, unsigned id) {
                  const auto rest = slots.subspan(task * slots_a_task);
                  for (const std::uint64_t slot : rest.first(std::min(rest.size(), slots_a_task)))
                    add_to_batch(set, slot, set.key_at(slot), id, nullptr);
                  finish_batch(set, id, nullptr);
                  run_.advance(0, 0);
                });
  }

  /// A move into the set `unsolved` may be open.
  void add_to_batch(Set& set, std::uint64_t slot, const typename Set::Key& key, unsigned id,
                    const Set* unsolved) {
    run_.check_stop();
    Worker& worker = workers_[id];
    const Position position = Stored::position_of(key);
    const Player turn = game_.turn(position);
    DifferentMoves different;
    typename Rule::Best of_endings;
    const Label base =
        for_each_successor(game_, position, [&](const Position& played, Label label) {
          const Position stored = canonical_in(game_, played);
          const std::uint64_t tier = tier_in(game_, stored);
          if (tier != worker.target_tier || worker.target == nullptr)
            worker.target = &set_of(worker.target_tier = tier);
          if constexpr (HasNumbers<G>) {
            if (tier < tier_in_hand_) refuse_fall(tier_in_hand_, tier);
            if (worker.target->is_numbered() && is_sampled(++worker.look_ups))
              check_number(game_, stored, worker.target->numbers());
          }
          const bool keeps_turn = game_.turn(played) == turn;
          if constexpr (HasMovesBack<G>) {
            if (worker.target == unsolved && open_) {
              const Code code = result_in(game_, stored);
              if (code != unknown_code) return of_endings.add(code, keeps_turn, label);
              return moves_back_->note_forwards(id, key, Stored::key_of(stored), keeps_turn,
                                                different);
            }
          }
          worker.lookups.emplace_back(Stored::key_of(stored), worker.target, keeps_turn);
          if constexpr (Rule::has_labels) worker.labels.push_back(label);
        });
    worker.parents.push_back({slot, worker.lookups.size(), std::max(base, of_endings.utility),
                              static_cast<std::size_t>(different.count)});
    if (std::max(worker.lookups.size(), HasMovesBack<G> ? worker.parents.size() : 0) >=
        moves_a_batch)
      finish_batch(set, id, unsolved);
  }

  static void look_up(Worker& worker) {
    worker.found.resize(worker.lookups.size());
    for (std::size_t first = 0; first < worker.found.size(); first += most_probes) {
      const Lookup* const lookups = worker.lookups.data() + first;
      probe_together(
          std::span(worker.found)
              .subspan(first, std::min(most_probes, worker.found.size() - first)),
          [lookups](std::size_t at) -> const Set& { return *lookups[at].set; },
          [lookups](std::size_t at) { return lookups[at].key; },
          [](const Set& in, std::size_t bucket, const auto& key) {
            return in.find_in(bucket, key);
          });
    }
  }

  static void prefetch_codes(const Worker& worker, const Set* unsolved) {
    for (std::size_t at = 0; at < worker.found.size(); ++at) {
      if (worker.lookups[at].set != unsolved && worker.found[at] != Set::no_slot)
        worker.lookups[at].set->prefetch_code(worker.found[at]);
    }
  }

  void finish_batch(Set& set, unsigned id, const Set* unsolved) {
    Worker& worker = workers_[id];
    look_up(worker);
    if constexpr (HasNumbers<G>) prefetch_codes(worker, unsolved);
    std::size_t at = 0;
    for (const auto& [slot, end, base, counted] : worker.parents) {
      typename Rule::Best best(base);
      std::size_t open = HasMovesBack<G> ? counted : 0;
      worker.open_moves.resize(open + end - at);
      // Which moves are open follows no pattern, so this loop has no branch on it.
      for (; at < end; ++at) {
        const Lookup& lookup = worker.lookups[at];
        const std::uint64_t found = worker.found[at];
        const bool inner = lookup.set == unsolved && found != Set::no_slot;
        // Within the tier, another thread may be setting the code. A numbered slot has none yet.
        const Code code = found == Set::no_slot ? code_without_a_slot(lookup)
                          : !inner              ? lookup.set->code(found)
                          : set.is_numbered()   ? unknown_code
                                                : set.narrow_code(found);
        const bool is_open = inner && !(Game<G> && is_over(code));
        worker.open_moves[open] = open_move(found, lookup.keeps_turn);
        open += is_open ? 1 : 0;
        best.add(code, lookup.keeps_turn, Rule::has_labels ? worker.labels[at] : 0, !is_open);
      }
      // No open move can beat a win at once.
      if (open == 0 || (Game<G> && best.utility == win_now)) {
        set_code(set, slot, best.code(), worker);
      } else if (!open_) {
        refuse_changed_rules();
      } else if constexpr (Rule::allows_cycles) {
        open_->add(id, slot, best.utility, std::span(worker.open_moves).first(open));
      } else {
        open_->add(id, slot, std::span(worker.open_moves).first(open));
      }
    }
    worker.lookups.clear();
    worker.labels.clear();
    worker.parents.clear();
  }

  /// A numbered set has no slot for a position where the game is over.
  [[nodiscard]] Code code_without_a_slot([[maybe_unused]] const Lookup& lookup) const {
    if constexpr (HasNumbers<G>) {
      const Position position = Stored::position_of(lookup.key);
      const Code code = lookup.set->is_numbered() ? result_in(game_, position) : unknown_code;
      if (code != unknown_code) return code;
      if (lookup.set->is_numbered()) check_number(game_, position, lookup.set->numbers());
    }
    refuse_changed_rules();
  }

  static void set_code(Set& set, std::uint64_t slot, Code code, Worker& worker) {
    worker.largest = std::max(worker.largest, code);
    if (set.allows(code)) {
      set.set_code(slot, code);
      return;
    }
    worker.too_wide.emplace_back(slot, code);
    worker.reservation.set(worker.too_wide.capacity() * sizeof worker.too_wide[0]);
  }

  [[nodiscard]] const Set& set_of(std::uint64_t tier) const {
    const auto found = table_.tiers.find(tier);
    if (found == table_.tiers.end() && HasNumbers<G>) {
      if (tier < tier_in_hand_) refuse_fall(tier_in_hand_, tier);
      if (tier >= table_.sizes.size()) refuse_unlisted_tier(tier);
    }
    if (found == table_.tiers.end()) refuse_changed_rules();
    return found->second.positions;
  }

  const G& game_;
  Stored& table_;
  SolverRun& run_;
  std::vector<Worker> workers_;
  Code largest_ = 0;
  std::uint64_t tier_in_hand_ = 0;
  std::optional<std::conditional_t<HasMovesBack<G>, MovesBackIn<G>, std::monostate>> moves_back_;
  /// What takes the open moves of the tier in hand, if it has any.
  std::optional<std::conditional_t<Rule::allows_cycles, CycleSolver, TopologicalOrder>> open_;
};

}  // namespace zugzwang::detail
