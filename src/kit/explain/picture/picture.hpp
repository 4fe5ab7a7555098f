#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <zugzwang/graph.hpp>

#include "kit/explain/picture/svg.hpp"
#include "kit/text/names.hpp"

namespace zugzwang {

struct Piece {
  std::string letter;
  std::string name;
  Player owner;
};

struct Pile {
  std::string name;
  std::uint64_t count = 0;
  /// How many of its stones have a spot.
  std::uint64_t drawn = 0;
  /// What stands on each of its first stones; or if there are none, `plain` stands on all.
  std::vector<std::string> values{};
  std::string plain;
};

/// What a picture shows of one position.
struct Scene {
  Player turn;
  Snapshot snapshot;
  Board board;
};

/// The start of a line of play, and the position after each of its first plies.
using Plies = std::span<const Scene>;

/// How a game is drawn. It shows a position by pieces that stand on spots, by a glyph in each cell,
/// or by piles. Making one throws LimitError if it would be too large to read.
struct Picture {
  /// The SVG that no move changes.
  std::string background;
  /// The far corner; the near one is the origin.
  Point size;
  /// The centre of each node or cell, or of each stone that is drawn.
  std::vector<Point> spots;
  double spot_radius = 0;
  /// The side of a spot that is a square.
  double cell_side = 0;
  std::vector<std::string> spot_names;
  /// How much a page may enlarge the elements of class "node" in their places.
  double most_growth = 1;
  /// The SVG that marks those plies. Without it, arrows show how the pieces move.
  std::function<std::string(const Picture&, Plies)> mark_plies;

  /// A Snapshot gives their spots, in this order.
  std::vector<Piece> pieces;
  /// Where a piece stands, from its spot's centre. The second player's are mirrored.
  Point piece_offset;
  /// The graph that the pieces move on, if there is one.
  const Graph* graph = nullptr;
  /// The bend of each edge, by its ends in ascending order.
  std::map<std::pair<std::uint64_t, std::uint64_t>, double> bends;

  /// Only where each spot is a cell of the game's Board.
  std::size_t columns = 0;
  BoardStyle::Shape shape = BoardStyle::squares;
  /// Whether its columns have names.
  bool has_axes = false;
  /// A Snapshot gives what is left of each. Their titles are of class "pile", their stones "stone".
  std::vector<Pile> piles;

  [[nodiscard]] bool has_cells() const { return columns > 0; }
  [[nodiscard]] double largest_glyph() const { return shape == BoardStyle::squares ? 34 : 26; }
  [[nodiscard]] Point offset_of(const Piece& piece) const {
    return {piece.owner == Player::first ? piece_offset.x : -piece_offset.x, piece_offset.y};
  }
};

/// A picture of the cells of such a board; none if it is empty.
std::optional<Picture> cells_picture(const Board& start, const BoardStyle& style = {});

/// A board's glyphs in the order of the picture's spots. Throws Error if their number differs.
std::vector<std::string> glyphs_in(const Picture& picture, const Board& board);

/// Each cell as `draw_filled_cell` makes it, for a script to fill or hide.
std::string blank_glyphs(const Picture& picture);

struct BestLine;

/// A whole SVG file: the start, the best line, a title and a key.
std::string figure_of_line(const Picture& picture, const BestLine& line);

/// An SVG element for a script to show positions in. Its pieces, of class "piece", are all at the
/// origin, and its cells are blank.
std::string figure_for_page(const Picture& picture);

}  // namespace zugzwang
