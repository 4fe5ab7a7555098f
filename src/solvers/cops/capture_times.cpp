#include "solvers/cops/capture_times.hpp"

#include <algorithm>
#include <atomic>

#include "core/multisets.hpp"
#include "core/subgraphs.hpp"
#include "solvers/bits/rows.hpp"
#include "solvers/cops/chase.hpp"
#include "solvers/parallel.hpp"
#include "solvers/pursuit/pursuit.hpp"

namespace zugzwang {
namespace {

using Times = std::vector<std::uint32_t>;

/// One cop is a cat without a hole. The pursuit's frontier suits the long chases that it can have.
class LoneCopRecorder final : public Recorder {
 public:
  LoneCopRecorder(const Pursuit& pursuit, std::uint32_t turns)
      : times(pursuit.size(), CaptureTimes::never),
        numbering_(pursuit.numbering()),
        caught_(pursuit.size()),
        turns_(turns) {}

  void record(const News& news) override {
    if (news.turn != cat_side) return;
    const auto turn = static_cast<std::uint32_t>((news.plies + 1) / 2);
    if (turn >= turns_) late_enough_.store(true, std::memory_order_relaxed);
    caught_[news.row] += count_bits(news.bits, news.words);
    if (caught_[news.row] < caught_.size()) return;
    times[numbering_.outer(news.row)] = turn;
    any_full_ = true;
  }

  [[nodiscard]] bool satisfied() const override { return any_full_ && late_enough_; }

  Times times;

 private:
  const Numbering& numbering_;
  std::vector<std::uint64_t> caught_;
  std::uint32_t turns_;
  std::atomic<bool> any_full_ = false;
  std::atomic<bool> late_enough_ = false;
};

Times times_of_lone_cop(const Cops& game, const Settings& settings, std::uint32_t turns) {
  Pursuit::require_memory(game.graph().size(), 0, settings);
  const Graph moves = with_loops(game.graph());
  const Pursuit pursuit(moves, moves, {}, settings);
  LoneCopRecorder recorder(pursuit, turns);
  pursuit.run(recorder);
  return std::move(recorder.times);
}

Times times_of_team(const Cops& game, const Settings& settings, std::uint32_t turns) {
  Chase chase(game, settings, sizeof(std::uint32_t));
  Times times(chase.teams().count(game.team_size()), CaptureTimes::never);
  std::atomic<bool> any_full = false;
  for (std::uint32_t turn = 0; !any_full || turn <= turns; ++turn) {
    if (settings.on_progress) settings.on_progress(std::uint64_t{2} * turn + 1);
    const bool progress = chase.play_turn([&](std::size_t team, const Word* /*fresh*/, bool full) {
      if (!full) return;
      times[team] = turn;
      any_full.store(true, std::memory_order_relaxed);
    });
    if (!progress) break;
  }
  return times;
}

}  // namespace

CaptureTimes::CaptureTimes(const Cops& game, const Settings& settings, std::uint32_t turns)
    : nodes_(game.graph().size()), size_(game.team_size()) {
  if (size_ == 0) {
    times_ = {never};
  } else if (size_ == 1) {
    times_ = times_of_lone_cop(game, settings, turns);
  } else {
    with_threads(settings.threads, [&] { times_ = times_of_team(game, settings, turns); });
  }
  fastest_ = std::ranges::min(times_);
}

std::vector<std::vector<Node>> CaptureTimes::placements(std::uint32_t turns,
                                                        std::size_t most) const {
  const Teams teams(nodes_, size_);
  std::vector<std::vector<Node>> found;
  std::vector<Node> team(size_);
  for (bool more = true; more && found.size() < most; more = next_multiset(team, nodes_)) {
    if (times_[teams.rank(team)] <= turns) found.push_back(team);
  }
  return found;
}

}  // namespace zugzwang
