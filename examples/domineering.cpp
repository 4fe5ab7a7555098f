// Domineering, a game that a search solves far beyond any table: domineering WIDTHxHEIGHT VERB

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include <zugzwang/program.hpp>

// A position has a bit for each free cell, and a byte for each row. The highest bit of a byte is
// never free, and that of the last byte says whose turn it is.
class Domineering : public zugzwang::LargeGame {
 public:
  using Position = std::uint64_t;
  using Move = int;  // the first of a domino's two cells
  using Player = zugzwang::Player;

  Domineering(int width, int height) : width_(width), height_(height) {}

  [[nodiscard]] Position start() const {
    return (left_column >> 8 * (8 - height_)) * ((1U << width_) - 1);
  }
  static Player turn(Position position) {
    return position < second_to_move ? Player::first : Player::second;
  }
  static std::optional<zugzwang::Outcome> result(Position /*position*/) { return std::nullopt; }

  static zugzwang::InlineMoves<Move, 49> moves(Position position) {
    zugzwang::InlineMoves<Move, 49> cells;
    for (Position left = room(position, turn(position)); left != 0; left &= left - 1)
      cells.push_back(std::countr_zero(left));
    return cells;
  }

  static Position play(Position position, Move cell) {
    return position ^ (Position{1} | Position{1} << step(turn(position))) << cell ^ second_to_move;
  }

  // Keep room for your own dominoes, and take the other's.
  static int priority(Position position, Move cell) {
    const Position next = play(position, cell);
    return std::popcount(room(next, turn(position))) - std::popcount(room(next, turn(next)));
  }

  // A player wins who has more moves that the other cannot spoil than the other has in all.
  static zugzwang::ValueRange value_range(Position position) {
    const Player mover = turn(position), other = opponent(mover);
    const Position free = position & ~second_to_move;
    const int others = most_dominoes(free, other);
    if (most_dominoes(free & ~covered(free, other), mover) > others)
      return {.least = zugzwang::win_in(2 * others + 1)};
    const int own = most_dominoes(free, mover);
    if (most_dominoes(free & ~covered(free, mover), other) >= own)
      return {.most = zugzwang::loss_in(2 * own)};
    return {};
  }

  // Upside down, a position plays alike.
  [[nodiscard]] Position canonical(Position position) const {
    const Position turned = __builtin_bswap64(position & ~second_to_move) >> 8 * (8 - height_);
    return std::min(position, turned | (position & second_to_move));
  }

  static std::string player_name(Player player) {
    return player == Player::first ? "Vertical" : "Horizontal";
  }
  static std::string rules() {
    return "The players take turns to lay a domino, each in their own direction.";
  }
  static std::string move_name(Move cell) {
    return static_cast<char>('a' + cell % 8) + std::to_string(cell / 8 + 1);
  }

  [[nodiscard]] std::vector<std::string> board(Position position) const {
    std::vector<std::string> rows(height_);
    for (int cell = 0; cell < 8 * height_; ++cell) {
      if (cell % 8 < width_) rows[cell / 8] += "#."[position >> cell & 1];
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
  static constexpr Position second_to_move = Position{1} << 63;

  static int step(Player player) { return player == Player::first ? 8 : 1; }
  // The first cells of that player's dominoes.
  static Position room(Position position, Player player) {
    const Position free = position & ~second_to_move;
    return free & free >> step(player);
  }
  static Position covered(Position free, Player player) {
    return room(free, player) | room(free, player) << step(player);
  }
  // That fit on those cells together.
  static int most_dominoes(Position free, Player player) {
    Position laid = 0;
    for (Position firsts = room(free, player); firsts != 0;) {
      const Position ends = firsts & ~(firsts << step(player));
      laid |= ends;
      firsts &= ~(ends | ends << step(player));
    }
    return std::popcount(laid);
  }

  int width_, height_;
};

int main(int argc, char** argv) {
  std::istringstream size(argc > 1 ? argv[1] : "");
  short width = 0, height = 0;
  char times = 0;
  size >> width >> times >> height;
  if (!size.eof() || times != 'x' || width < 1 || width > 7 || height < 1 || height > 8) {
    std::cerr << "Usage: domineering WIDTHxHEIGHT VERB [options], such as: domineering 6x6 play\n"
                 "The board may be up to 7x8. domineering 6x6 --help lists the verbs.\n";
    return 2;
  }
  argv[1] = argv[0];
  return zugzwang::run_program(Domineering(width, height), argc - 1, argv + 1);
}
