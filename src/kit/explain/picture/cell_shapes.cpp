#include "kit/explain/picture/cell_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

namespace zugzwang {
namespace {

/// From the centre of one cell to the next.
constexpr double cell_pitch = 64;
constexpr double dots_pitch = 44;
constexpr double hexagon_radius = cell_pitch / std::numbers::sqrt3;
constexpr double pit_radius = 28;
constexpr double name_size = 15;
constexpr std::string_view name_ink = "#52606d";
constexpr std::string_view wood = "#f3e3c3";

std::string svg_disc(Point centre, double radius, std::string_view fill) {
  return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}"/>)", centre.x, centre.y,
                     radius, fill);
}

/// It reaches `half` from its centre.
std::string svg_bar(Point centre, Point half, double rounding, std::string_view paint) {
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{}" height="{}" rx="{}" {}/>)",
                     centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y, rounding, paint);
}

/// Along the corners of a hexagon, which count clockwise from its top.
std::string hexagon_path(Point centre, int first, int last, std::string_view paint) {
  std::string points;
  for (int corner = first; corner <= last; ++corner) {
    const double angle = corner * std::numbers::pi / 3;
    const Point at = centre + Point{std::sin(angle), -std::cos(angle)} * hexagon_radius;
    points += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
  }
  return fmt::format(R"(<polyline points="{}" {}/>)", points, paint);
}

std::string draw_hexagon_edges(const Picture& picture) {
  std::string svg;
  const auto add = [&](std::size_t cell, int first_corner, Player player) {
    svg += hexagon_path(picture.spots[cell], first_corner, first_corner + 2,
                        fmt::format(R"(fill="none" stroke="{}" stroke-width="5" )"
                                    R"(stroke-linecap="round" stroke-linejoin="round")",
                                    colour_of(player)));
  };
  const std::size_t cells = picture.spots.size();
  for (std::size_t cell = 0; cell < cells; cell += picture.columns) {
    add(cell, 3, Player::second);
    add(cell + picture.columns - 1, 0, Player::second);
  }
  for (std::size_t cell = 0; cell < picture.columns; ++cell) {
    add(cell, -1, Player::first);
    add(cells - 1 - cell, 2, Player::first);
  }
  return svg;
}

/// Their texts are of class "store".
std::string draw_stores(const Picture& picture) {
  const Point first = picture.spots.front(), last = picture.spots.back();
  const Point middle = (first + last) * 0.5;
  const Point half{pit_radius, (last.y - first.y) / 2 + pit_radius};
  std::string svg;
  for (const Player player : {Player::first, Player::second}) {
    const Point at{player == Player::first ? last.x + cell_pitch : first.x - cell_pitch, middle.y};
    svg +=
        svg_bar(at, half, pit_radius,
                fmt::format(R"(fill="{}" stroke="{}" stroke-width="3")", wood, colour_of(player)));
    svg += svg_text(at, " ", 26, colour_of(player), "middle", R"(class="store")");
  }
  return svg;
}

std::string draw_empty_cell(const Picture& picture, std::size_t cell) {
  const Point at = picture.spots[cell];
  if (picture.shape == BoardStyle::squares) return svg_cell(at, cell_pitch, "#fff");
  if (picture.shape == BoardStyle::pits) return svg_disc(at, pit_radius, wood);
  if (picture.shape == BoardStyle::hexagons)
    return hexagon_path(at, 0, 6, R"(fill="#f5f7fa" stroke="#9aa5b1")");
  const bool is_dot = cell / picture.columns % 2 == 0 && cell % picture.columns % 2 == 0;
  return is_dot ? svg_disc(at, 6, ink) : "";
}

/// A row's name stands that far before its first cell. Pits are sown anticlockwise, so those of the
/// top row count from the right.
std::string draw_axes(const Picture& picture, const detail::Axes& axes, double indent,
                      double pitch) {
  const Point below{0, pitch / 2 + name_size + (picture.shape == BoardStyle::hexagons ? 6 : 0)};
  const std::size_t last_row = picture.spots.size() - picture.columns;
  std::string svg;
  for (std::size_t row = 0; row < axes.rows.size(); ++row) {
    svg += svg_text(picture.spots[row * picture.columns] - Point{indent, 0}, axes.rows[row],
                    name_size, name_ink, "end");
  }
  for (std::size_t column = 0; column < axes.columns.size(); ++column) {
    const std::string& name = axes.columns[column];
    svg += svg_text(picture.spots[last_row + column] + below, name, name_size, name_ink);
    if (picture.shape == BoardStyle::pits)
      svg +=
          svg_text(picture.spots[picture.columns - 1 - column] - below, name, name_size, name_ink);
  }
  return svg;
}

}  // namespace

Picture empty_cells(const Board& board, const BoardStyle& style) {
  const bool is_hexagons = style.shape == BoardStyle::hexagons;
  const bool is_pits = style.shape == BoardStyle::pits;
  const double pitch = style.shape == BoardStyle::dots ? dots_pitch : cell_pitch;
  const detail::Axes axes = detail::axes_of(board, style);
  double widest_name = 0;
  for (const std::string& name : axes.rows)
    widest_name = std::max(widest_name, text_width(name, name_size) + 8);
  const double margin = pitch / 2 + 12;
  const double store = is_pits ? cell_pitch : 0;
  const double names_below = axes.columns.empty() ? 0 : 22;
  const Point first{margin + store + widest_name, margin + (is_pits ? names_below : 0)};
  const Point down = is_hexagons ? Point{pitch / 2, 1.5 * hexagon_radius} : Point{0, pitch};

  Picture picture;
  picture.shape = style.shape;
  picture.columns = board[0].size();
  picture.has_axes = !axes.columns.empty();
  picture.cell_side = is_hexagons || is_pits ? 0 : pitch;
  for (std::size_t row = 0; row < board.size(); ++row) {
    for (std::size_t column = 0; column < picture.columns; ++column) {
      picture.spots.push_back(first + down * static_cast<double>(row) +
                              Point{pitch * static_cast<double>(column), 0});
      picture.background += draw_empty_cell(picture, picture.spots.size() - 1);
    }
  }
  if (is_hexagons) picture.background += draw_hexagon_edges(picture);
  if (is_pits) picture.background += draw_stores(picture);
  picture.background += draw_axes(picture, axes, pitch / 2 + store + 10, pitch);
  picture.size = picture.spots.back() + Point{margin + store, margin + names_below};
  return picture;
}

std::string draw_filled_cell(const Picture& picture, std::size_t cell, std::string_view glyph,
                             std::string_view colour) {
  const Point at = picture.spots[cell];
  std::string shape;
  std::string_view glyph_fill = "currentColor";
  if (picture.shape == BoardStyle::hexagons) {
    shape = svg_disc(at, 24, "currentColor");
    glyph_fill = "#fff";
  } else if (picture.shape == BoardStyle::dots) {
    const bool is_upright = cell / picture.columns % 2 == 1;
    const bool is_level = cell % picture.columns % 2 == 1;
    const bool is_box = is_upright && is_level;
    constexpr double reach = dots_pitch - 8;
    if (is_upright || is_level) {
      shape = svg_bar(
          at, {is_level ? reach : 3.5, is_upright ? reach : 3.5}, 3,
          is_box ? R"(class="box" fill="currentColor" opacity="0.2")" : R"(fill="currentColor")");
    }
    if (!is_box) glyph_fill = "none";
  }
  const double size = std::min(picture.largest_glyph(), 0.8 * cell_pitch / text_width(glyph, 1));
  return fmt::format(R"(<g class="cell" color="{}">{}{}</g>)", colour, shape,
                     svg_text(at, glyph, size, glyph_fill, "middle", R"(class="glyph")"));
}

}  // namespace zugzwang
