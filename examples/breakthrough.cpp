// Breakthrough, which a search solves with no hint: breakthrough WIDTHxHEIGHT VERB [options]

#include <bit>
#include <cstdint>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include <zugzwang/program.hpp>

// Squares are numbered row by row, from White's side.
class Breakthrough : public zugzwang::LargeGame {
 public:
  using Squares = std::uint32_t;
  using Player = zugzwang::Player;

  struct Position {
    Squares white;
    Squares black;  // and `black_to_move`

    bool operator==(const Position&) const = default;
  };
  struct Move {
    std::uint8_t from, to;
  };

  static constexpr int most_squares = 30;

  Breakthrough(int width, int height)
      : width_(width),
        height_(height),
        first_row_((1U << width) - 1),
        last_row_(first_row_ << width * (height - 1)) {
    for (int row = 0; row < height; ++row) left_ |= 1U << row * width;
  }

  [[nodiscard]] Position start() const {
    return {first_row_ | first_row_ << width_, last_row_ | last_row_ >> width_};
  }
  static Player turn(Position position) {
    return (position.black & black_to_move) == 0 ? Player::first : Player::second;
  }
  [[nodiscard]] std::optional<zugzwang::Outcome> result(Position position) const {
    if ((position.white & last_row_) != 0) return zugzwang::Outcome::first;
    if ((position.black & first_row_) != 0) return zugzwang::Outcome::second;
    return std::nullopt;
  }

  [[nodiscard]] zugzwang::InlineMoves<Move, 45> moves(Position position) const {
    const bool is_white = turn(position) == Player::first;
    const Squares own = (is_white ? position.white : position.black) & ~black_to_move;
    const int forwards = is_white ? width_ : -width_;
    zugzwang::InlineMoves<Move, 45> all;
    const auto add = [&](Squares pawns, int step, Squares blocked) {
      for (Squares ends = std::rotl(pawns, step) & ~blocked; ends != 0; ends &= ends - 1) {
        const int to = std::countr_zero(ends);
        all.push_back({static_cast<std::uint8_t>(to - step), static_cast<std::uint8_t>(to)});
      }
    };
    add(own & ~left_, forwards - 1, own);
    add(own, forwards, position.white | position.black);
    add(own & ~(left_ << (width_ - 1)), forwards + 1, own);
    return all;
  }

  static Position play(Position position, Move move) {
    const Squares to = 1U << move.to, both = 1U << move.from | to;
    if (turn(position) == Player::first)
      return {position.white ^ both, (position.black & ~to) ^ black_to_move};
    return {position.white & ~to, position.black ^ both ^ black_to_move};
  }

  static std::string player_name(Player player) {
    return player == Player::first ? "White" : "Black";
  }
  static std::string rules() {
    return "A pawn steps one square forwards, straight or slanting. It captures only on a slanting "
           "step. Whoever reaches the far row wins.";
  }
  [[nodiscard]] std::string move_name(Move move) const {
    const auto square = [&](int at) {
      return static_cast<char>('a' + at % width_) + std::to_string(at / width_ + 1);
    };
    return square(move.from) + square(move.to);
  }
  [[nodiscard]] std::vector<std::string> board(Position position) const {
    std::vector<std::string> rows(height_);
    for (int at = 0; at < width_ * height_; ++at)
      rows[height_ - 1 - at / width_] +=
          ".WB"[(position.white >> at & 1) + 2 * (position.black >> at & 1)];
    return rows;
  }
  [[nodiscard]] zugzwang::BoardStyle board_style() const {
    zugzwang::BoardStyle style;
    for (int row = height_; row > 0; --row) style.rows += std::to_string(row) + ' ';
    for (int column = 0; column < width_; ++column)
      style.columns += {static_cast<char>('a' + column), ' '};
    return style;
  }

  [[nodiscard]] std::uint64_t hash() const { return width_ * 64 + height_; }

 private:
  static constexpr Squares black_to_move = 1U << 31;

  int width_, height_;
  Squares first_row_, last_row_, left_ = 0;
};

int main(int argc, char** argv) {
  std::istringstream size(argc > 1 ? argv[1] : "");
  short width = 0, height = 0;
  char times = 0;
  size >> width >> times >> height;
  if (!size.eof() || times != 'x' || width < 1 || height < 4 ||
      width * height > Breakthrough::most_squares) {
    std::cerr << "Usage: breakthrough WIDTHxHEIGHT VERB [options], such as: breakthrough 3x5 play\n"
                 "The board has 4 rows or more, and up to 30 squares.\n";
    return 2;
  }
  argv[1] = argv[0];
  return zugzwang::run_program(Breakthrough(width, height), argc - 1, argv + 1);
}
