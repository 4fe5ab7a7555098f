// Kalah of any size, a game for points: kalah HOLESxSEEDS VERB [options]

#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <zugzwang/numbering.hpp>
#include <zugzwang/program.hpp>

// The stores are no part of a position: a seed that falls into one is a point.
class Kalah : public zugzwang::LargeGame {
 public:
  using Player = zugzwang::Player;
  using Side = std::uint64_t;  // a byte for the seeds of each hole, in the order of sowing
  using Move = int;            // a hole, from 1

  struct [[gnu::packed]] Position {
    Side own : 56, other : 56;  // as the player to move sees them
    Player turn;

    bool operator==(const Position&) const = default;
  };

  // Under the `strict` rule, a last seed in an empty hole is stored only if it captures some.
  Kalah(int holes, int seeds, bool strict = false)
      : holes_(holes), seeds_(seeds), least_captured_(strict ? 1 : 0) {
    for (int hole = 0; hole < holes; ++hole) {
      Sowing sowing{.last_pit = hole};
      for (int sown = 0; sown < 256; ++sown, sowing = with_one_more(sowing))
        sowings_.push_back(sowing);
    }
  }

  [[nodiscard]] Position start() const {
    Side side = 0;
    for (int hole = 0; hole < holes_; ++hole) side += seeds_ * one_in(hole);
    return {side, side, Player::first};
  }
  static Player turn(const Position& position) { return position.turn; }

  [[nodiscard]] zugzwang::InlineMoves<Move, 7> moves(const Position& position) const {
    zugzwang::InlineMoves<Move, 7> filled;
    if (position.other == 0) return filled;
    for (int hole = 0; hole < holes_; ++hole) {
      if (seeds_in(position.own, hole) > 0) filled.push_back(hole + 1);
    }
    return filled;
  }

  [[nodiscard, gnu::always_inline]] Position play(const Position& position, Move move) const {
    return sow(position, move).first;
  }
  [[nodiscard]] int points(const Position& position, Move move) const {
    return sow(position, move).second;
  }
  static int final_points(const Position& position) {
    return seeds_on(position.own) - seeds_on(position.other);
  }

  [[nodiscard]] std::uint64_t tier(const Position& position) const {
    return 2 * holes_ * seeds_ - points_left(position);
  }
  static Position canonical(const Position& position) {
    return {position.own, position.other, Player::first};
  }

  // These two make a search faster. Moves that give another turn come first, from the store's end.
  [[nodiscard]] int priority(const Position& position, Move move) const {
    const auto [next, stored] = sow(position, move);
    return next.turn == position.turn ? 10'000 + move : 10 * stored + 2 * move + prospects(next);
  }
  static int points_left(const Position& position) {
    return seeds_on(position.own) + seeds_on(position.other);
  }

  static std::string player_name(Player player) {
    return player == Player::first ? "South" : "North";
  }

  static std::string rules() {
    return "Take the seeds from one of your holes, and sow them one by one, anticlockwise. Your "
           "store follows your last hole. If the last seed falls there, move again. If it falls "
           "into an empty hole of yours, it captures the hole opposite. Once a side is empty, "
           "each player stores the seeds on their own side.";
  }

  [[nodiscard]] std::vector<std::vector<std::string>> board(const Position& position) const {
    const bool is_south = position.turn == Player::first;
    const Side south = is_south ? position.own : position.other;
    const Side north = is_south ? position.other : position.own;
    std::vector<std::vector<std::string>> rows(2);
    for (int hole = 0; hole < holes_; ++hole) {
      rows[0].push_back(std::to_string(seeds_in(north, holes_ - 1 - hole)));
      rows[1].push_back(std::to_string(seeds_in(south, hole)));
    }
    return rows;
  }
  static zugzwang::BoardStyle board_style() {
    return {zugzwang::BoardStyle::pits, "North South", "1 2 3 4 5 6 7"};
  }
  [[nodiscard]] std::vector<zugzwang::BoardCell> move_cells(const Position& position,
                                                            Move move) const {
    if (position.turn == Player::first) return {{1, move - 1}};
    return {{0, holes_ - move}};
  }

  // All that the rules depend on, so that a large table is checked only once.
  [[nodiscard]] std::uint64_t hash() const { return (seeds_ * 8 + holes_) * 2 + least_captured_; }

 protected:
  static Side one_in(int hole) { return Side{1} << 8 * hole; }
  static int seeds_in(Side side, int hole) { return static_cast<int>(side >> 8 * hole & 255); }
  static int seeds_on(Side side) { return static_cast<int>(side * 0x0101'0101'0101'0101 >> 56); }

  // What some seeds from one hole add. The pits are the mover's holes, the store, and the others.
  struct Sowing {
    Side own = 0, other = 0;
    int stored = 0;
    int last_pit;
  };

  [[nodiscard]] Sowing with_one_more(Sowing sowing) const {
    const int pit = sowing.last_pit = (sowing.last_pit + 1) % (2 * holes_ + 1);
    if (pit < holes_) sowing.own += one_in(pit);
    if (pit == holes_) ++sowing.stored;
    if (pit > holes_) sowing.other += one_in(pit - holes_ - 1);
    return sowing;
  }

  // The position after a move, and the seeds that the move stores.
  [[nodiscard, gnu::always_inline]] std::pair<Position, int> sow(const Position& position,
                                                                 Move move) const {
    Side own = position.own, other = position.other;
    const int seeds = seeds_in(own, move - 1);
    const Sowing& sowing = sowings_[256 * (move - 1) + seeds];
    own += sowing.own - seeds * one_in(move - 1);
    other += sowing.other;
    const int pit = sowing.last_pit, opposite = holes_ - 1 - pit;
    if (pit == holes_) return {{own, other, position.turn}, sowing.stored};
    int stored = sowing.stored;
    if (pit < holes_ && seeds_in(own, pit) == 1 && seeds_in(other, opposite) >= least_captured_) {
      stored += 1 + seeds_in(other, opposite);
      own -= one_in(pit);
      other -= seeds_in(other, opposite) * one_in(opposite);
    }
    return {{other, own, opponent(position.turn)}, stored};
  }

  // How well the player who has just moved stands. It counts holes with seeds, holes that would
  // give another turn, seeds that would stay on their side, and the largest capture. These are the
  // largest, rounded, of the weights that took the fewest nodes in 300 random positions.
  [[nodiscard]] int prospects(const Position& after) const {
    int sum = 0, capture = 0;
    for (int hole = 0; hole < holes_; ++hole) {
      const int mine = seeds_in(after.other, hole), theirs = seeds_in(after.own, hole);
      sum += (mine > 0 ? 4 : 0) - (theirs > 0 ? 4 : 0);
      sum += (hole + mine == holes_ ? 2 : 0) - (hole + theirs == holes_ ? 7 : 0);
      if (hole + mine >= holes_) continue;
      sum += mine;
      if (mine > 0 && seeds_in(after.other, hole + mine) == 0)
        capture = std::max(capture, 1 + seeds_in(after.own, holes_ - 1 - hole - mine));
    }
    return sum + capture;
  }

  int holes_, seeds_, least_captured_;
  std::vector<Sowing> sowings_;  // by hole and seeds
};

// What follows changes no value. With it a table takes about a byte a position, and a search ends
// in a table of the positions with few seeds.
class NumberedKalah : public Kalah {
 public:
  using Kalah::Kalah;

  [[nodiscard]] std::vector<std::uint64_t> tier_sizes() const {
    std::vector<std::uint64_t> sizes;
    for (int seeds = all_seeds_; seeds >= 0; --seeds) sizes.push_back(ways_.size(seeds));
    return sizes;
  }

  [[nodiscard]] std::uint64_t number_in_tier(const Position& position) const {
    Counts counts{};
    for (int hole = 0; hole < holes_; ++hole) {
      counts[hole] = seeds_in(position.own, hole);
      counts[holes_ + hole] = seeds_in(position.other, hole);
    }
    return ways_.number(counts);
  }

  [[nodiscard]] Position position_in_tier(std::uint64_t tier, std::uint64_t number) const {
    const auto counts = ways_.counts<Counts>(all_seeds_ - tier, number);
    Side own = 0, other = 0;
    for (int hole = 0; hole < holes_; ++hole) {
      own += counts[hole] * one_in(hole);
      other += counts[holes_ + hole] * one_in(hole);
    }
    return {own, other, Player::first};
  }

  // A move that stores no seed has sown an empty hole's seeds into the next few of its own side.
  [[nodiscard]] zugzwang::InlineMoves<Position, 7> previous_positions(const Position& after) const {
    zugzwang::InlineMoves<Position, 7> all;
    for (int hole = 0; hole < holes_ && after.own != 0; ++hole) {
      if (seeds_in(after.other, hole) > 0) continue;
      Side before = after.other;
      for (int last = hole + 1; last < holes_ && seeds_in(before, last) > 0; ++last) {
        before += one_in(hole) - one_in(last);
        const bool captures = seeds_in(before, last) == 0 &&
                              seeds_in(after.own, holes_ - 1 - last) >= least_captured_;
        if (!captures) all.push_back({before, after.own, opponent(after.turn)});
      }
    }
    return all;
  }

 private:
  using Counts = std::array<int, 14>;  // the mover's, and then the other player's

  int all_seeds_ = 2 * holes_ * seeds_;
  zugzwang::Multisets ways_{static_cast<std::size_t>(2 * holes_),
                            static_cast<std::size_t>(all_seeds_)};
};

int main(int argc, char** argv) {
  std::istringstream size(argc > 1 ? argv[1] : "");
  short holes = 0, seeds = 0;
  char times = 0;
  std::string rule;
  size >> holes >> times >> seeds >> rule;
  if (times != 'x' || holes < 1 || holes > 7 || seeds < 1 || seeds > 18 ||
      (!rule.empty() && rule != "-strict")) {
    std::cerr << "Usage: kalah HOLESxSEEDS[-strict] VERB [options], such as: kalah 4x3 play\n"
                 "A side has up to 7 holes of up to 18 seeds. kalah 4x3 --help lists the verbs.\n";
    return 2;
  }
  argv[1] = argv[0];
  return zugzwang::run_program(NumberedKalah(holes, seeds, !rule.empty()), argc - 1, argv + 1);
}
