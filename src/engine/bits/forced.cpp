#include "engine/bits/forced.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "engine/bits/forced_kernels.hpp"
#include "engine/bits/rows.hpp"

namespace zugzwang {
namespace {

constexpr std::size_t most_sets = vector_words * word_bits;

void add_bands(ForcedPlan& plan) {
  const Graph& graph = *plan.graph;
  std::vector<Word> sources(words_for(graph.size()) * word_bits);  // by target word and rotation
  std::vector<std::uint32_t> used;
  plan.band_starts.push_back(0);
  for (Node first = 0; first < graph.size(); first += word_bits) {
    for (Node node = first; node < std::min<Node>(first + word_bits, graph.size()); ++node) {
      for (const Node target : graph.successors(node)) {
        const std::size_t key = word_of(target) * word_bits + (target - node) % word_bits;
        if (sources[key] == 0) used.push_back(static_cast<std::uint32_t>(key));
        sources[key] |= bit_of(node);
      }
    }
    for (const std::uint32_t key : used) {
      plan.bands.push_back({sources[key], static_cast<std::uint32_t>(word_of(key)),
                            static_cast<int>(key % word_bits)});
      sources[key] = 0;
    }
    used.clear();
    plan.band_starts.push_back(static_cast<std::uint32_t>(plan.bands.size()));
    // At two bands for each node, a transpose is quicker even for a single set.
    if (plan.bands.size() > 4 * word_bits + 2 * std::size_t{graph.size()}) {
      plan.bands = {};
      plan.band_starts = {};
      return;
    }
  }
}

void force_by_bands(const ForcedPlan& plan, const Word* set, Word* forced) {
  const std::size_t nodes = plan.graph->size();
  for (std::size_t word = 0; word < words_for(nodes); ++word) {
    Word escapes = 0;
    for (std::size_t at = plan.band_starts[word]; at < plan.band_starts[word + 1]; ++at) {
      const ForcedPlan::Band& band = plan.bands[at];
      escapes |= std::rotr(~set[band.target_word], band.rotation) & band.sources;
    }
    forced[word] = ~escapes & low_bits(nodes - word * word_bits);
  }
  std::fill(forced + words_for(nodes), forced + padded_words(nodes), 0);
}

/// Cycles for one batch by each method, fitted to profiles of grids, trees and random graphs.
struct Costs {
  Costs(const ForcedPlan& plan, std::size_t sets) {
    const auto nodes = static_cast<double>(plan.graph->size());
    const auto arcs = static_cast<double>(plan.graph->arc_count());
    if (!plan.band_starts.empty()) {
      bands =
          static_cast<double>(sets) * (2.5 * static_cast<double>(plan.bands.size()) + nodes / 8);
    }
    narrow = static_cast<double>(words_for(sets)) * (5 * nodes + 1.2 * arcs);
    wide = 32 * nodes + 2.5 * arcs;
  }

  [[nodiscard]] double least() const { return std::min({bands, narrow, wide}); }

  double bands = std::numeric_limits<double>::infinity();
  double narrow;
  double wide;
};

}  // namespace

ForcedPlan::ForcedPlan(const Graph& moves) : graph(&moves) {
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
  add_bands(*this);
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
  if (costs.bands == costs.least()) {
    for (std::size_t set = 0; set < sets.size(); ++set) {
      force_by_bands(*plan_, sets[set], forced(set));
    }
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
