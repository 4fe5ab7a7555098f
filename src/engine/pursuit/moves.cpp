#include "engine/pursuit/moves.hpp"

#include <zugzwang/settings.hpp>

namespace zugzwang {

Moves::Moves(const Graph& graph, const std::stop_token& stop) : plan_(graph) {
  if (graph.one_way_edge()) reversed_ = graph.reversed(stop);
  std::vector<std::size_t> starts{0};
  for (Node node = 0; node < graph.size(); ++node) {
    detail::throw_if_stopped(stop);
    for (const Node target : graph.successors(node)) {
      if (pieces_.size() == starts.back() || pieces_.back().word != word_of(target))
        pieces_.push_back({0, static_cast<std::uint32_t>(word_of(target))});
      pieces_.back().nodes |= bit_of(target);
    }
    hubs_before_.push_back(hubs() + (pieces_.size() - starts.back() > few_pieces ? 1 : 0));
    starts.push_back(pieces_.size());
  }
  for (const std::size_t start : starts) piece_starts_.push_back(pieces_.data() + start);
}

double Moves::bytes() const {
  return static_cast<double>((reversed_ ? 2 : 1) * sizeof(Node) * forward().arc_count() +
                             sizeof(Piece) * pieces_.size());
}

}  // namespace zugzwang
