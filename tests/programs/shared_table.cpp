// Plain threads on one small transposition table, for ThreadSanitizer, which reports false races in
// oneTBB. It ends with 1 if a thread finds bounds that are not its position's.

#include <atomic>
#include <cstdint>
#include <optional>
#include <thread>
#include <vector>

#include <zugzwang/detail/search/transposition_table.hpp>
#include <zugzwang/detail/values/score.hpp>

namespace {

struct Numbers : zugzwang::LargeGame {
  using Position = std::uint64_t;
  using Move = int;

  static Position start() { return 0; }
  static zugzwang::Player turn(Position /*at*/) { return zugzwang::Player::first; }
  static std::optional<zugzwang::Outcome> result(Position /*at*/) { return {}; }
  static std::vector<Move> moves(Position /*at*/) { return {}; }
  static Position play(Position at, Move /*move*/) { return at; }
};

using Bounds = zugzwang::detail::Bounds<Numbers>;
using Table = zugzwang::detail::TranspositionTable<Numbers, Bounds>;

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): that fails the test too
int main() {
  const Numbers game;
  zugzwang::detail::Ledger ledger({});
  Table table(game, ledger);
  table.keep_within(1024);
  const zugzwang::Settings settings;
  zugzwang::detail::SolverRun run(settings, ledger);
  table.grow(run);
  table.is_shared = true;
  std::atomic<int> right = 0;
  std::atomic<int> wrong = 0;
  const auto work = [&](std::uint64_t seed) {
    for (std::uint64_t step = 0; step < 100'000; ++step) {
      const Numbers::Position position = zugzwang::detail::mix(seed, step) % 200;
      const auto score = static_cast<zugzwang::detail::Score>(position);
      const Bounds found = table.find(position, Table::hash(position));
      if (found.lower != Bounds().lower)
        ++(found.lower == score && found.upper == score ? right : wrong);
      table.store(position, Table::hash(position), Bounds::exactly(score), step % 7);
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::uint64_t seed = 0; seed < 4; ++seed) threads.emplace_back(work, seed << 32);
  }
  return right > 0 && wrong == 0 ? 0 : 1;
}
