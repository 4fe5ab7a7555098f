// The picture of a game that gives a board of glyphs.

#include <algorithm>
#include <tuple>

#include "engine/core/limits.hpp"
#include "kit/explain/picture/arrows.hpp"
#include "kit/explain/picture/cell_shapes.hpp"

namespace zugzwang {
namespace {

/// A ply that empties one cell and fills another is an arrow. Any other is numbered on the cells
/// that it fills, or if there are none on those that it changes.
std::string mark_cells(const Picture& picture, Plies plies) {
  std::vector<std::string> before = glyphs_in(picture, plies.front().board);
  std::vector<std::string> shown = before;
  std::vector<std::string_view> colours(shown.size(), ink);
  Arrows arrows;
  for (std::size_t ply = 1; ply < plies.size(); ++ply) {
    const Player mover = plies[ply - 1].turn;
    const std::vector<std::string> after = glyphs_in(picture, plies[ply].board);
    std::vector<std::uint64_t> emptied, filled, changed;
    for (std::size_t cell = 0; cell < after.size(); ++cell) {
      if (after[cell] == before[cell]) continue;
      (after[cell].empty() ? emptied : changed).push_back(cell);
      if (before[cell].empty()) filled.push_back(cell);
    }
    if (emptied.size() == 1 && changed.size() == 1) {
      arrows[{emptied[0], changed[0], mover}].push_back(ply);
    } else {
      for (const auto cell : !filled.empty() ? filled : !changed.empty() ? changed : emptied) {
        arrows[{cell, cell, mover}].push_back(ply);
        if (shown[cell].empty())
          std::tie(shown[cell], colours[cell]) = std::pair(after[cell], colour_of(mover));
      }
    }
    before = after;
  }
  std::string svg;
  for (std::size_t cell = 0; cell < shown.size(); ++cell) {
    if (!shown[cell].empty()) svg += draw_filled_cell(picture, cell, shown[cell], colours[cell]);
  }
  return svg + draw_arrows(picture, arrows);
}

}  // namespace

std::optional<Picture> cells_picture(const Board& start, const BoardStyle& style) {
  constexpr std::size_t most_cells = 40'000;
  if (start.empty()) return {};
  require_at_most(start.size() * start[0].size(), most_cells, "cells in a picture");
  Picture picture = empty_cells(start, style);
  picture.spot_radius = 13;
  picture.mark_plies = mark_cells;
  return picture;
}

std::vector<std::string> glyphs_in(const Picture& picture, const Board& board) {
  std::vector<std::string> glyphs;
  for (const auto& row : board) glyphs.insert(glyphs.end(), row.begin(), row.end());
  if (glyphs.size() == picture.spots.size()) return glyphs;
  throw Error("board() must give the same number of cells in every position");
}

std::string blank_glyphs(const Picture& picture) {
  std::string svg;
  for (std::size_t cell = 0; cell < picture.spots.size(); ++cell)
    svg += draw_filled_cell(picture, cell, " ", ink);
  return svg;
}

}  // namespace zugzwang
