// The textbook solver, tuned for the cache, on all starts of an undirected `n m` edge list with the
// hole on node 0: textbook-tuned FILE.

#include <sys/mman.h>

#include <span>

#include "textbook.hpp"

namespace {

/// Numbers the nodes breadth first from the hole, so that neighbours are near.
void renumber(EdgeList& edges) {
  const FlatGraph graph = edges.graph(true, true);
  std::vector<int> number(edges.nodes, -1);
  std::vector<int> order;
  const auto reach = [&](int node) {
    if (number[node] >= 0) return;
    number[node] = static_cast<int>(order.size());
    order.push_back(node);
  };
  for (int root = 0, next = 0; root < edges.nodes; ++root) {
    for (reach(root); next < std::ssize(order); ++next) {
      for (int at = graph.starts[order[next]]; at < graph.starts[order[next] + 1]; ++at)
        reach(graph.targets[at]);
    }
  }
  for (int& end : edges.ends) end = number[end];
  std::vector<std::pair<int, int>> sorted;
  for (std::size_t at = 0; at < edges.ends.size(); at += 2)
    sorted.emplace_back(std::minmax(edges.ends[at], edges.ends[at + 1]));
  std::ranges::sort(sorted);
  edges.ends.clear();
  for (const auto& [low, high] : sorted) edges.ends.insert(edges.ends.end(), {low, high});
}

template <class T>
T* on_huge_pages(std::size_t count) {
  void* const block =
      mmap(nullptr, count * sizeof(T), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) std::exit(1);
  madvise(block, count * sizeof(T), MADV_HUGEPAGE);
  return static_cast<T*>(block);
}

/// A position's cell is its count of open moves, or 0 once it is decided. Its row is the node of
/// the player who waits, so all the predecessors of a position lie in one row.
template <class Cell>
class TunedSolver {
 public:
  explicit TunedSolver(const FlatGraph& graph)
      : graph_(graph),
        nodes_(graph.size()),
        cells_(on_huge_pages<Cell>(2 * nodes_ * nodes_)),
        queue_(on_huge_pages<Won>(2 * nodes_ * nodes_ + 1)) {
    std::vector<Cell> mouse_moves(nodes_);
    for (std::size_t node = 0; node < nodes_; ++node) mouse_moves[node] = graph.degree(node);
    std::vector<Cell> cat_moves = mouse_moves;
    for (const int node : neighbours(0)) --cat_moves[node];
    for (const bool cat_to_move : {false, true}) {
      const std::vector<Cell>& moves = cat_to_move ? cat_moves : mouse_moves;
      std::vector<std::uint16_t> stuck;
      const auto count = static_cast<std::uint16_t>(nodes_);
      for (std::uint16_t node = 1; node < count; ++node) {
        if (moves[node] == 0) stuck.push_back(node);
      }
      for (std::uint16_t waiter = 1; waiter < count; ++waiter) {
        Cell* const cells = row(cat_to_move, waiter);
        std::ranges::copy(moves, cells);
        cells[0] = cells[waiter] = 0;
        queue_[count_++] = {waiter, waiter, cat_to_move, cat_to_move};
        // The mouse is in the hole.
        if (cat_to_move) queue_[count_++] = {waiter, 0, true, false};
        for (const std::uint16_t mover : stuck) {
          if (mover != waiter) queue_[count_++] = {mover, waiter, cat_to_move, false};
        }
      }
    }
  }

  void solve_and_print() {
    std::array<long long, 2> starts{};  // by whether the mouse wins
    int plies = 0;
    int longest = 0;
    std::size_t count = count_;
    for (std::size_t next = 0, level_end = count; next < count; ++next) {
      if (next == level_end) {
        ++plies;
        level_end = count;
      }
      const Won won = queue_[next];
      if (!won.cat_to_move && won.mover != won.waiter) {
        ++starts[won.mover_wins ? 1 : 0];
        longest = plies;
      }
      count = tell_predecessors(won, count);
    }
    const auto all = static_cast<long long>(nodes_ - 1) * static_cast<long long>(nodes_ - 2);
    std::printf("%lld %lld %lld %d\n", starts[1], starts[0], all - starts[0] - starts[1], longest);
  }

 private:
  struct Won {
    std::uint16_t mover;
    std::uint16_t waiter;
    bool cat_to_move;
    bool mover_wins;
  };

  /// Queues those that `won` decides after the first `count`, and returns the new count.
  std::size_t tell_predecessors(const Won won, std::size_t count) {
    Cell* const cells = row(!won.cat_to_move, won.mover);
    for (const int from : neighbours(won.waiter)) {
      const Won parent{static_cast<std::uint16_t>(from), won.mover, !won.cat_to_move,
                       !won.mover_wins};
      // With hundreds of moves a node, it is a quarter faster without a branch.
      if constexpr (sizeof(Cell) > 1) {
        const Cell open = cells[from];
        cells[from] = won.mover_wins && open > 0 ? open - 1 : 0;
        queue_[count] = parent;
        count += (won.mover_wins ? open == 1 : open > 0) ? 1 : 0;
      } else if (cells[from] > 0) {
        cells[from] = won.mover_wins ? cells[from] - 1 : 0;
        if (cells[from] == 0) queue_[count++] = parent;
      }
    }
    return count;
  }

  [[nodiscard]] std::span<const int> neighbours(int node) const {
    return std::span(graph_.targets).subspan(graph_.starts[node], graph_.degree(node));
  }

  [[nodiscard]] Cell* row(bool cat_to_move, std::size_t waiter) const {
    return cells_ + ((cat_to_move ? nodes_ : 0) + waiter) * nodes_;
  }

  const FlatGraph& graph_;
  std::size_t nodes_;
  Cell* cells_;
  Won* queue_;
  std::size_t count_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  Scanner in(argv[1]);
  EdgeList edges(in);
  renumber(edges);
  const FlatGraph graph = edges.graph(true, true);
  int highest = 0;
  for (int node = 0; node < graph.size(); ++node) highest = std::max(highest, graph.degree(node));
  if (highest <= UINT8_MAX) {
    TunedSolver<std::uint8_t>(graph).solve_and_print();
  } else {
    TunedSolver<std::uint16_t>(graph).solve_and_print();
  }
}
