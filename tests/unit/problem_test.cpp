#include "kit/problem/problem.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>

#include <zugzwang/problem.hpp>

namespace zugzwang {
namespace {

/// A move takes up to 20 from a heap. It notes the smallest heap that a move has led to.
struct WatchedHeap {
  static constexpr Number input{"n", 1, 1'000'000};
  static inline int smallest = 0;

  using Position = int;
  using Move = int;

  static Position start(int n) { return smallest = n; }
  static auto moves(Position heap) { return std::views::iota(1, std::min(heap, 20) + 1); }
  static Position play(Position heap, Move taken) {
    smallest = std::min(smallest, heap - taken);
    return heap - taken;
  }
};

TEST(Problem, ACaseThatIsTooLargeFindsFewMorePositionsThanOneThatIsSolved) {
  constexpr std::uint64_t work = 30'000;
  Problem problem(std::make_unique<detail::ProblemOf<WatchedHeap>>(), "heap");
  EXPECT_FALSE(problem.by_rules({{1'000'000}}, work, {}));
  EXPECT_LT(1'000'000 - WatchedHeap::smallest, 4000);
  EXPECT_EQ(problem.by_rules({{21 * 42}}, work, {}).value().answer, ProblemAnswer(false));
}

}  // namespace
}  // namespace zugzwang
