#include "engine/pursuit/head_start.hpp"

#include <algorithm>

#include <zugzwang/settings.hpp>

namespace zugzwang {

std::optional<HeadStart> HeadStart::of(const Moves& cat, const Moves& mouse, const Goals& goals,
                                       const std::stop_token& stop) {
  const Node nodes = mouse.forward().size();
  std::size_t fewest_moves = nodes;
  for (Node node = 0; node < nodes; ++node)
    fewest_moves = std::min(fewest_moves, mouse.forward().successors(node).size());
  if (&cat != &mouse || goals.cat != no_node || fewest_moves != 1) return {};

  HeadStart start;
  start.colours_.fill(std::vector<Word>(words_for(nodes)));
  const std::array colours{start.colours_[0].data(), start.colours_[1].data()};
  std::vector<Node> waiting;
  for (Node root = 0; root < nodes; ++root) {
    if (has_bit(colours[0], root) || has_bit(colours[1], root)) continue;
    set_bit(colours[0], root);
    waiting.push_back(root);
    while (!waiting.empty()) {
      detail::throw_if_stopped(stop);
      const Node node = waiting.back();
      waiting.pop_back();
      const std::size_t colour = has_bit(colours[1], node) ? 1 : 0;
      for (const Graph* arcs : {&mouse.forward(), &mouse.backward()}) {
        for (const Node next : arcs->successors(node)) {
          if (has_bit(colours[colour], next)) return {};
          if (!has_bit(colours[1 - colour], next)) waiting.push_back(next);
          set_bit(colours[1 - colour], next);
        }
      }
    }
  }
  return start;
}

}  // namespace zugzwang
