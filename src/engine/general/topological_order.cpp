// Kahn's method. Each waiting position counts its open moves, and joins the next wave when the last
// of them has been solved.

#include <algorithm>
#include <atomic>
#include <vector>

#include <zugzwang/detail/values/cycle_solver.hpp>

#include "engine/general/predecessors.hpp"

namespace zugzwang::detail {

class TopologicalOrder::Work {
 public:
  Work(SolverRun& run, std::uint64_t slots, std::uint64_t most_moves, unsigned workers,
       MovesBack* moves_back)
      : run_(run),
        moves_back_(moves_back),
        predecessors_(run, slots, workers),
        reservation_(run.ledger) {
    counters_.reserve(run.ledger, slots, most_moves + 1);
  }

  void add(unsigned worker, std::uint64_t slot, std::span<const std::uint64_t> open_moves) {
    counters_.set(slot, open_moves.size());
    if (moves_back_ != nullptr) return;
    for (const std::uint64_t move : open_moves) predecessors_.add(worker, slot, move);
  }

  bool for_each_wave(const std::function<void(std::span<const std::uint64_t>)>& solve) {
    std::atomic<std::uint64_t> waiting = 0;
    gather(predecessors_.regions(), [&](std::size_t region, Found& solved) {
      if (moves_back_ == nullptr) predecessors_.sort(region);
      waiting += find_solved(region, solved.slots);
    });
    while (true) {
      gather((wave_.size() + slots_a_task - 1) / slots_a_task,
             [this](std::size_t task, Found& ready) {
               const auto rest = std::span(wave_).subspan(task * slots_a_task);
               count_down(rest.first(std::min(rest.size(), slots_a_task)), ready);
             });
      if (wave_.empty()) return waiting == 0;
      solve(wave_);
      waiting -= wave_.size();
    }
  }

 private:
  static constexpr std::size_t slots_a_task = 1024;

  struct alignas(64) Found {
    std::vector<std::uint64_t> slots;
    MovesBack::Listed listed;
  };

  /// Makes the next wave from what each task finds.
  template <class Find>
  void gather(std::size_t tasks, const Find& find) {
    found_.resize(std::max<std::size_t>(found_.size(), run_.workers_for(tasks)));
    run_.for_each_task(tasks,
                       [&](std::size_t task, unsigned worker) { find(task, found_[worker]); });
    wave_.clear();
    for (auto& [slots, listed] : found_) {
      wave_.insert(wave_.end(), slots.begin(), slots.end());
      slots.clear();
    }
    reservation_.set(2 * wave_.capacity() * sizeof(std::uint64_t));
  }

  /// Lists the solved positions that an open move leads to, and returns how many others wait.
  std::uint64_t find_solved(std::size_t region, std::vector<std::uint64_t>& solved) const {
    const NarrowArray& starts = predecessors_.sorted(region).starts;
    const std::uint64_t first = predecessors_.first_slot(region);
    std::uint64_t waiting = 0;
    for (std::uint64_t place = 0; place < predecessors_.slots_in(region); ++place) {
      if (counters_[first + place] > 0) {
        ++waiting;
      } else if (moves_back_ != nullptr ? moves_back_->has_position(first + place)
                                        : starts[place] < starts[place + 1]) {
        solved.push_back(first + place);
      }
    }
    return waiting;
  }

  void count_down(std::span<const std::uint64_t> solved, Found& ready) const {
    run_.check_stop();
    counters_.visit([&]<class Counter>(Counter* counters) {
      const auto lower = [&](std::uint64_t origin) {
        if (std::atomic_ref(counters[origin >> 1]).fetch_sub(1, std::memory_order_relaxed) == 1)
          ready.slots.push_back(origin >> 1);
      };
      if (moves_back_ != nullptr) {
        moves_back_->list(&ready - found_.data(), solved, ready.listed);
        for (const std::uint64_t origin : ready.listed.origins)
          __builtin_prefetch(counters + (origin >> 1));
        std::ranges::for_each(ready.listed.origins, lower);
        return;
      }
      for (const std::uint64_t slot : solved) {
        const auto& [starts, origins] = predecessors_.sorted(predecessors_.region_of(slot));
        const std::uint64_t place = predecessors_.place_of(slot);
        for (std::uint64_t at = starts[place], end = starts[place + 1]; at < end; ++at)
          lower(origins[at]);
      }
    });
  }

  SolverRun& run_;
  MovesBack* moves_back_;
  /// With `moves_back_` it only parts the slots into regions.
  Predecessors predecessors_;
  NarrowArray counters_;
  std::vector<std::uint64_t> wave_;
  std::vector<Found> found_;
  Reservation reservation_;
};

TopologicalOrder::TopologicalOrder(SolverRun& run, std::uint64_t slots, std::uint64_t most_moves,
                                   unsigned workers, MovesBack* moves_back)
    : work_(std::make_unique<Work>(run, slots, most_moves, workers, moves_back)) {}

TopologicalOrder::~TopologicalOrder() = default;

void TopologicalOrder::add(unsigned worker, std::uint64_t slot,
                           std::span<const std::uint64_t> open_moves) {
  work_->add(worker, slot, open_moves);
}

bool TopologicalOrder::for_each_wave(
    const std::function<void(std::span<const std::uint64_t>)>& solve) {
  return work_->for_each_wave(solve);
}

}  // namespace zugzwang::detail
