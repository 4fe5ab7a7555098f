#include "engine/bits/forced.hpp"
#include "engine/bits/forced_kernels.hpp"
#include "engine/bits/rows.hpp"
#include "support.hpp"

namespace zugzwang {
namespace {

/// Rows with stray bits in their padding. Each lacks about half as many nodes as the one before,
/// and then they begin again, so that nodes of high degree are forced too.
struct RandomSets {
  RandomSets(const Graph& graph, std::size_t count, Random& random)
      : stride(words_for(graph.size()) + vector_words), bits(count * stride) {
    for (std::size_t set = 0; set < count; ++set) {
      rows.push_back(&bits[set * stride]);
      for (Word& word : std::span(bits).subspan(set * stride, stride)) {
        for (std::size_t draws = 1 + (set + 2) % 10; draws > 0; --draws) word |= random.next();
      }
    }
  }

  void expect_forced(const Graph& graph, const auto& result_of) const {
    for (std::size_t set = 0; set < rows.size(); ++set) {
      std::vector<Word> expected(words_for(graph.size()));
      for (Node node = 0; node < graph.size(); ++node) {
        if (std::ranges::all_of(graph.successors(node),
                                [&](Node to) { return has_bit(rows[set], to); }))
          set_bit(expected.data(), node);
      }
      ASSERT_TRUE(std::equal(expected.begin(), expected.end(), result_of(set)));
    }
  }

  std::size_t stride;
  std::vector<Word> bits;
  std::vector<const Word*> rows;
};

void expect_forced_nodes_right(const Graph& graph, std::size_t count, Random& random) {
  const RandomSets sets(graph, count, random);
  const ForcedPlan plan(graph);
  ForcedPredecessors finder(plan);
  finder.run(sets.rows);
  sets.expect_forced(graph, [&](std::size_t set) { return finder.forced(set); });
}

TEST(ForcedPredecessors, EachMethodMatchesThePlainTest) {
  in_every_mode([](const Settings& /*settings*/) {
    Random random(5);
    std::vector<Edge> band;
    for (Node node = 2; node < 577; ++node) band.push_back({node, node - 1 - node % 2});
    for (const Graph& graph : {Graph::undirected(577, band), random_graph(577, 1200, random, true),
                               random_graph(130, 1500, random)}) {
      for (const std::size_t count : {1, 63, 64, 65, 511, 512})
        expect_forced_nodes_right(graph, std::min(count, ForcedPredecessors::batch_size()), random);
    }
  });
}

/// Two long runs of arcs, one of which skips whole words, a star each way, and some chords.
Graph thin_graph(Node nodes, Random& random) {
  std::vector<Edge> arcs;
  for (Node node = 1; node < nodes; ++node) {
    if (node % 50 != 0) arcs.push_back({node, node - 1});
    if (node + 128 < nodes) arcs.push_back({node, node + 128});
    if (node % 9 == 0) arcs.insert(arcs.end(), {{nodes - 1, node - 1}, {node, 70}});
    if (node % 40 == 0) arcs.push_back({random.below(nodes), random.below(nodes)});
  }
  return Graph::directed(nodes, arcs);
}

TEST(Bands, EachKindOfGroupMatchesThePlainTest) {
  in_every_mode([](const Settings& /*settings*/) {
    Random random(6);
    for (const Node nodes : {1023, 1024, 1025, 1400}) {
      const Graph graph = thin_graph(nodes, random);
      const Bands bands = Bands::of(graph).value_or(Bands{});
      ASSERT_GE(bands.diagonals.size(), 2);
      ASSERT_EQ(bands.outward.size(), 1);
      ASSERT_EQ(bands.inward.size(), 1);
      ASSERT_FALSE(bands.loose.empty());
      const RandomSets sets(graph, 40, random);
      std::vector<Word> results(sets.bits.size());
      force_by_bands(bands, sets.rows, results.data());
      sets.expect_forced(graph,
                         [&](std::size_t set) { return &results[set * padded_words(nodes)]; });
    }
  });
}

}  // namespace
}  // namespace zugzwang
