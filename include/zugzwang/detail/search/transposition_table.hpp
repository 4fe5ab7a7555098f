#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

#include <zugzwang/detail/common/heap_bytes.hpp>
#include <zugzwang/detail/common/key.hpp>
#include <zugzwang/detail/common/ledger.hpp>
#include <zugzwang/detail/common/solver_run.hpp>
#include <zugzwang/detail/rules/contract.hpp>
#include <zugzwang/detail/rules/promises.hpp>
#include <zugzwang/detail/search/known_endings.hpp>

namespace zugzwang::detail {

/// What a search has proved of some positions. `Known` is such as a pair of bounds; as it is made
/// it says nothing, and `add` joins two. Each entry holds its whole position, since a collision of
/// hashes would be a wrong answer. A full bucket forgets the entry with the least work behind it.
/// Threads may find and store at once, if the game is a LargeGame.
template <Solvable G, class Known>
class TranspositionTable {
 public:
  using Position = typename G::Position;
  using Knowledge = Known;

  TranspositionTable(const G& game, Ledger& ledger)
      : game_(game), ledger_(ledger), reservation_(ledger) {}
  TranspositionTable(const TranspositionTable&) = delete;
  TranspositionTable& operator=(const TranspositionTable&) = delete;
  ~TranspositionTable() { clear(); }

  /// What is known beside it, if anything. It changes only between turns of a search.
  const KnownEndings<G>* endings = nullptr;

  /// It grows no further than that from now on, or with 0 to most of the ledger's limit.
  void keep_within(std::size_t bytes) {
    most_bytes_ = bytes;
    is_at_limit_ = false;
  }

  /// Forgets all, and gives back its memory.
  void clear() {
    if constexpr (!std::is_trivially_destructible_v<Position>) {
      for (Bucket& bucket : buckets()) {
        for (Entry& entry : bucket) forget(entry);
      }
    }
    block_.reset();
    count_ = heap_room_ = filled = 0;
    is_at_limit_ = false;
    reservation_.set(0);
  }

  static std::uint64_t hash(const Position& position) {
    if constexpr (Large<G>) {
      return hash_of_bytes(position);
    } else {
      return hash_of(position);
    }
  }

  void prefetch(std::uint64_t hash) const {
    const char* const first = reinterpret_cast<const char*>(&bucket_of(hash));
    __builtin_prefetch(first);
    if constexpr (sizeof(Bucket) != 64) __builtin_prefetch(first + sizeof(Bucket) - 1);
  }

  [[nodiscard]] Known find(const Position& position, std::uint64_t hash) const {
    Bucket& bucket = bucket_of(hash);
    for (Entry& entry : bucket) {
      // Most look-ups end here, and so take no lock.
      if (std::atomic_ref(entry.tag).load(std::memory_order_relaxed) != tag_of(hash)) continue;
      const Lock lock(bucket, is_shared);
      if (holds(entry, position)) return entry.known;
    }
    return {};
  }

  /// Once it has outgrown the processor's caches, a few nodes cost less to repeat than to keep.
  [[nodiscard]] bool is_worth_an_entry(std::uint64_t nodes) const {
    constexpr std::size_t cache_bytes = 32 << 20;
    constexpr std::uint64_t fewest_nodes = 4;  // 8 made Connect Four slower, and Kalah no faster
    return nodes >= fewest_nodes || count_ * sizeof(Bucket) <= cache_bytes;
  }

  /// `nodes` were searched to prove it. Returns whether that made a new entry.
  bool store(const Position& position, std::uint64_t hash, Known known, std::uint64_t nodes) {
    Bucket& bucket = bucket_of(hash);
    const Lock lock(bucket, is_shared);
    const auto work = static_cast<std::uint8_t>(std::bit_width(nodes | 1));
    for (Entry& entry : bucket) {
      if (entry.tag != tag_of(hash) || !holds(entry, position)) continue;
      entry.known.add(known);
      entry.work = std::max(entry.work, work);
      return false;
    }
    Entry& entry = *std::ranges::min_element(bucket, {}, &Entry::work);
    forget(entry);
    if (!has_heap_for(position, bucket)) return false;
    fill(entry, position, hash, known, work);
    return true;
  }

  /// Doubles the table, if it may, once two thirds of its places are `filled`. No thread may be
  /// using it, and those of the run help if it `is_shared`.
  void grow(SolverRun& run) {
    if (count_ > 0 && (is_at_limit_ || 3 * filled < 2 * count_ * ways)) return;
    const std::size_t wanted = std::max(2 * count_, first_bytes / sizeof(Bucket) + 1);
    // Twice the places will hold twice the memory of their own.
    const double bytes_a_bucket = sizeof(Bucket) + (count_ > 0 ? 2.0 * heap_ / count_ : 0);
    const std::size_t count = std::llround(allowed_bytes(wanted * bytes_a_bucket) / bytes_a_bucket);
    is_at_limit_ = count < wanted;
    if (count > count_ || count_ == 0) resize(std::max<std::size_t>(count, 1), run);
  }

  /// Grows an empty table until that many entries fit, if it may.
  void make_room_for(std::uint64_t entries) {
    const Settings alone{.threads = 1};
    SolverRun run(alone, ledger_);
    filled = entries;
    for (std::size_t before = SIZE_MAX; std::exchange(before, count_) != count_;) grow(run);
    filled = 0;
  }

  /// Calls `visit(position, known, work)` for each entry. No thread may be storing.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const Bucket& bucket : buckets()) {
      for (const Entry& entry : bucket) {
        if (entry.work != 0) visit(entry.position, entry.known, entry.work);
      }
    }
  }

  /// Then it must `grow` before it is used.
  [[nodiscard]] bool is_empty() const { return count_ == 0; }
  [[nodiscard]] bool is_at_limit() const { return is_at_limit_; }

  /// Whether several threads are using it.
  bool is_shared = false;
  /// Whether it is saved after a stop, which must then lose no entry.
  bool is_saved = false;
  /// Its threads count their new entries, and add them up here. Those that push out others count
  /// too, so that a few positions that keep doing so make it grow.
  std::uint64_t filled = 0;

 private:
  struct Entry {
    Entry() = delete;  // entries begin as zero bytes
    ~Entry() = delete;

    union {
      Position position;
    };
    std::uint8_t work;       // the bits of its count of nodes; 0 if it is empty
    std::uint8_t tag;        // a part of the hash
    std::uint8_t is_locked;  // in the first entry, for the whole bucket
    Known known;
  };

  /// With positions of 8 bytes and bounds on plies, a bucket is one cache line.
  static constexpr std::size_t ways = sizeof(Entry) <= 16 ? 4 : sizeof(Entry) <= 21 ? 3 : 2;
  static constexpr std::size_t first_bytes = 32 << 10;
  /// One that nearly fills a line is padded to it, so that a look-up waits for only that line.
  static constexpr bool is_one_line = ways * sizeof(Entry) > 48 && ways * sizeof(Entry) <= 64;
  struct alignas(is_one_line ? 64 : alignof(Entry)) Bucket : std::array<Entry, ways> {};

  class Lock {
   public:
    Lock(Bucket& bucket, bool is_needed)
        : flag_(bucket[0].is_locked), is_held_(Large<G> && is_needed) {
      while (is_held_ && flag_.exchange(1, std::memory_order_acquire) != 0) {
      }
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
      if (is_held_) flag_.store(0, std::memory_order_release);
    }

   private:
    std::atomic_ref<std::uint8_t> flag_;
    bool is_held_;
  };

  [[nodiscard]] std::span<Bucket> buckets() const {
    return {static_cast<Bucket*>(block_.get()), count_};
  }
  [[nodiscard]] Bucket& bucket_of(std::uint64_t hash) const {
    __extension__ using Wide = unsigned __int128;
    return buckets()[static_cast<std::size_t>(Wide{hash} * count_ >> 64)];
  }

  static std::uint8_t tag_of(std::uint64_t hash) { return static_cast<std::uint8_t>(hash >> 24); }

  [[nodiscard]] bool holds(const Entry& entry, const Position& position) const {
    if constexpr (Large<G>) {
      return std::memcmp(&entry.position, &position, sizeof position) == 0 && entry.work != 0;
    } else {
      if (entry.work == 0 || !(entry.position == position)) return false;
      if (!are_identical(entry.position, position) &&
          turn_in(game_, entry.position) != turn_in(game_, position))
        refuse_loose_equality("turn()");
      return true;
    }
  }

  /// What a position holds outside its entry. One from Python has an estimate for this alone.
  static std::size_t kept_bytes(const Position& position) {
    if constexpr (requires { position.kept_bytes(); }) return position.kept_bytes();
    return std::is_trivially_destructible_v<Position> ? 0 : heap_bytes(position);
  }

  void fill(Entry& entry, const Position& position, std::uint64_t hash, const Known& known,
            std::uint8_t work) {
    std::construct_at(&entry.position, position);
    entry.known = known;
    entry.work = work;
    std::atomic_ref(entry.tag).store(tag_of(hash), std::memory_order_relaxed);
    if constexpr (!std::is_trivially_destructible_v<Position>) heap_ += kept_bytes(entry.position);
  }

  void forget(Entry& entry) {
    if (std::exchange(entry.work, 0) == 0) return;
    if constexpr (!std::is_trivially_destructible_v<Position>) heap_ -= kept_bytes(entry.position);
    std::destroy_at(&entry.position);
  }

  /// For the memory that a position holds outside its entry. It may empty the bucket for that.
  bool has_heap_for(const Position& position, Bucket& bucket) {
    const std::size_t needed = kept_bytes(position);
    if (needed == 0 || heap_ + needed <= heap_room_) return true;
    const std::size_t own = count_ * sizeof(Bucket);
    const std::size_t wanted = own + (heap_ + needed) * 9 / 8;
    heap_room_ = std::max(allowed_bytes(wanted), own + heap_room_) - own;
    reserve_for(count_);
    for (Entry& entry : bucket) {
      if (heap_ + needed > heap_room_) forget(entry);
    }
    return heap_ + needed <= heap_room_;
  }

  /// A single bucket is allowed under any limit.
  void reserve_for(std::size_t count) {
    reservation_.set((count > 1 ? count * sizeof(Bucket) : 0) + heap_room_);
  }

  /// As many of the `wanted` as the table may have. An eighth of the limit is left for the stacks.
  std::size_t allowed_bytes(std::size_t wanted) {
    if (most_bytes_ == 0 && !ledger_.has_room_for(wanted + wanted / 7))
      most_bytes_ = ledger_.limit() / 8 * 7 + 1;
    return most_bytes_ == 0 ? wanted : std::min(wanted, most_bytes_);
  }

  /// Buckets are in the order of the hashes, so the old ones are freed as the new ones fill.
  void resize(std::size_t count, SolverRun& run) {
    constexpr std::size_t a_step = std::bit_floor((4 << 20) / sizeof(Bucket) + 1);
    // A small one is freed only as a whole, and is soon filled again.
    if (count_ <= 4 * a_step && !ledger_.has_room_for(count * sizeof(Bucket))) {
      const bool was_at_limit = is_at_limit_;
      clear();
      is_at_limit_ = was_at_limit;
    }
    reserve_for(count);
    const std::span<Bucket> old = buckets();
    const ZeroedBlock old_block = std::exchange(block_, allocate_zeroed(count * sizeof(Bucket)));
    count_ = count;
    const auto take_step = [&](std::size_t number, unsigned /*worker*/) {
      // Plain entries may simply be lost. The others must be destroyed, which takes as long.
      if (std::is_trivially_destructible_v<Position> && !is_saved) run.check_stop();
      const std::size_t first = number * a_step;
      const std::span<Bucket> step = old.subspan(first, std::min(a_step, old.size() - first));
      for (Bucket& bucket : step) {
        for (Entry& entry : bucket) move_in(entry);
      }
      release_pages(step.data(), step.size_bytes());
    };
    const std::size_t steps = (old.size() + a_step - 1) / a_step;
    // Tasks end at a stop, which would lose entries of a table that is saved.
    if (is_shared && !is_saved) return run.for_each_task(steps, take_step);
    for (std::size_t number = 0; number < steps; ++number) take_step(number, 0);
  }

  void move_in(Entry& entry) {
    if (entry.work == 0) return;
    const std::uint64_t its_hash = hash(entry.position);
    Bucket& bucket = bucket_of(its_hash);
    const Lock lock(bucket, is_shared);
    Entry& place = *std::ranges::min_element(bucket, {}, &Entry::work);
    forget(place);
    fill(place, entry.position, its_hash, entry.known, entry.work);
    forget(entry);
  }

  const G& game_;
  Ledger& ledger_;
  std::size_t most_bytes_ = 0;
  Reservation reservation_;
  ZeroedBlock block_;
  std::size_t count_ = 0;
  bool is_at_limit_ = false;
  std::size_t heap_ = 0;
  std::size_t heap_room_ = 0;
};

}  // namespace zugzwang::detail
