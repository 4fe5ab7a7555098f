#include <fmt/format.h>

#include <algorithm>

#include <zugzwang/games/cat_mouse_grid.hpp>
#include <zugzwang/problem.hpp>

#include "games/built_in.hpp"
#include "games/cat_mouse_grid/long_boards.hpp"
#include "games/cat_mouse_grid/reader.hpp"
#include "games/cat_mouse_grid/words.hpp"
#include "games/common/game_contest.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

constexpr int most_side = 8;
constexpr int most_jump = 8;
constexpr std::uint64_t contest_ply_limit = 1000;
constexpr std::uint64_t steps_a_cell = 500;
constexpr std::array<Player, 2> both_players{CatMouseGrid::mouse, CatMouseGrid::cat};

struct DeclaredBoard {
  static constexpr std::tuple input{Number("rows", 1, most_side), Number("columns", 1, most_side),
                                    Texts("grid", "rows", "columns", ".#MCF"),
                                    Number("catJump", 1, most_jump),
                                    Number("mouseJump", 1, most_jump)};
};
constexpr auto board_input = detail::parameters_of<DeclaredBoard>();
constexpr std::size_t grid_at = 2;

CatMouseGrid board_in(const Case& input) {
  std::vector<std::string> rows;
  for (const CaseRow& row : items_in(board_input, input.rows, grid_at))
    rows.emplace_back(row.begin(), row.end());
  return {rows, static_cast<std::uint32_t>(input.rows[grid_at + 1][0]),
          static_cast<std::uint32_t>(input.rows[grid_at + 2][0])};
}

/// Unfair if the pieces do not fit.
Case random_board(int height, int width, double walls, int cat_jump, int mouse_jump,
                  Random& random) {
  std::vector<char> cells{'M', 'C', 'F'};
  while (std::ssize(cells) < std::ptrdiff_t{height} * width)
    cells.push_back(random.chance(walls) ? '#' : '.');
  cells.resize(static_cast<std::size_t>(height) * width);
  random.shuffle(cells);
  return board_case({cells.data(), cells.size()}, width, cat_jump, mouse_jump);
}

Case random_board(int height, int width, Random& random) {
  const int longest = random.chance(0.6) ? 3 : most_jump;
  const int cat_jump = random.between(1, longest);
  const int mouse_jump = random.between(1, longest);
  return random_board(height, width, 0.45 * random.fraction(), cat_jump, mouse_jump, random);
}

void every_board(int height, int width, const CaseSink& take) {
  for (int walls = 0; walls + 3 <= height * width; ++walls) {
    std::string cells = "MCF";
    cells.resize(3 + walls, '#');
    cells.resize(static_cast<std::size_t>(height) * width, '.');
    std::ranges::sort(cells);
    do {
      for (int jumps = 0; jumps < 4; ++jumps)
        take(board_case(cells, width, 1 + jumps / 2, 1 + jumps % 2));
    } while (std::ranges::next_permutation(cells).found);
  }
}

std::vector<NamedCase> extreme_boards(int side, Random& random) {
  std::vector<NamedCase> cases;
  for (const int cat_jump : {1, most_jump}) {
    for (const int mouse_jump : {1, most_jump}) {
      cases.push_back({"open", random_board(side, side, 0, cat_jump, mouse_jump, random)});
      cases.push_back({"line", cat_jump == mouse_jump
                                   ? random_board(1, side, 0, cat_jump, mouse_jump, random)
                                   : random_board(side, 1, 0, cat_jump, mouse_jump, random)});
    }
  }
  cases.push_back({"all-walls", random_board(side, side, 1, most_jump, most_jump, random)});
  return cases;
}

/// Boards whose answer changes under a usual misreading of the rules.
std::vector<NamedCase> board_traps() {
  return {{"jump-over-cat", board_case("MCF", 3, 1, 2)},
          {"cat-blocks", board_case("MCF", 3, 1, 1)},
          {"no-jump-over-wall", board_case("M#FC#.", 3, 1, 2)},
          {"cat-takes-food", board_case("M.F##C", 3, 1, 1)}};
}

class GridContest final : public DeclaredContest {
 public:
  GridContest()
      : DeclaredContest({cat_mouse_grid_names(),
                         {"canMouseWin",
                          {Signature::Type::texts, Signature::Type::int32, Signature::Type::int32}},
                         2,
                         most_side},
                        {board_input,
                         std::array<std::string, 3>{"rows columns", "grid", "catJump mouseJump"}}) {
  }

  [[nodiscard]] std::string unfairness(const Case& input) const override {
    for (const char piece : {'M', 'C', 'F'}) {
      if (std::ranges::count(input.rows[grid_at], piece) != 1) return "it must have M, C and F";
    }
    return DeclaredContest::unfairness(input);
  }

  /// The method is not told the board's size.
  [[nodiscard]] std::vector<std::int64_t> argument_words(const Case& input) const override {
    const std::vector<std::int64_t> words = DeclaredContest::argument_words(input);
    return {words.begin() + grid_at, words.end()};
  }

  [[nodiscard]] std::int64_t case_size(const Case& input) const override {
    return std::max(input.rows[0][0], input.rows[1][0]);
  }

  [[nodiscard]] Value value(const Case& input) const override {
    const Solution solution = solve(board_in(input));
    return {solution.outcome, solution.plies};
  }

  [[nodiscard]] std::string_view answer(const Value& value) const override {
    return value.outcome == win_for(CatMouseGrid::mouse) && value.plies <= contest_ply_limit
               ? "true"
               : "false";
  }

  [[nodiscard]] std::string text(const Case& input, CaseForm form) const override {
    if (form == CaseForm::contest) return DeclaredContest::text(input, form);
    const CatMouseGrid board = board_in(input);
    return fmt::format("grid = [\"{}\"], catJump = {}, mouseJump = {}",
                       fmt::join(board.rows(), "\",\""), board.jump(CatMouseGrid::cat),
                       board.jump(CatMouseGrid::mouse));
  }

  void read(Source& source, const Arguments& /*arguments*/, const Settings& /*settings*/,
            const std::function<void(const Case&, Place)>& take) const override {
    BoardReader reader(source, {});
    while (const auto read = reader.next()) {
      const CatMouseGrid& board = read->game;
      const std::string cells = fmt::to_string(fmt::join(board.rows(), ""));
      take(board_case(cells, static_cast<int>(board.rows()[0].size()),
                      board.jump(CatMouseGrid::cat), board.jump(CatMouseGrid::mouse)),
           read->place);
    }
  }

  static void take_hard_boards(int height, int width, bool is_largest, Random& random,
                               const RankedSink& take) {
    if (height == most_side) {
      for (const Case& record : record_boards()) take(record, true);
    }
    for (const Player winner : both_players) {
      const std::vector<Case> found = long_boards(
          height, width, winner, steps_for(winner, height * width), random, Deadline::max());
      for (std::size_t at = 0; at < found.size(); ++at) take(found[at], at == 0);
    }
    for (const NamedCase& extreme : extreme_boards(width, random)) take(extreme.input, is_largest);
  }

  void search(int size, Random& random, const RankedSink& take) const override {
    constexpr int most_exhaustive_cells = 5;
    constexpr int random_cases = 30;
    for (int cells = 3; cells <= size * size; ++cells) {
      for (int height = 1; height <= size; ++height) {
        const int width = cells / height;
        if (height * width != cells || width > size) continue;
        if (cells <= most_exhaustive_cells || (height == 2 && width == 3))
          every_board(height, width, [&](const Case& input) { take(input, false); });
        for (int left = random_cases; left > 0; --left)
          take(random_board(height, width, random), left == 1);
        if (width == height || width == height + 1)
          take_hard_boards(height, width, cells == size * size, random, take);
      }
      if (cells == 6 && size >= 3) {
        for (const NamedCase& trap : board_traps()) take(trap.input, true);
      }
    }
  }

  [[nodiscard]] std::vector<NamedCase> showcase(int size, Random& random,
                                                Deadline deadline) const override {
    constexpr std::size_t of_each = 3;
    std::vector<NamedCase> cases;
    if (size == most_side) {
      for (Case& record : record_boards()) cases.push_back({"record", std::move(record)});
    }
    for (const int side : {size, std::min(size, 5)}) {
      for (const Player winner : both_players) {
        std::vector<Case> found =
            long_boards(side, side, winner, steps_for(winner, side * side), random, deadline);
        found.resize(std::min(found.size(), of_each));
        for (Case& input : found) cases.push_back({fmt::format("long-{}", side), std::move(input)});
      }
    }
    if (size >= 3) std::ranges::copy(board_traps(), std::back_inserter(cases));
    std::ranges::copy(extreme_boards(size, random), std::back_inserter(cases));
    return cases;
  }

  [[nodiscard]] Case random_case(int size, Random& random) const override {
    const int height = random.chance(0.4) ? size : random.between(1, size);
    const int width = random.chance(0.4) ? size : random.between(1, size);
    return random_board(height, width, random);
  }

  [[nodiscard]] Case deepest(const Effort& effort) const override {
    constexpr std::uint64_t searches = 32;
    const int size = effort.size;
    Random random(effort.seed);
    std::vector<Case> found = size == most_side ? record_boards() : std::vector<Case>();
    for (const std::uint64_t scale : {1, 4}) {
      const std::uint64_t steps =
          std::min(scale * steps_a_cell * size * size, effort.most_cases / searches);
      for (const Player winner : both_players)
        std::ranges::move(long_boards(size, size, winner, steps, random, effort.deadline),
                          std::back_inserter(found));
    }
    return longest_of(found);
  }

 private:
  /// The contest's answer is the same for a draw and the cat's win, so a limit shows on the
  /// mouse's.
  static std::uint64_t steps_for(Player winner, int cells) {
    return steps_a_cell * cells / (winner == CatMouseGrid::mouse ? 1 : 8);
  }
};

}  // namespace

const GameContest& cat_mouse_grid_contest() {
  static const GridContest contest;
  return contest;
}

}  // namespace zugzwang
