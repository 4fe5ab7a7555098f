// A right solution, as it would be pasted. Each macro puts one flaw into it.
#ifndef PLY_LIMIT
#define PLY_LIMIT INT_MAX
#endif
#ifndef FIRST_CAT_NODE
#define FIRST_CAT_NODE 1
#endif

class Solution {
 public:
  int catMouseGame(vector<vector<int>>& graph) {
    const int n = static_cast<int>(graph.size());
    const auto index = [n](int mouse, int cat, int turn) { return (mouse * n + cat) * 2 + turn; };
    vector<int> winner(index(n, 0, 0));
    vector<int> moves(winner.size());
    queue<array<int, 4>> decided;
    for (int mouse = 0; mouse < n; ++mouse) {
      for (int cat = FIRST_CAT_NODE; cat < n; ++cat) {
        moves[index(mouse, cat, 0)] = static_cast<int>(graph[mouse].size());
        for (const int next : graph[cat])
          moves[index(mouse, cat, 1)] += next >= FIRST_CAT_NODE ? 1 : 0;
        for (int turn = 0; turn < 2 && (mouse == cat || mouse == 0); ++turn) {
          winner[index(mouse, cat, turn)] = mouse == cat ? 2 : 1;
          decided.push({mouse, cat, turn, 0});
        }
      }
    }
    for (; !decided.empty() && decided.front()[3] + 1 < PLY_LIMIT; decided.pop()) {
      const auto [mouse, cat, turn, plies] = decided.front();
      const int result = winner[index(mouse, cat, turn)];
      for (const int from : graph[turn == 0 ? cat : mouse]) {
        const array<int, 4> parent{turn == 0 ? mouse : from, turn == 0 ? from : cat, 1 - turn,
                                   plies + 1};
        const int at = index(parent[0], parent[1], parent[2]);
        if (parent[1] < FIRST_CAT_NODE || winner[at] != 0) continue;
        if (result != 2 - turn && --moves[at] > 0) continue;
        winner[at] = result;
        decided.push(parent);
      }
    }
    return winner[index(1, 2, 0)];
  }
};
