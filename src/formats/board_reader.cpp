#include "formats/board_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace zugzwang {
namespace {

constexpr std::string_view cell_letters = ".#MCF";
constexpr std::size_t enough_to_tell = 200;

bool is_comment(std::string_view line) {
  return line.starts_with("```") ||
         (line.starts_with("# ") && line.find_first_not_of(".#MCF \t") != std::string_view::npos);
}

/// Where a board's first fault stands: a strange cell, a second M, C or F, or a ragged row's end.
std::optional<std::pair<std::size_t, std::size_t>> first_fault(
    const std::vector<std::string>& rows) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::size_t column = rows[row].find_first_not_of(cell_letters);
    if (column != std::string::npos) return std::pair(row, column);
    if (rows[row].size() != rows[0].size()) {
      return std::pair(row, std::min(rows[row].size(), rows[0].size()));
    }
  }
  for (const char piece : {'M', 'C', 'F'}) {
    std::size_t seen = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t column = 0; column < rows[row].size(); ++column) {
        if (rows[row][column] == piece && ++seen == 2) return std::pair(row, column);
      }
    }
    if (seen == 0) break;
  }
  return {};
}

}  // namespace

std::optional<BoardInput> BoardReader::next() {
  if (!bare_) {
    while ((source_.skip_space() == '#' || source_.peek() == '`') &&
           is_comment(source_.peek_line_start(enough_to_tell))) {
      source_.skip_line();
    }
    bare_ = source_.peek() != '[' && source_.peek() != '{' &&
            !Paste::opens_with_label(source_.peek_line_start(enough_to_tell));
  }
  rows_.clear();
  row_places_.clear();
  cells_ = 0;
  jumps_ = {};
  if (!(*bare_ ? read_bare() : read_pasted())) return {};
  return finish();
}

bool BoardReader::read_pasted() {
  bool has_grid = false;
  bool any = false;
  while (!has_grid || !jumps_.cat || !jumps_.mouse) {
    const auto name = next_name_ ? std::exchange(next_name_, {}) : paste_.next_value();
    if (!name) break;
    if (!std::exchange(any, true)) start_ = source_.place();
    if (source_.peek() == '[' || source_.peek() == '{') {
      if (std::exchange(has_grid, true)) {
        next_name_ = name;
        break;
      }
      read_list(source_, "a board", [&] {
        Place place = source_.place();
        ++place.column;
        add_row(read_quoted(source_), place);
      });
    } else if (name->starts_with("cat") || (name->empty() && has_grid && !jumps_.cat)) {
      jumps_.cat = read_jump();
    } else if (name->starts_with("mouse") || (name->empty() && has_grid)) {
      jumps_.mouse = read_jump();
    } else {
      refuse_next(source_, R"(a board such as grid = ["M.F","C.."], catJump = 1, mouseJump = 2)");
    }
  }
  return any;
}

// Rows, maybe under a "rows columns" line, and maybe above a "catJump mouseJump" line.
bool BoardReader::read_bare() {
  if (source_.skip_space() == 0) return false;
  start_ = source_.place();
  std::optional<std::pair<std::int64_t, std::int64_t>> size;
  if (is_digit(source_.peek())) {
    const std::int64_t height = read_integer(source_);
    skip_separator(source_);
    size = {height, read_integer(source_)};
    source_.skip_space();
  }
  for (; const auto line = source_.peek_line(); source_.skip_line()) {
    const std::string_view text = trimmed(*line, " \t\",;");
    if (text.empty() || is_digit(text[0]) || Paste::opens_with_label(text)) break;
    std::string row(text);
    std::erase_if(row, [](char c) { return is_blank(c) || c == ',' || c == ';' || c == '"'; });
    add_row(std::move(row), source_.place_of(text));
  }
  if (size && !rows_.empty() &&
      (std::cmp_not_equal(size->first, rows_.size()) ||
       std::cmp_not_equal(size->second, rows_[0].size()))) {
    source_.fail(start_, fmt::format("this line promises a {} x {} board, but a {} x {} one "
                                     "follows; mend either",
                                     size->first, size->second, rows_.size(), rows_[0].size()));
  }
  const bool gap = trimmed(source_.peek_line_start(enough_to_tell)).empty();
  if (gap && given_.cat && given_.mouse) return true;
  for (int value = 0; value < 2; ++value) {
    source_.skip_space();
    if (value == 0 && !is_digit(source_.peek()) &&
        !Paste::opens_with_label(source_.peek_line_start(enough_to_tell))) {
      break;
    }
    const std::string name = paste_.next_value().value_or("");
    (name.starts_with("mouse") || jumps_.cat ? jumps_.mouse : jumps_.cat) = read_jump();
  }
  return true;
}

void BoardReader::add_row(std::string row, Place place) {
  source_.require_at_most(place, cells_ += std::max<std::size_t>(row.size(), 1), max_board_cells,
                          "cells");
  rows_.push_back(std::move(row));
  row_places_.push_back(place);
}

std::uint32_t BoardReader::read_jump() {
  const Place place = source_.place();
  const std::int64_t jump = read_integer(source_);
  if (jump < 0) source_.fail(place, "a jump cannot be negative; give 0 or more");
  // No board is this wide, so a longer jump is the same game.
  return static_cast<std::uint32_t>(std::min<std::int64_t>(jump, UINT32_MAX));
}

BoardInput BoardReader::finish() {
  const auto cat = given_.cat ? given_.cat : jumps_.cat;
  const auto mouse = given_.mouse ? given_.mouse : jumps_.mouse;
  std::optional<CatMouseGrid> game;
  try {
    game.emplace(rows_, cat.value_or(0), mouse.value_or(0));
  } catch (const Error& error) {
    const auto fault = first_fault(rows_);
    Place place = fault ? row_places_[fault->first] : start_;
    place.column += fault ? fault->second : 0;
    source_.fail(place, error.what());
  }
  if (!cat || !mouse) {
    source_.fail(start_,
                 "this board lacks a jump; add catJump and mouseJump after it, or pass "
                 "--cat-jump N and --mouse-jump N");
  }
  return {std::move(*game), start_};
}

}  // namespace zugzwang
