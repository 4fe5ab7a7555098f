#pragma once

#include "any_game.hpp"
#include "kit/text/text.hpp"
#include "python_rules.hpp"

// The words of a game that is written in Python.

namespace zugzwang::python {

/// Its own optional methods come first, then the looks that it borrows, then Python's `str`.
template <class Rules>
class OwnWords final : public detail::Words<Rules> {
 public:
  using Words = detail::Words<Rules>;
  using Position = PythonPosition;
  using Move = PythonMove;

  OwnWords(const Rules& rules, const Names& own_names, const py::object& object,
           std::optional<Looks> borrowed)
      : Words(rules, own_names),
        move_name_(optional_method(object, "move_name")),
        describe_(optional_method(object, "describe")),
        board_(optional_method(object, "board")),
        board_style_(optional_method(object, "board_style")),
        move_cells_(optional_method(object, "move_cells")),
        rules_(optional_method(object, "rules")),
        borrowed_(board_.is_none() ? std::move(borrowed) : std::nullopt) {}

  [[nodiscard]] std::optional<MoveName> move_name(const Position& /*position*/,
                                                  const Move& move) const override {
    return MoveName{text_of(move_name_.is_none() ? move.object : call(move_name_, move.object)),
                    true};
  }

  [[nodiscard]] std::optional<std::string> action(const Position& position,
                                                  const Move& move) const override try {
    if (!borrowed_ || !move_name_.is_none()) return {};
    return borrowed_->action(position.object, move.object);
  } catch (const Error&) {
    return {};  // a new kind of move, such as a pass
  }

  [[nodiscard]] std::string own_description(const Position& position) const override {
    if (!describe_.is_none()) return text_of(call(describe_, position.object));
    if (borrowed_) return capitalised(borrowed_->describe(position.object));
    return board_.is_none() ? text_of(position.object) : "";
  }

  [[nodiscard]] std::string rules() const override {
    if (!rules_.is_none()) return text_of(call(rules_));
    return borrowed_ ? "This is a variant of the following game.\n" + borrowed_->rules : "";
  }

  [[nodiscard]] Board board(const Position& position) const override {
    Board rows;
    if (board_.is_none()) return rows;
    for (const py::handle row : items_of(call(board_, position.object), "what board() returns")) {
      if (py::isinstance<py::str>(row)) {
        rows.push_back(detail::glyphs_of(text_of(row)));
        continue;
      }
      rows.emplace_back();
      for (const py::handle cell : items_of(row, "a row of the board"))
        rows.back().push_back(cell.is_none() ? "" : text_of(cell));
    }
    return detail::tidied(std::move(rows));
  }

  [[nodiscard]] BoardStyle board_style() const override {
    constexpr std::array<std::string_view, 4> shapes{"squares", "hexagons", "dots", "pits"};
    if (board_style_.is_none()) return {};
    const py::object style = call(board_style_);
    if (!py::isinstance(style, py::module_::import("zugzwang._kinds").attr("BoardStyle")))
      refuse_type(style, "what board_style() returns", "a BoardStyle");
    const auto shape = std::ranges::find(shapes, text_of(style.attr("shape"))) - shapes.begin();
    if (shape == std::ssize(shapes))
      throw Error("the shape of a BoardStyle must be squares, hexagons, dots or pits, not " +
                  shown(style.attr("shape")));
    const auto names_of = [&](const char* axis) {
      if (!py::isinstance<py::str>(style.attr(axis)))
        refuse_type(style.attr(axis), axis, "a str of names that are parted by spaces");
      return text_of(style.attr(axis));
    };
    return {static_cast<BoardStyle::Shape>(shape), names_of("rows"), names_of("columns")};
  }

  [[nodiscard]] detail::MoveCells move_cells(const Position& position,
                                             const Move& move) const override {
    if (move_cells_.is_none()) return {};
    std::vector<BoardCell> cells;
    for (const py::handle cell :
         listed(call(move_cells_, position.object, move.object), "what move_cells() returns")) {
      const py::tuple place = items_of(cell, "a cell that move_cells() returns", 2);
      cells.push_back({signed_number(place[0], "a row"), signed_number(place[1], "a column")});
    }
    return cells;
  }

  [[nodiscard]] Snapshot snapshot(const Position& position) const override {
    return borrowed_ ? borrowed_->snapshot(position.object) : Snapshot();
  }

  friend std::optional<Picture> picture_of(const OwnWords& words) {
    if (!words.borrowed_)
      return cells_picture(words.board(words.game.start()), words.board_style());
    // Pieces may go anywhere, but a picture of piles holds only while each move takes one stone.
    std::optional<Picture> picture = words.borrowed_->picture();
    return picture && picture->piles.empty() ? picture : std::nullopt;
  }

 private:
  py::object move_name_, describe_, board_, board_style_, move_cells_, rules_;
  std::optional<Looks> borrowed_;
};

inline void name_players(const py::object& rules, Names& names) {
  if (const py::object name = optional_method(rules, "player_name"); !name.is_none())
    names.subjects = {text_of(name(names.players[0])), text_of(name(names.players[1]))};
}

}  // namespace zugzwang::python
