#include "kit/explain/picture/picture.hpp"
#include "engine/core/limits.hpp"
#include "games/cat_mouse_grid/words.hpp"

namespace zugzwang {

Picture picture_of(const CatMouseGridWords& words) {
  constexpr std::size_t most_cells = 40'000;
  constexpr double side = 64;
  constexpr double margin = 30;
  const std::vector<std::string>& rows = words.game.rows();
  require_at_most(rows.size() * rows[0].size(), most_cells, "cells in a picture");
  Picture picture;
  picture.pieces = {{"M", "mouse", CatMouseGrid::mouse}, {"C", "cat", CatMouseGrid::cat}};
  picture.spot_radius = 13;
  picture.cell_side = side;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const Point at{margin + side * (static_cast<double>(column) + 0.5),
                     margin + side * (static_cast<double>(row) + 0.5)};
      const char cell = rows[row][column];
      picture.spots.push_back(at);
      picture.spot_names.push_back(std::to_string(row) + ',' + std::to_string(column));
      picture.background += svg_cell(at, side,
                                     cell == '#'   ? "#52606d"
                                     : cell == 'F' ? goal_fill
                                                   : "#fff");
      if (cell == 'F') picture.background += svg_text(at + Point{0, 22}, "food", 13, goal_ink);
      if (row == 0)
        picture.background += svg_text({at.x, margin / 2}, std::to_string(column), 13, ink);
      if (column == 0)
        picture.background += svg_text({margin / 2, at.y}, std::to_string(row), 13, ink);
    }
  }
  picture.size = picture.spots.back() + Point{side / 2 + margin, side / 2 + margin / 2};
  return picture;
}

}  // namespace zugzwang
