// The chess ending of king and rook against king, from any position. Try: king-and-rook tabulate

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include <zugzwang/program.hpp>

using zugzwang::Player;

class KingAndRook {
 public:
  using Square = std::uint8_t;  // 0 is a1, 1 is b1 and 63 is h8

  struct Position {
    Square king, rook, black_king;
    Player turn;

    bool operator==(const Position&) const = default;
  };
  struct Move {
    Square from, to;
  };

  static Position start() { return {4, 0, 60, Player::first}; }
  static Player turn(Position position) { return position.turn; }

  // Black is mated where there is no move, unless that is stalemate or the rook can be taken.
  static std::optional<zugzwang::Outcome> result(Position position) {
    const auto [king, rook, black_king, turn] = position;
    if (turn == Player::first) return std::nullopt;
    const bool takes_rook = distance(black_king, rook) == 1 && distance(king, rook) > 1;
    if (takes_rook || (!rook_reaches(position, black_king) && moves(position).empty()))
      return zugzwang::Outcome::draw;
    return std::nullopt;
  }

  static std::vector<Move> moves(Position position) {
    const Square king = position.turn == Player::first ? position.king : position.black_king;
    std::vector<Move> all;
    for (Square to = 0; to < 64; ++to) {
      if (distance(king, to) == 1) all.push_back({king, to});
      if (position.turn == Player::first && rook_reaches(position, to))
        all.push_back({position.rook, to});
    }
    std::erase_if(all, [&](Move move) { return !is_legal(play(position, move)); });
    return all;
  }

  static Position play(Position position, Move move) {
    for (Square* piece : {&position.king, &position.rook, &position.black_king}) {
      if (*piece == move.from) *piece = move.to;
    }
    position.turn = opponent(position.turn);
    return position;
  }

  static std::vector<Position> starts() {
    std::vector<Position> legal;
    for (int number = 0; number < 2 << 18; ++number) {
      const auto square = [&](int shift) { return static_cast<Square>(number >> shift & 63); };
      const Position position{square(12), square(6), square(0), static_cast<Player>(number >> 18)};
      if (is_legal(position)) legal.push_back(position);
    }
    return legal;
  }

  static std::string describe(Position position) {
    return 'K' + name(position.king) + " R" + name(position.rook) + " k" +
           name(position.black_king) + (position.turn == Player::first ? " w" : " b");
  }

  static Position read_position(const std::string& text) {
    if (text.size() == describe(start()).size()) {
      const auto square = [&](int at) {
        return static_cast<Square>((text[at] - 'a' + 8 * (text[at + 1] - '1')) & 63);
      };
      const Position position{square(1), square(5), square(9),
                              text.back() == 'w' ? Player::first : Player::second};
      if (describe(position) == text && is_legal(position)) return position;
    }
    throw zugzwang::Error("write a legal position as in '" + describe(start()) + "'");
  }

  static std::string player_name(Player player) {
    return player == Player::first ? "White" : "Black";
  }
  static std::string move_name(Move move) { return name(move.from) + name(move.to); }

  static std::vector<std::vector<std::string>> board(Position position) {
    std::vector rows(8, std::vector<std::string>(8));
    const auto cell = [&](Square square) -> std::string& {
      return rows[7 - square / 8][square % 8];
    };
    cell(position.king) = "♔";
    cell(position.rook) = "♖";
    cell(position.black_king) = "♚";
    return rows;
  }
  static zugzwang::BoardStyle board_style() {
    return {.rows = "8 7 6 5 4 3 2 1", .columns = "a b c d e f g h"};
  }

  // The rules depend on nothing but the code, so a large table is checked only once.
  static std::uint64_t hash() { return 0; }

 private:
  static std::string name(Square square) {
    return {"abcdefgh"[square % 8], "12345678"[square / 8]};
  }
  static int distance(int one, int other) {
    return std::max(std::abs(one % 8 - other % 8), std::abs(one / 8 - other / 8));
  }

  // Only White's king can be in the way: Black's is never in check when the rook moves.
  static bool rook_reaches(Position position, Square to) {
    const auto in_line = [&](int square) {
      return square % 8 == position.rook % 8 ? 1 : square / 8 == position.rook / 8 ? 2 : 0;
    };
    const bool is_blocked = in_line(position.king) == in_line(to) &&
                            std::min(position.rook, to) <= position.king &&
                            position.king <= std::max(position.rook, to);
    return to != position.rook && in_line(to) != 0 && !is_blocked;
  }

  static bool is_legal(Position position) {
    const auto [king, rook, black_king, turn] = position;
    return distance(king, black_king) > 1 && rook != king && rook != black_king &&
           (turn == Player::second || !rook_reaches(position, black_king));
  }
};

int main(int argc, char** argv) { return zugzwang::run_program(KingAndRook(), argc, argv); }
