#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include <zugzwang/detail/common/solver_run.hpp>
#include <zugzwang/detail/search/alpha_beta.hpp>
#include <zugzwang/detail/search/nimber_search.hpp>

namespace zugzwang::detail {

template <class G>
struct WorkerFor;
template <class G>
  requires Game<G> || ScoringGame<G>
struct WorkerFor<G> : std::type_identity<AlphaBeta<G>> {};
template <ImpartialGame G>
struct WorkerFor<G> : std::type_identity<NimberSearch<G>> {};

template <Solvable G>
using TableOfSearch = typename WorkerFor<G>::type::Memory;

/// Runs one test at a time, on all threads, and can put it aside. The threads work in rounds,
/// between which the table grows.
template <Solvable G>
class SearchThreads {
 public:
  /// All that it is given must outlive it.
  SearchThreads(const G& game, TableOfSearch<G>& table, const MoveOrder<G>& order, Ledger& ledger)
      : game_(game), table_(table), order_(order), stacks_(ledger) {}

  /// Goes on with that test for about so much work. After a result, an exception or `abandon`, and
  /// for another `beta`, it starts anew.
  std::optional<Score> test(const typename G::Position& position, Score beta, std::uint64_t work,
                            SolverRun& run) {
    std::size_t started = std::exchange(started_, 0);
    if (std::exchange(beta_, beta) != beta) started = 0;
    if (started == 0) first_node_ = counts.nodes;
    for (const std::uint64_t end = counts.work + work; counts.work < end;) {
      table_.grow(run);
      const bool is_long = Large<G> && counts.nodes - first_node_ >= nodes_alone;
      const std::size_t count = is_long ? run.workers_for(most_threads) : 1;
      while (workers_.size() < count)
        workers_.push_back(std::make_unique<Worker>(game_, table_, order_));
      for (; started < count; ++started) workers_[started]->start(position, beta);
      const auto team = std::span(std::as_const(workers_)).first(count);
      const std::optional<Score> result = run_round(team, end - counts.work, run);
      take_stock(team, run);
      if (result) return result;
    }
    started_ = started;
    return {};
  }

  void abandon() {
    started_ = 0;
    stacks_.set(0);
  }

  /// Of the test in hand.
  [[nodiscard]] FirstMoves first_moves() const {
    return workers_.empty() ? FirstMoves() : workers_[0]->first_moves;
  }

  [[nodiscard]] Line<G> line() const { return started_ == 0 ? Line<G>() : workers_[0]->line(); }

  /// Of all threads.
  SearchCounts counts;
  /// A measure of the time that has passed.
  std::uint64_t nodes_of_one_thread = 0;

 private:
  using Worker = typename WorkerFor<G>::type;
  using Team = std::span<const std::unique_ptr<Worker>>;

  /// A step takes about 30 microseconds with quick rules, and a shared round about 4 milliseconds.
  static constexpr std::uint64_t work_a_step = 1024;
  static constexpr std::uint64_t steps_a_shared_round = 128;
  /// Waking a thread is not worth it for less.
  static constexpr std::uint64_t nodes_alone = 1024;
  static constexpr std::size_t most_threads = 256;

  std::optional<Score> run_round(Team team, std::uint64_t work, SolverRun& run) {
    table_.is_shared = team.size() > 1;
    if (team.size() == 1) return team[0]->run(std::min(work, work_a_step), run.stop(), team);
    const std::uint64_t steps =
        std::min(work / team.size() / work_a_step + 1, steps_a_shared_round);
    std::atomic<bool> is_over = false;
    std::vector<std::optional<Score>> results(team.size());
    run.for_each_task(team.size(), [&](std::size_t task, unsigned /*worker*/) {
      try {
        for (std::uint64_t step = 0; step < steps && !is_over && !results[task]; ++step)
          results[task] = team[task]->run(work_a_step, run.stop(), team);
      } catch (...) {
        is_over = true;
        throw;
      }
      is_over = true;
    });
    return std::ranges::max(results, {}, [](const auto& result) { return result.has_value(); });
  }

  void take_stock(Team team, SolverRun& run) {
    constexpr std::size_t uncounted = 1 << 20;  // so that a search also works under a tiny limit
    const std::uint64_t before = counts.nodes;
    nodes_of_one_thread += team[0]->counts.nodes;
    std::size_t bytes = 0;
    for (const auto& worker : team) {
      const SearchCounts own = std::exchange(worker->counts, {});
      counts.add(own);
      table_.filled += own.filled;
      bytes += worker->bytes();
    }
    if (bytes > uncounted + stacks_.bytes()) stacks_.set(bytes - uncounted);
    run.advance(counts.nodes - before, counts.nodes - before);
  }

  const G& game_;
  TableOfSearch<G>& table_;
  const MoveOrder<G>& order_;
  Reservation stacks_;
  std::vector<std::unique_ptr<Worker>> workers_;
  /// Of the test that was put aside.
  Score beta_ = 0;
  std::size_t started_ = 0;
  std::uint64_t first_node_ = 0;
};

}  // namespace zugzwang::detail
