// The textbook solver on the benchmark's Cat and Mouse inputs: textbook-pursuit MODE FILE.

#include <array>
#include <string_view>

#include "textbook.hpp"

namespace {

struct Tally {
  std::array<long long, 3> starts{};  // by Winner
  int longest = 0;

  void add(Textbook& solver, const FlatGraph& graph, int hole,
           const FlatGraph* reversed = nullptr) {
    solver.set_up(graph, graph, hole, false, reversed);
    starts[Textbook::nobody] += (graph.size() - 1LL) * (graph.size() - 2);
    solver.solve([&](Textbook::Position position, Textbook::Winner winner, int plies) {
      if (position.cat_moves == 0 && position.mouse != hole && position.mouse != position.cat) {
        ++starts[winner];
        --starts[Textbook::nobody];
        longest = std::max(longest, plies);
      }
      return true;
    });
  }

  void print() const {
    std::printf("%lld %lld %lld %d\n", starts[1], starts[2], starts[0], longest);
  }
};

struct Result {
  Textbook::Winner winner = Textbook::nobody;
  int plies = 0;
};

Result solve_start(Textbook& solver, int mouse, int cat) {
  Result result;
  solver.solve([&](Textbook::Position position, Textbook::Winner winner, int plies) {
    if (position.mouse == mouse && position.cat == cat && position.cat_moves == 0)
      result = {winner, plies};
    return result.winner == Textbook::nobody;
  });
  return result;
}

void all_starts(Scanner& in, Textbook& solver) {
  Tally tally;
  tally.add(solver, read_edge_list(in), 0);
  tally.print();
}

void directed(Scanner& in, Textbook& solver) {
  const EdgeList arcs(in);
  const FlatGraph reversed = arcs.graph(false, true);
  Tally tally;
  tally.add(solver, arcs.graph(true, false), 0, &reversed);
  tally.print();
}

void lists(Scanner& in, Textbook& solver) {
  for (FlatGraph graph; in.skip_past('['); graph.clear()) {
    do {
      in.skip_past('[');
      while (in.peek() != ']') graph.targets.push_back(in.number());
      in.take();
      graph.end_node();
    } while (in.take() == ',');
    solver.set_up(graph, graph, 0, false);
    std::printf("%d\n", solve_start(solver, 1, 2).winner);
  }
}

/// `nodes` has a border of walls, as -1, round the board.
void fill_jumps(const std::vector<int>& nodes, int stride, int limit, FlatGraph& graph) {
  graph.clear();
  for (int cell = 0; cell < std::ssize(nodes); ++cell) {
    if (nodes[cell] < 0) continue;
    graph.targets.push_back(nodes[cell]);
    for (const int step : {-stride, -1, 1, stride}) {
      for (int length = 1; length <= limit && nodes[cell + length * step] >= 0; ++length) {
        graph.targets.push_back(nodes[cell + length * step]);
      }
    }
    graph.end_node();
  }
}

void boards(Scanner& in, Textbook& solver) {
  FlatGraph mouse;
  FlatGraph cat;
  for (std::vector<int> nodes; in.skip_past('['); nodes.clear()) {
    std::array<int, 128> node_of{};  // by letter
    int open = 0;
    int rows = 0;
    do {
      for (in.skip_past('"'); in.peek() != '"';) {
        const char letter = in.take();
        nodes.push_back(letter == '#' ? -1 : node_of[letter] = open++);
      }
      in.take();
      nodes.push_back(-1);
      ++rows;
    } while (in.take() == ',');
    const int stride = static_cast<int>(nodes.size()) / rows;
    nodes.insert(nodes.begin(), stride, -1);
    nodes.insert(nodes.end(), stride, -1);
    fill_jumps(nodes, stride, in.number(), cat);
    fill_jumps(nodes, stride, in.number(), mouse);
    solver.set_up(mouse, cat, node_of['F'], true);
    const Result result = solve_start(solver, node_of['M'], node_of['C']);
    std::printf("%d %d\n", result.winner, result.plies);
  }
}

void census(Scanner& in, Textbook& solver) {
  Tally tally;
  for (FlatGraph graph; in.peek() != '\0'; graph.clear(), in.take()) {
    const int nodes = in.take() - '?';
    std::array<std::uint64_t, 64> joined{};
    for (int high = 1, bits = 0, left = 0; high < nodes; ++high) {
      for (int low = 0; low < high; ++low) {
        if (left == 0) bits = in.take() - '?';
        left = (left + 5) % 6;
        const std::uint64_t edge = bits >> left & 1;
        joined[low] |= edge << high;
        joined[high] |= edge << low;
      }
    }
    for (int node = 0; node < nodes; ++node) {
      for (int other = 0; other < nodes; ++other) {
        if ((joined[node] >> other & 1) != 0) graph.targets.push_back(other);
      }
      graph.end_node();
    }
    for (int hole = 0; hole < nodes; ++hole) tally.add(solver, graph, hole);
  }
  tally.print();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string_view mode = argv[1];
  Scanner in(argv[2]);
  Textbook solver;
  (mode == "all-starts" ? all_starts
   : mode == "directed" ? directed
   : mode == "lists"    ? lists
   : mode == "boards"   ? boards
                        : census)(in, solver);
}
