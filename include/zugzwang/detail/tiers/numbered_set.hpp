#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include <zugzwang/detail/common/ranked_bits.hpp>
#include <zugzwang/detail/rules/numbers.hpp>
#include <zugzwang/detail/tiers/position_set.hpp>

namespace zugzwang::detail {

/// A tier of a game that numbers its positions, with the members of a PositionSet. While few of its
/// numbers are reached it is such a set. After `switch_to_numbers` it has no keys:
///
///     number      0 1 2 3 4 5 6 7
///     reached     . x x . . x x .
///     goes on     . x . . . x x .     a position where the game is over needs no code
///     slot          0       1 2       the codes, a byte each
///
/// A number then stands in for a bucket, and until `finish` for a slot too.
template <HasNumbers G>
class NumberedSet final : public CodeStore {
  using Hashed = PositionSet<sizeof(typename G::Position)>;

 public:
  using Position = typename G::Position;
  using Key = typename Hashed::Key;
  static constexpr std::uint64_t no_slot = Hashed::no_slot;
  static constexpr std::uint64_t go_on = Hashed::go_on;
  static constexpr unsigned places = Hashed::places;

  /// The game must outlive it. A tier of size 0 is not numbered.
  NumberedSet(Ledger& ledger, const G& game, std::uint64_t tier, std::uint64_t size)
      : ledger_(ledger), game_(game), tier_(tier), size_(size), hashed_(std::in_place, ledger) {}

  [[nodiscard]] bool is_numbered() const { return !hashed_; }
  [[nodiscard]] std::uint64_t numbers() const { return size_; }
  [[nodiscard]] static std::size_t bytes_of(std::size_t buckets) {
    return Hashed::bytes_of(buckets);
  }

  /// It switches once its bits would take little more than that many buckets.
  void resize(std::size_t buckets, SolverRun& run) {
    constexpr std::uint64_t numbers_a_byte = 8;
    if (size_ > 0 && size_ / numbers_a_byte <= bytes_of(buckets)) switch_to_numbers();
    if (hashed_) hashed_->resize(buckets, run);
  }

  void switch_to_numbers() {
    if (!hashed_) return;
    reached_ = CountedBlock(ledger_, (size_ + 63) / 64 * sizeof(std::uint64_t));
    going_on_ = RankedBits(ledger_, size_);
    hashed_->for_each(0, hashed_->bucket_count(), [&](std::uint64_t slot, const Key& key) {
      const std::uint64_t number = number_in(game_, std::bit_cast<Position>(key), size_);
      if (!reach(number)) refuse_number(game_, std::bit_cast<Position>(key));
      if (hashed_->code(slot) == unknown_code) going_on_.add(number);
    });
    hashed_.reset();
  }

  /// Once all its positions are in.
  void finish() {
    if (hashed_) return;
    slots_ = going_on_.count(ledger_);
    codes_.reserve(ledger_, slots_, UINT8_MAX);
    is_finished_ = true;
  }

  [[nodiscard]] std::size_t bucket_count() const {
    return hashed_ ? hashed_->bucket_count() : going_on_.lines();
  }
  [[nodiscard]] std::uint64_t slot_count() const {
    return hashed_ ? hashed_->slot_count() : slots_;
  }

  [[nodiscard]] std::size_t home_of(const Key& key) const {
    return hashed_ ? hashed_->home_of(key) : number_in(game_, std::bit_cast<Position>(key), size_);
  }
  /// The same for a position that no move may have led to. Nothing if it has no number.
  [[nodiscard]] std::optional<std::size_t> home_of_any(const Key& key) const {
    if (hashed_) return hashed_->home_of(key);
    const auto number =
        static_cast<std::uint64_t>(game_.number_in_tier(std::bit_cast<Position>(key)));
    return number < size_ ? std::optional(number) : std::nullopt;
  }
  [[nodiscard]] std::size_t after(std::size_t bucket) const {
    return hashed_ ? hashed_->after(bucket) : bucket;
  }

  void prefetch(std::size_t bucket) const {
    if (hashed_) {
      hashed_->prefetch(bucket);
    } else if (!is_finished_) {
      __builtin_prefetch(&word_of(bucket));
    } else if (slots_ < size_) {
      going_on_.prefetch(bucket);
    } else {
      codes_.prefetch(bucket);
    }
  }

  /// In a numbered set, a position where the game is over has `no_slot` too.
  [[nodiscard]] std::uint64_t find_in(std::size_t bucket, const Key& key) const {
    if (hashed_) return hashed_->find_in(bucket, key);
    return slots_ == size_ ? bucket : going_on_.rank(bucket);
  }

  std::uint64_t insert_in(std::size_t bucket, const Key& key) {
    if (hashed_) return hashed_->insert_in(bucket, key);
    return reach(bucket) ? bucket : no_slot;
  }

  /// Of any position, or `unknown_code` if the set lacks it.
  [[nodiscard]] Code code_of(const Key& key) const {
    if (hashed_) return hashed_->code_of(key);
    const std::optional<std::size_t> number = home_of_any(key);
    if (!number || !is_reached(*number)) return unknown_code;
    const std::uint64_t slot = find_in(*number, key);
    return slot != no_slot ? code(slot) : result_in(game_, std::bit_cast<Position>(key));
  }

  /// Those that have a slot.
  template <class Visit>
  void for_each(std::size_t first, std::size_t end, const Visit& visit) const {
    if (hashed_) return hashed_->for_each(first, end, visit);
    going_on_.for_each(first, end, [&](std::uint64_t slot, std::uint64_t number) {
      visit(slot, key_numbered(number));
    });
  }

  template <class Visit>
  void for_each_slot(std::size_t first, std::size_t end, const Visit& visit) const {
    if (hashed_) return hashed_->for_each_slot(first, end, visit);
    going_on_.for_each(first, end,
                       [&](std::uint64_t slot, std::uint64_t /*number*/) { visit(slot); });
  }

  /// Calls `visit(key, code)` for at least each position whose code is no less than that.
  template <class Visit>
  void for_each_code(Code least, const Visit& visit) const {
    if (hashed_) return hashed_->for_each_code(least, visit);
    going_on_.for_each(0, going_on_.lines(), [&](std::uint64_t slot, std::uint64_t number) {
      if (code(slot) >= least) visit(key_numbered(number), code(slot));
    });
    for (std::uint64_t first = 0; first < size_ && least <= detail::code_of(true, 0); first += 64) {
      for (std::uint64_t bits = word_of(first); bits != 0; bits &= bits - 1) {
        const std::uint64_t number = first + std::countr_zero(bits);
        if (going_on_.rank(number) != RankedBits::no_rank) continue;
        const Key key = key_numbered(number);
        visit(key, result_in(game_, std::bit_cast<Position>(key)));
      }
    }
  }

  /// Its codes, if each number has one of a byte; and else nothing.
  [[nodiscard]] std::span<std::uint8_t> byte_for_each_number() const {
    if (hashed_ || slots_ < size_ || codes_.holds(UINT8_MAX + 1)) return {};
    return {codes_.visit([](auto* codes) { return reinterpret_cast<std::uint8_t*>(codes); }),
            size_};
  }

  [[nodiscard]] bool is_filled(std::uint64_t slot) const {
    return !hashed_ || hashed_->is_filled(slot);
  }
  [[nodiscard]] Key key_at(std::uint64_t slot) const {
    if (hashed_) return hashed_->key_at(slot);
    return key_numbered(slots_ == size_ ? slot : going_on_.member_of_rank(slot));
  }

  [[nodiscard]] Code code(std::uint64_t slot) const override {
    return hashed_ ? hashed_->code(slot) : codes_[slot];
  }
  /// A numbered set has one thread for each slot.
  [[nodiscard]] Code narrow_code(std::uint64_t slot) const {
    return hashed_ ? hashed_->narrow_code(slot) : codes_[slot];
  }

  void set_code(std::uint64_t slot, Code code) override {
    if (hashed_) {
      hashed_->set_code(slot, code);
    } else if (is_finished_) {
      codes_.set(slot, code);
    } else if (code == unknown_code) {
      going_on_.add(slot);
    }
  }

  void prefetch_code(std::uint64_t slot) const override {
    if (hashed_) hashed_->prefetch_code(slot);
    if (!hashed_) codes_.prefetch(slot);
  }
  void allow_codes(Code largest) override {
    if (hashed_) hashed_->allow_codes(largest);
    if (!hashed_) codes_.reserve(ledger_, slots_, largest);
  }
  [[nodiscard]] bool allows(Code code) const {
    return hashed_ ? hashed_->allows(code) : codes_.holds(code);
  }

 private:
  [[nodiscard]] std::uint64_t& word_of(std::uint64_t number) const {
    return reached_.as<std::uint64_t>()[number / 64];
  }
  [[nodiscard]] bool is_reached(std::uint64_t number) const {
    return (std::atomic_ref(word_of(number)).load(std::memory_order_relaxed) >> number % 64 & 1) !=
           0;
  }
  /// False if it was reached before.
  bool reach(std::uint64_t number) {
    const std::uint64_t bit = std::uint64_t{1} << number % 64;
    return !is_reached(number) &&
           (std::atomic_ref(word_of(number)).fetch_or(bit, std::memory_order_relaxed) & bit) == 0;
  }

  [[nodiscard]] Key key_numbered(std::uint64_t number) const {
    const std::optional<Position> position = game_.position_in_tier(tier_, number);
    if (!position) [[unlikely]]
      throw Error("position_in_tier() gives nothing for the number_in_tier() of a position");
    return std::bit_cast<Key>(*position);
  }

  Ledger& ledger_;
  const G& game_;
  std::uint64_t tier_;
  std::uint64_t size_;
  std::optional<Hashed> hashed_;
  CountedBlock reached_;
  RankedBits going_on_;
  std::uint64_t slots_ = 0;
  NarrowArray codes_;
  bool is_finished_ = false;
};

}  // namespace zugzwang::detail
