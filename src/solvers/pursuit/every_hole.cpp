#include "solvers/pursuit/every_hole.hpp"

#include <algorithm>

#include "solvers/bits/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/pursuit/every_hole.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace zugzwang::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

using Row = std::uint16_t;
constexpr std::size_t most = EveryHole::max_nodes;
using Tag = hn::CappedTag<Row, most>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;

HWY_INLINE Vector in_every_lane(Word bits) { return hn::Set(tag, static_cast<Row>(bits)); }
HWY_INLINE bool is_empty(Vector bits) { return hn::AllTrue(tag, hn::Eq(bits, hn::Zero(tag))); }

/// Rounds are full sweeps: with so few nodes, that costs less than the branches of a frontier.
class Sweeps {
 public:
  HWY_INLINE explicit Sweeps(const SmallGraph& graph) : size_(graph.size) {
    for (Node node = 0; node < size_; ++node) {
      moves_[node] = in_every_lane(graph.rows[node]);
      bits_[node] = in_every_lane(bit_of(node));
      for (const Node target : BitsOf(graph.rows[node])) {
        // Turned round, so that arcs in a row write to different places.
        arcs_[arc_count_++] = {static_cast<std::uint8_t>(target), static_cast<std::uint8_t>(node)};
      }
    }
  }

  /// `holes` has one bit in each lane that is in use.
  HWY_INLINE void add_wins(Player winner, Vector holes, const CatMouse::Options& options,
                           EveryHole& all) {
    const Vector nodes =
        hn::IfThenZeroElse(hn::Eq(holes, hn::Zero(tag)), in_every_lane(low_bits(size_)));
    const Vector barred = options.cat_enters_hole ? hn::Zero(tag) : holes;
    const Vector no_escape = winner == CatMouse::mouse ? barred : hn::Zero(tag);
    const Vector stuck = trapped_by(no_escape);
    for (Node row = 0; row < size_; ++row) {
      const Vector own = bits_[row];
      const Vector apart = hn::AndNot(hn::Or(own, holes), nodes);
      starts_[row] = hn::IfThenZeroElse(hn::Eq(holes, own), apart);
      if (winner == CatMouse::mouse) {
        open_[row] = hn::AndNot(hn::Or(own, barred), nodes);
        won_[row] = hn::IfThenElseZero(hn::Eq(holes, own), open_[row]);
      } else {
        open_[row] = hn::IfThenZeroElse(hn::Eq(barred, own), hn::Or(apart, hn::And(own, nodes)));
        won_[row] = hn::And(open_[row], own);
      }
      lost_[row] = hn::Or(won_[row], hn::And(stuck, open_[row]));
    }
    const bool winner_opens = options.first == winner;
    std::uint64_t plies = 1;
    for (bool new_start = false; sweep(no_escape, winner_opens, new_start); ++plies) {
      all.plies = std::max(all.plies, new_start ? plies : 0);
    }
    Vector count = hn::Zero(tag);
    for (Node row = 0; row < size_; ++row) {
      count = hn::Add(
          count, hn::PopulationCount(hn::And(winner_opens ? won_[row] : lost_[row], starts_[row])));
    }
    all.starts[static_cast<std::size_t>(winner)] += hn::GetLane(hn::SumOfLanes(tag, count));
  }

 private:
  [[nodiscard]] HWY_INLINE Vector trapped_by(Vector set) const {
    Vector trapped = hn::Zero(tag);
    for (Node node = 0; node < size_; ++node) {
      const auto no_way_out = hn::Eq(hn::AndNot(set, moves_[node]), hn::Zero(tag));
      trapped = hn::Or(trapped, hn::IfThenElseZero(no_way_out, bits_[node]));
    }
    return trapped;
  }

  /// False if it adds nothing.
  HWY_INLINE bool sweep(Vector no_escape, bool winner_opens, bool& new_start) {
    Vector reached[most];
    for (Node row = 0; row < size_; ++row) reached[row] = won_[row];
    for (std::size_t arc = 0; arc < arc_count_; ++arc) {
      const auto [from, to] = arcs_[arc];
      reached[from] = hn::Or(reached[from], lost_[to]);
    }
    Vector news = hn::Zero(tag);
    Vector new_starts = hn::Zero(tag);
    for (Node row = 0; row < size_; ++row) {
      const Vector losses =
          hn::AndNot(lost_[row], hn::And(trapped_by(hn::Or(won_[row], no_escape)), open_[row]));
      const Vector wins = hn::AndNot(won_[row], hn::And(reached[row], open_[row]));
      lost_[row] = hn::Or(lost_[row], losses);
      won_[row] = hn::Or(won_[row], wins);
      news = hn::Or(news, hn::Or(wins, losses));
      new_starts = hn::Or(new_starts, hn::And(winner_opens ? wins : losses, starts_[row]));
    }
    new_start = !is_empty(new_starts);
    return !is_empty(news);
  }

  struct Arc {
    std::uint8_t from, to;
  };

  // Only the first `size_` of each are set.
  Vector moves_[most], bits_[most], open_[most], starts_[most], won_[most], lost_[most];
  Arc arcs_[most * most];
  std::size_t arc_count_ = 0;
  Node size_;
};

EveryHole survey_every_hole(const SmallGraph& graph, const CatMouse::Options& options) {
  HWY_ALIGN Row holes[most];
  for (std::size_t hole = 0; hole < most; ++hole)
    holes[hole] = static_cast<Row>(bit_of(hole) & low_bits(graph.size));
  Sweeps sweeps(graph);
  EveryHole all;
  for (std::size_t first = 0; first < graph.size; first += hn::Lanes(tag)) {
    sweeps.add_wins(CatMouse::mouse, hn::Load(tag, holes + first), options, all);
    sweeps.add_wins(CatMouse::cat, hn::Load(tag, holes + first), options, all);
  }
  all.starts[2] = std::uint64_t{graph.size} * (graph.size - 1) * (graph.size - 2) - all.starts[0] -
                  all.starts[1];
  return all;
}

}  // namespace
}  // namespace zugzwang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zugzwang {

EveryHole survey_every_hole(const SmallGraph& graph, const CatMouse::Options& options) {
  return ZUGZWANG_DISPATCH(survey_every_hole)(graph, options);
}

}  // namespace zugzwang
#endif
