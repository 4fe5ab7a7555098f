// Any chess ending of up to five pieces and no pawns, from every position, with no limit of 50
// moves: chess-ending KQvKR VERB [options]. A move is named by its squares, as in d1d4.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include <zugzwang/numbering.hpp>
#include <zugzwang/program.hpp>

using zugzwang::Player;

class ChessEnding : public zugzwang::LargeGame {
 public:
  using Square = std::uint8_t;  // 0 is a1, 1 is b1 and 63 is h8
  static constexpr Square taken = 64;
  static constexpr int most_pieces = 5;

  // White's king and Black's come first. Like pieces are in the order of their squares.
  struct Position {
    std::array<Square, most_pieces> squares;
    Player turn;

    bool operator==(const Position&) const = default;
  };
  struct Move {
    std::uint8_t piece;
    Square to;
  };

  // White's pieces are capitals, as in "KkQr". Like ones stand together.
  explicit ChessEnding(std::string letters) : letters_(std::move(letters)) {
    for (int piece = 0; piece < pieces(); ++piece) {
      kinds_.at(piece) = static_cast<Kind>(std::string("KNBRQknbrq").find(letters_[piece]) % 5);
      owners_.at(piece) = letters_[piece] < 'a' ? Player::first : Player::second;
    }
  }

  // No piece gives check from these squares, or can take another.
  [[nodiscard]] Position start() const {
    constexpr std::array<Square, most_pieces> squares{4, 58, 8, 27, 38};
    Position position{{taken, taken, taken, taken, taken}, Player::first};
    std::copy_n(squares.begin(), pieces(), position.squares.begin());
    return in_order(position);
  }
  static Player turn(const Position& position) { return position.turn; }

  // Without a move, a player who is in check has lost, and any other is stalemated.
  [[nodiscard]] std::optional<zugzwang::Outcome> result(const Position& position) const {
    if (has_a_move(position, [](Move /*any*/) { return true; }) ||
        is_in_check(position, position.turn))
      return std::nullopt;
    return zugzwang::Outcome::draw;
  }

  [[nodiscard]] zugzwang::InlineMoves<Move, 96> moves(const Position& position) const {
    zugzwang::InlineMoves<Move, 96> all;
    has_a_move(position, [&](Move move) {
      all.push_back(move);
      return false;
    });
    return all;
  }

  [[nodiscard]] Position play(const Position& position, Move move) const {
    return in_order(moved(position, move));
  }

  // A bit for each piece that has been taken.
  [[nodiscard]] std::uint64_t tier(const Position& position) const {
    unsigned bits = 0;
    for (int piece = 2; piece < most_pieces; ++piece)
      bits |= position.squares[piece] / taken << (piece - 2);
    return bits & ((1U << (pieces() - 2)) - 1);
  }

  // The board is mirrored so that White's king is in the triangle a1, d1, d4.
  [[nodiscard]] Position canonical(const Position& position) const {
    const Square white = position.squares[0];
    const int flips = (white % 8 > 3 ? 1 : 0) + (white / 8 > 3 ? 2 : 0);
    const Square corner = images[flips][white];
    if (corner / 8 != corner % 8) return image(position, flips + (corner / 8 > corner % 8 ? 4 : 0));
    const Position one = image(position, flips), other = image(position, flips + 4);
    return one.squares < other.squares ? one : other;
  }

  [[nodiscard]] std::string describe(const Position& position) const {
    std::string text;
    for (int piece = 0; piece < pieces(); ++piece) {
      if (position.squares[piece] != taken)
        text += letters_[piece] + name(position.squares[piece]) + ' ';
    }
    return text + (position.turn == Player::first ? 'w' : 'b');
  }

  [[nodiscard]] Position read_position(const std::string& text) const {
    Position position{{taken, taken, taken, taken, taken},
                      text.ends_with('b') ? Player::second : Player::first};
    for (std::size_t at = 0; at + 3 < text.size(); at += 4) {
      std::size_t piece = letters_.find(text[at]);
      while (piece < letters_.size() && position.squares.at(piece) != taken)
        piece = letters_.find(text[at], piece + 1);
      if (piece < letters_.size())
        position.squares.at(piece) = (text[at + 1] - 'a' + 8 * (text[at + 2] - '1')) & 63;
    }
    // The pieces may come in any order.
    if (is_legal(position) && std::ranges::is_permutation(describe(position), text))
      return in_order(position);
    throw zugzwang::Error("write a legal position as in '" + describe(start()) + "'");
  }

  static std::string player_name(Player player) {
    return player == Player::first ? "White" : "Black";
  }
  static std::string move_name(const Position& position, Move move) {
    return name(position.squares[move.piece]) + name(move.to);
  }

  [[nodiscard]] std::vector<std::vector<std::string>> board(const Position& position) const {
    constexpr std::array signs{"♔", "♘", "♗", "♖", "♕", "♚", "♞", "♝", "♜", "♛"};
    std::vector rows(8, std::vector<std::string>(8));
    for (int piece = 0; piece < pieces(); ++piece) {
      const Square square = position.squares[piece];
      if (square != taken)
        rows[7 - square / 8][square % 8] =
            signs.at(kinds_[piece] + (owners_[piece] == Player::first ? 0 : 5));
    }
    return rows;
  }
  static zugzwang::BoardStyle board_style() {
    return {.rows = "8 7 6 5 4 3 2 1", .columns = "a b c d e f g h"};
  }

  // All that the rules depend on, so that a large table is checked only once.
  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t sum = 0;
    for (const char letter : letters_) sum = sum * 256 + letter;
    return sum;
  }

 protected:
  using Squares = std::uint64_t;
  enum Kind : std::uint8_t { king, knight, bishop, rook, queen };

  [[nodiscard]] int pieces() const { return static_cast<int>(letters_.size()); }
  static Squares bit(Square square) { return Squares{square != taken} << square % 64; }
  static Squares occupied(const Position& position) {
    Squares all = 0;
    for (const Square square : position.squares) all |= bit(square);
    return all;
  }

  // Where the piece could go or take, whoever stands there.
  [[nodiscard]] Squares reach(const Position& position, int piece) const {
    const Square from = position.squares[piece];
    Squares all = lines.open[kinds_[piece]][from];
    for (const Square other : position.squares) all &= ~lines.behind[from][other];
    return all;
  }

  [[nodiscard]] bool is_in_check(const Position& position, Player player) const {
    const Square target = position.squares[player == Player::first ? 0 : 1];
    for (int piece = 0; piece < pieces(); ++piece) {
      if (owners_[piece] != player &&
          (lines.open[kinds_[piece]][position.squares[piece]] & bit(target)) != 0 &&
          (reach(position, piece) & bit(target)) != 0)
        return true;
    }
    return false;
  }

  [[nodiscard]] bool is_legal(const Position& position) const {
    return std::popcount(occupied(position)) + std::ranges::count(position.squares, taken) ==
               most_pieces &&
           position.squares[0] != taken && position.squares[1] != taken &&
           !is_in_check(position, opponent(position.turn));
  }

  static Position moved(Position position, Move move) {
    for (Square& square : position.squares) square = square == move.to ? taken : square;
    position.squares[move.piece] = move.to;
    position.turn = opponent(position.turn);
    return position;
  }

  [[nodiscard]] Position in_order(Position position) const {
    for (const int piece : {3, 4, 3}) {
      if (piece < pieces() && letters_[piece] == letters_[piece - 1] &&
          position.squares[piece] < position.squares[piece - 1])
        std::swap(position.squares[piece], position.squares[piece - 1]);
    }
    return position;
  }

  std::string letters_;
  std::array<Kind, most_pieces> kinds_{};
  std::array<Player, most_pieces> owners_{};

 private:
  struct Lines {
    // By kind and square: where a piece can go on an empty board.
    std::array<std::array<Squares, taken + 1>, 5> open{};
    // By two squares: those that the second hides from the first.
    std::array<std::array<Squares, taken + 1>, taken + 1> behind{};

    Lines() noexcept {
      for (int from = 0; from < 64; ++from) {
        for (int to = 0; to < 64; ++to) {
          if (to != from) add(from, to);
        }
      }
    }

    void add(int from, int to) {
      const int files = to % 8 - from % 8, ranks = to / 8 - from / 8;
      const int far = std::max(std::abs(files), std::abs(ranks));
      const bool is_straight = files * ranks == 0, is_slanted = std::abs(files) == std::abs(ranks);
      const std::array goes{far == 1, std::abs(files * ranks) == 2, is_slanted, is_straight,
                            is_slanted || is_straight};
      for (int kind = king; kind <= queen; ++kind) open[kind][from] |= goes[kind] ? bit(to) : 0;
      for (int step = 1; step < far && goes[queen]; ++step)
        behind[from][from + (to - from) / far * step] |= bit(to);
    }
  };
  inline static const Lines lines;

  // Of each square: bit 0 of the symmetry mirrors the files, bit 1 the ranks, and bit 2 swaps them.
  static constexpr auto images = [] {
    std::array<std::array<Square, taken + 1>, 8> all{};
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      for (int square = 0; square < 64; ++square) {
        const int flipped = square ^ (symmetry % 2 * 7 + symmetry / 2 % 2 * 56);
        all[symmetry][square] = symmetry < 4 ? flipped : flipped % 8 * 8 + flipped / 8;
      }
      all[symmetry][taken] = taken;
    }
    return all;
  }();

  [[nodiscard]] Position image(Position position, int symmetry) const {
    for (Square& square : position.squares) square = images[symmetry][square];
    return in_order(position);
  }

  // Whether a legal move is `wanted`.
  template <class Wanted>
  bool has_a_move(const Position& position, const Wanted& wanted) const {
    Squares own = 0;
    for (int piece = 0; piece < pieces(); ++piece)
      own |= owners_[piece] == position.turn ? bit(position.squares[piece]) : 0;
    for (int piece = pieces() - 1; piece >= 0; --piece) {
      if (owners_[piece] != position.turn) continue;
      for (Squares targets = reach(position, piece) & ~own; targets != 0; targets &= targets - 1) {
        const Move move{static_cast<std::uint8_t>(piece),
                        static_cast<Square>(std::countr_zero(targets))};
        if (!is_in_check(moved(position, move), position.turn) && wanted(move)) return true;
      }
    }
    return false;
  }

  static std::string name(Square square) {
    return {"abcdefgh"[square % 8], "12345678"[square / 8]};
  }
};

// What follows changes no value. With it a table can start from every position, and takes about a
// byte for each.
class NumberedEnding : public ChessEnding {
 public:
  using ChessEnding::ChessEnding;

  static zugzwang::EveryPosition starts() { return {}; }

  [[nodiscard]] std::vector<std::uint64_t> tier_sizes() const {
    std::vector<std::uint64_t> sizes;
    for (std::uint64_t tier = 0; tier < 1U << (pieces() - 2); ++tier)
      sizes.push_back(digits_of(tier).size());
    return sizes;
  }

  [[nodiscard]] std::uint64_t number_in_tier(const Position& position) const {
    const auto [white, black, one, two, three] = position.squares;
    const std::uint64_t place = std::ranges::find(corner, white) - corner.begin();
    return digits_of(tier(position))
        .number({static_cast<std::uint64_t>(position.turn), place, black, one % 64U, two % 64U,
                 three % 64U});
  }

  [[nodiscard]] std::optional<Position> position_in_tier(std::uint64_t tier,
                                                         std::uint64_t number) const {
    const auto digits = digits_of(tier).digits(number);
    Position position{{corner[digits[1]]}, static_cast<Player>(digits[0])};
    for (int piece = 1; piece < most_pieces; ++piece)
      position.squares[piece] = is_on_board(tier, piece) ? digits[piece + 1] : taken;
    return is_legal(position) && canonical(position) == position ? std::optional(position)
                                                                 : std::nullopt;
  }

  // A move that takes nothing can be made backwards too.
  [[nodiscard]] zugzwang::InlineMoves<Position, 96> previous_positions(
      const Position& after) const {
    zugzwang::InlineMoves<Position, 96> all;
    for (int piece = 0; piece < pieces(); ++piece) {
      if (owners_[piece] == after.turn) continue;
      for (Squares from = reach(after, piece) & ~occupied(after); from != 0; from &= from - 1) {
        all.push_back(play(after, {static_cast<std::uint8_t>(piece),
                                   static_cast<Square>(std::countr_zero(from))}));
      }
    }
    return all;
  }

 private:
  // Where White's king may be.
  static constexpr std::array<Square, 10> corner{0, 1, 2, 3, 9, 10, 11, 18, 19, 27};

  [[nodiscard]] bool is_on_board(std::uint64_t tier, int piece) const {
    return piece < 2 || (piece < pieces() && (tier >> (piece - 2) & 1) == 0);
  }

  // The turn, and then each piece.
  [[nodiscard]] zugzwang::MixedRadix<6> digits_of(std::uint64_t tier) const {
    const auto squares = [&](int piece) { return is_on_board(tier, piece) ? 64U : 1U; };
    return zugzwang::MixedRadix<6>({2, corner.size(), 64, squares(2), squares(3), squares(4)});
  }
};

int main(int argc, char** argv) {
  const std::string ending = argc > 1 ? argv[1] : "";
  const std::size_t versus = ending.find("vK");
  std::string others;
  for (std::size_t at = 1; at < ending.size(); ++at) {
    if (at < versus || at > versus + 1)
      others += static_cast<char>(ending[at] + (at > versus ? 'a' - 'A' : 0));
  }
  if (!ending.starts_with('K') || versus == std::string::npos || others.size() > 3 ||
      others.find_first_not_of("QRBNqrbn") != std::string::npos) {
    std::cerr << "Usage: chess-ending PIECES VERB [options], such as: chess-ending KQvKR tabulate\n"
                 "Beside the kings there are up to three of Q, R, B and N. White's come first.\n";
    return 2;
  }
  std::ranges::sort(others);
  argv[1] = argv[0];
  return zugzwang::run_program(NumberedEnding("Kk" + others), argc - 1, argv + 1);
}
