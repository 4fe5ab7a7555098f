#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "support.hpp"

namespace zugzwang {
namespace {

/// The players add the things below `things` one by one, so there are 2^things positions.
/// `add` puts a thing into a position, and `has` finds it.
template <class Held, auto add, auto has>
struct GrowingSet {
  using Position = Held;
  using Move = int;

  int things = 8;

  static Position start() { return {}; }
  [[nodiscard]] Player turn(const Position& held) const {
    return static_cast<Player>(moves(held).size() % 2);
  }
  static std::optional<Outcome> result(const Position& /*held*/) { return {}; }
  [[nodiscard]] std::vector<Move> moves(const Position& held) const {
    std::vector<Move> left;
    for (Move thing = 0; thing < things; ++thing) {
      if (!has(held, thing)) left.push_back(thing);
    }
    return left;
  }
  static Position play(Position held, Move thing) {
    add(held, thing);
    return held;
  }
};

constexpr auto insert = [](auto& held, int thing) { held.insert(thing); };
constexpr auto assign = [](auto& held, int thing) { held[thing] = {thing, "a"}; };
constexpr auto contains = [](const auto& held, int thing) { return held.contains(thing); };
constexpr auto set_first = [](auto& held, int thing) { std::get<0>(held) |= 1 << thing; };
constexpr auto in_first = [](const auto& held, int thing) {
  return (std::get<0>(held) >> thing & 1) != 0;
};

template <class Held, auto add, auto has>
void expect_every_subset_once() {
  const GrowingSet<Held, add, has> game;
  const Table table = tabulate(game);
  EXPECT_EQ(table.size(), 256);
  EXPECT_EQ(table.value(game.start()), (Value{Outcome::second, 8}));
}

TEST(Hash, StandardContainersNeedNoHelp) {
  using Entry = std::pair<int, std::string>;
  expect_every_subset_once<std::unordered_set<int>, insert, contains>();
  expect_every_subset_once<std::unordered_multiset<int>, insert, contains>();
  expect_every_subset_once<std::set<int>, insert, contains>();
  expect_every_subset_once<std::map<int, Entry>, assign, contains>();
  expect_every_subset_once<std::unordered_map<int, Entry>, assign, contains>();
  expect_every_subset_once<std::pair<int, Player>, set_first, in_first>();
  using Nested = std::variant<std::vector<bool>, std::optional<Entry>>;
  expect_every_subset_once<std::tuple<int, bool, double, Nested>, set_first, in_first>();
}

struct WithLastMove {
  int things = 0;
  int last = 0;

  bool operator==(const WithLastMove& other) const { return things == other.things; }
};

struct Hashed : WithLastMove {
  [[nodiscard]] std::uint64_t hash() const { return things; }
};

constexpr auto note_move = [](WithLastMove& held, int thing) {
  held = {held.things | 1 << thing, thing};
};
constexpr auto noted = [](const WithLastMove& held, int thing) {
  return (held.things >> thing & 1) != 0;
};

/// A range whose `==` does not mind the order.
struct Bag : std::vector<int> {
  bool operator==(const Bag& other) const { return std::ranges::is_permutation(*this, other); }
};

void expect_hash_is_asked_for(const std::function<void()>& work) {
  try {
    work();
    ADD_FAILURE() << "no error";
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find("hash() const"), std::string::npos) << error.what();
  }
}

TEST(Hash, AnEqualityThatIgnoresSomethingIsNamed) {
  constexpr auto append = [](Bag& held, int thing) { held.push_back(thing); };
  constexpr auto holds = [](const Bag& held, int thing) {
    return std::ranges::count(held, thing) > 0;
  };
  for (int things = 3; things <= 30; ++things) {
    SCOPED_TRACE(things);
    expect_hash_is_asked_for([&] { solve(GrowingSet<WithLastMove, note_move, noted>{things}); });
    if (things <= 8)
      expect_hash_is_asked_for([&] { solve(GrowingSet<Bag, append, holds>{things}); });
  }
  const Table table = tabulate(GrowingSet<WithLastMove, note_move, noted>{1});
  expect_hash_is_asked_for([&] {
    for (int last = 1; last < 100; ++last) static_cast<void>(table.value({1, last}));
  });
  expect_every_subset_once<Hashed, note_move, noted>();
}

}  // namespace
}  // namespace zugzwang
