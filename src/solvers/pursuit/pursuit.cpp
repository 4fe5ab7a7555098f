#include "solvers/pursuit/pursuit.hpp"

#include <algorithm>

#include <zugzwang/detail/memory.hpp>

#include "core/limits.hpp"
#include "core/subgraphs.hpp"
#include "solvers/parallel.hpp"
#include "solvers/pursuit/attractor.hpp"
#include "solvers/pursuit/small.hpp"

namespace zugzwang {
namespace {

unsigned workers_for(std::uint64_t nodes, const Settings& settings) {
  unsigned workers = 1;
  if (nodes > SmallGraph::max_nodes) {
    with_threads(settings.threads, [&] { workers = worker_count(); });
  }
  return workers;
}

double recorder_bytes(Node nodes, double extra) { return extra * 2 * nodes * nodes; }

}  // namespace

Numbering::Numbering(std::vector<Node> outer) : outer_(std::move(outer)), inner_(outer_.size()) {
  for (Node node = 0; node < outer_.size(); ++node) inner_[outer_[node]] = node;
}

Graph Numbering::inner(const Graph& graph) const { return renumbered(graph, outer_, inner_); }

void Pursuit::require_memory(std::uint64_t nodes, double extra, const Settings& settings) {
  require_at_most(nodes, Graph::max_nodes, "nodes");
  const auto size = static_cast<Node>(nodes);
  double bytes = recorder_bytes(size, extra);
  if (size > SmallGraph::max_nodes) {
    bytes += Attractor::bytes_needed(cat_side, size, workers_for(size, settings));
  }
  detail::MemoryBudget(settings).require(
      bytes, extra > 0 ? "the table of every position needs" : "this game needs");
}

Pursuit::Pursuit(const Graph& mouse_moves, const Graph& cat_moves, const Goals& goals,
                 const Settings& settings, double extra)
    : mouse_moves_(mouse_moves),
      cat_moves_(cat_moves),
      goals_(goals),
      settings_(settings),
      extra_(extra),
      workers_(workers_for(size(), settings)) {
  require_memory(size(), extra, settings);
  // A dense graph has no order that keeps neighbours near.
  constexpr std::size_t dense_degree = 32;
  renumbered_ = size() > SmallGraph::max_nodes && mouse_moves.arc_count() < dense_degree * size();
  if (renumbered_) {
    numbering_ =
        Numbering(breadth_first_order(mouse_moves, goals.mouse == no_node ? 0 : goals.mouse));
  }
}

void Pursuit::run(Recorder& recorder, std::optional<PursuitPosition> until) const {
  if (size() <= SmallGraph::max_nodes) {
    run_small(recorder, until);
  } else {
    with_threads(settings_.threads, [&] { run_large(recorder); });
  }
}

void Pursuit::run_small(Recorder& recorder, std::optional<PursuitPosition> until) const {
  static constexpr std::array<std::uint32_t, 1> only_word{0};
  const SmallGraph mouse(mouse_moves_);
  const SmallGraph cat = &mouse_moves_ == &cat_moves_ ? mouse : SmallGraph(cat_moves_);
  SmallLog log;  // left unset, since the solver writes it in order
  for (const Player winner : {mouse_side, cat_side}) {
    if (recorder.satisfied()) return;
    Word wanted_rows = ~Word{0};
    if (until) {
      const Node own = until->node_of(winner);
      wanted_rows = bit_of(own) |
                    (until->turn == winner ? (winner == mouse_side ? mouse : cat).rows[own] : 0);
    }
    for (const SmallNews& news :
         small_wins(winner, mouse, cat, goals_, log, until ? &*until : nullptr)) {
      if ((wanted_rows & bit_of(news.row)) == 0) continue;
      recorder.record({winner, news.turn, news.plies, news.row, &news.bits, only_word, 0});
    }
  }
}

void Pursuit::run_large(Recorder& recorder) const {
  Graph mouse_graph;
  Graph cat_graph;
  const Moves mouse(renumbered_ ? mouse_graph = numbering_.inner(mouse_moves_) : mouse_moves_);
  std::optional<Moves> own_cat_moves;
  if (&cat_moves_ != &mouse_moves_) {
    own_cat_moves.emplace(renumbered_ ? cat_graph = numbering_.inner(cat_moves_) : cat_moves_);
  }
  const Moves& cat = own_cat_moves ? *own_cat_moves : mouse;
  const Goals goals{numbering_.inner(goals_.mouse), numbering_.inner(goals_.cat),
                    numbering_.inner(goals_.barred)};
  const auto grow_wins = [&](std::size_t player, unsigned /*worker*/) {
    if (recorder.satisfied()) return;
    if (player == 0) {
      Attractor(mouse_side, mouse, cat, goals, recorder).run(settings_);
    } else {
      Attractor(cat_side, cat, mouse, goals, recorder).run(settings_);
    }
  };
  // The players' wins are independent. Growing both at once keeps two cores busy through thin
  // rounds, but doubles the memory; the rounds of a large game are wide enough to share instead.
  constexpr Node large = 20'000;
  const double both = recorder_bytes(size(), extra_) +
                      Attractor::bytes_needed(mouse_side, size(), workers_) +
                      Attractor::bytes_needed(cat_side, size(), workers_);
  if (size() < large && detail::MemoryBudget(settings_).allows(both)) {
    for_each_task(2, grow_wins);
  } else {
    grow_wins(0, 0);
    grow_wins(1, 0);
  }
}

}  // namespace zugzwang
