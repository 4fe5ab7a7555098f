#pragma once

// A search proves a value from a few positions, where a table needs all. But a table is quicker at
// each, and only a table proves a draw by endless play. So the two take turns, by the counts in
// budgets.hpp, and the first to finish answers.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include <zugzwang/detail/choice/endings.hpp>
#include <zugzwang/detail/choice/size_estimate.hpp>
#include <zugzwang/detail/search/searcher.hpp>
#include <zugzwang/tabulate.hpp>

namespace zugzwang::detail {

enum class Method : std::uint8_t {
  /// It tabulates only what no search can prove.
  search,
  /// It also tabulates wherever that may be quicker.
  quickest
};

/// Settles windows by search or by a table, and keeps what it has proved. The game must outlive it.
template <Solvable G>
class Chooser {
 public:
  using Position = typename G::Position;

  /// The search keeps within the `max_memory` of these settings.
  Chooser(const G& game, Method method, const Settings& settings)
      : game_(game), method_(method), ledger_(settings) {}

  /// The windows that follow are of that position, or of those that it can reach.
  void start_from(const Position& position) {
    if (!attempt_ || !(attempt_->start == position)) attempt_.emplace(position, work());
  }

  /// Null once the window is settled or has had its `most_work`, or else a table that holds its
  /// position. `report` adds what is proved to a status.
  const Table<G>* settle(RootWindow<G>& window, const Settings& settings,
                         const std::function<void(SolverStatus&)>& report) {
    if (table_holds(window.position)) return &*table_;
    if (const std::optional<Outcome> result = outcome_in(game_, window.position))
      window.lower = window.upper = score_of_result(*result, turn_in(game_, window.position));
    if (window.is_settled()) return nullptr;
    if (!attempt_ || attempt_->is_over) start_from(window.position);
    table_.reset();
    if (searcher_) searcher_->abandon_tests();
    Task task{window, settings, report};
    while (!window.is_settled() && window.work < window.most_work) {
      if (!is_table_due(task)) {
        search(task, std::max(budget::shortest_turn, window.work / 4));
      } else if (tabulate(task)) {
        return &*table_;
      }
    }
    return nullptr;
  }

  /// Null unless it has a table that holds the position.
  [[nodiscard]] const Table<G>* table_with(const Position& position) const {
    return table_holds(position) ? &*table_ : nullptr;
  }

  Searcher<G>& searcher() {
    if (!searcher_) searcher_.emplace(game_, ledger_);
    return *searcher_;
  }
  Ledger& ledger() { return ledger_; }

  /// From now on the search hardly grows. Gives the most memory that it then holds.
  std::uint64_t keep_to_its_memory() {
    const std::uint64_t most = std::max<std::uint64_t>(ledger_.held(), ledger_.limit() / 8);
    searcher().table.keep_within(most);
    return most;
  }

  /// Of the test to the end of the game that is in hand.
  [[nodiscard]] FirstMoves first_moves() const {
    return searcher_ ? searcher_->to_the_end.first_moves() : FirstMoves();
  }

  [[nodiscard]] std::vector<MethodCount> counts() const {
    if (!searcher_) return {{"table", table_positions_}};
    std::vector<MethodCount> all{{"search", searcher_->to_the_end.counts.nodes},
                                 {"deepening", searcher_->deepening.counts.nodes},
                                 {"trials of move orders", searcher_->trials.counts.nodes},
                                 {"table", table_positions_}};
    if constexpr (HasNumbers<G>) {
      if (endings_) all.push_back({"table of the last tiers", endings_->positions()});
    }
    return all;
  }

 private:
  struct Task {
    RootWindow<G>& window;
    const Settings& settings;
    const std::function<void(SolverStatus&)>& report;
    std::optional<SolverRun> search_run{};
  };

  /// At one table.
  struct Attempt {
    Attempt(Position from, std::uint64_t work) : start(std::move(from)), first_work(work) {}

    Position start;
    /// The search's work when this became the position in hand.
    std::uint64_t first_work;
    SizeEstimate size{};
    std::uint64_t estimated_at = 0;
    bool is_over = false;
    /// If it failed without all of the memory: the work at which it gets that.
    std::optional<std::uint64_t> retry_at;
    /// If the search has overtaken it: the work at which it starts again, and has all the search's
    /// work to its credit. Otherwise each of many easy windows would start it anew.
    std::uint64_t restart_at = 0;
  };

  /// Ends a table before its time.
  struct Abandoned {};

  [[nodiscard]] std::uint64_t work() const { return searcher_ ? searcher_->work() : 0; }

  [[nodiscard]] bool table_holds(const Position& position) const try {
    if (table_) static_cast<void>(table_->value(position));
    return table_.has_value();
  } catch (const NotInTable&) {
    return false;
  }

  /// Of the search.
  [[nodiscard]] bool takes_much_memory() {
    return searcher_ && ledger_.held() > ledger_.limit() / budget::memory_of_weak_search;
  }

  [[nodiscard]] std::uint64_t spare_memory() {
    const std::uint64_t limit = ledger_.limit();
    return limit < budget::small_memory ? std::min(limit / 2, budget::spare_memory) : 0;
  }

  bool is_table_due(const Task& task) {
    const RootWindow<G>& window = task.window;
    if (window.is_stuck()) return true;
    if (attempt_->retry_at) return !window.can_reach_the_end || work() >= *attempt_->retry_at;
    if (window.can_reach_the_end && (method_ == Method::search || attempt_->is_over)) return false;
    if (method_ == Method::quickest && table_positions_ == 0) return true;
    return work() >= attempt_->restart_at && is_worth_a_table(task, work() - attempt_->first_work);
  }

  /// After that much work without an answer.
  bool is_worth_a_table(const Task& task, std::uint64_t spent) {
    if (spent < budget::table_alone) return false;
    if (HasNumberedParts<G>) return true;  // the estimate is of moves, which are far dearer
    if (spent >= 2 * attempt_->estimated_at) {
      attempt_->size = estimate_table(game_, attempt_->start, spent, task.settings.stop);
      attempt_->estimated_at = spent;
    }
    // An estimate cannot tell a table that is far beyond the work so far from one that is just so.
    const auto [work, bytes] = attempt_->size;
    const auto done = static_cast<double>(attempt_->estimated_at);
    const double part_that_fits =
        ledger_.has_room_for(static_cast<std::size_t>(std::min(bytes, 1e18)))
            ? 1
            : static_cast<double>(ledger_.limit()) / bytes;
    if (task.window.can_reach_the_end)
      return part_that_fits >= 1 && work <= done * budget::search_before_table;
    // One that cannot fit is tried too, since its failure is what ends the deepening.
    return work * std::min(part_that_fits, 1.0) <= done * budget::deepening_before_table;
  }

  void search(Task& task, std::uint64_t turn) {
    Searcher<G>& own = searcher();
    if (!task.search_run) {
      task.search_run.emplace(task.settings, ledger_, SolverStatus::Phase::searching);
      task.search_run->add_to_status = task.report;
      check_promises(task);
    }
    if constexpr (HasNumbers<G>) {
      if (!endings_) own.table.endings = &endings_.emplace(game_, ledger_, task.settings);
      endings_->keep_up_with(work(), tier_in(game_, task.window.position), task.settings);
    }
    const auto nodes = [&] {
      return own.to_the_end.nodes_of_one_thread + own.deepening.nodes_of_one_thread;
    };
    const std::uint64_t before = nodes();
    task.search_run->guard([&] { own.take_turn(task.window, turn, *task.search_run); });
    promises_.earn(nodes() - before);
    check_promises(task);
  }

  /// The search of a sum knows whole values, which can be held against moves as a table's are.
  void check_promises(const Task& task) {
    std::optional<Table<G>> known;
    if constexpr (Splits<G>) {
      const auto look_up = [this](const Position& sum) {
        if (const auto grundy = searcher_->known_grundy(sum)) return GrundyRule::value_of(*grundy);
        throw NotInTable();
      };
      known.emplace(FromLookup(), look_up, 0);
    }
    promises_.run<G>(game_, {&task.window.position, 1}, known ? &*known : nullptr,
                     task.settings.stop);
  }

  /// True if the table then holds the window's position. Throws LimitError if nothing is left to
  /// try.
  bool tabulate(Task& task) {
    RootWindow<G>& window = task.window;
    const bool is_first = method_ == Method::quickest && table_positions_ == 0;
    const bool is_retry = std::exchange(attempt_->retry_at, std::nullopt).has_value();
    const bool gets_all_memory = is_retry || !window.can_reach_the_end;
    if (attempt_->is_over && !is_retry) start_from(window.position);
    if (gets_all_memory && takes_much_memory()) {
      searcher_->table.clear();
      searcher_->table.endings = nullptr;
      endings_.reset();
    }
    std::uint64_t table_work = 0;
    std::uint64_t spare = 0;
    const std::uint64_t first_work = attempt_->restart_at > 0 ? attempt_->first_work : work();
    const TurnTaker give_turn = [&](std::uint64_t moves, std::uint64_t room) -> std::uint64_t {
      const bool is_first_turn = std::exchange(table_work, moves) == 0;
      if (is_first && is_first_turn && !is_worth_a_table(task, moves)) throw Abandoned();
      if (is_retry && window.can_reach_the_end) return ledger_.held();
      if (!is_retry) spare = spare_memory();
      search_beside_table(task, moves, is_first ? budget::first_table_over_search : 1,
                          work() - first_work, room);
      if (!window.is_settled()) return ledger_.held() + spare;
      attempt_->restart_at = work() + std::max(work() - attempt_->first_work, moves);
      throw Abandoned();
    };
    const std::optional<LimitError> refusal = try_table(task, give_turn);
    if (!table_ && !refusal) return false;
    attempt_->is_over = true;
    if (refusal && (spare > 0 || (!gets_all_memory && takes_much_memory())))
      attempt_->retry_at = work() + budget::search_before_retry * table_work;
    if (table_holds(window.position)) return true;
    if (!(attempt_->start == window.position)) {
      start_from(window.position);
    } else if (refusal && !window.can_reach_the_end) {
      deepen_after(*refusal, task, spare > 0 ? budget::deepening_before_no_spare : table_work);
    }
    return false;
  }

  /// Gives the table's refusal, if there is one.
  std::optional<LimitError> try_table(const Task& task, const TurnTaker& give_turn) {
    std::optional<LimitError> refusal;
    try {
      table_ = tabulate_all(game_, std::vector<Position>(1, attempt_->start), task.settings,
                            give_turn, &table_positions_);
    } catch (const Abandoned&) {  // NOLINT(bugprone-empty-catch): the search goes on, or has ended
    } catch (const LimitError& error) {
      refusal = error;
    }
    table_positions_ = std::max<std::uint64_t>(table_positions_, 1);
    // The allocator may keep some of what a failed table has freed.
    if (refusal) release_freed_memory();
    if (searcher_) searcher_->table.keep_within(refusal ? ledger_.limit() / 2 + 1 : 0);
    return refusal;
  }

  /// Passes the table's refusal on, unless deepening finds a win or the table gets another try.
  void deepen_after(const LimitError& refusal, Task& task, std::uint64_t table_work) {
    search(task, std::max(budget::last_deepening, table_work));
    if (task.window.is_settled() || attempt_->retry_at) return;
    const std::string proved = task.window.proved();
    throw LimitError(refusal.what() + (proved.empty() ? "" : "; " + proved));
  }

  /// The table has done that work, of which a strong search gets one such `part`, and leaves that
  /// room.
  void search_beside_table(Task& task, std::uint64_t table_work, std::uint64_t part,
                           std::uint64_t own_work, std::uint64_t room) {
    const bool is_weak = searcher().is_repeating() || !task.window.can_reach_the_end;
    const std::uint64_t due = table_work / (is_weak ? budget::table_over_weak_search : part);
    if (due <= own_work) return;
    const std::uint64_t memory_part =
        task.window.can_reach_the_end ? budget::memory_of_search : budget::memory_of_weak_search;
    searcher_->table.keep_within(std::min(ledger_.held() + room, ledger_.limit() / memory_part));
    search(task, due - own_work);
  }

  const G& game_;
  Method method_;
  Ledger ledger_;
  std::optional<Searcher<G>> searcher_;
  std::optional<std::conditional_t<HasNumbers<G>, Endings<G>, std::monostate>> endings_;
  PromiseCheck promises_{true};
  std::optional<Attempt> attempt_;
  /// The last that it has tabulated, until a window is beyond that.
  std::optional<Table<G>> table_;
  std::uint64_t table_positions_ = 0;
};

}  // namespace zugzwang::detail
