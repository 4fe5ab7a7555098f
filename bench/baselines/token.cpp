// A token game from an `n m` edge list, as it is usually written: textbook-token FILE.

#include <fstream>
#include <iostream>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::ifstream in(argv[1]);
  int nodes = 0;
  int edges = 0;
  in >> nodes >> edges;
  std::vector<std::vector<int>> parents(nodes);
  std::vector<int> open_moves(nodes);
  for (int from = 0, to = 0; in >> from >> to;) {
    parents[to].push_back(from);
    ++open_moves[from];
  }
  std::vector<int> plies(nodes, -1);
  std::vector<int> queue;
  for (int node = 0; node < nodes; ++node) {
    if (open_moves[node] > 0) continue;
    plies[node] = 0;
    queue.push_back(node);
  }
  int wins = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int node = queue[next];
    wins += plies[node] % 2;
    for (const int parent : parents[node]) {
      if (plies[parent] >= 0 || (plies[node] % 2 == 1 && --open_moves[parent] > 0)) continue;
      plies[parent] = plies[node] + 1;
      queue.push_back(parent);
    }
  }
  const int decided = static_cast<int>(queue.size());
  std::cout << wins << ' ' << decided - wins << ' ' << nodes - decided << ' '
            << (queue.empty() ? 0 : plies[queue.back()]) << '\n';
}
