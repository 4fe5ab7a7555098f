#pragma once

#include <cstdint>
#include <string>

namespace zugzwang {

/// A place on a game's `board`, as `move_cells` gives it. Both count from 0.
struct BoardCell {
  std::int64_t row;
  std::int64_t column;
};

/// How a game's `board` is drawn, as `board_style` gives it.
struct BoardStyle {
  enum Shape : std::uint8_t {
    squares,
    /// As in Hex: each row lies half a cell to the right of the one above. The top and the bottom
    /// have the first player's colour, and the sides the second's.
    hexagons,
    /// As in Dots and Boxes: dots, lines and boxes take turns, from a dot in the corner.
    dots,
    /// As in Kalah: a store at each end shows a player's points, the first player's on the right.
    pits,
  };

  Shape shape = squares;
  /// The names of the rows from the top, and of the columns from the left, parted by spaces. Those
  /// past the board's edge are left out. Of `dots`, only the dots have names.
  std::string rows{};
  std::string columns{};
};

}  // namespace zugzwang
