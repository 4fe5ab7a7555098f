#pragma once

#include <string>
#include <string_view>

#include "kit/explain/picture/picture.hpp"

// How the cells of a board look in each of the shapes of BoardStyle.

namespace zugzwang {

/// The spots and the background of such a board, which must have a cell.
Picture empty_cells(const Board& board, const BoardStyle& style);

/// An element of class "cell", whose `color` is that of all in it. Its text is of class "glyph".
std::string draw_filled_cell(const Picture& picture, std::size_t cell, std::string_view glyph,
                             std::string_view colour);

}  // namespace zugzwang
