// The built-in games: the contest's own calls, and the fuller answer.

#include <iostream>
#include <vector>

#include <zugzwang/zugzwang.hpp>

int main() try {
  const std::vector<std::vector<int>> lists{{3, 4},       {5, 6},    {3},      {0, 2, 4},
                                            {0, 3, 5, 6}, {1, 4, 6}, {1, 4, 5}};
  std::cout << zugzwang::catMouseGame(lists) << ' ' << zugzwang::stoneGameIX({2, 1}) << '\n';

  const zugzwang::CatMouse game{zugzwang::Graph(lists)};
  const auto solution = zugzwang::solve(game);
  if (solution.outcome == zugzwang::win_for(zugzwang::CatMouse::cat)) {
    std::cout << "The cat wins in " << solution.plies.value_or(0) << " plies.\n";
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
