#include "kit/explain/picture/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "kit/explain/explanation.hpp"
#include "kit/explain/picture/arrows.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

constexpr double text_size = 14;
constexpr double line_height = 22;
constexpr double margin = 20;

/// A long line goes over the same edges again and again, so only its opening can be followed.
std::vector<Scene> first_plies(const BestLine& line) {
  constexpr std::size_t longest_whole = 30;
  constexpr std::size_t opening = 16;
  const std::size_t plies = line.moves.size() <= longest_whole ? line.moves.size() : opening;
  const StateWords& words = *line.game.words;
  std::vector<Scene> scenes;
  for (const StatePointer& state : std::span(line.positions).first(1 + plies))
    scenes.push_back({state->turn(), words.snapshot(*state), words.board(*state)});
  return scenes;
}

std::vector<std::string> wrapped(std::string_view text, double width) {
  std::vector<std::string> lines(1);
  while (!trimmed(text).empty()) {
    const std::string_view word = pop_word(text);
    if (text_width(lines.back(), text_size) + text_width(word, text_size) > width)
      lines.emplace_back();
    (lines.back() += lines.back().empty() ? "" : " ") += word;
  }
  return lines;
}

std::string draw_key(const Names& names, bool arrows, Point at) {
  std::string svg;
  for (const Player player : {Player::first, Player::second}) {
    if (arrows) svg += svg_curve({at, at + Point{62, 0}}, 0, stroke_of(player), true);
    svg += svg_badge(at + Point{arrows ? 26.0 : 10.0, 0}, "n", player, 9, !arrows);
    at.x += arrows ? 70 : 28;
    const std::string words = fmt::format("{}, at ply n", names.subject(player));
    svg += svg_text(at, words, text_size, ink, "start");
    at.x += text_width(words, text_size) + 6;
  }
  return svg;
}

std::string draw_piece(const Picture& picture, const Piece& piece, Point at) {
  return fmt::format(
      R"svg(<g class="piece" transform="translate({:.1f} {:.1f})"><title>{}</title>{}</g>)svg"
      "\n",
      at.x, at.y, escaped(piece.name),
      svg_badge({}, piece.letter, piece.owner, picture.piece_offset.x == 0 ? 15 : 12, true));
}

/// Where the players place their own pieces, the start is the first position that has them all.
std::string draw_starting_pieces(const Picture& picture, Plies plies) {
  const auto placed = std::ranges::find_if(
      plies, [](const Scene& scene) { return std::ranges::count(scene.snapshot, no_node) == 0; });
  if (placed == plies.end()) return "";
  const Snapshot& spots = placed->snapshot;
  std::string svg;
  for (std::size_t at = 0; at < picture.pieces.size(); ++at) {
    const Piece& piece = picture.pieces[at];
    const auto sharing = std::ranges::count(std::span(spots).first(at), spots[at]);
    svg += draw_piece(picture, piece,
                      picture.spots[spots[at]] + picture.offset_of(piece) +
                          Point{-9, 15} * static_cast<double>(sharing));
  }
  return svg;
}

}  // namespace

std::string figure_of_line(const Picture& picture, const BestLine& line) {
  const Names& names = line.game.names();
  const std::vector<Scene> plies = first_plies(line);
  const std::string marks = picture.mark_plies
                                ? picture.mark_plies(picture, plies)
                                : draw_arrows(picture, arrows_of_pieces(picture, plies));
  const std::string drawing = picture.background + marks + draw_starting_pieces(picture, plies);

  constexpr double least_width = 560;
  constexpr double top = 40;
  const double width = std::max(picture.size.x, least_width);
  std::string caption = line_ending(line);
  if (plies.size() < line.positions.size()) {
    caption = fmt::format("The first {} plies are drawn. {}", plies.size() - 1,
                          line.end == BestLine::End::over ? "" : caption);
  }
  const std::string title = capitalised(value_words(names, line.game.value()));
  std::string body = svg_text({margin, 26}, title, 20, ink, "start", R"(font-weight="bold")");
  body += fmt::format(R"svg(<g transform="translate({:.1f} {})">{}</g>)svg"
                      "\n",
                      (width - picture.size.x) / 2, top, drawing);
  Point at{margin, top + picture.size.y + 10};
  if (!picture.spots.empty() || !picture.piles.empty())
    body += draw_key(names, !picture.pieces.empty() || picture.has_cells(), at);
  for (const std::string& text : wrapped(caption, width - 2 * margin)) {
    at.y += line_height;
    body += svg_text(at + Point{0, 4}, text, text_size, ink, "start");
  }
  return open_svg({width, at.y + line_height}, "") + "<title>" + escaped(title) + "</title>\n" +
         body + "</svg>\n";
}

std::string figure_for_page(const Picture& picture) {
  std::string svg = open_svg(picture.size, R"(id="picture" aria-labelledby="position")") +
                    picture.background + R"(<g id="marks"></g>)";
  for (const Piece& piece : picture.pieces) svg += draw_piece(picture, piece, {});
  return svg + (picture.has_cells() ? blank_glyphs(picture) : "") + "</svg>";
}

}  // namespace zugzwang
