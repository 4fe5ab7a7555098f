// Hex, which a search solves with no hint: hex SIZE VERB [options]

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include <zugzwang/program.hpp>

// Cells are numbered row by row. Each row lies half a cell to the right of the one above.
class Hex : public zugzwang::LargeGame {
 public:
  using Cells = std::uint32_t;
  using Move = int;  // a cell
  using Player = zugzwang::Player;

  struct Position {
    Cells blue, red;

    bool operator==(const Position&) const = default;
  };

  static constexpr int largest = 5;

  explicit Hex(int size) : size_(size), top_((1U << size) - 1) {
    for (int row = 0; row < size; ++row) left_ |= 1U << row * size;
    right_ = left_ << (size - 1);
  }

  static Position start() { return {}; }
  static Player turn(Position position) {
    return static_cast<Player>(__builtin_parity(position.blue | position.red));
  }
  [[nodiscard]] std::optional<zugzwang::Outcome> result(Position position) const {
    if (joins(position.blue, top_, top_ << size_ * (size_ - 1))) return zugzwang::Outcome::first;
    if (joins(position.red, left_, right_)) return zugzwang::Outcome::second;
    return std::nullopt;
  }
  [[nodiscard]] zugzwang::InlineMoves<Move, 25> moves(Position position) const {
    zugzwang::InlineMoves<Move, 25> cells;
    for (Cells empty = top_ * left_ & ~(position.blue | position.red); empty != 0;
         empty &= empty - 1)
      cells.push_back(std::countr_zero(empty));
    return cells;
  }
  static Position play(Position position, Move cell) {
    (turn(position) == Player::first ? position.blue : position.red) |= 1U << cell;
    return position;
  }

  // After a half turn of the board, a position plays alike.
  [[nodiscard]] Position canonical(Position position) const {
    const Position turned{half_turned(position.blue), half_turned(position.red)};
    return std::bit_cast<std::uint64_t>(turned) < std::bit_cast<std::uint64_t>(position) ? turned
                                                                                         : position;
  }
  static std::uint64_t tier(Position position) {
    return std::popcount(position.blue | position.red);
  }

  static std::string player_name(Player player) { return player == Player::first ? "Blue" : "Red"; }
  static std::string rules() {
    return "The players take turns to put a stone on an empty cell. Blue must join the top and the "
           "bottom, and Red the two sides.";
  }
  [[nodiscard]] std::string move_name(Move cell) const {
    return static_cast<char>('a' + cell % size_) + std::to_string(cell / size_ + 1);
  }
  [[nodiscard]] std::vector<std::string> board(Position position) const {
    std::vector<std::string> rows(size_);
    for (int cell = 0; cell < size_ * size_; ++cell)
      rows[cell / size_] += ".BR"[(position.blue >> cell & 1) + 2 * (position.red >> cell & 1)];
    return rows;
  }
  static zugzwang::BoardStyle board_style() {
    return {zugzwang::BoardStyle::hexagons, "1 2 3 4 5", "a b c d e"};
  }

  [[nodiscard]] std::uint64_t hash() const { return size_; }

 private:
  [[nodiscard]] bool joins(Cells stones, Cells one_edge, Cells other_edge) const {
    if ((stones & other_edge) == 0) return false;
    Cells reached = stones & one_edge;
    for (Cells before = 0; reached != before;) {
      before = reached;
      const Cells leftwards = (reached & ~left_) >> 1, rightwards = (reached & ~right_) << 1;
      reached |= stones & (leftwards | rightwards | (reached | leftwards) << size_ |
                           (reached | rightwards) >> size_);
    }
    return (reached & other_edge) != 0;
  }

  [[nodiscard]] Cells half_turned(Cells cells) const {
    cells = (cells & 0x55555555) << 1 | (cells >> 1 & 0x55555555);
    cells = (cells & 0x33333333) << 2 | (cells >> 2 & 0x33333333);
    cells = (cells & 0x0F0F0F0F) << 4 | (cells >> 4 & 0x0F0F0F0F);
    return __builtin_bswap32(cells) >> (32 - size_ * size_);
  }

  int size_;
  Cells top_, left_ = 0, right_;
};

int main(int argc, char** argv) {
  std::istringstream text(argc > 1 ? argv[1] : "");
  short size = 0;
  text >> size;
  if (!text.eof() || size < 1 || size > Hex::largest) {
    std::cerr << "Usage: hex SIZE VERB [options], such as: hex 4 play\n"
                 "The size may be up to 5. hex 4 --help lists the verbs.\n";
    return 2;
  }
  argv[1] = argv[0];
  return zugzwang::run_program(Hex(size), argc - 1, argv + 1);
}
