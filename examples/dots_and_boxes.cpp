// Dots and Boxes, a game for points with extra turns: dots-and-boxes WIDTHxHEIGHT VERB [options]

#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <zugzwang/program.hpp>

// In a drawing, dots, lines and boxes alternate, and the lines are every second character. A
// position has a bit for each line, in that order, and its highest bit says whose turn it is.
//
//     + 0 + 1 +
//     2   3   4
//     + 5 + 6 +
class DotsAndBoxes : public zugzwang::LargeGame {
 public:
  using Position = std::uint32_t;
  using Move = int;  // a line
  using Player = zugzwang::Player;

  static constexpr int most_lines = 31;

  DotsAndBoxes(int width, int height) : columns_(2 * width + 1), rows_(2 * height + 1) {
    for (int row = 1; row < rows_; row += 2) {
      for (int box = row * columns_ + 1; box < (row + 1) * columns_; box += 2) {
        const std::array sides{(box - columns_) / 2, (box - 1) / 2, (box + 1) / 2,
                               (box + columns_) / 2};
        Position all = 0;
        for (const Move line : sides) all |= Position{1} << line;
        boxes_.push_back(all);
        for (const Move line : sides) boxes_beside_[line][2 * line < box ? 0 : 1] = all;
      }
    }
  }

  static Position start() { return 0; }
  static Player turn(Position position) {
    return position < second_to_move ? Player::first : Player::second;
  }

  [[nodiscard]] zugzwang::InlineMoves<Move, most_lines> moves(Position position) const {
    zugzwang::InlineMoves<Move, most_lines> lines;
    for (Position open = ~position & ((Position{1} << rows_ * columns_ / 2) - 1); open != 0;
         open &= open - 1)
      lines.push_back(std::countr_zero(open));
    return lines;
  }

  [[nodiscard]] int points(Position position, Move line) const {
    int completed = 0;
    for (const Position box : boxes_beside_[line])
      completed += (box & ~position) == Position{1} << line ? 1 : 0;
    return completed;
  }

  [[nodiscard]] Position play(Position position, Move line) const {
    const bool moves_again = points(position, line) > 0;
    return (position | Position{1} << line) ^ (moves_again ? 0 : second_to_move);
  }

  static Position canonical(Position position) { return position & ~second_to_move; }
  static std::uint64_t tier(Position position) { return std::popcount(canonical(position)); }

  // A box that opens no other is never worth leaving. Any other is taken, or is given away together
  // with the next, which forces the other player to move on.
  [[nodiscard]] zugzwang::InlineMoves<Move, most_lines> moves_to_try(Position position) const {
    const auto without_lowest = [](Position lines) { return lines & (lines - 1); };
    Position takes = 0, of_next_boxes = 0;
    for (const Position box : boxes_)
      takes |= without_lowest(box & ~position) == 0 ? box & ~position : 0;
    if (takes == 0) return moves(position);
    for (const Position box : boxes_) {
      const Position missing = box & ~position, rest = without_lowest(missing);
      if ((missing & takes) != 0 && rest != 0 && without_lowest(rest) == 0)
        of_next_boxes |= missing;
    }
    const Position free = takes & ~of_next_boxes;
    return moves(~(free != 0 ? free & -free : of_next_boxes));
  }

  static std::string rules() {
    return "Join two dots. Whoever closes a box scores a point for it, and moves again.";
  }

  // By its two dots, such as a1b1.
  [[nodiscard]] std::string move_name(Move line) const {
    const int row = (2 * line + 1) / columns_, column = (2 * line + 1) % columns_;
    const auto dot = [&](int end) {
      return static_cast<char>('a' + (column + end) / 2) + std::to_string((row + end) / 2 + 1);
    };
    return dot(0) + dot(1);
  }

  [[nodiscard]] std::vector<std::string> board(Position position) const {
    std::vector<std::string> rows(rows_, std::string(columns_, ' '));
    for (int at = 0; at < rows_ * columns_; ++at) {
      const int row = at / columns_, column = at % columns_;
      if (row % 2 == 0 && column % 2 == 0) rows[row][column] = '+';
      if (at % 2 == 1 && (position >> at / 2 & 1) != 0) rows[row][column] = "-|"[row % 2];
    }
    for (int box = 0; box < std::ssize(boxes_); ++box) {
      if ((boxes_[box] & ~position) == 0)
        rows[box / (columns_ / 2) * 2 + 1][box % (columns_ / 2) * 2 + 1] = '#';
    }
    return rows;
  }
  // With `most_lines`, no side has more dots than these.
  static zugzwang::BoardStyle board_style() {
    return {zugzwang::BoardStyle::dots, "1 2 3 4 5 6 7 8 9 10 11", "a b c d e f g h i j k"};
  }
  [[nodiscard]] std::vector<zugzwang::BoardCell> move_cells(Position /*position*/,
                                                            Move line) const {
    return {{(2 * line + 1) / columns_, (2 * line + 1) % columns_}};
  }

  // All that the rules depend on, so that a large table is checked only once.
  [[nodiscard]] std::uint64_t hash() const { return columns_ * 64 + rows_; }

 private:
  static constexpr Position second_to_move = Position{1} << most_lines;

  int columns_, rows_;
  std::vector<Position> boxes_;                                     // each as its four lines
  std::array<std::array<Position, 2>, most_lines> boxes_beside_{};  // each as its four lines, or 0
};

int main(int argc, char** argv) {
  std::istringstream size(argc > 1 ? argv[1] : "");
  short width = 0, height = 0;
  char times = 0;
  size >> width >> times >> height;
  if (!size.eof() || times != 'x' || width < 1 || height < 1 ||
      2 * width * height + width + height > DotsAndBoxes::most_lines) {
    std::cerr
        << "Usage: dots-and-boxes WIDTHxHEIGHT VERB [options], such as: dots-and-boxes 2x2 play\n"
           "The size is in boxes, with up to 31 lines. dots-and-boxes 2x2 --help lists the "
           "verbs.\n";
    return 2;
  }
  argv[1] = argv[0];
  return zugzwang::run_program(DotsAndBoxes(width, height), argc - 1, argv + 1);
}
