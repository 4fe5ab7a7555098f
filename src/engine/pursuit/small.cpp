#include "engine/pursuit/small.hpp"

#include "engine/bits/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/pursuit/small.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/bits/mask_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace zugzwang::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr Word bit_if_any(Node node) { return node == no_node ? 0 : bit_of(node); }

/// One player's wins, for as many nodes as a Row has bits. Vectors run down the rows.
template <class Row, Player winner>
class SmallAttractor {
 public:
  static constexpr std::size_t capacity = 8 * sizeof(Row);

  /// Only the rows in `logged` go into the log.
  SmallAttractor(const Row* own_moves, const Row* other_moves, Node size, const Goals& goals,
                 Word logged, SmallDelta*& log)
      : own_moves_(own_moves), logged_(logged) {
    for (std::size_t byte = 0; byte < sizeof(Row); ++byte) {
      for (std::size_t at = 0; at < capacity; at += lanes) {
        constexpr hn::Rebind<std::uint8_t, Tag> low_bytes;
        const auto rows = hn::ShiftRightSame(hn::Load(tag, other_moves + at), 8 * byte);
        hn::StoreU(hn::TruncateTo(low_bytes, rows), low_bytes, other_moves_[byte] + at);
      }
    }
    const Word nodes = low_bits(size);
    // The rows of the nodes that are no goal differ only where the pieces meet.
    const Word usually_open = goals.winnable(winner, word_bits).word(0) & nodes;
    for (Node row = 0; row < capacity; ++row) {
      const Word meeting = bit_of(row) & nodes;
      winner_to_move_[row] = static_cast<Row>(winner == cat_side ? meeting : 0);
      open_[row] = static_cast<Row>(row >= size          ? 0
                                    : winner == cat_side ? usually_open
                                                         : usually_open & ~meeting);
    }
    for (const Node row : {goals.mouse, goals.cat, goals.barred}) {
      if (row == no_node) continue;
      winner_to_move_[row] = static_cast<Row>(goals.won(winner, row).word(0) & nodes);
      open_[row] = static_cast<Row>(goals.winnable(winner, row).word(0) & nodes);
    }
    const auto stuck = static_cast<Row>(forced_into(0));
    for (Node row = 0; row < capacity; ++row)
      loser_to_move_[row] = winner_to_move_[row] | (stuck & open_[row]);
    winner_to_move_frontier_ = note_rows(log, winner_to_move_, 0, winner);
    loser_to_move_frontier_ = note_rows(log, loser_to_move_, 0, opponent(winner));
  }

  [[nodiscard]] bool active() const {
    return (winner_to_move_frontier_ | loser_to_move_frontier_) != 0;
  }

  [[nodiscard]] bool has(const PursuitPosition& position) const {
    const Row row =
        (position.turn == winner ? winner_to_move_ : loser_to_move_)[position.node_of(winner)];
    return (row & bit_of(position.node_of(opponent(winner)))) != 0;
  }

  HWY_INLINE void play_round(std::uint16_t plies, SmallDelta*& log) {
    hn::Vec<Tag> reached[vectors];
    for (auto& vector : reached) vector = hn::Zero(tag);
    for (const Node row : BitsOf(loser_to_move_frontier_)) {
      const auto target = hn::Set(tag, static_cast<Row>(bit_of(row)));
      const auto lost = hn::Set(tag, loser_to_move_[row]);
      for (std::size_t at = 0; at < vectors; ++at) {
        const auto leads_there = hn::TestBit(hn::Load(tag, own_moves_ + at * lanes), target);
        reached[at] = hn::IfThenElse(leads_there, hn::Or(reached[at], lost), reached[at]);
      }
    }
    Word lost_rows = 0;
    for (const Node row : BitsOf(winner_to_move_frontier_)) {
      const Word fresh =
          forced_into(winner_to_move_[row]) & open_[row] & ~Word{loser_to_move_[row]};
      loser_to_move_[row] |= static_cast<Row>(fresh);
      const auto any = static_cast<Word>(fresh != 0);
      lost_rows |= any << row;
      // It is written in any case, which spares a branch.
      *log = {fresh, plies, static_cast<std::uint8_t>(row), opponent(winner)};
      log += any & logged_ >> row;
    }
    loser_to_move_frontier_ = lost_rows;
    HWY_ALIGN Row fresh_rows[capacity];
    for (std::size_t at = 0; at < vectors; ++at) {
      const auto old = hn::Load(tag, winner_to_move_ + at * lanes);
      const auto fresh = hn::AndNot(old, hn::And(reached[at], hn::Load(tag, open_ + at * lanes)));
      hn::Store(hn::Or(old, fresh), tag, winner_to_move_ + at * lanes);
      hn::Store(fresh, tag, fresh_rows + at * lanes);
    }
    winner_to_move_frontier_ = note_rows(log, fresh_rows, plies, winner);
  }

 private:
  using Tag = hn::CappedTag<Row, capacity>;
  static constexpr Tag tag{};
  static constexpr std::size_t lanes = hn::MaxLanes(tag);
  static constexpr std::size_t vectors = capacity / lanes;

  /// Logs and returns the rows that are not empty.
  HWY_INLINE Word note_rows(SmallDelta*& log, const Row* rows, std::uint16_t plies,
                            Player turn) const {
    Word found = 0;
    for (std::size_t at = 0; at < capacity; at += lanes)
      found |= mask_bits(tag, hn::Ne(hn::Load(tag, rows + at), hn::Zero(tag))) << at;
    for (const Node row : BitsOf(found & logged_))
      *log++ = {rows[row], plies, static_cast<std::uint8_t>(row), turn};
    return found;
  }

  /// With a byte for each node, the answer comes out of the fewest vectors.
  [[nodiscard]] HWY_INLINE Word forced_into(Row set) const {
    constexpr hn::CappedTag<std::uint8_t, capacity> bytes;
    Word forced = 0;
    for (std::size_t at = 0; at < capacity; at += hn::MaxLanes(bytes)) {
      auto escapes = hn::Zero(bytes);
      for (std::size_t byte = 0; byte < sizeof(Row); ++byte) {
        const auto outside = hn::Set(bytes, static_cast<std::uint8_t>(~set >> 8 * byte));
        escapes = hn::OrAnd(escapes, outside, hn::Load(bytes, other_moves_[byte] + at));
      }
      forced |= mask_bits(bytes, hn::Eq(escapes, hn::Zero(bytes))) << at;
    }
    return forced;
  }

  HWY_ALIGN Row winner_to_move_[capacity];
  HWY_ALIGN Row loser_to_move_[capacity];
  HWY_ALIGN Row open_[capacity];  // positions that this player can ever win
  HWY_ALIGN std::uint8_t other_moves_[sizeof(Row)][capacity];  // by byte of the row, then by node
  const Row* own_moves_;
  Word logged_;
  Word winner_to_move_frontier_ = 0;  // the rows that the last round changed
  Word loser_to_move_frontier_ = 0;
};

template <class Row, Player winner>
SmallDelta* wins_with_rows(const SmallGraph& mouse_moves, const SmallGraph& cat_moves,
                           const Goals& goals, SmallDelta* log, const PursuitPosition* until) {
  HWY_ALIGN Row mouse_rows[8 * sizeof(Row)];
  HWY_ALIGN Row cat_rows[8 * sizeof(Row)];
  const Word allowed = ~bit_if_any(goals.barred);
  for (std::size_t node = 0; node < 8 * sizeof(Row); ++node) {
    mouse_rows[node] = static_cast<Row>(mouse_moves.rows[node]);
    cat_rows[node] = static_cast<Row>(cat_moves.rows[node] & allowed);
  }
  const Row* const own_rows = winner == mouse_side ? mouse_rows : cat_rows;
  Word logged = ~Word{0};
  if (until != nullptr) {
    const Node own = until->node_of(winner);
    logged = bit_of(own) | (until->turn == winner ? own_rows[own] : 0);
  }
  SmallAttractor<Row, winner> wins(own_rows, winner == mouse_side ? cat_rows : mouse_rows,
                                   mouse_moves.size, goals, logged, log);
  for (std::uint16_t plies = 1; wins.active() && (until == nullptr || !wins.has(*until)); ++plies)
    wins.play_round(plies, log);
  return log;
}

template <Player winner>
SmallDelta* small_wins(const SmallGraph& mouse_moves, const SmallGraph& cat_moves,
                       const Goals& goals, SmallDelta* log, const PursuitPosition* until) {
  const Node size = mouse_moves.size;
  return (size <= 16   ? wins_with_rows<std::uint16_t, winner>
          : size <= 32 ? wins_with_rows<std::uint32_t, winner>
                       : wins_with_rows<Word, winner>)(mouse_moves, cat_moves, goals, log, until);
}

}  // namespace
}  // namespace zugzwang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zugzwang {

std::span<const SmallDelta> small_wins(Player winner, const SmallGraph& mouse_moves,
                                       const SmallGraph& cat_moves, const Goals& goals,
                                       SmallLog& log, const PursuitPosition* until) {
  auto* const kernel = winner == mouse_side ? ZUGZWANG_DISPATCH(small_wins<mouse_side>)
                                            : ZUGZWANG_DISPATCH(small_wins<cat_side>);
  return {log.data(), kernel(mouse_moves, cat_moves, goals, log.data(), until)};
}

}  // namespace zugzwang
#endif
