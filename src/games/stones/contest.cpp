#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "games/built_in.hpp"
#include "games/common/game_contest.hpp"
#include "games/stones/problem.hpp"
#include "games/stones/reader.hpp"
#include "games/stones/words.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

constexpr auto stones_input = detail::parameters_of<StoneGameIX>();
constexpr int most_stones = StoneGameIX::most_stones;
constexpr int most_value = StoneGameIX::most_value;

using Counts = std::array<int, 3>;

/// The value of that residue that is nearest below a bound, or the least if there is none.
int value_up_to(int bound, int residue) {
  const int value = bound - (bound + 3 - residue) % 3;
  return value < 1 ? value + 3 : value;
}

Case stones_with(const Counts& counts, Random& random) {
  CaseRow stones;
  const bool largest = random.chance(0.2);
  for (int residue = 0; residue < 3; ++residue) {
    for (int left = counts.at(residue); left > 0; --left) {
      stones.push_back(value_up_to(largest ? most_value : random.between(1, most_value), residue));
    }
  }
  random.shuffle(stones);
  return {{stones}};
}

/// Piles of exactly that size where the answer turns: the ones and twos nearly level or one of them
/// absent, with either parity of zeros.
std::vector<Counts> close_calls(int size, Random& random) {
  std::vector<Counts> calls;
  for (const int lead : {3, -2, 2, -3, 0, 1, -1, 4, -4}) {
    const int room = (size - std::abs(lead)) / 2;
    for (const int fewer : {random.between(0, std::max(room, 0)), room, 0, 1}) {
      const Counts counts{size - 2 * fewer - std::abs(lead), fewer + std::max(lead, 0),
                          fewer + std::max(-lead, 0)};
      if (counts[0] >= 0 && fewer >= 0) calls.push_back(counts);
    }
  }
  for (const int zeros : {0, 1}) {
    calls.push_back({zeros, size - zeros, 0});
    if (size > zeros) calls.push_back({zeros, 1, size - zeros - 1});
  }
  return calls;
}

class StonesContest final : public DeclaredContest {
 public:
  StonesContest()
      : DeclaredContest({stones_names(), signature_of(stones_input, "stoneGameIX"), 1, most_stones},
                        {stones_input}) {}

  [[nodiscard]] std::int64_t case_size(const Case& input) const override {
    return std::ssize(input.rows[0]);
  }

  [[nodiscard]] Value value(const Case& input) const override {
    const std::vector<int> stones(input.rows[0].begin(), input.rows[0].end());
    const Solution solution = solve(Stones::from_values(stones));
    return {solution.outcome, solution.plies};
  }

  [[nodiscard]] std::string_view answer(const Value& value) const override {
    return value.outcome == win_for(Stones::alice) ? "true" : "false";
  }

  [[nodiscard]] std::string shell_words(const Case& input) const override {
    constexpr std::size_t most_typed = 100;
    if (input.rows[0].size() <= most_typed) return Contest::shell_words(input);
    std::vector<int> counts(3);
    for (const int stone : input.rows[0]) ++counts[stone % 3];
    return "--counts " + joined(counts, ',');
  }

  void read(Source& source, const Arguments& /*arguments*/, const Settings& /*settings*/,
            const std::function<void(const Case&, Place)>& take) const override {
    StonesReader reader(source, 3, {});
    reader.keep_values(most_stones + 1);
    while (const auto read = reader.next()) take({{read->values}}, read->place);
  }

  void search(int size, Random& random, const RankedSink& take) const override {
    constexpr int most_in_every_order = 7;
    constexpr int most_in_every_count = 24;
    for (int length = 1; length <= std::min(size, most_in_every_count); ++length) {
      if (length <= most_in_every_order)
        every_order(length, [&](const Case& input) { take(input, false); });
      for (int zeros = 0; zeros <= length; ++zeros) {
        for (int ones = 0; zeros + ones <= length; ++ones) {
          const int twos = length - zeros - ones;
          take(stones_with({zeros, ones, twos}, random),
               zeros <= 1 && std::min(ones, twos) <= 1 && std::abs(ones - twos) <= 4);
        }
      }
    }
    // Both parities of each size, and just past what a narrow counter holds.
    for (const int length : {50, 100, 258, 514, 1000, 10'000, 32'770, 65'538, size}) {
      if (length > size) continue;
      for (const int near : {length, length - 1}) {
        // Each lead has four calls, so every fifth is of another lead and another kind.
        const std::vector<Counts> calls = close_calls(near, random);
        for (std::size_t at = 0; at < calls.size(); ++at)
          take(with_decisive_end(calls[at], random), at % 5 == 0 && at < 30);
      }
    }
  }

  [[nodiscard]] std::vector<NamedCase> showcase(int size, Random& random,
                                                Deadline /*deadline*/) const override {
    constexpr std::array<Counts, 30> small{{
        {1, 3, 0}, {1, 2, 0}, {0, 1, 1}, {1, 0, 3}, {1, 0, 2}, {0, 1, 0}, {1, 1, 4}, {1, 3, 1},
        {1, 4, 1}, {1, 1, 3}, {0, 3, 0}, {0, 0, 3}, {1, 0, 0}, {0, 0, 1}, {0, 2, 1}, {0, 1, 2},
        {1, 1, 1}, {2, 1, 1}, {0, 2, 2}, {1, 2, 1}, {1, 1, 2}, {1, 4, 0}, {1, 0, 4}, {3, 3, 0},
        {2, 0, 0}, {0, 2, 0}, {2, 4, 0}, {0, 4, 1}, {1, 1, 0}, {3, 2, 2},
    }};
    std::vector<NamedCase> large;
    const std::vector<Counts> calls = close_calls(size, random);
    for (std::size_t at = 0; at < calls.size(); at += 3)
      large.push_back({"largest", with_decisive_end(calls[at], random)});
    std::vector<NamedCase> cases;
    for (std::size_t at = 0; at < small.size(); ++at) {
      const Counts& counts = small.at(at);
      if (counts[0] + counts[1] + counts[2] <= size) {
        cases.push_back({fmt::format("counts-{}-{}-{}", counts[0], counts[1], counts[2]),
                         stones_with(counts, random)});
      }
      if (at % 2 == 0 && at / 2 < large.size()) cases.push_back(std::move(large[at / 2]));
    }
    return cases;
  }

  [[nodiscard]] Case random_case(int size, Random& random) const override {
    const int length = static_cast<int>(std::pow(size + 1, random.fraction()));
    const int zeros = random.between(0, length);
    const int ones = std::clamp((length - zeros) / 2 + random.between(-3, 3), 0, length - zeros);
    return stones_with({zeros, ones, length - zeros - ones}, random);
  }

  /// Only a stone's residue matters to the game.
  void simplify(const Case& input, const CaseSink& take) const override {
    Case residues = input;
    for (std::int64_t& stone : residues.rows[0]) stone = value_up_to(3, stone % 3);
    if (residues != input) take(residues);
    DeclaredContest::simplify(input, take);
  }

  [[nodiscard]] Case deepest(const Effort& effort) const override {
    Random random(effort.seed);
    std::vector<Case> cases;
    for (const Counts& counts : close_calls(effort.size, random))
      cases.push_back(stones_with(counts, random));
    return longest_of(cases);
  }

 private:
  static void every_order(int length, const CaseSink& take) {
    CaseRow stones(length, 1);
    for (auto next = stones.begin(); next != stones.end();) {
      take({{stones}});
      for (next = stones.begin(); next != stones.end() && ++*next > 3; ++next) *next = 1;
    }
  }

  /// Ends the list with a stone that the answer depends on, if there is one, to catch a short read.
  static Case with_decisive_end(const Counts& counts, Random& random) {
    Case input = stones_with(counts, random);
    CaseRow& stones = input.rows[0];
    const auto outcome = [](const Counts& left) {
      return solve(Stones::from_counts({{0, left[0]}, {1, left[1]}, {2, left[2]}})).outcome;
    };
    for (int residue = 0; residue < 3 && stones.size() > 1; ++residue) {
      Counts fewer = counts;
      if (--fewer.at(residue) < 0 || outcome(fewer) == outcome(counts)) continue;
      std::swap(*std::ranges::find(stones, residue, [](int stone) { return stone % 3; }),
                stones.back());
    }
    return input;
  }
};

}  // namespace

const GameContest& stones_contest() {
  static const StonesContest contest;
  return contest;
}

}  // namespace zugzwang
