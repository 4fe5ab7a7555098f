#pragma once

#include <memory>
#include <ranges>
#include <vector>

#include <zugzwang/detail/depth_first/solver.hpp>
#include <zugzwang/detail/records/table.hpp>
#include <zugzwang/detail/rules/diagnosis.hpp>
#include <zugzwang/detail/rules/promise_check.hpp>
#include <zugzwang/detail/tiers/every_position.hpp>
#include <zugzwang/detail/tiers/explorer.hpp>
#include <zugzwang/detail/tiers/solver.hpp>
#include <zugzwang/error.hpp>
#include <zugzwang/game.hpp>
#include <zugzwang/settings.hpp>
#include <zugzwang/table.hpp>
#include <zugzwang/table_file.hpp>

namespace zugzwang {
namespace detail {

/// A built-in game's header sets this, and declares overloads of `solve` and `tabulate`. The
/// templates below pass the game on to them, so no order of includes changes which solver runs.
template <class G>
inline constexpr bool has_own_solver = false;

template <Solvable G, class Solved>
Table<G> table_solved_for(const G& game, const std::shared_ptr<Solved>& solved, unsigned threads,
                          const Settings& settings) {
  if (solved->size() > most_positions_always_checked) solved->right_for = identity_of(game);
  Table<G> table = table_over(game, solved);
  check_promises(game, table, threads, settings.stop);
  return table;
}

/// The general solver, on all that the starts can reach. In memory it may take turns with another
/// method, and add the positions that it finds to a count, also if it does not finish.
template <Solvable G>
Table<G> tabulate_all(const G& game, std::vector<typename G::Position> starts,
                      const Settings& settings, const TurnTaker& other_method = {},
                      std::uint64_t* count = nullptr) {
  check_optional_rules<G>();
  const auto solve_in = [&](SolverRun& run, const std::function<void()>& work) {
    run.other_method = other_method;
    try {
      run.guard(work);
    } catch (...) {
      if (count != nullptr) *count += run.positions();
      throw;
    }
    if (count != nullptr) *count += run.positions();
  };
  if constexpr (Large<G>) {
    if (!settings.work_folder.empty()) {
      const RecordRulesOf<G> rules(game);
      return table_of(game, solve_in_folder(rules, rules.stored_records(starts), settings),
                      settings);
    }
    const auto table = std::make_shared<TieredTable<G>>(game, settings);
    table->starts = std::move(starts);
    // A slip should not wait for a long solve, nor show as some other fault on the way.
    PromiseCheck().run<G>(game, table->starts, nullptr, settings.stop);
    SolverRun run(settings, table->ledger);
    solve_in(run, [&] {
      TierExplorer<G>(game, *table, run).explore(table->starts);
      TierSolver<G>(game, *table, run).solve();
    });
    return table_solved_for(game, table, run.threads_started(), settings);
  } else {
    if (!settings.work_folder.empty()) refuse_work_folder(RuleOf<G>::kind, "a work folder");
    const auto table = std::make_shared<NumberedTable<G>>(settings);
    table->starts = std::move(starts);
    SolverRun run(settings, table->ledger);
    solve_in(run, [&] { DepthFirst<G>(game, *table, run).solve(table->starts); });
    return table_solved_for(game, table, 1, settings);
  }
}

/// It lists no starts, and explores nothing.
template <HasNumbers G>
Table<G> tabulate_every_position(const G& game, const Settings& settings) {
  constexpr std::uint64_t starts_of_checks = 256;
  check_optional_rules<G>();
  const auto table = std::make_shared<TieredTable<G>>(game, settings);
  require_all_numbered(table->sizes);
  SolverRun run(settings, table->ledger);
  run.guard([&] {
    for (std::size_t tier = table->sizes.size(); tier-- > 0;)
      solve_every_position(game, *table, tier, run);
  });
  for_each_numbered(
      game, std::ranges::max(table->sizes) / starts_of_checks + 1,
      [&](const typename G::Position& position) { table->starts.push_back(position); });
  if (table->starts.empty()) throw Error("there is no position to start from");
  return table_solved_for(game, table, run.threads_started(), settings);
}

/// Throws Error if there is none, and LimitError if they outgrow the memory limit.
template <Solvable G, class Range>
std::vector<typename G::Position> listed_starts([[maybe_unused]] const G& game,
                                                [[maybe_unused]] Range&& positions,
                                                const Settings& settings) {
  std::vector<typename G::Position> starts;
  MemoryBudget budget(settings);
  double bytes = 0;
  const auto add = [&](const typename G::Position& position) {
    throw_if_stopped(settings.stop);
    starts.push_back(position);
    budget.require(bytes += 2 * sizeof starts[0] + heap_bytes(starts.back()),
                   "the starts need more than");
  };
  if constexpr (std::same_as<std::remove_cvref_t<Range>, EveryPosition>) {
    static_assert(HasNumbers<G>, "EveryPosition needs a game that numbers its positions");
    for_each_numbered(game, 1, add);
  } else {
    for (auto&& position : positions) add(position);
  }
  if (starts.empty()) throw Error("there is no position to start from");
  return starts;
}

template <Solvable G, class Range>
Table<G> tabulate_range(const G& game, Range&& positions, const Settings& settings) {
  if constexpr (HasNumbers<G> && std::same_as<std::remove_cvref_t<Range>, EveryPosition>) {
    if (settings.work_folder.empty()) return tabulate_every_position(game, settings);
  }
  return tabulate_all(game, listed_starts(game, positions, settings), settings);
}

}  // namespace detail

/// The value of every position that the start can reach, by the general solver.
/// Time and memory are linear in those positions and their moves. The rules of an ordinary game
/// are called on this thread alone, and it may have 2^32 - 3 positions; a LargeGame has no such
/// limit. Throws LimitError when they outgrow the memory limit. A built-in game has a faster
/// solver, which its own header describes.
template <class G>
auto tabulate(const G& game, const Settings& settings = {}) {
  if constexpr (detail::has_own_solver<G>) {
    return tabulate(game, settings);
  } else if constexpr (Solvable<G>) {
    return detail::tabulate_all(game, std::vector<typename G::Position>(1, game.start()), settings);
  } else {
    detail::say_why_not_a_game<G>();
  }
}

/// The same for all that any position of a range can reach, always by the general solver. Throws
/// Error if the range is empty. For a game that numbers its positions, it may be `EveryPosition()`.
template <class G, class Range = std::initializer_list<typename G::Position>>
auto tabulate_from(const G& game, Range&& positions, const Settings& settings = {}) {
  if constexpr (Solvable<G>) {
    return detail::tabulate_range(game, positions, settings);
  } else {
    detail::say_why_not_a_game<G>();
  }
}

}  // namespace zugzwang
