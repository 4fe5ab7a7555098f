#include <map>
#include <set>

#include "kinds_games.hpp"
#include "random_game.hpp"
#include "support.hpp"

namespace zugzwang {
namespace {

TEST(Numbering, SubsetsComeInTheOrderOfTheirBits) {
  for (const std::uint64_t cells : {0x3FFULL, 0x8000'0104'0020'8843ULL}) {
    std::map<unsigned, std::uint64_t> counts;
    std::uint64_t set = 0;
    do {
      const unsigned members = std::popcount(set);
      EXPECT_EQ(Subsets::number(set, cells), counts[members]);
      EXPECT_EQ(Subsets::subset(members, counts[members]++, cells), set);
      set = (set - cells) & cells;
    } while (set != 0);
    for (const auto& [members, count] : counts)
      EXPECT_EQ(Subsets::size(std::popcount(cells), members), count);
  }
  EXPECT_EQ(Subsets::subset(32, Subsets::size(64, 32) - 1), UINT64_MAX << 32);
}

TEST(Numbering, MultisetsAndDigitsHaveNoGap) {
  const MixedRadix<4> digits({6, 6, 6, 6});
  const Multisets ways(4, 5);
  std::map<std::size_t, std::set<std::uint64_t>> numbers;
  for (std::uint64_t number = 0; number < digits.size(); ++number) {
    const std::array<std::uint64_t, 4> counts{number / 216, number / 36 % 6, number / 6 % 6,
                                              number % 6};
    EXPECT_EQ(digits.digits(number), counts);
    EXPECT_EQ(digits.number(counts), number);
    const std::size_t items = std::reduce(counts.begin(), counts.end());
    if (items > 5) continue;
    EXPECT_TRUE(numbers[items].insert(ways.number(counts)).second);
    EXPECT_TRUE(
        std::ranges::equal(ways.counts<std::vector<int>>(items, ways.number(counts)), counts));
  }
  for (const auto& [items, all] : numbers) {
    EXPECT_EQ(all.size(), ways.size(items));
    EXPECT_EQ(*all.rbegin() + 1, ways.size(items));
  }
  EXPECT_EQ(Multisets(30, 300).size(300), too_many);
  EXPECT_EQ(MixedRadix<2>({1ULL << 32, 1ULL << 32}).size(), too_many);
}

enum class Slip : std::uint8_t { none, shared_number, large_number, lost_move, false_move };

/// A random game whose nodes are positions `step` apart, in tiers of `width`.
template <class Rules, std::uint32_t step>
struct Tiered : Rules, LargeGame {
  using Position = std::uint32_t;

  Tiered(const Rules& rules, std::uint32_t its_nodes, std::uint32_t its_width,
         std::uint32_t its_gap = 1)
      : Rules(rules), nodes(its_nodes), width(its_width), gap(its_gap) {}

  [[nodiscard]] std::uint64_t tier(Position at) const { return at / step / width; }

  static constexpr std::uint32_t forms = step;
  std::uint32_t nodes;
  std::uint32_t width;
  /// Between two numbers.
  std::uint32_t gap;
  Slip slip = Slip::none;
};

template <class Base>
struct WithNumbers : Base {
  using Base::Base;

  [[nodiscard]] std::vector<std::uint64_t> tier_sizes() const {
    return std::vector<std::uint64_t>((this->nodes - 1) / this->width + 1, this->width * this->gap);
  }
  [[nodiscard]] std::uint64_t number_in_tier(std::uint32_t at) const {
    const std::uint64_t number = at / Base::forms % this->width;
    if (this->slip == Slip::shared_number && number % 7 == 3) return (number - 1) * this->gap;
    return (number + (this->slip == Slip::large_number ? this->width / 2 : 0)) * this->gap;
  }
  [[nodiscard]] std::optional<std::uint32_t> position_in_tier(std::uint64_t tier,
                                                              std::uint64_t number) const {
    const std::uint64_t node = tier * this->width + number / this->gap;
    if (number % this->gap != 0 || node >= this->nodes) return {};
    return node * Base::forms;
  }
};

template <class Base>
struct WithMovesBack : Base {
  template <class... Arguments>
  explicit WithMovesBack(const Arguments&... arguments)
      : Base(arguments...), before(this->nodes * Base::forms) {
    for (std::uint32_t at = 0; at < before.size(); ++at) {
      for (const auto& move : this->moves(at)) before[this->play(at, move)].push_back(at);
    }
  }

  [[nodiscard]] std::vector<std::uint32_t> previous_positions(std::uint32_t at) const {
    if (this->slip == Slip::lost_move && at / Base::forms % 50 == 49) return {};
    std::vector<std::uint32_t> all = before[at];
    if (this->slip == Slip::false_move && at / Base::forms % 50 == 49)
      all.push_back(at - 7 * Base::forms);
    return all;
  }

  std::vector<std::vector<std::uint32_t>> before;
};

using TieredGame = Tiered<RandomGame, 4>;
using TieredScoring = Tiered<RandomScoring, 2>;

template <class G>
auto values_in(const G& game, const Table<G>& table) {
  std::map<std::uint32_t, detail::ValueOf<G>> values;
  for_each_position(game, table, [&](std::uint32_t at, const auto& value) { values[at] = value; });
  for (const auto& [at, value] : values) EXPECT_EQ(table.value(at), value);
  return values;
}

/// Other tests hold the table of a game without these members against the plain solvers.
template <class Plain, class Rules>
void expect_same_tables(const Rules& rules, std::uint32_t nodes, std::uint32_t width,
                        std::uint32_t gap) {
  const Plain plain(rules, nodes, width);
  const Table<Plain> right = tabulate(plain);
  const auto values = values_in(plain, right);
  const auto compare = [&](const auto& game) {
    with_1_2_and_5_threads([&](const Settings& settings) {
      const auto table = tabulate(game, settings);
      EXPECT_TRUE(values_in(game, table) == values);
      EXPECT_TRUE(summarize(game, table) == summarize(plain, right));
    });
  };
  compare(WithNumbers<Plain>(rules, nodes, width, gap));
  compare(WithMovesBack<Plain>(rules, nodes, width, gap));
  const WithMovesBack<WithNumbers<Plain>> both(rules, nodes, width, gap);
  compare(both);
  EXPECT_EQ(solve(both).best_moves, solve(plain).best_moves);
  if (gap > 3) return;
  std::vector<std::uint32_t> all;
  for (std::uint32_t node = 0; node < nodes; ++node) all.push_back(node * Plain::forms);
  EXPECT_TRUE(values_in(both, tabulate_from(both, EveryPosition())) ==
              values_in(plain, tabulate_from(plain, all)));
}

TEST(Numbered, TablesHaveTheSameValuesAndCounts) {
  Random random(40);
  for (int round = 0; round < 36; ++round) {
    SCOPED_TRACE(round);
    const std::uint32_t nodes = round % 6 == 5 ? 30'000 : random.between(2, 600);
    const std::uint32_t width = round % 4 == 3 ? nodes : 1 + random.below(nodes);
    const std::uint32_t reach = round % 2 == 0 ? 3 : nodes;
    // A wide gap keeps a tier's keys for longer, or for good.
    const std::uint32_t gap = std::array{1, 3, 100, 1, 4000}.at(round % 5);
    expect_same_tables<TieredGame>(RandomGame(nodes, width, reach, random), nodes, width, gap);
    expect_same_tables<TieredScoring>(
        RandomScoring(nodes, width, reach, round % 3 == 0 ? 1000 : 1, random), nodes, width, gap);
  }
}

TEST(Numbered, ABrokenPromiseIsNamed) {
  Random random(41);
  const auto expect_each_named = [](auto game) {
    for (const auto& [slip, member] : {std::pair(Slip::shared_number, "number_in_tier()"),
                                       {Slip::large_number, "number_in_tier()"},
                                       {Slip::lost_move, "previous_positions() lacks"},
                                       {Slip::false_move, "previous_positions() gives"}}) {
      game.slip = slip;
      expect_refusal(member, [&] { tabulate_from(game, EveryPosition()); });
      expect_refusal(member, [&] { tabulate_from(game, std::views::iota(0U, 2000U)); });
    }
  };
  expect_each_named(
      WithMovesBack<WithNumbers<TieredGame>>(RandomGame(3000, 500, 20, random), 3000U, 500U));
  expect_each_named(WithMovesBack<WithNumbers<TieredScoring>>(
      RandomScoring(3000, 500, 20, 1, random), 3000U, 500U));
}

TEST(Numbered, ATableFileIsVerifiedWithoutThem) {
  Random random(42);
  const RandomScoring rules(3000, 500, 20, 1, random);
  WithMovesBack<WithNumbers<TieredScoring>> game(rules, 3000U, 500U);
  TestFolder folder;
  const std::string path = folder.new_path();
  save_table(game, tabulate(game), path);
  for (const Slip slip : {Slip::shared_number, Slip::lost_move}) {
    game.slip = slip;
    EXPECT_EQ(verify_table(game, path), std::nullopt);
  }
  EXPECT_TRUE(
      values_in(game, load_table(game, path)) ==
      values_in(TieredScoring(rules, 3000, 500), tabulate(TieredScoring(rules, 3000, 500))));
}

template <class G>
void expect_search_to_end_in_a_table(const G& game) {
  const Table<G> table = tabulate_from(game, EveryPosition());
  const Settings settings{.threads = 1};
  detail::Solver<G> solver(game, detail::Method::search, settings);
  for (std::uint32_t at = 0; at < 400 * G::forms; at += 3)
    ASSERT_EQ(solver.value(at, settings), table.value(at));
  EXPECT_GT(solver.counts().back().positions, 0);
  EXPECT_STREQ(solver.counts().back().method, "table of the last tiers");
}

TEST(Numbered, ASearchEndsInTheLastTiers) {
  Random random(43);
  expect_search_to_end_in_a_table(
      WithNumbers<TieredScoring>(RandomScoring(20'000, 100, 60, 1, random), 20'000U, 100U));
}

/// Kayles, in which a move knocks down one pin or two.
struct RowsOfPins {
  using Position = std::vector<int>;
  using Move = std::array<int, 3>;

  int pins;
  int most_down = 2;
  std::uint64_t row_without_options = 0;

  [[nodiscard]] Position start() const { return {pins}; }
  static std::vector<Move> moves(const Position& rows) {
    std::vector<Move> all;
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (const int down : {1, 2}) {
        for (int left = 0; left + down <= rows[row]; ++left) all.push_back({row, left, down});
      }
    }
    return all;
  }
  static Position play(Position rows, const Move& move) {
    rows.push_back(rows[move[0]] - move[1] - move[2]);
    rows[move[0]] = move[1];
    return rows;
  }
  static std::vector<Position> parts(const Position& rows) {
    std::vector<Position> each;
    for (const int row : rows) each.push_back({row});
    return each;
  }
};

struct KaylesWithOptions : RowsOfPins {
  static std::uint64_t part_number(const Position& part) { return part[0]; }
  static Position numbered_part(std::uint64_t number) { return {static_cast<int>(number)}; }
  void for_each_option(std::uint64_t row, const auto& leave) const {
    if (row == row_without_options) return;
    for (std::uint64_t down = 1; std::cmp_less_equal(down, most_down); ++down) {
      for (std::uint64_t left = 0; 2 * left + down <= row; ++left) leave(left, row - down - left);
    }
  }
};

TEST(Numbered, PartsHaveTheSameValues) {
  const RowsOfPins plain{300};
  const KaylesWithOptions numbered{plain};
  const auto right = tabulate(plain);
  const auto table = tabulate(numbered);
  EXPECT_EQ(table.size(), right.size());
  for (int row = 0; row <= plain.pins; ++row) EXPECT_EQ(table.value({row}), right.value({row}));
  EXPECT_EQ(solve(numbered).best_moves, solve(plain).best_moves);
  for (const int most_down : {1, 3})
    expect_refusal("for_each_option()", [&] { tabulate(KaylesWithOptions{{300, most_down}}); });
}

TEST(Numbered, EachPartOfASmallGameIsChecked) {
  for (const std::uint64_t row : {101, 102, 299}) {
    expect_refusal("part " + std::to_string(row) + " lacks leave(0, " + std::to_string(row - 1),
                   [&] { tabulate(KaylesWithOptions{{300, 2, row}}); });
  }
}

TEST(Numbered, AHeapThatSplitsTakesLinearMemoryWithoutThem) {
  // With all of its moves on the stack at once, it would take 25 MB.
  EXPECT_EQ(tabulate(RowsOfPins{1000}, {.max_memory = 4 << 20}).value({1000}).grundy, 1);
}

}  // namespace
}  // namespace zugzwang
