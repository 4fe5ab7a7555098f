#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <zugzwang/detail/tiers/table.hpp>

namespace zugzwang::detail {

/// Adds values to the end of a list, each once.
class DifferentMoves {
 public:
  /// False if it has added that one before.
  bool adds(std::uint64_t move, std::vector<std::uint64_t>& list) {
    // Most values are new, and then mostly the first with their bit.
    const std::uint64_t hash = move * 0x9E37'79B9'7F4A'7C15 >> 56;
    const std::uint64_t bit = std::uint64_t{1} << hash % 64;
    if ((seen_[hash / 64] & bit) != 0 &&
        std::find(list.end() - count, list.end(), move) != list.end())
      return false;
    seen_[hash / 64] |= bit;
    list.push_back(move);
    ++count;
    return true;
  }

  std::ptrdiff_t count = 0;

 private:
  std::array<std::uint64_t, 4> seen_{};
};

/// The moves within a tier, by the game's `previous_positions`. A symmetry may make two moves into
/// one, so both ways count a move between two slots once.
///
/// Each move is summed as a hash once forwards and once backwards, and the sums must agree. So the
/// promise is checked for every move.
template <Solvable G>
class MovesBackIn final : public MovesBack {
 public:
  using Position = typename G::Position;
  using Stored = TieredTable<G>;
  using Set = typename Stored::Set;

  MovesBackIn(const G& game, const Set& set, std::uint64_t tier, SolverRun& run)
      : game_(game), set_(set), tier_(tier), run_(run), workers_(run.workers_for(SIZE_MAX)) {}

  /// Notes a move between two canonical positions, where the game goes on at both. `different`
  /// counts those of the first.
  void note_forwards(unsigned id, const typename Set::Key& from, const typename Set::Key& to,
                     bool keeps_turn, DifferentMoves& different) {
    Worker& worker = workers_[id];
    if (different.count == 0) worker.marks.clear();
    const std::uint64_t mark = mark_of(to, keeps_turn);
    if (different.adds(mark, worker.marks)) worker.sum += hash_of_move(from, mark);
  }

  [[nodiscard]] bool has_position(std::uint64_t slot) const override {
    return set_.is_filled(slot);
  }

  void list(unsigned id, std::span<const std::uint64_t> slots, Listed& listed) override {
    run_.check_stop();
    Worker& worker = workers_[id];
    worker.previous.clear();
    worker.keys.clear();
    listed.ends.clear();
    for (const std::uint64_t slot : slots) {
      add_previous(Stored::position_of(worker.keys.emplace_back(set_.key_at(slot))),
                   worker.previous);
      listed.ends.push_back(worker.previous.size());
    }
    listed.origins.clear();
    for (std::size_t place = 0, at = 0, asked = 0; place < slots.size(); ++place) {
      constexpr std::size_t ahead = 48;  // as in probe_together
      for (; asked < std::min(listed.ends[place] + ahead, worker.previous.size()); ++asked)
        set_.prefetch(worker.previous[asked].home);
      for (DifferentMoves different; at < listed.ends[place]; ++at) {
        const Previous& previous = worker.previous[at];
        const std::uint64_t from = slot_of(previous);
        if (from != Set::no_slot &&
            different.adds(open_move(from, previous.keeps_turn), listed.origins))
          worker.sum -=
              hash_of_move(previous.key, mark_of(worker.keys[place], previous.keeps_turn));
      }
      listed.ends[place] = listed.origins.size();
    }
  }

  /// Once the tier's solver has ended. It has listed the moves into all but the draws and the
  /// positions on a cycle. Throws Error if a move cannot be taken back, or one was never made.
  void check() {
    constexpr std::size_t buckets_a_task = 128;
    const std::size_t tasks = (set_.bucket_count() + buckets_a_task - 1) / buckets_a_task;
    run_.for_each_task(tasks, [&](std::size_t task, unsigned id) {
      std::vector<std::uint64_t> slots;
      set_.for_each_slot(task * buckets_a_task,
                         std::min((task + 1) * buckets_a_task, set_.bucket_count()),
                         [&](std::uint64_t slot) {
                           const Code code = set_.code(slot);
                           if (Game<G> ? !is_decided(code) : code == unknown_code)
                             slots.push_back(slot);
                         });
      Listed listed;
      for (std::size_t first = 0; first < slots.size(); first += 64)
        list(id, std::span(slots).subspan(first, std::min<std::size_t>(64, slots.size() - first)),
             listed);
    });
    std::uint64_t sum = 0;
    for (const Worker& worker : workers_) sum += worker.sum;
    if (sum != 0) find_the_fault();
  }

 private:
  struct Previous {
    Previous(const typename Set::Key& its_key, bool same_player, std::size_t its_home)
        : key(its_key), keeps_turn(same_player), home(its_home) {}

    typename Set::Key key;
    bool keeps_turn;
    std::size_t home;
  };

  struct alignas(64) Worker {
    std::vector<typename Set::Key> keys;
    std::vector<Previous> previous;
    std::vector<std::uint64_t> marks;
    std::uint64_t sum = 0;
  };

  static std::uint64_t mark_of(const typename Set::Key& to, bool keeps_turn) {
    return to.hash() ^ (keeps_turn ? 0x5555'5555'5555'5555 : 0);
  }
  static std::uint64_t hash_of_move(const typename Set::Key& from, std::uint64_t mark) {
    return mix(std::rotl(from.hash(), 23), mark);
  }

  void add_previous(const Position& position, std::vector<Previous>& all) const {
    if (!set_.is_numbered() && outcome_in(game_, position)) return;
    const Player turn = game_.turn(position);
    for (const Position& before : game_.previous_positions(position)) {
      if (tier_in(game_, before) != tier_) continue;
      const typename Set::Key key = Stored::key_of(canonical_in(game_, before));
      if (const std::optional<std::size_t> home = set_.home_of_any(key))
        all.emplace_back(key, game_.turn(before) == turn, *home);
    }
  }

  /// No move is made where the game is over.
  [[nodiscard]] std::uint64_t slot_of(const Previous& previous) const {
    std::uint64_t slot = Set::go_on;
    for (std::size_t bucket = previous.home; slot == Set::go_on; bucket = set_.after(bucket))
      slot = set_.find_in(bucket, previous.key);
    const bool has_ended =
        Game<G> && !set_.is_numbered() && slot != Set::no_slot && is_over(set_.narrow_code(slot));
    return has_ended ? Set::no_slot : slot;
  }

  /// As canonical positions, with whether the turn is kept.
  [[nodiscard]] std::vector<std::pair<Position, bool>> moves_within(
      const Position& position) const {
    std::vector<std::pair<Position, bool>> all;
    if (outcome_in(game_, position)) return all;
    for_each_successor(game_, position, [&](const Position& played, Label /*points*/) {
      if (tier_in(game_, played) == tier_)
        all.emplace_back(canonical_in(game_, played), game_.turn(played) == game_.turn(position));
    });
    return all;
  }

  [[noreturn]] void find_the_fault() const {
    std::vector<Previous> previous;
    set_.for_each(
        0, set_.bucket_count(), [&](std::uint64_t /*slot*/, const typename Set::Key& key) {
          run_.check_stop();
          const Position position = Stored::position_of(key);
          for (const auto& [next, keeps_turn] : moves_within(position)) {
            if constexpr (HasNumbers<G>) {
              if (set_.is_numbered()) check_number(game_, next, set_.numbers());
            }
            previous.clear();
            add_previous(next, previous);
            const auto is_it = [&, keeps = keeps_turn](const Previous& one) {
              return one.key == key && one.keeps_turn == keeps;
            };
            if (std::ranges::none_of(previous, is_it) && !outcome_in(game_, next))
              throw Error(
                  "previous_positions() lacks a position that has a move to the given one, or "
                  "gives it with the wrong player to move" +
                  where_it_shows(game_, next) + where_it_shows(game_, position, ", after "));
          }
          previous.clear();
          add_previous(position, previous);
          for (const Previous& one : previous) {
            const std::uint64_t slot = slot_of(one);
            if (slot != Set::no_slot &&
                (!(set_.key_at(slot) == one.key) ||
                 std::ranges::count(moves_within(Stored::position_of(one.key)),
                                    std::pair(position, one.keeps_turn)) == 0)) {
              throw Error(std::string("previous_positions() gives a position that ") +
                          (set_.key_at(slot) == one.key ? "has no move to the given one"
                                                        : "has the number_in_tier() of another") +
                          where_it_shows(game_, position) +
                          where_it_shows(game_, Stored::position_of(one.key), ", after "));
            }
          }
        });
    refuse_changed_rules();
  }

  const G& game_;
  const Set& set_;
  std::uint64_t tier_;
  SolverRun& run_;
  std::vector<Worker> workers_;
};

}  // namespace zugzwang::detail
