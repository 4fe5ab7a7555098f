// Dobutsu shogi. A move is named by its squares, as in b2b3, or for a drop as in C*a2.
// The game ends as a win when the mover can take the lion, and otherwise as a loss when the other
// lion stands on the mover's home row.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <zugzwang/numbering.hpp>
#include <zugzwang/program.hpp>

// A position is seen by the player to move, whose home row is cells 0 to 2, so the rules are
// written once. Four planes of 12 bits give the cells: three spell each piece's kind, and the last
// marks the other player's. A hand has 2 bits for each of chick, giraffe and elephant.
//
//     | turn: 1 | other hand: 6 | own hand: 6 | theirs: 12 | kind: 3 x 12 |
class Dobutsu : public zugzwang::LargeGame {
 public:
  using Position = std::uint64_t;
  using Player = zugzwang::Player;
  enum Kind : std::uint8_t { none, chick, giraffe, elephant, hen, lion };
  struct Move {
    std::uint8_t from, to;  // `from` is `in_hand` for a drop
    Kind kind;
  };

  static Position start() {
    const Position own = piece(elephant, 0) | piece(lion, 1) | piece(giraffe, 2) | piece(chick, 4);
    return own | (mirrored(turned(own)) & board_bits);
  }

  static Player turn(Position position) { return static_cast<Player>(position >> turn_bit); }

  static std::optional<zugzwang::Outcome> result(Position position) {
    const Cells their_lion = cells_of(position, lion) & theirs(position);
    const int cell = std::countr_zero(their_lion);
    Cells takers = 0;
    for (const Kind kind : {chick, giraffe, elephant, hen, lion})
      takers |= cells_of(position, kind) & steps_to[kind][cell];
    if ((takers & ~theirs(position)) != 0) return win_for(turn(position));
    if (cell < 3) return win_for(opponent(turn(position)));
    return std::nullopt;
  }

  static zugzwang::InlineMoves<Move, 64> moves(Position position) {
    zugzwang::InlineMoves<Move, 64> legal;
    const auto add = [&](int from, Cells targets, Kind kind) {
      for (; targets != 0; targets &= targets - 1) {
        legal.push_back({static_cast<std::uint8_t>(from),
                         static_cast<std::uint8_t>(std::countr_zero(targets)), kind});
      }
    };
    const Cells own = occupied(position) & ~theirs(position);
    for (Cells left = own; left != 0; left &= left - 1) {
      const int from = std::countr_zero(left);
      add(from, steps_from[kind_at(position, from)][from] & ~own, kind_at(position, from));
    }
    for (const Kind kind : {chick, giraffe, elephant}) {
      if (held(position, kind) > 0) add(in_hand, all_cells & ~occupied(position), kind);
    }
    return legal;
  }

  static Position play(Position position, Move move) {
    const auto [from, to, kind] = move;
    const bool promotes = kind == chick && to >= 9 && from != in_hand;
    position += one_in_hand[kind_at(position, to)];
    position -= from == in_hand ? one_in_hand[kind] : piece(kind, from);
    return turned((position & ~(each_plane << to)) | piece(promotes ? hen : kind, to));
  }

  /// The players are folded into one, and the board's left and right.
  static Position canonical(Position position) {
    position &= ~(Position{1} << turn_bit);
    return std::min(position, mirrored(position));
  }

  static std::string move_name(Position position, Move move) {
    const auto square = [&](int cell) {
      const int row = turn(position) == Player::first ? cell / 3 : 3 - cell / 3;
      return std::string{"abc"[cell % 3], "1234"[row]};
    };
    return (move.from == in_hand ? std::string{letters[move.kind], '*'} : square(move.from)) +
           square(move.to);
  }

  /// The first player's pieces are capitals, and go up.
  static std::string describe(Position position) {
    if (turn(position) == Player::second) position = turned(position);
    const auto letter = [](Kind kind, bool second) { return letters[kind + (second ? 6 : 0)]; };
    std::string text;
    for (int row = 3; row >= 0; --row) {
      text += std::to_string(row + 1) + ' ';
      for (int cell = 3 * row; cell < 3 * row + 3; ++cell) {
        text += {' ', letter(kind_at(position, cell), (theirs(position) >> cell & 1) != 0)};
      }
      text += "   ";
      for (const Kind kind : {chick, giraffe, elephant}) {
        if (row % 3 == 0)
          text.append(held(row == 0 ? position : turned(position), kind), letter(kind, row == 3));
      }
      text += '\n';
    }
    return text + "   a b c\n";
  }

  // The rules depend on nothing but the code, so a large table is checked only once.
  static std::uint64_t hash() { return 0; }

 protected:
  using Cells = std::uint32_t;
  using Steps = std::array<std::array<Cells, 12>, 6>;

  static constexpr const char* letters = ".CGEHL.cgehl";
  static constexpr int in_hand = 12;
  static constexpr int turn_bit = 60;
  static constexpr Cells all_cells = 0xFFF;
  static constexpr Position each_plane = 0x001'001'001'001;
  static constexpr Position board_bits = all_cells * each_plane;
  /// A hen that is taken is a chick again.
  static constexpr std::array<Position, 6> one_in_hand{0,          1ULL << 48, 1ULL << 50,
                                                       1ULL << 52, 1ULL << 48, 0};

  /// By kind and cell: where a piece there can step to, or with -1 from where it can step there.
  static constexpr auto steps = [](int direction) {
    // Each kind's steps as a 3 x 3 square, with the row ahead first.
    constexpr std::array shapes{
        0, 0b010'000'000, 0b010'101'010, 0b101'000'101, 0b111'101'010, 0b111'101'111};
    Steps table{};
    for (int kind = chick; kind <= lion; ++kind) {
      for (int from = 0; from < 12; ++from) {
        for (int to = 0; to < 12; ++to) {
          const int row = 1 + direction * (to / 3 - from / 3), column = 1 + to % 3 - from % 3;
          if (row < 0 || row > 2 || column < 0 || column > 2) continue;
          table[kind][from] |= (shapes[kind] >> (3 * row + column) & 1) << to;
        }
      }
    }
    return table;
  };
  static constexpr Steps steps_from = steps(1);
  static constexpr Steps steps_to = steps(-1);

  // Multiplying by 0x400801 copies bits 11 and 22 places up: from a kind to the planes, and back.
  static Position piece(Kind kind, int cell) { return (kind * 0x400'801ULL & each_plane) << cell; }
  static Kind kind_at(Position position, int cell) {
    return static_cast<Kind>((position >> cell & 0x001'001'001) * 0x400'801 >> 22 & 7);
  }
  static Cells occupied(Position position) {
    return (position | position >> 12 | position >> 24) & all_cells;
  }
  static Cells theirs(Position position) { return position >> 36 & all_cells; }
  static Cells cells_of(Position position, Kind kind) {
    return all_cells & ~occupied(position ^ piece(kind, 0) * all_cells);
  }
  static std::size_t held(Position position, Kind kind) { return position / one_in_hand[kind] % 4; }

  static Position mirrored(Position position) {
    constexpr Position left = 0b001'001'001'001 * each_plane;
    return (position & ~(left | left << 2)) | (position & left) << 2 | (position >> 2 & left);
  }

  /// As the other player sees it, who is then to move.
  static Position turned(Position position) {
    constexpr Position row = 0b111 * each_plane;
    position ^= Position{occupied(position)} << 36 | Position{1} << turn_bit;
    return (position & row) << 9 | (position & row << 3) << 3 | (position >> 3 & row << 3) |
           (position >> 9 & row) | (position >> 48 & 63) << 54 | (position >> 54 & 63) << 48 |
           (position & Position{1} << turn_bit);
  }
};

// What follows changes no value. With it a table takes a twelfth of the memory, and under half of
// the time.
//
// A position is numbered with the mover's lion on the left or in the middle. Its **group** is the
// cells of the lions, and how many chicks, giraffes and elephants are on the board. Within that,
// each of those kinds has one digit: which of the cells that are left it has, whose its two pieces
// are, and which chicks are hens.
class NumberedDobutsu : public Dobutsu {
 public:
  NumberedDobutsu() {
    for (std::size_t group = 0; group < groups.size(); ++group) {
      const auto [own, other, chicks, giraffes, elephants] = groups.digits(group);
      // A lion that is on the far row at its own turn has ended the game a ply before.
      const bool has_numbers = own < 9 && own != other && !is_turned_over(own, other);
      digits_.emplace_back(Digits::Digits{ways(chick, chicks, 10),
                                          ways(giraffe, giraffes, 10 - chicks),
                                          ways(elephant, elephants, 10 - chicks - giraffes)});
      firsts_.push_back(firsts_.back() + (has_numbers ? digits_.back().size() : 0));
    }
  }

  [[nodiscard]] std::vector<std::uint64_t> tier_sizes() const { return {firsts_.back()}; }

  [[nodiscard]] std::uint64_t number_in_tier(Position position) const {
    const auto lions_in = [](Position seen) {
      const Cells lions = cells_of(seen, lion);
      return std::array<std::uint64_t, 2>{first_cell(lions & ~theirs(seen)),
                                          first_cell(lions & theirs(seen))};
    };
    const auto [left, right] = lions_in(position);
    position = is_turned_over(left, right) ? mirrored(position) : position;
    const Cells hens = cells_of(position, hen);
    Cells free = all_cells & ~cells_of(position, lion);
    // No branch here could be predicted, so a piece in a hand stands on a cell past the board.
    const auto count_and_digit = [&](Kind kind, Cells cells) __attribute__((always_inline)) {
      const std::uint64_t first = first_cell(cells), second = first_cell(cells & (cells - 1));
      const auto marks = [&](Cells marked) {
        return (marked >> first & 1) + 2 * (marked >> second & 1);
      };
      const auto place = [&](std::uint64_t cell) {
        return cell_counts[free & ~(all_cells << cell)];
      };
      const std::uint64_t count = cell_counts[cells];
      const std::uint64_t subset =
          (count > 0) * place(first) + (count > 1) * zugzwang::Subsets::size(place(second), 2);
      const std::uint64_t owners = (held(position, kind) << count) + marks(theirs(position));
      free ^= cells;
      return std::pair(count, subset * labels(kind, count) +
                                  (kind == chick ? (owners << count) + marks(hens) : owners));
    };
    const auto [chicks, of_chicks] = count_and_digit(chick, cells_of(position, chick) | hens);
    const auto [giraffes, of_giraffes] = count_and_digit(giraffe, cells_of(position, giraffe));
    const auto [elephants, of_elephants] = count_and_digit(elephant, cells_of(position, elephant));
    const auto [own, other] = lions_in(position);
    const std::uint64_t group = groups.number({own, other, chicks, giraffes, elephants});
    return firsts_[group] + digits_[group].number({of_chicks, of_giraffes, of_elephants});
  }

  [[nodiscard]] std::optional<Position> position_in_tier(std::uint64_t /*tier*/,
                                                         std::uint64_t number) const {
    const std::size_t group = std::ranges::upper_bound(firsts_, number) - firsts_.begin() - 1;
    const auto [own, other, chicks, giraffes, elephants] = groups.digits(group);
    const Digits::Digits digits = digits_[group].digits(number - firsts_[group]);
    Position position = piece(lion, own) | piece(lion, other) | Position{1} << (36 + other);
    for (const auto& [kind, count] :
         {std::pair(chick, chicks), {giraffe, giraffes}, {elephant, elephants}}) {
      const std::uint64_t label = digits[kind - 1] % labels(kind, count);
      std::uint64_t hens = kind == chick ? label % (1U << count) : 0;
      std::uint64_t owners = kind == chick ? label >> count : label;
      position += one_in_hand[kind] * ((owners >> count) + ((2 - count - (owners >> count)) << 6));
      Cells cells = zugzwang::Subsets::subset(count, digits[kind - 1] / labels(kind, count),
                                              all_cells & ~occupied(position));
      for (; cells != 0; cells &= cells - 1, hens /= 2, owners /= 2)
        position |= piece(hens % 2 == 1 ? hen : kind, first_cell(cells)) |
                    owners % 2 << (36 + first_cell(cells));
    }
    // With both lions in the middle, a position and its mirror image each have a number.
    if (own % 3 == 1 && other % 3 == 1 && canonical(position) != position) return std::nullopt;
    return canonical(position);
  }

  // It leaves out those where the game is over, which are most, and those that have no number.
  static zugzwang::InlineMoves<Position, 128> previous_positions(Position after) {
    zugzwang::InlineMoves<Position, 128> all;
    const Position seen = turned(after);  // by the player who has moved
    const auto add = [&](Position before) {
      if (!result(before) && (cells_of(before, lion) & ~theirs(before)) < 1 << 9)
        all.push_back(before);
    };
    for (Cells own = occupied(seen) & ~theirs(seen); own != 0; own &= own - 1) {
      const int to = std::countr_zero(own);
      const Kind kind = kind_at(seen, to);
      const Position lifted = seen - piece(kind, to);
      const auto add_steps = [&](Kind stepping) {
        for (Cells from = steps_to[stepping][to] & ~occupied(seen); from != 0; from &= from - 1) {
          const Position before = lifted | piece(stepping, std::countr_zero(from));
          add(before);
          for (const Kind taken : {chick, giraffe, elephant, hen}) {
            if (held(seen, taken) > 0)
              add((before - one_in_hand[taken]) | piece(taken, to) | Position{1} << (36 + to));
          }
        }
      };
      if (kind != hen && kind != lion) add(lifted + one_in_hand[kind]);
      if (kind != chick || to < 9) add_steps(kind);
      if (kind == hen && to >= 9) add_steps(chick);
    }
    return all;
  }

 private:
  using Digits = zugzwang::MixedRadix<3>;

  static constexpr zugzwang::MixedRadix<5> groups{{12, 12, 3, 3, 3}};
  static constexpr auto cell_counts = [] {
    std::array<std::uint8_t, all_cells + 1> counts{};
    for (Cells cells = 0; cells <= all_cells; ++cells) counts[cells] = std::popcount(cells);
    return counts;
  }();

  static std::uint64_t first_cell(Cells cells) { return std::countr_zero(cells | 1U << in_hand); }
  static bool is_turned_over(std::uint64_t own, std::uint64_t other) {
    return own % 3 * 3 + other % 3 > 4;
  }

  // The ways to give a kind's two pieces their owners, and to promote chicks.
  static std::uint64_t labels(Kind kind, std::uint64_t on_board) {
    return (3 - on_board) << (kind == chick ? 2 * on_board : on_board);
  }
  static std::uint64_t ways(Kind kind, std::uint64_t on_board, std::uint64_t free_cells) {
    return zugzwang::Subsets::size(free_cells, on_board) * labels(kind, on_board);
  }

  std::vector<Digits> digits_;  // of each group
  // The first number of each group, and then the count of all.
  std::vector<std::uint64_t> firsts_{0};
};

int main(int argc, char** argv) { return zugzwang::run_program(NumberedDobutsu(), argc, argv); }
