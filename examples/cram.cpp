// Cram, an impartial game that falls into parts: cram WIDTHxHEIGHT VERB [options]

#include <bit>
#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <zugzwang/program.hpp>

// A position has a bit for each free cell, and a byte for each row. The highest bit of a byte is
// never free, so a shift by one does not join two rows.
class Cram {
 public:
  using Position = std::uint64_t;
  using Move = std::uint64_t;  // the two cells that a domino covers

  Cram(int width, int height) : width_(width), height_(height) {}

  [[nodiscard]] Position start() const {
    return (left_column >> 8 * (8 - height_)) * ((1U << width_) - 1);
  }

  static zugzwang::InlineMoves<Move, 98> moves(Position free) {
    zugzwang::InlineMoves<Move, 98> dominoes;
    for (const int step : {1, 8}) {
      for (Position firsts = free & free >> step; firsts != 0; firsts &= firsts - 1)
        dominoes.push_back(lowest(firsts) | lowest(firsts) << step);
    }
    return dominoes;
  }

  static Position play(Position free, Move domino) { return free ^ domino; }

  // The regions of free cells. Each is moved to the corner, so that equal shapes are one position.
  static zugzwang::InlineMoves<Position, 28> parts(Position free) {
    zugzwang::InlineMoves<Position, 28> regions;
    free &= beside(free);  // a lone cell has no move
    while (free != 0) {
      Position region = lowest(free);
      while (const Position more = beside(region) & free & ~region) region |= more;
      free ^= region;
      region >>= std::countr_zero(region) / 8 * 8;
      while ((region & left_column) == 0) region >>= 1;
      regions.push_back(region);
    }
    return regions;
  }

  static std::string rules() { return "The players take turns to lay a domino on two free cells."; }

  // By its two cells, such as a1b1.
  static std::string move_name(Move domino) {
    const auto cell = [](int bit) {
      return static_cast<char>('a' + bit % 8) + std::to_string(bit / 8 + 1);
    };
    return cell(std::countr_zero(domino)) + cell(63 - std::countl_zero(domino));
  }

  [[nodiscard]] std::vector<std::string> board(Position free) const {
    std::vector<std::string> rows(height_);
    for (int row = 0; row < height_; ++row) {
      for (int column = 0; column < width_; ++column)
        rows[row] += "#."[free >> (8 * row + column) & 1];
    }
    return rows;
  }
  static zugzwang::BoardStyle board_style() {
    return {.rows = "1 2 3 4 5 6 7 8", .columns = "a b c d e f g h"};
  }

  // All that the rules depend on, so that a large table is checked only once.
  [[nodiscard]] std::uint64_t hash() const { return width_ * 16 + height_; }

 private:
  static constexpr Position left_column = 0x0101010101010101;

  static Position lowest(Position cells) { return cells & -cells; }
  static Position beside(Position cells) {
    return cells << 1 | cells >> 1 | cells << 8 | cells >> 8;
  }

  int width_, height_;
};

int main(int argc, char** argv) {
  std::istringstream size(argc > 1 ? argv[1] : "");
  short width = 0, height = 0;
  char times = 0;
  size >> width >> times >> height;
  if (!size.eof() || times != 'x' || width < 1 || width > 7 || height < 1 || height > 8) {
    std::cerr << "Usage: cram WIDTHxHEIGHT VERB [options], such as: cram 4x5 play\n"
                 "The board may be up to 7x8. cram 4x5 --help lists the verbs.\n";
    return 2;
  }
  argv[1] = argv[0];
  return zugzwang::run_program(Cram(width, height), argc - 1, argv + 1);
}
