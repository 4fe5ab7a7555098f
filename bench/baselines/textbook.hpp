#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "scanner.hpp"

/// Each node's neighbours, in one array.
struct FlatGraph {
  std::vector<int> starts{0};
  std::vector<int> targets;

  [[nodiscard]] int size() const { return static_cast<int>(starts.size()) - 1; }
  [[nodiscard]] int degree(int node) const { return starts[node + 1] - starts[node]; }
  void end_node() { starts.push_back(static_cast<int>(targets.size())); }
  void clear() {
    starts.resize(1);
    targets.clear();
  }
};

/// An `n m` line and its edges, which must not repeat: each edge's two ends in a row.
struct EdgeList {
  explicit EdgeList(Scanner& in)
      : nodes(in.number()), ends(2 * static_cast<std::size_t>(in.number())) {
    for (int& end : ends) end = in.number();
  }

  /// With the arcs from each edge's first end, from its second, or both.
  [[nodiscard]] FlatGraph graph(bool forward, bool backward) const {
    const std::array wanted{forward, backward};
    FlatGraph graph{std::vector<int>(nodes + 1), {}};
    for (std::size_t at = 0; at < ends.size(); ++at)
      graph.starts[ends[at]] += wanted[at % 2] ? 1 : 0;
    for (int node = 0; node < nodes; ++node) graph.starts[node + 1] += graph.starts[node];
    graph.targets.resize(graph.starts[nodes]);
    for (std::size_t at = ends.size(); at-- > 0;) {
      if (wanted[at % 2]) graph.targets[--graph.starts[ends[at]]] = ends[at ^ 1];
    }
    return graph;
  }

  int nodes;
  std::vector<int> ends;
};

inline FlatGraph read_edge_list(Scanner& in) { return EdgeList(in).graph(true, true); }

/// The queue-and-counter solver for Cat and Mouse. It keeps its arrays from one game to the next,
/// and stops early when only one start is wanted.
class Textbook {
 public:
  enum Winner : std::uint8_t { nobody, mouse_wins, cat_wins };

  struct Position {
    std::uint16_t mouse;
    std::uint16_t cat;
    std::uint8_t cat_moves;
  };

  struct Cell {
    std::uint16_t open_moves;
    Winner winner;
  };

  /// With `food`, the cat may enter the goal, and wins there. Moves go both ways, unless they
  /// are also given `reversed`.
  void set_up(const FlatGraph& mouse, const FlatGraph& cat, int goal, bool food,
              const FlatGraph* reversed = nullptr) {
    mouse_ = reversed != nullptr ? reversed : &mouse;
    cat_ = reversed != nullptr ? reversed : &cat;
    nodes_ = mouse.size();
    barred_ = food ? -1 : goal;
    cells_.resize(2 * static_cast<std::size_t>(nodes_) * nodes_);
    queue_.clear();
    queue_.reserve(cells_.size());
    cat_degrees_.resize(nodes_);
    for (int node = 0; node < nodes_; ++node) cat_degrees_[node] = cat.degree(node);
    for (int at = cat_->starts[goal]; at < cat_->starts[goal + 1] && !food; ++at)
      --cat_degrees_[cat_->targets[at]];
    for (int m = 0; m < nodes_; ++m) {
      for (int c = 0; c < nodes_; ++c) {
        const Winner over = m == c || c == goal ? cat_wins : m == goal ? mouse_wins : nobody;
        set_up_position(m, c, 0, mouse.degree(m), over);
        set_up_position(m, c, 1, cat_degrees_[c], over);
      }
    }
  }

  /// Calls `on_win(position, winner, plies)` for each won position until it returns false.
  template <class OnWin>
  void solve(const OnWin& on_win) {
    int plies = 0;
    for (std::size_t next = 0, level_end = queue_.size(); next < queue_.size(); ++next) {
      if (next == level_end) {
        ++plies;
        level_end = queue_.size();
      }
      const Position position = queue_[next];
      const Winner winner = cell(position).winner;
      if (!on_win(position, winner, plies)) return;
      const bool cat_moved = position.cat_moves == 0;
      const FlatGraph& graph = cat_moved ? *cat_ : *mouse_;
      const int node = cat_moved ? position.cat : position.mouse;
      const bool mover_wins = winner == (cat_moved ? cat_wins : mouse_wins);
      for (int at = graph.starts[node], end = graph.starts[node + 1]; at < end; ++at) {
        const auto from = static_cast<std::uint16_t>(graph.targets[at]);
        const Position parent =
            cat_moved ? Position{position.mouse, from, 1} : Position{from, position.cat, 0};
        Cell& state = cell(parent);
        if (state.winner != nobody || (!mover_wins && --state.open_moves > 0)) continue;
        state.winner = winner;
        queue_.push_back(parent);
      }
    }
  }

 private:
  Cell& cell(Position position) {
    return cells_[(static_cast<std::size_t>(position.cat_moves) * nodes_ + position.mouse) *
                      nodes_ +
                  position.cat];
  }

  void set_up_position(int mouse, int cat, std::uint8_t cat_moves, int moves, Winner winner) {
    const Position position{static_cast<std::uint16_t>(mouse), static_cast<std::uint16_t>(cat),
                            cat_moves};
    if (winner == nobody && moves == 0) winner = cat_moves != 0 ? mouse_wins : cat_wins;
    cell(position) = {static_cast<std::uint16_t>(moves), winner};
    if (winner != nobody && cat != barred_) queue_.push_back(position);
  }

  // Each player's moves, turned round.
  const FlatGraph* mouse_ = nullptr;
  const FlatGraph* cat_ = nullptr;
  int nodes_ = 0;
  int barred_ = -1;
  std::vector<int> cat_degrees_;
  std::vector<Cell> cells_;
  std::vector<Position> queue_;
};
