#include "games/cat_mouse_grid/words.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/built_in.hpp"
#include "kit/certificate/claims.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

using Cell = CatMouseGrid::Cell;

std::string cell_text(Cell cell) { return fmt::format("[{},{}]", cell.row, cell.column); }

Cell mover_cell(const CatMouseGrid::Position& position) {
  return position.turn == CatMouseGrid::mouse ? position.mouse : position.cat;
}

std::shared_ptr<CatMouseGridWords> restore(const Json& input, const Json& options) {
  std::vector<std::string> rows;
  for (const Json& row : as_array(member(input, "grid"))) rows.push_back(as_text(row));
  const auto jump = [&](std::string_view key) {
    return static_cast<std::uint32_t>(as_count(member(options, key), UINT32_MAX));
  };
  return std::make_shared<CatMouseGridWords>(
      CatMouseGrid(std::move(rows), jump("cat_jump"), jump("mouse_jump")));
}

}  // namespace

const Names& cat_mouse_grid_names() {
  static const Names names{.game = "cat-mouse-grid",
                           .players = {"mouse", "cat"},
                           .subjects = {"the mouse", "the cat"},
                           .title = "Cat and Mouse II"};
  return names;
}

std::optional<MoveName> CatMouseGridWords::move_name(const Position& /*position*/,
                                                     const Move& move) const {
  return MoveName{cell_text(move)};
}

std::optional<std::string> CatMouseGridWords::action(const Position& position,
                                                     const Move& move) const {
  return (move == mover_cell(position) ? "stays on " : "jumps to ") + cell_text(move);
}

std::string CatMouseGridWords::describe(const Position& position) const {
  return fmt::format("mouse on {}, cat on {}", cell_text(position.mouse), cell_text(position.cat));
}

std::string CatMouseGridWords::drawing(const Position& position) const {
  constexpr std::size_t widest = 36;  // with its spaces, a terminal's line
  std::vector<std::string> rows = game.rows();
  if (rows[0].size() > widest) return "";
  for (const Cell cell : {game.start().mouse, game.start().cat}) rows[cell.row][cell.column] = '.';
  rows[position.mouse.row][position.mouse.column] = 'M';
  rows[position.cat.row][position.cat.column] = 'C';
  std::string text = "   ";
  for (std::size_t column = 0; column < rows[0].size(); ++column)
    text += fmt::format(" {}", column % 10);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    text += fmt::format("\n{:>3} {}", row, joined(rows[row], " ", std::identity()));
  }
  return text + "\n";
}

std::string CatMouseGridWords::ending(const Position& position) const {
  if (position.mouse == position.cat) {
    return fmt::format("Both are on {}, so the cat has caught the mouse.", cell_text(position.cat));
  }
  return position.cat == game.food() ? "The cat has reached the food first."
                                     : "The mouse has reached the food.";
}

std::string CatMouseGridWords::rule(const Position& position) const {
  return fmt::format(
      "{} stays on {}, or jumps up to {} along its row or column, never over a wall.",
      capitalised(names.subject(position.turn)), cell_text(mover_cell(position)),
      counted(game.jump(position.turn), "cell"));
}

std::string CatMouseGridWords::rules() const {
  return fmt::format(
      "The mouse moves first. In turn, each stays or jumps along its row or column: the mouse up "
      "to "
      "{}, and the cat up to {}. Neither jumps over a wall, but each may jump over the other.\n"
      "The cat wins when both are on one cell, or when it reaches the food. The mouse wins when it "
      "reaches the food first. A game that never ends is a draw.",
      counted(game.jump(CatMouseGrid::mouse), "cell"),
      counted(game.jump(CatMouseGrid::cat), "cell"));
}

std::vector<CatMouseGrid::Position> CatMouseGridWords::every_position() const {
  std::vector<Cell> open;
  for (std::uint32_t row = 0; row < game.rows().size(); ++row) {
    for (std::uint32_t column = 0; column < game.rows()[row].size(); ++column) {
      if (game.rows()[row][column] != '#') open.push_back({row, column});
      if (open.size() > most_grid_spots) return {};
    }
  }
  std::vector<Position> all;
  for (const Cell mouse : open) {
    for (const Cell cat : open)
      all.insert(all.end(), {{mouse, cat, CatMouseGrid::mouse}, {mouse, cat, CatMouseGrid::cat}});
  }
  return all;
}

Snapshot CatMouseGridWords::snapshot(const Position& position) const {
  const std::uint64_t width = game.rows()[0].size();
  return {position.mouse.row * width + position.mouse.column,
          position.cat.row * width + position.cat.column};
}

std::string CatMouseGridWords::position_json(const Position& position) const {
  return fmt::format(R"({{"mouse":{},"cat":{},"turn":"{}"}})", cell_text(position.mouse),
                     cell_text(position.cat), names.player(position.turn));
}

std::string CatMouseGridWords::input_json() const { return to_line({{"grid", game.rows()}}); }

std::string CatMouseGridWords::options_json() const {
  return to_line(
      {{"cat_jump", game.jump(CatMouseGrid::cat)}, {"mouse_jump", game.jump(CatMouseGrid::mouse)}});
}

std::optional<Claims> cat_mouse_grid_claims(const Json& header) {
  return value_claim(header, cat_mouse_grid_names(), restore);
}

}  // namespace zugzwang
