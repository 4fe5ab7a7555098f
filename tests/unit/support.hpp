#pragma once

#include <gtest/gtest.h>
#include <oneapi/tbb/global_control.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <numeric>
#include <sstream>

#include <zugzwang/zugzwang.hpp>

#include "engine/bits/vector_target.hpp"
#include "kit/formats/graph6.hpp"
#include "kit/stress/random.hpp"
#include "plain_solver.hpp"

namespace zugzwang {

/// Is removed with all that is in it.
class TestFolder {
 public:
  TestFolder() { EXPECT_NE(mkdtemp(path_.data()), nullptr); }
  TestFolder(const TestFolder&) = delete;
  TestFolder& operator=(const TestFolder&) = delete;
  ~TestFolder() { std::filesystem::remove_all(path_); }

  std::string new_path() { return path_ + "/" + std::to_string(++paths_); }

 private:
  std::string path_ = testing::TempDir() + "zugzwang-XXXXXX";
  int paths_ = 0;
};

inline std::string bytes_of_file(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path).rdbuf();
  return bytes.str();
}

inline void expect_refusal(const std::string& words, const std::function<void()>& work) {
  try {
    work();
    ADD_FAILURE() << "no error about " << words;
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
  }
}

/// Numbers the nodes at random, so that no solver gains from their order.
inline Graph shuffled(Node nodes, std::vector<Edge> edges, Random& random, bool directed = false) {
  std::vector<Node> names(nodes);
  std::iota(names.begin(), names.end(), 0);
  random.shuffle(names);
  for (Edge& edge : edges) edge = {names[edge.from], names[edge.to]};
  return directed ? Graph::directed(nodes, edges) : Graph::undirected(nodes, edges);
}

/// Any edges at all: loops, repeats and isolated nodes come up.
inline Graph random_graph(Node nodes, std::size_t count, Random& random, bool directed = false) {
  std::vector<Edge> edges(count);
  for (Edge& edge : edges) edge = {random.below(nodes), random.below(nodes)};
  return shuffled(nodes, edges, random, directed);
}

/// Each node joins one of the `reach` before it, so a reach of 1 is a path.
inline Graph random_tree(Node nodes, Node reach, std::size_t extra, Random& random) {
  std::vector<Edge> edges;
  for (Node node = 1; node < nodes; ++node)
    edges.push_back({node, node - 1 - random.below(std::min(node, reach))});
  for (; extra > 0; --extra) edges.push_back({random.below(nodes), random.below(nodes)});
  return shuffled(nodes, edges, random);
}

/// Made through graph6, and checked against the graphs that were written.
inline GraphBatch random_batch(Node nodes, std::size_t count, Random& random) {
  std::vector<SmallGraph> graphs(count);
  std::string lines;
  for (SmallGraph& graph : graphs) {
    graph = SmallGraph(random_graph(nodes, random.below(4 * nodes), random));
    for (Node node = 0; node < nodes; ++node) graph.rows.at(node) &= ~bit_of(node);
    lines += to_graph6(graph.to_graph()) + '\n';
  }
  GraphBatch batch;
  read_graph6_batch(lines + "A_\nA_\nA_\nA_\n", batch);
  EXPECT_EQ(batch.count, count);
  for (std::size_t lane = 0; lane < batch.count; ++lane)
    EXPECT_EQ(batch.graph(lane).rows, graphs[lane].rows);
  return batch;
}

inline CatMouseGrid random_board(int height, int width, int longest_jump, Random& random) {
  std::vector<char> cells{'M', 'C', 'F'};
  const double walls = 0.4 * random.fraction();
  while (std::ssize(cells) < std::ptrdiff_t{height} * width)
    cells.push_back(random.chance(walls) ? '#' : '.');
  random.shuffle(cells);
  std::vector<std::string> rows;
  for (auto row = cells.begin(); row != cells.end(); row += width)
    rows.emplace_back(row, row + width);
  const auto cat_jump = static_cast<std::uint32_t>(random.between(0, longest_jump));
  return {rows, cat_jump, static_cast<std::uint32_t>(random.between(0, longest_jump))};
}

template <Game G>
detail::PositionIndex<typename G::Position> reachable(const G& game) {
  detail::PositionIndex<typename G::Position> positions;
  positions.add(game.start());
  for (std::size_t id = 0; id < positions.size(); ++id) {
    if (game.result(positions[id])) continue;
    for (const auto& move : game.moves(positions[id]))
      positions.add(game.play(positions[id], move));
  }
  return positions;
}

/// Runs the work with each vector target of this machine, and with 1, 2 and 5 threads.
inline void in_every_mode(const std::function<void(const Settings&)>& work) {
  const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, 5);
  const std::vector<VectorTarget> targets = supported_vector_targets();
  for (const VectorTarget target : targets) {
    use_vector_target(target);
    SCOPED_TRACE(static_cast<int>(target));
    work({});
  }
  use_vector_target(targets.front());
  for (const unsigned threads : {1, 2, 5}) work({.threads = threads});
}

inline void with_1_2_and_5_threads(const std::function<void(const Settings&)>& work) {
  const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, 5);
  for (const unsigned threads : {1, 2, 5}) work({.threads = threads});
}

inline void in_usual_mode(const std::function<void(const Settings&)>& work) { work({}); }

/// The game's own solver against the plain one, position by position.
template <Game G>
void expect_same_as_plain(const G& game, decltype(in_usual_mode) modes = in_usual_mode) {
  const Table<G> plain = plain_table(game);
  const auto positions = reachable(game);
  std::vector<Value> values;
  for (std::size_t id = 0; id < positions.size(); ++id)
    values.push_back(plain.value(positions[id]));
  modes([&](const Settings& settings) {
    const Table<G> fast = tabulate(game, settings);
    std::size_t same = 0;
    while (same < values.size() && fast.value(positions[same]) == values[same]) ++same;
    EXPECT_EQ(same, values.size());
    EXPECT_TRUE(solve(game, settings) == detail::solution_from(game, plain));
  });
}

}  // namespace zugzwang
