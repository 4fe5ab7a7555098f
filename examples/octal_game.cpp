// The Grundy values of any octal game, and their period: octal-game .127 50000

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include <zugzwang/tabulate.hpp>

// A move takes k beans from one heap. The k-th digit of the game's code says what it may leave of
// that heap, as a sum: 1 for nothing, 2 for one heap, and 4 for two.
class OctalGame {
 public:
  using Position = std::vector<int>;  // the heaps
  struct Move {
    std::size_t heap;
    int left, right;  // what it leaves, where 0 is nothing
  };

  explicit OctalGame(std::string digits) : digits_(std::move(digits)) {}

  static Position start() { return {1}; }

  [[nodiscard]] std::vector<Move> moves(const Position& heaps) const {
    std::vector<Move> all;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap)
      for_each_rest(heaps[heap],
                    [&](int left = 0, int right = 0) { all.push_back({heap, left, right}); });
    return all;
  }

  static Position play(Position heaps, Move move) {
    heaps[move.heap] = move.left;
    heaps.push_back(move.right);
    std::erase(heaps, 0);
    return heaps;
  }

  static std::vector<Position> parts(const Position& heaps) {
    std::vector<Position> each;
    for (const int heap : heaps) each.push_back({heap});
    return each;
  }

  // These three change no value, and make it about a hundred times as fast.
  static std::uint64_t part_number(const Position& part) { return part[0]; }
  static Position numbered_part(std::uint64_t number) { return {static_cast<int>(number)}; }
  void for_each_option(std::uint64_t number, const auto& leave) const {
    for_each_rest(static_cast<int>(number), leave);
  }

 private:
  void for_each_rest(int heap, const auto& leave) const {
    for (int taken = 1; taken <= heap && std::cmp_less_equal(taken, digits_.size()); ++taken) {
      const int digit = digits_[taken - 1] - '0';
      const int rest = heap - taken;
      if ((digit & 1) != 0 && rest == 0) leave();
      if ((digit & 2) != 0 && rest > 0) leave(rest);
      if ((digit & 4) == 0) continue;
      for (int left = 1; left <= rest / 2; ++left) leave(left, rest - left);
    }
  }

  std::string digits_;
};

// NOLINTNEXTLINE(bugprone-exception-escape): the check of promises catches its own
int main(int argc, char** argv) try {
  const std::string code = argc == 3 ? argv[1] : "";
  const long most = argc == 3 ? std::strtol(argv[2], nullptr, 10) : 0;
  if (code.size() < 2 || code.find_last_not_of("01234567") != 0 || code[0] != '.' || most < 1 ||
      most > 10'000'000) {
    std::cerr << "Usage: octal-game CODE HEAP, such as: octal-game .77 500\nA heap has up to 10 "
                 "million beans.\n";
    return 2;
  }
  std::vector<OctalGame::Position> heaps;
  for (int heap = 1; heap <= most; ++heap) heaps.push_back({heap});
  const auto table = zugzwang::tabulate_from(OctalGame(code.substr(1)), heaps);
  std::vector<std::uint64_t> values{0};
  for (const auto& heap : heaps) values.push_back(table.value(heap).grundy);
  std::cout << "A heap of " << most << " has the Grundy value " << values.back() << ".\n";

  // Of the periods that fit three times at the end, the one that reaches back furthest.
  std::pair<long, long> best{most, 0};
  for (long period = 1; 3 * period <= most; ++period) {
    long last = most - period;
    while (last > 0 && values[last] == values[last + period]) --last;
    if (last + 3 * period <= most && last < best.first) best = {last, period};
  }
  if (best.second > 0) {
    std::cout << "Up to there the values have the period " << best.second
              << ", and the last exception is " << best.first << ".\n";
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 3;
}
