#pragma once

#include <array>

#include "games/problems/common.hpp"

namespace zugzwang::problems {

struct SumGame : AliceAndBob {
  static constexpr Text input{"num", {2, 100'000}, "0?123456789"};
  static constexpr auto method = "sumGame";
  static constexpr auto constraints = "num must have an even length";
  static bool valid(const std::string& text) { return text.size() % 2 == 0; }

  using Position = std::string;
  using Move = std::pair<int, char>;  // a place and its digit

  explicit SumGame(std::string text)
      : given(std::move(text)), gaps(std::ranges::count(given, '?')) {}

  [[nodiscard]] Position start() const { return given; }
  [[nodiscard]] Player turn(const Position& text) const {
    return mover_after(gaps - std::ranges::count(text, '?'));
  }
  static std::optional<Outcome> result(const Position& text) {
    if (text.find('?') != std::string::npos) return std::nullopt;
    return twice_the_lead(text) == 0 ? Outcome::second : Outcome::first;
  }
  static std::vector<Move> moves(const Position& text) {
    std::vector<Move> fillings;
    for (int at = 0; at < std::ssize(text); ++at) {
      for (char digit = '0'; text[at] == '?' && digit <= '9'; ++digit)
        fillings.emplace_back(at, digit);
    }
    return fillings;
  }
  static Position play(Position text, Move move) {
    text[move.first] = move.second;
    return text;
  }

  // Bob can answer each digit so that two gaps on one side add 9, and two on both sides nothing.
  // An odd count of gaps makes this odd.
  static bool formula(const std::string& text) { return twice_the_lead(text) != 0; }

  /// Of the first half over the second, where a gap counts as 4.5.
  static int twice_the_lead(const std::string& text) {
    int lead = 0;
    for (std::size_t at = 0; at < text.size(); ++at)
      lead += (2 * at < text.size() ? 1 : -1) * (text[at] == '?' ? 9 : 2 * (text[at] - '0'));
    return lead;
  }

  static std::string move_name(Move move) {
    return std::to_string(move.first + 1) + '=' + move.second;
  }
  static std::vector<std::string> board(const Position& text) {
    if (text.size() > most_stones_drawn) return {};
    return {text.substr(0, text.size() / 2), text.substr(text.size() / 2)};
  }
  static BoardStyle board_style() { return {.rows = "left right"}; }
  static std::string describe(const Position& text) {
    std::array sums{0, 0};
    for (std::size_t at = 0; at < text.size(); ++at)
      sums.at(2 * at / text.size()) += text[at] == '?' ? 0 : text[at] - '0';
    return "The left half adds up to " + std::to_string(sums[0]) + ", and the right to " +
           std::to_string(sums[1]);
  }
  static std::string rules() {
    return "A move fills a ? with a digit: 3=7 puts a 7 in the third place. Bob wins if the two "
           "halves end with equal sums, and otherwise Alice does.";
  }

  std::string given;
  std::int64_t gaps;
};

}  // namespace zugzwang::problems
