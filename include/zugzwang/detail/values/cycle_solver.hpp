#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include <zugzwang/detail/common/solver_run.hpp>
#include <zugzwang/detail/values/value_rules.hpp>

namespace zugzwang::detail {

/// The codes of positions, by slot. Threads may use different slots at once.
class CodeStore {
 public:
  [[nodiscard]] virtual Code code(std::uint64_t slot) const = 0;
  virtual void set_code(std::uint64_t slot, Code code) = 0;
  virtual void prefetch_code(std::uint64_t slot) const = 0;
  /// Lets `set_code` take codes up to that one. One thread calls it, while no other works.
  virtual void allow_codes(Code largest) = 0;

 protected:
  ~CodeStore() = default;
};

/// A move to a position whose value is not known yet.
constexpr std::uint64_t open_move(std::uint64_t to_slot, bool keeps_turn) {
  return to_slot << 1 | (keeps_turn ? 1 : 0);
}

/// The open moves of a game that can take them back, so that none need be stored.
class MovesBack {
 public:
  /// The moves into the i-th slot end at `ends[i]`. An origin is an `open_move` backwards.
  struct Listed {
    std::vector<std::uint64_t> origins;
    std::vector<std::size_t> ends;
  };

  /// A hash table has slots that hold no position.
  [[nodiscard]] virtual bool has_position(std::uint64_t slot) const = 0;
  /// Its solver asks once for each slot that it decides.
  virtual void list(unsigned worker, std::span<const std::uint64_t> slots, Listed& listed) = 0;

 protected:
  ~MovesBack() = default;
};

/// Retrograde analysis of positions that lead to each other. It is told their open moves, turns
/// those round, and decides the positions in the order of their plies. It calls no rule.
class CycleSolver {
 public:
  /// No position has more than `most_moves`, and `add` is called by that many workers.
  CycleSolver(SolverRun& run, CodeStore& store, std::uint64_t slots, std::uint64_t most_moves,
              unsigned workers, MovesBack* moves_back = nullptr);
  CycleSolver(const CycleSolver&) = delete;
  CycleSolver& operator=(const CycleSolver&) = delete;
  ~CycleSolver();

  /// A position with open moves. `best` is that of its other moves. This sets its code.
  void add(unsigned worker, std::uint64_t slot, Utility best,
           std::span<const std::uint64_t> open_moves);

  /// Every position that was not added must have its code by now. Afterwards, all do.
  void solve();

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

/// The same task where no position may repeat. It is told the open moves, and gives the positions
/// in waves, so that each comes after all that it leads to.
class TopologicalOrder {
 public:
  /// As for CycleSolver.
  TopologicalOrder(SolverRun& run, std::uint64_t slots, std::uint64_t most_moves, unsigned workers,
                   MovesBack* moves_back = nullptr);
  TopologicalOrder(const TopologicalOrder&) = delete;
  TopologicalOrder& operator=(const TopologicalOrder&) = delete;
  ~TopologicalOrder();

  void add(unsigned worker, std::uint64_t slot, std::span<const std::uint64_t> open_moves);

  /// Calls `solve(slots)` for each wave. False if a cycle has kept some positions waiting.
  [[nodiscard]] bool for_each_wave(
      const std::function<void(std::span<const std::uint64_t>)>& solve);

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace zugzwang::detail
