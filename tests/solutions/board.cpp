// A right solution, as it would be pasted. Each macro puts one flaw into it.
#ifndef PLY_LIMIT
#define PLY_LIMIT 1000
#endif

class Solution {
 public:
  bool canMouseWin(vector<string>& grid, int catJump, int mouseJump) {
    const string cells = accumulate(grid.begin(), grid.end(), string());
    const size_t food = cells.find('F');
    const vector<uint64_t> mouse_moves = jumps(grid, mouseJump);
    const vector<uint64_t> cat_moves = jumps(grid, catJump);
    // For each cell of the cat, the cells from which the mouse wins, to move and after its move.
    vector<uint64_t> before(cells.size());
    vector<uint64_t> after(cells.size());
    for (int plies = 1; plies <= PLY_LIMIT; plies += 2) {
      const vector<uint64_t> last = before;
      for (size_t cat = 0; cat < cells.size(); ++cat) {
        const uint64_t alive = cat == food ? 0 : ~(1ULL << cat);
        uint64_t safe = alive;
        for (size_t next = 0; next < cells.size(); ++next) {
          if ((cat_moves[cat] >> next & 1) != 0) safe &= last[next];
        }
        after[cat] = (safe | 1ULL << food) & alive;
        for (size_t mouse = 0; mouse < cells.size(); ++mouse) {
          if ((mouse_moves[mouse] & after[cat]) != 0) before[cat] |= 1ULL << mouse & alive;
        }
      }
      if (before == last) break;
    }
    return (before[cells.find('C')] >> cells.find('M') & 1) != 0;
  }

 private:
  static vector<uint64_t> jumps(const vector<string>& grid, int limit) {
    const int height = static_cast<int>(grid.size());
    const int width = static_cast<int>(grid[0].size());
    vector<uint64_t> moves(grid.size() * grid[0].size());
    for (int cell = 0; cell < height * width; ++cell) {
      for (const auto& [down, right] : {pair(0, 1), pair(1, 0), pair(0, -1), pair(-1, 0)}) {
        for (int length = 0; length <= limit; ++length) {
          const int row = cell / width + down * length;
          const int column = cell % width + right * length;
          if (row < 0 || row >= height || column < 0 || column >= width || grid[row][column] == '#')
            break;
          moves[cell] |= 1ULL << (row * width + column);
        }
      }
    }
    return moves;
  }
};
