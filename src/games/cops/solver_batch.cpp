#include "games/cops/solver_batch.hpp"

namespace zugzwang {
namespace {

/// The graphs of one word of a batch, each node with itself among its neighbours. The compiler
/// takes the loops over a row in vectors.
class WordOfGraphs {
 public:
  WordOfGraphs(const GraphBatch& batch, std::size_t word) : size_(batch.size) {
    for (Node from = 0; from < size_; ++from) {
      for (Node to = 0; to < size_; ++to)
        reach_[from][to] = from == to ? ~Word{0} : batch.joined(from, to).words[word];
    }
  }

  /// Those in which removing corners leaves one node.
  [[nodiscard]] Word dismantlable() const {
    Row left{};
    std::fill_n(left.begin(), size_, ~Word{0});
    for (Word removed = ~Word{0}; removed != 0;) {
      removed = 0;
      for (Node node = 0; node < size_; ++node) {
        const Word corner = left[node] == 0 ? 0 : left[node] & covered(node, left);
        left[node] &= ~corner;
        removed |= corner;
      }
    }
    Word one = 0;
    Word several = 0;
    for (const Word bits : left) {
      several |= one & bits;
      one |= bits;
    }
    return ~several;
  }

  [[nodiscard]] Word covered_by_two() const {
    Word found = 0;
    for (Node first = 0; first < size_; ++first) {
      for (Node second = 0; second < first; ++second) {
        Word all = ~Word{0};
        for (Node node = 0; node < size_; ++node) all &= reach_[first][node] | reach_[second][node];
        found |= all;
      }
    }
    return found;
  }

 private:
  using Row = std::array<Word, GraphBatch::max_nodes>;

  /// Those in which another node that is left covers all the node's moves.
  [[nodiscard]] Word covered(Node node, const Row& left) const {
    Row covers = left;
    covers[node] = 0;
    for (Node move = 0; move < size_; ++move) {
      const Word no_move = ~(reach_[node][move] & left[move]);
      for (Node other = 0; other < covers.size(); ++other)
        covers[other] &= no_move | reach_[move][other];
    }
    Word any = 0;
    for (const Word bits : covers) any |= bits;
    return any;
  }

  Node size_;
  std::array<Row, GraphBatch::max_nodes> reach_{};
};

}  // namespace

std::array<Plane, 2> quick_cop_numbers(const GraphBatch& batch) {
  std::array<Plane, 2> by_number;
  for (std::size_t word = 0; word < words_for(batch.count); ++word) {
    const WordOfGraphs graphs(batch, word);
    by_number[0].words[word] = graphs.dismantlable();
    by_number[1].words[word] = graphs.covered_by_two() & ~by_number[0].words[word];
  }
  return by_number;
}

}  // namespace zugzwang
