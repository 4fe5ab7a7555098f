// What the command loads when it first needs it.

#include <nlohmann/json.hpp>

#include "engine/core/late_library.hpp"
#include "engine/teams/symmetry.hpp"
#include "games/common/graphviz_layout.hpp"
#include "host.hpp"

namespace zugzwang {

// Graphviz's reader is linked in.
LateLibrary::LateLibrary(const char* /*file*/, Copy /*copy*/) {}

// Its layouts are a module of the site.
std::vector<Point> run_graphviz(const LayoutRequest& request) {
  Json graph{{"directed", request.layered},
             {"strict", true},
             {"graphAttributes", request.graph_attributes},
             {"nodeAttributes", request.node_attributes}};
  for (Node node = 0; node < request.nodes; ++node)
    graph["nodes"].push_back({{"name", std::to_string(node)}});
  for (const auto& [tail, head, inches] : request.edges) {
    graph["edges"].push_back({{"tail", std::to_string(tail)},
                              {"head", std::to_string(head)},
                              {"attributes", {{"len", inches}}}});
  }
  std::vector<Point> centres;
  for (const Json& centre : ask_host("layOut", graph))
    centres.push_back({centre[0].get<double>(), -centre[1].get<double>()});
  return centres;
}

// There is no nauty, so cops are solved without symmetry.
std::vector<Permutation> automorphisms(const Graph& /*arcs*/, const std::stop_token& /*stop*/) {
  return {};
}

}  // namespace zugzwang
