#pragma once

// The one header to include. Names in `zugzwang::detail` are not part of the interface.

#include <cstdint>
#include <optional>
#include <vector>

#include <zugzwang/error.hpp>
#include <zugzwang/game.hpp>
#include <zugzwang/games/cat_mouse.hpp>
#include <zugzwang/games/cat_mouse_grid.hpp>
#include <zugzwang/games/cops.hpp>
#include <zugzwang/games/stones.hpp>
#include <zugzwang/games/token.hpp>
#include <zugzwang/graph.hpp>
#include <zugzwang/settings.hpp>
#include <zugzwang/solve.hpp>
#include <zugzwang/table.hpp>

namespace zugzwang {

// The built-in games have faster solvers, which these overloads of `solve` and `tabulate` run.
// Each throws LimitError, before it takes the memory, if the game will not fit.

/// For n nodes (open cells, on a board) there are 2 n^2 positions. `solve` needs under 3 bits for
/// each and stops once the start is decided; `tabulate` needs 4 bytes more. Time is about
/// n x edges at worst, and 64 or more times less wherever a round decides many positions.
Solution<CatMouse> solve(const CatMouse& game, const Settings& settings = {});
Table<CatMouse> tabulate(const CatMouse& game, const Settings& settings = {});
Solution<CatMouseGrid> solve(const CatMouseGrid& game, const Settings& settings = {});
Table<CatMouseGrid> tabulate(const CatMouseGrid& game, const Settings& settings = {});

/// Constant time for modulus 3. Other moduli take the general solver, over the counts.
Solution<Stones> solve(const Stones& game, const Settings& settings = {});
Table<Stones> tabulate(const Stones& game, const Settings& settings = {});

/// Time and memory are linear in the nodes and edges.
Solution<Token> solve(const Token& game, const Settings& settings = {});
Table<Token> tabulate(const Token& game, const Settings& settings = {});

/// k cops on n nodes form about n^k / k! teams. `solve` needs a few rows of n bits for each team,
/// and passes over them once for each turn of the chase; `tabulate` needs 4 n bytes a team more.
Solution<Cops> solve(const Cops& game, const Settings& settings = {});
Table<Cops> tabulate(const Cops& game, const Settings& settings = {});

/// How a team catches the robber.
struct Capture {
  /// The cops' turns after the best placement.
  std::uint64_t time = 0;
  /// The first best placement in dictionary order, with one node for each cop.
  std::vector<Node> placement{};

  bool operator==(const Capture&) const = default;
};

/// The game's fastest capture, or nothing if the robber wins. Each component of the graph is
/// solved apart, at the cost of `solve` for that component.
std::optional<Capture> fastest_capture(const Cops& game, const Settings& settings = {});

/// The fastest capture by the fewest cops that win: the size of its placement is the cop number.
/// Costs as `fastest_capture`. Throws Error for a graph with no node or with a one-way edge.
Capture fewest_cops(const Graph& graph, Cops::Pace pace = Cops::Pace::all_move,
                    const Settings& settings = {});

/// The contest's answer: 0 for a draw, 1 if the mouse wins, 2 if the cat does.
/// Throws Error for fewer than 3 nodes, a node out of range or a one-way edge.
int catMouseGame(const std::vector<std::vector<int>>& graph);

/// The contest's answer: whether Alice wins. Linear time. Throws Error if there is no stone.
bool stoneGameIX(const std::vector<int>& stones);
bool stoneGameIX(const int* stones, int count);

}  // namespace zugzwang
