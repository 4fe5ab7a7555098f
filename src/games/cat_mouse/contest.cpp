#include <fmt/format.h>

#include <algorithm>

#include <zugzwang/games/cat_mouse.hpp>

#include "games/built_in.hpp"
#include "games/cat_mouse/contest_cases.hpp"
#include "games/cat_mouse/long_graphs.hpp"
#include "games/cat_mouse/words.hpp"
#include "games/common/game_contest.hpp"
#include "kit/formats/graph_reader.hpp"
#include "kit/stress/contest.hpp"
#include "kit/text/text.hpp"
#include "kit/verbs/graph_input.hpp"

namespace zugzwang {
namespace {

constexpr int most_nodes = 50;
/// Its longest start takes seconds to find.
constexpr int most_ladder_nodes = 10'000;
constexpr Node fewest_nodes = 3;

/// Annealing steps for each size. The cat's wins grow far longer than the mouse's, and so get more.
constexpr std::uint64_t cat_steps = 4000;
constexpr std::uint64_t mouse_steps = 300;

Case without_node(const Case& input, int gone, int heir) {
  SmallGraph graph = graph_of(input);
  if (heir >= 0) {
    const auto to = static_cast<Node>(heir);
    for (const Node other : BitsOf(graph.rows[gone] & ~graph.rows[to] & ~bit_of(to)))
      graph.toggle_edge(to, other);
  }
  Case smaller = case_of(graph);
  smaller.rows.erase(smaller.rows.begin() + gone);
  for (CaseRow& row : smaller.rows) {
    std::erase(row, gone);
    for (std::int64_t& node : row) node -= node > gone ? 1 : 0;
  }
  return smaller;
}

class CatMouseContest final : public GameContest {
 public:
  CatMouseContest()
      : GameContest({cat_mouse_names(),
                     {"catMouseGame", {Signature::Type::lists}},
                     fewest_nodes,
                     most_nodes,
                     most_ladder_nodes}) {}

  [[nodiscard]] std::string unfairness(const Case& input) const override {
    if (input.rows.size() < fewest_nodes || input.rows.size() > most_nodes)
      return "it must have 3 to 50 nodes";
    for (std::size_t node = 0; node < input.rows.size(); ++node) {
      if (input.rows[node].empty()) return "every node must have an edge";
      if (std::ranges::count(input.rows[node], node) > 0) return "it must have no loop";
    }
    // The cat can leave any other node by the edge that it came along.
    if (input.rows[2] == CaseRow{0}) return "the cat must be able to move";
    return {};
  }

  [[nodiscard]] std::int64_t case_size(const Case& input) const override {
    return std::ssize(input.rows);
  }

  [[nodiscard]] Value value(const Case& input) const override {
    const Solution solution = solve(CatMouse(graph_in(input)));
    return {solution.outcome, solution.plies};
  }

  [[nodiscard]] std::string_view answer(const Value& value) const override {
    if (value.outcome == Outcome::draw) return "0";
    return value.outcome == win_for(CatMouse::mouse) ? "1" : "2";
  }

  [[nodiscard]] std::vector<std::int64_t> argument_words(const Case& input) const override {
    std::vector<std::int64_t> words{std::ssize(input.rows)};
    for (const CaseRow& row : input.rows) {
      words.push_back(std::ssize(row));
      words.insert(words.end(), row.begin(), row.end());
    }
    return words;
  }

  [[nodiscard]] std::string text(const Case& input, CaseForm form) const override {
    std::string lists;
    std::string edges;
    for (int node = 0; node < std::ssize(input.rows); ++node) {
      lists += fmt::format("{}[{}]", node > 0 ? "," : "", joined(input.rows[node], ','));
      for (const int other : input.rows[node])
        edges += other > node ? fmt::format("\n{} {}", node, other) : "";
    }
    if (form == CaseForm::list) return "[" + lists + "]";
    return fmt::format("{} {}{}", input.rows.size(), std::ranges::count(edges, '\n'), edges);
  }

  void read(Source& source, const Arguments& arguments, const Settings& settings,
            const std::function<void(const Case&, Place)>& take) const override {
    GraphReader reader(source, graph_options(arguments, settings));
    while (const auto read = reader.next()) {
      for (Node node = 0; node < read->graph.size(); ++node) {
        if (read->labels.number(node) != node)
          source.fail(read->place, "a case numbers its nodes from 0, without gaps");
      }
      take(case_of(read->graph), read->place);
    }
  }

  void search(int size, Random& random, const RankedSink& take) const override {
    constexpr Node most_numbered = 5;
    constexpr int random_cases = 40;
    const auto take_plain = [&](const Case& input) { take(input, false); };
    LongGraphs cat_wins(CatMouse::cat);
    LongGraphs mouse_wins(CatMouse::mouse);
    const auto take_long = [&](const LongGraphs::Generation& found, Player winner) {
      for (std::size_t at = 0; at < found.size(); ++at)
        take(longest_case(found[at].state, winner), at == 0);
    };
    for (Node nodes = fewest_nodes; std::cmp_less_equal(nodes, size); ++nodes) {
      if (nodes <= most_numbered) every_numbered_graph(nodes, take_plain);
      if (nodes == most_numbered + 1) {
        every_game(nodes, take_plain);
        Random own = random;
        for (const NamedCase& trap : rule_traps(nodes, own)) take(trap.input, true);
      }
      take_long(cat_wins.search(nodes, cat_steps, random, Deadline::max()), CatMouse::cat);
      take_long(mouse_wins.search(nodes, mouse_steps, random, Deadline::max()), CatMouse::mouse);
      // Each size has another family as its key case.
      const std::vector<NamedCase> extremes = extreme_graphs(nodes, random);
      for (std::size_t at = 0; at < extremes.size(); ++at)
        take(extremes[at].input, at == nodes % extremes.size());
      for (int left = nodes < 16 ? 4 * random_cases : random_cases / 2; left > 0; --left) {
        // Judges do not promise that a node's neighbours are in order.
        Case input = random_graph(nodes, random);
        for (CaseRow& row : input.rows) {
          if (left % 4 == 0) random.shuffle(row);
        }
        take(input, left == 4 && nodes < 16);
      }
    }
  }

  [[nodiscard]] std::vector<NamedCase> showcase(int size, Random& random,
                                                Deadline deadline) const override {
    const auto most = static_cast<Node>(size);
    std::vector<NamedCase> cases;
    LongGraphs cat_wins(CatMouse::cat);
    LongGraphs mouse_wins(CatMouse::mouse);
    for (Node nodes = fewest_nodes; nodes <= most; ++nodes) {
      const Case cat =
          longest_case(cat_wins.search(nodes, cat_steps, random, deadline)[0].state, CatMouse::cat);
      const Case mouse = longest_case(
          mouse_wins.search(nodes, mouse_steps, random, deadline)[0].state, CatMouse::mouse);
      if (nodes == most || nodes == fewest_nodes || nodes == 8 || nodes % 10 == 0) {
        const std::string kind = nodes == fewest_nodes ? "smallest" : fmt::format("long-{}", nodes);
        cases.insert(nodes == most ? cases.begin() : cases.end(), {{kind, cat}, {kind, mouse}});
      }
    }
    for (const Node nodes : {std::min<Node>(most, 7), most}) {
      const std::vector<NamedCase> traps = rule_traps(nodes, random);
      cases.insert(nodes == most ? cases.end() : cases.begin() + 2, traps.begin(), traps.end());
    }
    std::ranges::copy(extreme_graphs(most, random), std::back_inserter(cases));
    return cases;
  }

  [[nodiscard]] Case random_case(int size, Random& random) const override {
    return random_graph(
        static_cast<Node>(random.chance(0.4) ? size : random.between(fewest_nodes, size)), random);
  }

  void simplify(const Case& input, const CaseSink& take) const override {
    for (int node = static_cast<int>(input.rows.size()) - 1; node > 2; --node) {
      take(without_node(input, node, -1));
      for (const int heir : input.rows[node]) take(without_node(input, node, heir));
    }
    for (int node = 0; node < std::ssize(input.rows); ++node) {
      for (const int other : input.rows[node]) {
        if (other < node) continue;
        Case sparser = input;
        std::erase(sparser.rows[node], other);
        std::erase(sparser.rows[other], node);
        take(sparser);
      }
    }
    if (const Case sorted = case_of(graph_of(input)); sorted != input) take(sorted);
  }

  // Each pass takes more steps, and starts from the best of the passes before.
  [[nodiscard]] Case deepest(const Effort& effort) const override {
    constexpr std::uint64_t searches_a_size = 50;  // over all passes, at the most
    const int size = effort.size;
    if (size > most_nodes) return longest_case(long_ladder(size));
    const std::uint64_t most_steps = effort.most_cases / searches_a_size / size;
    Random random(effort.seed);
    Scored<Case> best;
    LongGraphs cat_wins(CatMouse::cat);
    LongGraphs mouse_wins(CatMouse::mouse);
    const auto search_for = [&](LongGraphs& wins, Player winner, Node nodes, std::uint64_t steps) {
      const Scored<SmallGraph>& found =
          wins.search(nodes, std::min(steps, most_steps), random, effort.deadline)[0];
      if (found.score >= best.score) best = {longest_case(found.state, winner), found.score};
    };
    constexpr Node mouse_can_last_longer = 16;
    for (const std::uint64_t steps : {cat_steps / 8, cat_steps, 3 * cat_steps}) {
      for (Node nodes = fewest_nodes; std::cmp_less_equal(nodes, size); ++nodes) {
        search_for(cat_wins, CatMouse::cat, nodes, steps);
        if (std::cmp_less_equal(size, mouse_can_last_longer))
          search_for(mouse_wins, CatMouse::mouse, nodes, steps);
      }
    }
    return best.state;
  }
};

}  // namespace

const GameContest& cat_mouse_contest() {
  static const CatMouseContest contest;
  return contest;
}

}  // namespace zugzwang
