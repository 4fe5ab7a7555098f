#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <zugzwang/detail/common/key.hpp>
#include <zugzwang/detail/common/narrow_array.hpp>
#include <zugzwang/detail/values/cycle_solver.hpp>

namespace zugzwang::detail {

/// Positions with their codes, in a hash table of buckets. With positions of 8 bytes a bucket is
/// one cache line, so a look-up mostly costs one miss:
///
///     | 7 codes | count | key 0 | key 1 | key 2 | key 3 | key 4 | key 5 | key 6 |
///
/// With positions of 4 bytes, a line has room for 12. A key whose bucket is full goes to the next.
/// A slot is `stride` x bucket + place. A code past one byte
/// is kept in an array beside. Threads may insert at once, or look up and set codes at once.
template <std::size_t key_bytes>
class PositionSet final : public CodeStore {
 public:
  using Key = detail::Key<key_bytes>;
  static constexpr std::uint64_t no_slot = UINT64_MAX;
  static constexpr std::uint64_t go_on = UINT64_MAX - 1;
  static constexpr unsigned places = key_bytes == 4 ? 12 : 7;
  static constexpr unsigned stride = std::bit_ceil(places);

  explicit PositionSet(Ledger& ledger) : ledger_(ledger) {}

  [[nodiscard]] static constexpr bool is_numbered() { return false; }
  [[nodiscard]] std::size_t bucket_count() const { return bucket_count_; }
  [[nodiscard]] std::uint64_t slot_count() const { return stride * bucket_count_; }
  [[nodiscard]] static std::size_t bytes_of(std::size_t buckets) {
    return buckets * sizeof(Bucket);
  }

  /// The bucket where a search for the key starts.
  [[nodiscard]] std::size_t home_of(const Key& key) const { return home_of(key, bucket_count_); }
  [[nodiscard]] std::optional<std::size_t> home_of_any(const Key& key) const {
    return home_of(key);
  }
  [[nodiscard]] std::size_t after(std::size_t bucket) const {
    return bucket + 1 == bucket_count_ ? 0 : bucket + 1;
  }

  void prefetch(std::size_t bucket) const {
    constexpr std::size_t wanted = std::min<std::size_t>(sizeof(Bucket), 256);
    const char* const first = reinterpret_cast<const char*>(buckets() + bucket);
    for (std::size_t at = 0; at < wanted; at += 64) __builtin_prefetch(first + at);
    // A bucket of another size may reach into one more cache line.
    if constexpr (sizeof(Bucket) % 64 != 0) __builtin_prefetch(first + wanted - 1);
  }

  /// The key's slot, or `no_slot` if the set lacks it, or `go_on` if a later bucket may have it.
  [[nodiscard]] std::uint64_t find_in(std::size_t bucket, const Key& key) const {
    const Bucket& held = buckets()[bucket];
    const unsigned place = held.place_of(key, held.count);
    const std::uint64_t missing = held.count < places ? no_slot : go_on;
    return place < held.count ? stride * bucket + place : missing;
  }

  /// `unknown_code` if the set lacks it.
  [[nodiscard]] Code code_of(const Key& key) const {
    for (std::size_t bucket = home_of(key);; bucket = after(bucket)) {
      const std::uint64_t slot = find_in(bucket, key);
      if (slot != go_on) return slot == no_slot ? unknown_code : code(slot);
    }
  }

  /// The key's slot if it is new, or `no_slot` if it is not, or `go_on` if this bucket is full.
  std::uint64_t insert_in(std::size_t bucket, const Key& key) {
    constexpr std::uint8_t locked = 0x80;
    Bucket& held = buckets()[bucket];
    const std::atomic_ref<std::uint8_t> count(held.count);
    while (true) {
      std::uint8_t seen = count.load(std::memory_order_acquire);
      if (seen >= locked) continue;
      if (held.has_while_filling(key, seen)) return no_slot;
      if (seen == places) return go_on;
      if (count.compare_exchange_weak(seen, locked, std::memory_order_acquire)) {
        held.keys[seen] = key;
        count.store(seen + 1, std::memory_order_release);
        return stride * bucket + seen;
      }
    }
  }

  /// Calls `visit(slot, key)` for each position of those buckets.
  template <class Visit>
  void for_each(std::size_t first, std::size_t end, const Visit& visit) const {
    for (std::size_t bucket = first; bucket < end; ++bucket) {
      const Bucket& held = buckets()[bucket];
      for (unsigned place = 0; place < held.count; ++place)
        visit(stride * bucket + place, held.keys[place]);
    }
  }

  template <class Visit>
  void for_each_slot(std::size_t first, std::size_t end, const Visit& visit) const {
    for_each(first, end, [&](std::uint64_t slot, const Key& /*key*/) { visit(slot); });
  }

  /// Calls `visit(key, code)` for each position whose code is no less than that.
  template <class Visit>
  void for_each_code(Code least, const Visit& visit) const {
    for_each(0, bucket_count_, [&](std::uint64_t slot, const Key& key) {
      if (code(slot) >= least) visit(key, code(slot));
    });
  }

  [[nodiscard]] bool is_filled(std::uint64_t slot) const {
    return slot % stride < buckets()[slot / stride].count;
  }
  [[nodiscard]] const Key& key_at(std::uint64_t slot) const {
    return buckets()[slot / stride].keys[slot % stride];
  }

  [[nodiscard]] Code code(std::uint64_t slot) const override {
    const std::uint8_t narrow = narrow_code(slot);
    return narrow == wide ? wide_codes_[slot] : narrow;
  }

  /// Safe while another thread sets the code. A wide one reads as `wide`.
  [[nodiscard]] std::uint8_t narrow_code(std::uint64_t slot) const {
    return std::atomic_ref(buckets()[slot / stride].codes[slot % stride])
        .load(std::memory_order_relaxed);
  }

  void set_code(std::uint64_t slot, Code code) override {
    if (code >= wide) wide_codes_.set(slot, code);
    std::atomic_ref(buckets()[slot / stride].codes[slot % stride])
        .store(static_cast<std::uint8_t>(std::min<Code>(code, wide)), std::memory_order_relaxed);
  }

  void prefetch_code(std::uint64_t slot) const override {
    __builtin_prefetch(buckets() + slot / stride);
  }

  void allow_codes(Code largest) override {
    if (largest >= wide) wide_codes_.reserve(ledger_, slot_count(), largest);
  }

  [[nodiscard]] bool allows(Code code) const { return code < wide || wide_codes_.holds(code); }

  /// Moves the positions to a new number of buckets, before any code is wide.
  /// Buckets are in the order of the hashes, so each task reads one run of the old and writes one
  /// of the new. It frees its old run at once, and so the two are never both held.
  void resize(std::size_t new_count, SolverRun& run) {
    constexpr std::size_t bytes_a_task = 4 << 20;
    const std::size_t a_task = std::bit_floor(bytes_a_task / sizeof(Bucket) + 1);
    const std::size_t tasks = (bucket_count_ + a_task - 1) / a_task;
    block_.reservation.set(0);
    CountedBlock old = std::exchange(block_, CountedBlock(ledger_, bytes_of(new_count)));
    const std::size_t old_count = std::exchange(bucket_count_, new_count);
    std::vector<std::vector<std::pair<Key, std::uint8_t>>> strays(tasks);
    run.for_each_task(tasks, [&](std::size_t task, unsigned /*worker*/) {
      const std::size_t first = task * a_task;
      const std::size_t end = std::min(first + a_task, old_count);
      const auto scaled = [&](std::size_t bucket) {
        return static_cast<std::size_t>(Wide{bucket} * new_count / old_count);
      };
      move_run({old.as<Bucket>() + first, end - first}, scaled(first), scaled(end), strays[task]);
      release_pages(old.as<Bucket>() + first, bytes_of(end - first));
      run.advance(0, 0);
    });
    for (const auto& list : strays) {
      for (const auto& [key, code] : list) {
        std::uint64_t slot = go_on;
        for (std::size_t bucket = home_of(key); slot == go_on; bucket = after(bucket))
          slot = insert_in(bucket, key);
        set_code(slot, code);
      }
    }
  }

 private:
  __extension__ using Wide = unsigned __int128;
  using Lanes = std::int32_t __attribute__((vector_size(16)));
  static constexpr std::uint8_t wide = UINT8_MAX;

  struct Bucket {
    std::array<std::uint8_t, places> codes;
    std::uint8_t count;
    alignas(places == 12 ? 16 : 1) std::array<Key, places> keys;

    /// A lane is all ones if its place, of the four from `first`, holds the key. Keys have 4 bytes.
    [[nodiscard]] Lanes matches_from(unsigned first, const Key& key) const {
      Lanes held;
      std::memcpy(&held, &keys[first], sizeof held);
      return held == std::bit_cast<std::int32_t>(key);
    }
    static unsigned or_of_lanes(Lanes lanes) {
      const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
      return static_cast<std::uint32_t>((low | high) >> 32 | low | high);
    }

    /// The key's place if it is among the first `filled`, and otherwise no lower than that.
    [[nodiscard]] unsigned place_of(const Key& key, unsigned filled) const {
      if constexpr (places == 12) {
        Lanes found{};
#pragma GCC unroll 3
        for (int first = 0; first < 12; first += 4) {
          const Lanes ends = Lanes{1, 2, 3, 4} + first;
          found |= matches_from(first, key) & (ends <= static_cast<int>(filled)) & ends;
        }
        return or_of_lanes(found) - 1;
      } else if constexpr (key_bytes <= sizeof(std::uint64_t)) {
        // Comparing with every place costs less than one mispredicted branch. What a place past
        // `filled` holds changes nothing.
        unsigned matches = 1 << places;
#pragma GCC unroll 7
        for (unsigned place = 0; place < places; ++place)
          matches |= unsigned{keys[place] == key} << place;
        return static_cast<unsigned>(std::countr_zero(matches));
      } else {
        return static_cast<unsigned>(std::find(keys.begin(), keys.begin() + filled, key) -
                                     keys.begin());
      }
    }

    /// Whether the key is among the first `filled`. Another thread may be writing any later place,
    /// so an earlier one is read again in its stead.
    [[nodiscard]] bool has_while_filling(const Key& key, unsigned filled) const {
      if constexpr (places == 12) {
        if (filled < 4)
          return std::find(keys.begin(), keys.begin() + filled, key) < keys.begin() + filled;
        return or_of_lanes(matches_from(0, key) | matches_from(std::min(4U, filled - 4), key) |
                           matches_from(filled - 4, key)) != 0;
      } else if constexpr (key_bytes <= sizeof(std::uint64_t)) {
        // Looking these up takes fewer instructions than working them out.
        static constexpr auto safe_places = [] {
          std::array<std::array<std::uint8_t, places + 1>, places + 1> table{};
          for (std::uint8_t size = 0; size <= places; ++size)
            for (std::uint8_t place = 0; place < size; ++place) table[size][place] = place;
          return table;
        }();
        if (filled == 0) return false;
        const auto& safe = safe_places[filled];
        unsigned matches = 0;
#pragma GCC unroll 6
        for (unsigned place = 1; place < places; ++place)
          matches |= unsigned{keys[safe[place]] == key};
        return (matches | unsigned{keys[0] == key}) != 0;
      } else {
        return place_of(key, filled) < filled;
      }
    }
  };

  [[nodiscard]] Bucket* buckets() const { return block_.as<Bucket>(); }
  static std::size_t home_of(const Key& key, std::size_t buckets) {
    return static_cast<std::size_t>(Wide{key.hash()} * buckets >> 64);
  }

  /// A key that belongs outside the buckets from `first` to `end` is left among the strays.
  void move_run(std::span<const Bucket> from, std::size_t first, std::size_t end,
                std::vector<std::pair<Key, std::uint8_t>>& strays) {
    Bucket* const to = buckets();
    const std::size_t count = bucket_count_;
    for (const Bucket& held : from) {
      for (unsigned place = 0, filled = held.count; place < filled; ++place) {
        const Key key = held.keys[place];
        std::size_t bucket = home_of(key, count);
        while (bucket >= first && bucket < end && to[bucket].count == places) ++bucket;
        if (bucket < first || bucket >= end) {
          strays.emplace_back(key, held.codes[place]);
          continue;
        }
        const unsigned free = to[bucket].count++;
        to[bucket].keys[free] = key;
        to[bucket].codes[free] = held.codes[place];
      }
    }
  }

  Ledger& ledger_;
  CountedBlock block_;
  std::size_t bucket_count_ = 0;
  NarrowArray wide_codes_;
};

}  // namespace zugzwang::detail
