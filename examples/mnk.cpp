// The m,n,k game, which a search solves with no hint: mnk M,N,K VERB [options]

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <zugzwang/program.hpp>

// Tic-tac-toe on m columns and n rows, where k in a row win. Cells are numbered row by row. The low
// half of a position has the cells of X, and the high half those of O.
class Mnk : public zugzwang::LargeGame {
 public:
  using Position = std::uint64_t;
  using Cells = std::uint32_t;
  using Move = int;  // a cell
  using Player = zugzwang::Player;

  static constexpr int most_cells = 32;

  Mnk(int width, int height, int length)
      : width_(width),
        height_(height),
        length_(length),
        cells_(UINT32_MAX >> (32 - width * height)) {
    for (const auto& [right, down] : {std::pair(1, 0), {0, 1}, {1, 1}, {-1, 1}})
      add_lines(right, down);
    for (int symmetry = 1; symmetry < (width == height ? 8 : 4); ++symmetry) add_image(symmetry);
  }

  static Position start() { return 0; }
  static Player turn(Position position) {
    return static_cast<Player>(__builtin_parityll(position));
  }
  [[nodiscard]] std::optional<zugzwang::Outcome> result(Position position) const {
    const Player last = opponent(turn(position));
    const auto stones = static_cast<Cells>(last == Player::first ? position : position >> 32);
    for (const auto& [step, firsts] : lines_) {
      Cells whole = firsts;
      for (int at = 0; at < length_; ++at) whole &= stones >> at * step;
      if (whole != 0) return win_for(last);
    }
    if (empty_in(position) == 0) return zugzwang::Outcome::draw;
    return std::nullopt;
  }
  [[nodiscard]] zugzwang::InlineMoves<Move, most_cells> moves(Position position) const {
    zugzwang::InlineMoves<Move, most_cells> all;
    for (Cells empty = empty_in(position); empty != 0; empty &= empty - 1)
      all.push_back(std::countr_zero(empty));
    return all;
  }
  static Position play(Position position, Move cell) {
    return position | Position{1} << (turn(position) == Player::first ? cell : cell + 32);
  }

  [[nodiscard]] Position canonical(Position position) const {
    Position least = position;
    for (const Image& image : images_) {
      Position mapped = 0;
      for (int byte = 0; byte < 8; ++byte)
        mapped |= Position{image[byte % 4][position >> 8 * byte & 255]} << byte / 4 * 32;
      least = std::min(least, mapped);
    }
    return least;
  }
  static std::uint64_t tier(Position position) { return std::popcount(position); }

  static char player_name(Player player) { return player == Player::first ? 'X' : 'O'; }
  [[nodiscard]] std::string rules() const {
    return "The players take turns to mark an empty cell. " + std::to_string(length_) +
           " in a row, straight or slanting, win. A full board without them is a tie.";
  }
  [[nodiscard]] std::string move_name(Move cell) const {
    return static_cast<char>('a' + cell % width_) + std::to_string(cell / width_ + 1);
  }
  [[nodiscard]] std::vector<std::string> board(Position position) const {
    std::vector<std::string> rows(height_);
    for (int cell = 0; cell < width_ * height_; ++cell)
      rows[cell / width_] += ".XO"[(position >> cell & 1) + (position >> (cell + 31) & 2)];
    return rows;
  }
  [[nodiscard]] zugzwang::BoardStyle board_style() const {
    zugzwang::BoardStyle style;
    for (int row = 1; row <= height_; ++row) style.rows += std::to_string(row) + ' ';
    for (int column = 0; column < width_; ++column)
      style.columns += {static_cast<char>('a' + column), ' '};
    return style;
  }

  [[nodiscard]] std::uint64_t hash() const { return (width_ * 64 + height_) * 64 + length_; }

 private:
  // Where a mirror or a turn of the board takes each value of each byte of some cells.
  using Image = std::array<std::array<Cells, 256>, 4>;

  [[nodiscard]] Cells empty_in(Position position) const {
    return cells_ & ~static_cast<Cells>(position | position >> 32);
  }

  void add_lines(int right, int down) {
    Cells firsts = 0;
    for (int cell = 0; cell < width_ * height_; ++cell) {
      const int column = cell % width_ + right * (length_ - 1);
      const int row = cell / width_ + down * (length_ - 1);
      if (column >= 0 && column < width_ && row < height_) firsts |= 1U << cell;
    }
    if (firsts != 0) lines_.emplace_back(down * width_ + right, firsts);
  }

  void add_image(int symmetry) {
    Image& image = images_.emplace_back();
    for (int cell = 0; cell < width_ * height_; ++cell) {
      int column = cell % width_, row = cell / width_;
      if ((symmetry & 1) != 0) column = width_ - 1 - column;
      if ((symmetry & 2) != 0) row = height_ - 1 - row;
      if ((symmetry & 4) != 0) std::swap(column, row);
      for (unsigned byte = 0; byte < 256; ++byte)
        image[cell / 8][byte] |= (byte >> cell % 8 & 1) << (row * width_ + column);
    }
  }

  int width_, height_, length_;
  Cells cells_;
  // For each direction: the step from a cell to the next, and the first cells of its lines.
  std::vector<std::pair<int, Cells>> lines_;
  std::vector<Image> images_;
};

int main(int argc, char** argv) {
  std::istringstream text(argc > 1 ? argv[1] : "");
  short width = 0, height = 0, length = 0;
  char comma = 0, second_comma = 0;
  text >> width >> comma >> height >> second_comma >> length;
  if (!text.eof() || comma != ',' || second_comma != ',' || std::min({width, height, length}) < 1 ||
      width > 26 || width * height > Mnk::most_cells) {
    std::cerr << "Usage: mnk M,N,K VERB [options], such as: mnk 4,4,3 play\n"
                 "The board may have up to 26 columns and 32 cells.\n";
    return 2;
  }
  argv[1] = argv[0];
  return zugzwang::run_program(Mnk(width, height, length), argc - 1, argv + 1);
}
