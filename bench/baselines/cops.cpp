// The queue-and-counter solver for three cops, on sorted teams: textbook-cops FILE.
// It prints the capture time, and stops as soon as that is known.

#include <array>
#include <utility>

#include "textbook.hpp"

namespace {

using Team = std::array<int, 3>;

FlatGraph with_loops(const FlatGraph& graph) {
  FlatGraph closed;
  for (int node = 0; node < graph.size(); ++node) {
    closed.targets.push_back(node);
    for (int at = graph.starts[node]; at < graph.starts[node + 1]; ++at)
      closed.targets.push_back(graph.targets[at]);
    closed.end_node();
  }
  return closed;
}

/// The teams, and for each the teams that one turn of the cops can make of it.
FlatGraph team_moves(const FlatGraph& graph, std::vector<Team>& teams) {
  const std::size_t nodes = graph.size();
  std::vector<int> numbers(nodes * nodes * nodes);
  const auto number = [&](int a, int b, int c) -> int& {
    return numbers[(a * nodes + b) * nodes + c];
  };
  for (int a = 0; a < graph.size(); ++a) {
    for (int b = a; b < graph.size(); ++b) {
      for (int c = b; c < graph.size(); ++c) {
        number(a, b, c) = number(a, c, b) = number(b, a, c) = number(b, c, a) = number(c, a, b) =
            number(c, b, a) = static_cast<int>(teams.size());
        teams.push_back({a, b, c});
      }
    }
  }
  FlatGraph moves;
  const std::vector<int>& to = graph.targets;
  for (const auto& [a, b, c] : teams) {
    for (int x = graph.starts[a]; x < graph.starts[a + 1]; ++x) {
      for (int y = graph.starts[b]; y < graph.starts[b + 1]; ++y) {
        for (int z = graph.starts[c]; z < graph.starts[c + 1]; ++z)
          moves.targets.push_back(number(to[x], to[y], to[z]));
      }
    }
    moves.end_node();
  }
  return moves;
}

struct Position {
  int team;
  int robber;
};

int capture_time(const FlatGraph& graph) {
  std::vector<Team> teams;
  const FlatGraph moves = team_moves(graph, teams);
  // By robber, then team: the teams around one position then share cache lines.
  const auto index = [&](int team, int robber) { return robber * teams.size() + team; };
  std::vector<std::uint8_t> caught(teams.size() * graph.size());
  std::vector<std::uint8_t> escapes(caught.size());
  std::vector<int> free_nodes(teams.size(), graph.size());
  std::vector<Position> cornered;
  bool won = false;
  const auto catch_robber = [&](int team, int robber) {
    caught[index(team, robber)] = 1;
    won |= --free_nodes[team] == 0;
    for (int at = graph.starts[robber]; at < graph.starts[robber + 1]; ++at) {
      std::uint8_t& left = escapes[index(team, graph.targets[at])];
      if (left == 0) continue;
      if (--left == 0) cornered.push_back({team, graph.targets[at]});
    }
  };
  for (int robber = 0; robber < graph.size(); ++robber) {
    std::fill_n(&escapes[index(0, robber)], teams.size(), graph.degree(robber));
  }
  for (int team = 0; team < moves.size(); ++team) {
    for (const int cop : teams[team]) {
      if (std::exchange(escapes[index(team, cop)], 0) > 0) cornered.push_back({team, cop});
    }
    for (const int cop : teams[team]) {
      if (caught[index(team, cop)] == 0) catch_robber(team, cop);
    }
  }
  int turn = 0;
  for (; !won && !cornered.empty(); ++turn) {
    for (const auto [team, robber] : std::exchange(cornered, {})) {
      for (int at = moves.starts[team]; at < moves.starts[team + 1] && !won; ++at) {
        if (caught[index(moves.targets[at], robber)] == 0) catch_robber(moves.targets[at], robber);
      }
    }
  }
  return won ? turn : -1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  Scanner in(argv[1]);
  std::printf("%d\n", capture_time(with_loops(read_edge_list(in))));
}
