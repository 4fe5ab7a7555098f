#include "kit/formats/plain_lists.hpp"

#include <algorithm>
#include <array>
#include <span>

// No loop here branches on the text, since short rows would mispredict each of their ends.

namespace zugzwang {
namespace {

constexpr std::size_t longest_text = 1 << 13;

/// Whether the text, which begins with `[[`, goes on to its last byte as rows of numbers of up to
/// two digits with no leading zero.
bool is_plain(std::string_view text) {
  unsigned char is_right = 1;
  for (std::size_t at = 0; at + 3 < text.size(); ++at) {
    const char before = text[at];
    const char here = text[at + 1];
    const char next = text[at + 2];
    const auto digit = [](char c) -> unsigned char {
      return static_cast<unsigned char>(c - '0') < 10;
    };
    const auto is = [](char c, char wanted) -> unsigned char { return c == wanted; };
    is_right &=
        (is(here, '[') & (digit(next) | is(next, ']'))) | (is(here, ']') & is(next, ',')) |
        (is(here, ',') & ((is(before, ']') & is(next, '[')) | (digit(before) & digit(next)))) |
        (digit(here) & (is(next, ',') | is(next, ']') |
                        (digit(next) & (digit(before) ^ 1) & (is(here, '0') ^ 1))));
  }
  return is_right != 0;
}

}  // namespace

std::optional<PlainLists> read_plain_lists(std::string_view text) {
  if (!text.starts_with("[[")) return {};
  text = text.substr(0, longest_text);
  const std::size_t end = text.find('\n');
  if (end == std::string_view::npos) return {};
  text = text.substr(0, end);
  if (!text.ends_with("]]") || !is_plain(text)) return {};

  // Each byte says whether a number or a row ends there, in its high bits.
  constexpr unsigned number_ends = 8;
  constexpr unsigned row_ends = 9;
  std::array<std::uint16_t, longest_text> items;  // only the part written is read
  const std::size_t size = text.size() - 2;
  for (std::size_t at = 0; at < size; ++at) {
    const auto tens = static_cast<std::uint8_t>(text[at] - '0');
    const auto ones = static_cast<std::uint8_t>(text[at + 1] - '0');
    const auto next = static_cast<std::uint8_t>(text[at + 2] - '0');
    const auto number =
        static_cast<std::uint16_t>(10 * (tens < 10 ? tens : 0) + ones + (1 << number_ends));
    // NOLINTNEXTLINE(readability-implicit-bool-conversion): && would branch
    items[at] = ((ones < 10) & (next >= 10)) ? number : text[at + 1] == ']' ? 1 << row_ends : 0;
  }
  items[size] = 0;
  std::array<Node, longest_text / 2> targets;
  std::array<std::uint32_t, longest_text / 2> offsets;
  std::uint32_t arcs = offsets[0] = 0;
  std::size_t nodes = 0;
  // Two bytes end at most one number, and then one row.
  for (std::size_t at = 0; at < size; at += 2) {
    const std::uint32_t pair = items[at] | items[at + 1];
    targets[arcs] = pair & 0xFF;
    arcs += pair >> number_ends & 1;
    offsets[nodes + 1] = arcs;
    nodes += pair >> row_ends;
  }
  Node largest = 0;
  for (const Node target : std::span(targets).first(arcs)) largest = std::max(largest, target);
  // With no larger entry than 1, it may be a matrix.
  if (largest < 2 || largest >= nodes) return {};
  Graph graph =
      Graph::from_rows({offsets.data(), &offsets[nodes + 1]}, {targets.data(), &targets[arcs]});
  if (graph.one_way_edge()) return {};
  return PlainLists{std::move(graph), text.size()};
}

}  // namespace zugzwang
