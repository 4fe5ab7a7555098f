#include "engine/bits/forced.hpp"

#include <algorithm>
#include <limits>

#include "engine/bits/forced_kernels.hpp"
#include "engine/bits/rows.hpp"

namespace zugzwang {
namespace {

constexpr std::size_t most_sets = vector_words * word_bits;

/// Cycles for one batch by each method, fitted to profiles of grids, trees and random graphs.
struct Costs {
  Costs(const ForcedPlan& plan, std::size_t sets) {
    const auto nodes = static_cast<double>(plan.graph->size());
    const auto arcs = static_cast<double>(plan.graph->arc_count());
    if (plan.bands) bands = static_cast<double>(sets) * plan.bands->cycles;
    narrow = static_cast<double>(words_for(sets)) * (5 * nodes + 1.2 * arcs);
    // Timed with vectors of 4 words. The transposes' work is taken to grow with the width.
    wide = (4 + 3.5 * static_cast<double>(forced_lanes())) * nodes + 2.5 * arcs;
  }

  [[nodiscard]] double least() const { return std::min({bands, narrow, wide}); }

  double bands = std::numeric_limits<double>::infinity();
  double narrow;
  double wide;
};

}  // namespace

ForcedPlan::ForcedPlan(const Graph& moves) : graph(&moves), bands(Bands::of(moves)) {
  for (Node node = 0; node < moves.size(); ++node) {
    const std::span<const Node> targets = moves.successors(node);
    if (targets.size() > most_unrolled) {
      high_degree.push_back(node);
      continue;
    }
    std::vector<Node>& entries = by_degree[targets.size()];
    entries.push_back(node);
    for (const Node target : targets) entries.push_back(target);
  }
}

ForcedPredecessors::ForcedPredecessors(const ForcedPlan& plan)
    : plan_(&plan), stride_(padded_words(plan.graph->size())), space_(2 * most_sets * stride_) {}

std::size_t ForcedPredecessors::batch_size() { return forced_lanes() * word_bits; }

double ForcedPredecessors::bytes_needed(Node nodes) {
  return static_cast<double>(2 * most_sets * padded_words(nodes) * sizeof(Word));
}

double ForcedPredecessors::cycles(const ForcedPlan& plan, std::size_t sets) {
  const std::size_t full_batches = sets / batch_size();
  return static_cast<double>(full_batches) * Costs(plan, batch_size()).least() +
         Costs(plan, sets % batch_size()).least();
}

void ForcedPredecessors::run(std::span<const Word* const> sets) {
  const Costs costs(*plan_, sets.size());
  Word* const scratch = forced(most_sets);
  if (plan_->bands && costs.bands == costs.least()) {
    force_by_bands(*plan_->bands, sets, forced(0));
  } else if (costs.narrow == costs.least()) {
    for (std::size_t first = 0; first < sets.size(); first += word_bits) {
      force_narrow(*plan_, sets.subspan(first, std::min(word_bits, sets.size() - first)),
                   forced(first), scratch);
    }
  } else {
    force_wide(*plan_, sets, forced(0), scratch);
  }
}

}  // namespace zugzwang
