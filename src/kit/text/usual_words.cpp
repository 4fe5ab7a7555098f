// What the defaults of Words need that is no template.

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <utility>

#include <zugzwang/detail/program/words.hpp>

#include "kit/text/names.hpp"
#include "kit/text/text.hpp"

namespace zugzwang::detail {

namespace {

constexpr char32_t zero_width_joiner = 0x200D;

bool is_flag_letter(char32_t code) { return code >= 0x1F1E6 && code <= 0x1F1FF; }

/// Accents, the keycap, variation selectors, skin tones, and the tags of some flags.
bool changes_the_one_before(char32_t code) {
  constexpr std::array<std::pair<char32_t, char32_t>, 6> ranges{
      {{0x300, 0x36F},
       {0x20D0, 0x20FF},
       {0xFE00, 0xFE0F},
       {0x1F3FB, 0x1F3FF},
       {0xE0020, 0xE007F},
       {zero_width_joiner, zero_width_joiner}}};
  return std::ranges::any_of(
      ranges, [&](auto range) { return code >= range.first && code <= range.second; });
}

}  // namespace

std::vector<std::string> glyphs_of(std::string_view row) {
  std::vector<std::string> glyphs;
  const std::string text = as_utf8(std::string(row));
  char32_t last = 0;
  for (auto at = text.begin(); at != text.end();) {
    const auto first = at;
    const char32_t code = utf8::next(at, text.end());
    const bool ends_a_flag = is_flag_letter(code) && is_flag_letter(last);
    const bool joins = ends_a_flag || last == zero_width_joiner || changes_the_one_before(code);
    if (glyphs.empty() || !joins) glyphs.emplace_back();
    glyphs.back().append(first, at);
    last = ends_a_flag ? 0 : code;
  }
  return glyphs;
}

Board tidied(Board board) {
  for (std::vector<std::string>& row : board) {
    if (row.empty() || row.size() != board.front().size()) {
      throw Error("the rows that board() gives must all have the same number of cells, 1 or more");
    }
    std::ranges::replace_if(
        row, [](const std::string& cell) { return cell == "." || cell == " "; }, "");
  }
  return board;
}

Axes axes_of(const Board& board, const BoardStyle& style) {
  const auto names_in = [&](std::string_view text, std::size_t most) {
    std::vector<std::string> names;
    while (!trimmed(text).empty()) {
      if (style.shape == BoardStyle::dots && !names.empty()) names.emplace_back();
      names.push_back(printable(pop_word(text)));
    }
    if (!names.empty()) names.resize(most);
    return names;
  };
  if (board.empty()) return {};
  return {names_in(style.rows, board.size()), names_in(style.columns, board[0].size())};
}

std::string board_drawing(const Board& board, const BoardStyle& style) {
  const auto widest = [](const std::vector<std::string>& texts) {
    std::size_t most = 0;
    for (const std::string& text : texts) most = std::max(most, glyphs_of(text).size());
    return most;
  };
  const Axes axes = axes_of(board, style);
  std::size_t width = std::max<std::size_t>(widest(axes.columns), 1);
  for (const auto& row : board) width = std::max(width, widest(row));
  const std::size_t names_width = axes.rows.empty() ? 0 : widest(axes.rows) + 2;
  std::string text;
  const auto add_line = [&](std::size_t row, const auto& cells, std::string_view empty) {
    const std::size_t shift = style.shape == BoardStyle::hexagons ? row * (width + 1) / 2 : 0;
    text += fmt::format(
        "  {:{}}{:{}}{}\n", "", shift, row < axes.rows.size() ? axes.rows[row] : "", names_width,
        joined(
            cells, " ",
            [&](const std::string& cell) {
              return fmt::format("{:>{}}", cell.empty() ? empty : printable(cell), width);
            }));
  };
  for (std::size_t row = 0; row < board.size(); ++row) add_line(row, board[row], ".");
  if (!axes.columns.empty()) add_line(board.size(), axes.columns, "");
  return text;
}

std::string usual_ending(const Names& names, Player turn, std::optional<Outcome> result) {
  if (!result) return capitalised(names.subject(turn)) + " has no legal move, and so has lost.";
  if (*result == Outcome::draw) return "The game ends in a tie.";
  return capitalised(value_words(names, Value{*result})) + ".";
}

}  // namespace zugzwang::detail
