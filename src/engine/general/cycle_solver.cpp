#include <zugzwang/detail/values/cycle_solver.hpp>

#include <algorithm>
#include <atomic>
#include <map>
#include <utility>
#include <vector>

#include "engine/general/predecessors.hpp"

// Round d tells the predecessors of the positions that end in d plies. So a position's first
// winning move is its fastest, and its last losing move its slowest.
//
// While a position waits, its code is what its other moves give, and its counter is above 0: the
// open moves that are not known to lose, and one more if another move draws or wins. Whoever brings
// the counter to 0 has decided the position.

namespace zugzwang::detail {
namespace {

/// What a round does with a slot.
enum Event : std::uint8_t {
  has_lost,
  has_won,
  /// One of the moves that were not open wins, and leads to this round's plies.
  can_win
};

constexpr std::uint64_t event_at(std::uint64_t slot, Event event) { return slot << 2 | event; }

/// Enough events to overlap their cache misses, and few enough that these stay in the cache.
constexpr std::size_t events_a_batch = 64;
constexpr std::size_t events_a_task = 1024;
constexpr std::size_t worth_prefetching = 16;

/// A wide round has several lists, each of which is freed once it is played.
constexpr std::size_t events_a_list = (1 << 20) - 4096;

/// The events to come, by their round.
using Events = std::multimap<std::uint64_t, std::vector<std::uint64_t>>;

struct alignas(64) Worker {
  explicit Worker(Ledger& ledger) : reservation(ledger) { messages.reserve(4 * events_a_batch); }

  /// The list of a round. A thin round is little more than making one, so a used one is taken.
  std::vector<std::uint64_t>& list_of(std::uint64_t plies) {
    const auto at = events.lower_bound(plies);
    if (at != events.end() && at->first == plies && at->second.size() < events_a_list)
      return at->second;
    if (!spare) return events.emplace_hint(at, plies, Events::mapped_type())->second;
    spare.key() = plies;
    spare.mapped().clear();
    return events.insert(at, std::move(spare))->second;
  }

  Events events;
  Events::node_type playing;
  Events::node_type spare;
  std::size_t waiting = 0;
  Reservation reservation;
  /// A slot, above a bit that says whether its move wins.
  std::vector<std::uint64_t> messages;
  std::vector<std::uint64_t> losers;
  std::vector<std::uint64_t> decided;
  MovesBack::Listed listed;
};

}  // namespace

class CycleSolver::Work {
 public:
  Work(SolverRun& run, CodeStore& store, std::uint64_t slots, std::uint64_t most_moves,
       unsigned workers, MovesBack* moves_back)
      : run_(run), store_(store), moves_back_(moves_back), predecessors_(run, slots, workers) {
    counters_.reserve(run.ledger, slots, most_moves + 1);
  }

  void add(unsigned worker, std::uint64_t slot, Utility best,
           std::span<const std::uint64_t> open_moves) {
    store_.set_code(slot, best == PliesRule::no_move ? unknown_code : PliesRule::code_before(best));
    counters_.set(slot, open_moves.size() + (best >= 0 ? 1 : 0));
    if (moves_back_ != nullptr) return;
    for (const std::uint64_t move : open_moves) predecessors_.add(worker, slot, move);
  }

  void solve() {
    run_.enter(SolverStatus::Phase::solving_cycles);
    for_each_task(predecessors_.regions(), [this](std::size_t region, Worker& worker) {
      if (moves_back_ == nullptr) predecessors_.sort(region);
      add_first_events(region, worker);
    });
    while (const auto plies = next_round()) play_round(*plies);
    run_.for_each_task(predecessors_.regions(), [this](std::size_t region, unsigned /*worker*/) {
      const std::uint64_t first = predecessors_.first_slot(region);
      for (std::uint64_t slot = first; slot < first + predecessors_.slots_in(region); ++slot) {
        if (counters_[slot] > 0) store_.set_code(slot, draw_code);
      }
    });
  }

 private:
  template <class Run>
  void for_each_task(std::size_t tasks, const Run& run) {
    while (workers_.size() < run_.workers_for(tasks)) workers_.emplace_back(run_.ledger);
    run_.for_each_task(tasks, [this, &run](std::size_t task, unsigned id) {
      Worker& worker = workers_[id];
      run(task, worker);
      worker.reservation.set(worker.waiting / events_a_task * events_a_task *
                             sizeof(std::uint64_t));
    });
  }

  static void schedule(Worker& worker, std::uint64_t plies, std::uint64_t slot, Event event) {
    worker.list_of(plies).push_back(event_at(slot, event));
    ++worker.waiting;
  }

  void add_first_events(std::size_t region, Worker& worker) {
    const NarrowArray& starts = predecessors_.sorted(region).starts;
    const std::uint64_t first = predecessors_.first_slot(region);
    for (std::uint64_t place = 0, places = predecessors_.slots_in(region); place < places;
         ++place) {
      const bool waits = counters_[first + place] > 0;
      const bool has_moves_in = moves_back_ != nullptr ? moves_back_->has_position(first + place)
                                                       : starts[place] < starts[place + 1];
      if (!waits && !has_moves_in) continue;
      run_.check_stop();
      const Code code = store_.code(first + place);
      if (waits && is_win(code)) schedule(worker, plies_in(code) - 1, first + place, can_win);
      if (!waits && is_decided(code))
        schedule(worker, plies_in(code), first + place, is_win(code) ? has_won : has_lost);
    }
    run_.advance(0, 0);
  }

  [[nodiscard]] std::optional<std::uint64_t> next_round() const {
    std::optional<std::uint64_t> least;
    for (const Worker& worker : workers_) {
      if (!worker.events.empty())
        least = std::min(least.value_or(UINT64_MAX), worker.events.begin()->first);
    }
    return least;
  }

  /// One list of each worker, which is mostly the whole round.
  void play_round(std::uint64_t plies) {
    store_.allow_codes(code_of(true, plies));
    tasks_.clear();
    std::size_t count = 0;
    for (Worker& worker : workers_) {
      if (worker.playing && worker.playing.mapped().size() <= events_a_task)
        worker.spare = std::move(worker.playing);
      worker.playing = worker.events.extract(plies);
      if (!worker.playing) continue;
      std::span<const std::uint64_t> events = worker.playing.mapped();
      worker.waiting -= events.size();
      for (count += events.size(); !events.empty(); events = events.subspan(tasks_.back().size())) {
        tasks_.push_back(events.first(std::min(events.size(), events_a_task)));
      }
    }
    // Neighbours by number have neighbours for predecessors, which then share cache lines.
    if (moves_back_ != nullptr && count >= events_a_task) {
      run_.for_each_task(workers_.size(), [this](std::size_t at, unsigned /*worker*/) {
        if (workers_[at].playing) std::ranges::sort(workers_[at].playing.mapped());
      });
    }
    // A thin round is over before another thread has woken.
    shared_ = count >= events_a_task;
    const std::size_t shares = shared_ ? tasks_.size() : 1;
    for_each_task(shares, [&](std::size_t share, Worker& worker) {
      for (std::size_t task = share; task < tasks_.size(); task += shares) {
        for (auto events = tasks_[task]; !events.empty();) {
          const auto batch = events.first(std::min(events.size(), events_a_batch));
          if (moves_back_ == nullptr) collect_messages(batch, plies, worker);
          if (moves_back_ != nullptr) ask_for_messages(batch, plies, worker);
          deliver_messages(plies + 1, worker);
          events = events.subspan(batch.size());
        }
        run_.advance(0, tasks_[task].size());
      }
    });
    run_.reach(plies);
  }

  [[nodiscard]] std::pair<const Predecessors::Sorted*, std::uint64_t> moves_into(
      std::uint64_t event) const {
    return {&predecessors_.sorted(predecessors_.region_of(event >> 2)),
            predecessors_.place_of(event >> 2)};
  }

  /// Each loop asks for the memory that a later one will read.
  void prefetch(std::span<const std::uint64_t> events) const {
    for (const std::uint64_t event : events) {
      const auto [moves, place] = moves_into(event);
      moves->starts.prefetch(place);
    }
    for (const std::uint64_t event : events) store_.prefetch_code(event >> 2);
    for (const std::uint64_t event : events) {
      const auto [moves, place] = moves_into(event);
      moves->origins.prefetch(moves->starts[place]);
    }
  }

  void collect_messages(std::span<const std::uint64_t> events, std::uint64_t plies,
                        Worker& worker) {
    if (events.size() >= worth_prefetching) prefetch(events);
    worker.messages.clear();
    for (const std::uint64_t event : events) {
      if (event % 4 == can_win) {
        worker.messages.push_back(event >> 2 << 1 | 1);
        continue;
      }
      store_.set_code(event >> 2, code_of(event % 4 == has_won, plies));
      // A move wins if it keeps the turn and leads to a win, or passes the turn and leads to a
      // loss.
      const std::uint64_t flip = event % 4 == has_lost ? 1 : 0;
      const auto [moves, place] = moves_into(event);
      for (std::uint64_t at = moves->starts[place], end = moves->starts[place + 1]; at < end;
           ++at) {
        worker.messages.push_back(moves->origins[at] ^ flip);
      }
    }
  }

  /// The same, where the game takes its moves back.
  void ask_for_messages(std::span<const std::uint64_t> events, std::uint64_t plies,
                        Worker& worker) {
    worker.messages.clear();
    worker.decided.clear();
    for (const std::uint64_t event : events) {
      if (event % 4 == can_win) {
        worker.messages.push_back(event >> 2 << 1 | 1);
      } else {
        store_.set_code(event >> 2, code_of(event % 4 == has_won, plies));
        worker.decided.push_back(event >> 2);
      }
    }
    moves_back_->list(&worker - workers_.data(), worker.decided, worker.listed);
    for (std::size_t at = 0, place = 0; const std::uint64_t event : events) {
      if (event % 4 == can_win) continue;
      for (const std::size_t end = worker.listed.ends[place++]; at < end; ++at)
        worker.messages.push_back(worker.listed.origins[at] ^ (event % 4 == has_lost ? 1 : 0));
    }
  }

  /// Lowers a counter by one, or for a win to 0, and returns what it was.
  template <class Counter>
  Counter count_down(Counter& counter, bool wins) const {
    const auto lowered = [wins](Counter count) {
      return static_cast<Counter>(wins || count == 0 ? 0 : count - 1);
    };
    if (!shared_) return std::exchange(counter, lowered(counter));
    const std::atomic_ref<Counter> atomic(counter);
    Counter before = atomic.load(std::memory_order_relaxed);
    while (before > 0 &&
           !atomic.compare_exchange_weak(before, lowered(before), std::memory_order_relaxed)) {
    }
    return before;
  }

  void deliver_messages(std::uint64_t plies, Worker& worker) {
    worker.losers.clear();
    std::vector<std::uint64_t>* next = nullptr;
    counters_.visit([&]<class Counter>(Counter* counters) {
      for (const std::uint64_t message : worker.messages)
        __builtin_prefetch(counters + (message >> 1));
      for (const std::uint64_t message : worker.messages) {
        const std::uint64_t slot = message >> 1;
        const bool wins = message % 2 == 1;
        const Counter before = count_down(counters[slot], wins);
        if (wins && before > 0) {
          if (next == nullptr) next = &worker.list_of(plies);
          next->push_back(event_at(slot, has_won));
          ++worker.waiting;
        } else if (before == 1) {
          worker.losers.push_back(slot);
        }
      }
    });
    for (const std::uint64_t slot : worker.losers) store_.prefetch_code(slot);
    for (const std::uint64_t slot : worker.losers) {
      schedule(worker, std::max(plies, plies_in(store_.code(slot))), slot, has_lost);
    }
  }

  SolverRun& run_;
  CodeStore& store_;
  MovesBack* moves_back_;
  /// With `moves_back_` it only parts the slots into regions.
  Predecessors predecessors_;
  NarrowArray counters_;
  std::vector<Worker> workers_;
  std::vector<std::span<const std::uint64_t>> tasks_;
  bool shared_ = false;  // whether this round is wide enough for threads
};

CycleSolver::CycleSolver(SolverRun& run, CodeStore& store, std::uint64_t slots,
                         std::uint64_t most_moves, unsigned workers, MovesBack* moves_back)
    : work_(std::make_unique<Work>(run, store, slots, most_moves, workers, moves_back)) {}

CycleSolver::~CycleSolver() = default;

void CycleSolver::add(unsigned worker, std::uint64_t slot, Utility best,
                      std::span<const std::uint64_t> open_moves) {
  work_->add(worker, slot, best, open_moves);
}

void CycleSolver::solve() { work_->solve(); }

}  // namespace zugzwang::detail
