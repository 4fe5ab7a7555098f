#include <algorithm>
#include <memory>

#include <zugzwang/zugzwang.hpp>

#include "solvers/pursuit/answers.hpp"

namespace zugzwang {
namespace {

using Cell = CatMouseGrid::Cell;

/// The open cells as nodes, row by row.
class OpenCells {
 public:
  OpenCells(const CatMouseGrid& game, const Settings& settings, double extra)
      : height_(game.rows().size()), width_(game.rows()[0].size()) {
    std::uint64_t open = height_ * width_;
    for (const std::string& row : game.rows()) open -= std::ranges::count(row, '#');
    Pursuit::require_memory(open, extra, settings);
    nodes_.assign(height_ * width_, no_node);
    cells_.reserve(open);
    for (std::uint32_t row = 0; row < height_; ++row) {
      for (std::uint32_t column = 0; column < width_; ++column) {
        if (game.rows()[row][column] == '#') continue;
        nodes_[row * width_ + column] = static_cast<Node>(cells_.size());
        cells_.push_back({row, column});
      }
    }
  }

  /// `no_node` for a wall, or for a cell off the board.
  [[nodiscard]] Node node(Cell cell) const {
    return cell.row < height_ && cell.column < width_ ? nodes_[cell.row * width_ + cell.column]
                                                      : no_node;
  }

  [[nodiscard]] Cell cell(Node node) const { return cells_[node]; }

  [[nodiscard]] PursuitPosition position(const CatMouseGrid::Position& position) const {
    return {node(position.mouse), node(position.cat), position.turn};
  }

  [[nodiscard]] Graph jumps(std::uint32_t limit) const {
    constexpr Cell up{UINT32_MAX, 0};
    constexpr Cell left{0, UINT32_MAX};
    std::vector<std::uint32_t> offsets{0};
    std::vector<Node> targets;
    offsets.reserve(cells_.size() + 1);
    targets.reserve(16 * cells_.size());
    const auto add_line = [&](Cell cell, Cell step) {
      for (std::uint32_t length = 0; length < limit; ++length) {
        cell = {cell.row + step.row, cell.column + step.column};
        if (node(cell) == no_node) break;
        targets.push_back(node(cell));
      }
    };
    // Left and up come out descending, so turning them round leaves nothing to sort.
    for (const Cell cell : cells_) {
      targets.push_back(node(cell));
      add_line(cell, left);
      add_line(cell, up);
      std::reverse(targets.begin() + offsets.back(), targets.end());
      add_line(cell, {0, 1});
      add_line(cell, {1, 0});
      offsets.push_back(static_cast<std::uint32_t>(targets.size()));
    }
    return Graph::from_rows(std::move(offsets), std::move(targets));
  }

 private:
  std::size_t height_;
  std::size_t width_;
  std::vector<Node> nodes_;
  std::vector<Cell> cells_;
};

struct BoardPursuit {
  BoardPursuit(const CatMouseGrid& game, const Settings& settings, double extra)
      : cells(game, settings, extra),
        mouse_moves(cells.jumps(game.jump(mouse_side))),
        cat_moves(cells.jumps(game.jump(cat_side))),
        pursuit(mouse_moves, cat_moves,
                {.mouse = cells.node(game.food()), .cat = cells.node(game.food())}, settings,
                extra) {}

  OpenCells cells;
  Graph mouse_moves;
  Graph cat_moves;
  Pursuit pursuit;
};

}  // namespace

Solution<CatMouseGrid> solve(const CatMouseGrid& game, const Settings& settings) {
  const BoardPursuit board(game, settings, 0);
  const auto [value, moves] = solve_start(board.pursuit, board.cells.position(game.start()));
  Solution<CatMouseGrid> solution{value.outcome, value.plies, {}};
  for (const Node move : moves) solution.best_moves.push_back(board.cells.cell(move));
  return solution;
}

Table<CatMouseGrid> tabulate(const CatMouseGrid& game, const Settings& settings) {
  const BoardPursuit board(game, settings, PursuitTable::bytes_a_position);
  const auto table = std::make_shared<const PursuitTable>(board.pursuit);
  return {[table, cells = board.cells](const CatMouseGrid::Position& position) {
            return table->value(cells.position(position));
          },
          table->size()};
}

}  // namespace zugzwang
