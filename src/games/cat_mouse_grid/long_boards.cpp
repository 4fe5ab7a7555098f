#include "games/cat_mouse_grid/long_boards.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "engine/pursuit/small.hpp"

namespace zugzwang {
namespace {

/// A board without its players. A cell's node is `row * width + column`.
struct Maze {
  int height = 0;
  int width = 0;
  Word walls = 0;
  Node food = 0;
  int cat_jump = 1;
  int mouse_jump = 1;

  [[nodiscard]] Node cells() const { return static_cast<Node>(height * width); }
};

/// A wall is a node that only stays, and that nothing leads to.
SmallGraph jumps(const Maze& maze, int limit) {
  SmallGraph graph;
  graph.size = maze.cells();
  const auto add_line = [&](Node cell, Node step, int room) {
    Node target = cell + step;
    for (int left = std::min(limit, room); left > 0 && (maze.walls & bit_of(target)) == 0; --left) {
      graph.toggle_edge(cell, target);
      target += step;
    }
  };
  Node cell = 0;
  for (int row = 0; row < maze.height; ++row) {
    for (int column = 0; column < maze.width; ++column, ++cell) {
      graph.rows[cell] |= bit_of(cell);
      if ((maze.walls & bit_of(cell)) != 0) continue;
      add_line(cell, 1, maze.width - 1 - column);
      add_line(cell, static_cast<Node>(maze.width), maze.height - 1 - row);
    }
  }
  return graph;
}

Scored<PursuitPosition> longest_start(const Maze& maze, Player winner) {
  const Word free = low_bits(maze.cells()) & ~maze.walls & ~bit_of(maze.food);
  SmallLog log(maze.cells());
  const auto wins = small_wins(winner,
                               {jumps(maze, maze.mouse_jump),
                                jumps(maze, maze.cat_jump),
                                {.mouse = maze.food, .cat = maze.food}},
                               log);
  for (auto delta = wins.rbegin(); delta != wins.rend() && delta->plies > 0; ++delta) {
    if (delta->turn != mouse_side || (delta->bits & free) == 0) continue;
    const Node loser = lowest_bit(delta->bits & free);
    return {winner == mouse_side ? PursuitPosition{delta->row, loser}
                                 : PursuitPosition{loser, delta->row},
            delta->plies};
  }
  return {};
}

/// Of 40 changes, two give a new jump, four move the food and the rest change walls. A new jump or
/// food remakes the whole game and seldom survives, so those are rare.
void change_maze(Maze& maze, Random& random) {
  Node cell = random.below(maze.cells());
  const int kind = random.below(40);
  if (kind == 0) {
    maze.cat_jump = random.between(1, 2);
  } else if (kind == 1) {
    maze.mouse_jump = random.between(1, 3);
  } else if (kind < 6) {
    maze.food = cell;
  } else {
    // Cells near each other change together, which can move a wall without opening a short cut.
    do {
      maze.walls ^= bit_of(cell);
      const int step = random.between(-1, 1) * maze.width + random.between(-1, 1);
      cell = (cell + maze.cells() * 2 + static_cast<Node>(step)) % maze.cells();
    } while (random.chance(0.5));
  }
  maze.walls &= ~bit_of(maze.food);
}

Case case_of(const Maze& maze, const PursuitPosition& start) {
  std::string cells;
  for (Node cell = 0; cell < maze.cells(); ++cell) {
    const char ground = cell == maze.food ? 'F' : (maze.walls & bit_of(cell)) != 0 ? '#' : '.';
    cells += cell == start.mouse ? 'M' : cell == start.cat ? 'C' : ground;
  }
  return board_case(cells, maze.width, maze.cat_jump, maze.mouse_jump);
}

}  // namespace

Case board_case(std::string_view cells, int width, std::int64_t cat_jump, std::int64_t mouse_jump) {
  CaseRow rows;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    rows.push_back(cells[at]);
    if ((at + 1) % width == 0) rows.push_back(0);
  }
  return {{{std::ssize(cells) / width}, {width}, rows, {cat_jump}, {mouse_jump}}};
}

std::vector<Case> long_boards(int height, int width, Player winner, std::uint64_t steps,
                              Random& random, Deadline deadline) {
  constexpr std::size_t searches = 8;
  const auto score = [winner](const Maze& maze) { return longest_start(maze, winner).score; };
  const auto found = best_first<Maze>(searches, random, [&](std::size_t /*index*/, Random& own) {
    const Maze open{height, width};
    Scored<Maze> best{open, score(open)};
    // In plies. A step lost from a path costs two, which is often kept at first and seldom last.
    for (const double temperature : {3.0, 2.0, 1.2}) {
      best = anneal(best, steps / 3, temperature, own, deadline, change_maze, score);
    }
    return best;
  });
  std::vector<Case> cases;
  for (const auto& [maze, plies] : found) {
    if (plies > 0) cases.push_back(case_of(maze, longest_start(maze, winner).state));
  }
  return cases;
}

std::vector<Case> record_boards() {
  const auto record = [](int mouse_jump, const std::array<std::string_view, 8>& rows) {
    return board_case(fmt::to_string(fmt::join(rows, "")), 8, 1, mouse_jump);
  };
  return {
      // 79 plies
      record(1, {"...#...#", ".#.#.#..", ".#.#..#.", ".#..#.#.", "..#...#.", "#.F####.", "C##...#.",
                 "M...#..."}),
      // 61 plies
      record(2, {"#...#F.#", "..#..#..", ".#M#..#.", ".#..#...", "..#..###", "#..#....", "##..###.",
                 "C##....."}),
      // 59 plies
      record(3, {"#.....#C", "##..#..#", "###..#..", "...#..#F", ".#..#..#", "..#..#..", "#..#..#.",
                 ".#.M#..."}),
      // 59 plies
      record(4, {"##.M#...", "#..#..#.", "..#..#..", ".#..#..#", "...#..#F", "###..#..", "##..#..#",
                 "###...#C"}),
  };
}

}  // namespace zugzwang
