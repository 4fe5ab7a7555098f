#include "engine/threads/in_order.hpp"
#include "kit/census/census.hpp"
#include "kit/formats/graph6.hpp"
#include "kit/formats/graph_reader.hpp"
#include "kit/text/limits.hpp"

namespace zugzwang {
namespace {

/// A chunk of the input: graphs that the general reader gave, then unread graph6 lines.
struct Chunk {
  std::vector<GraphInput> graphs;
  std::size_t weight = 0;
  std::string lines;
  std::uint64_t first_line = 0;

  Census counted;
  std::string kept_lines;
  std::vector<std::string> refusals;
};

/// With `may_skip`, a graph that is past a limit does not end it.
void count_chunk(Chunk& chunk, const Census& whole, const Source& source, const Sieve& sieve,
                 const Settings& settings, bool may_skip) {
  Census& counted = chunk.counted = {whole.game, whole.tally->blank()};
  chunk.kept_lines.clear();
  const auto is_kept = [&](Place place, const auto& graph) {
    try {
      const Figures figures =
          source.blaming(place, [&] { return counted.tally->add(graph, settings); });
      const bool kept = sieve.keeps(figures);
      ++counted.graphs;
      counted.kept += kept ? 1 : 0;
      return kept;
    } catch (const LimitError& error) {
      if (!may_skip) throw;
      chunk.refusals.emplace_back(error.what());
      return false;
    }
  };
  for (const GraphInput& input : chunk.graphs) {
    if (input.graph.size() <= SmallGraph::max_nodes ? is_kept(input.place, SmallGraph(input.graph))
                                                    : is_kept(input.place, input.graph)) {
      chunk.kept_lines += (input.line.empty() ? to_graph6(input.graph) : input.line) + '\n';
    }
  }
  SmallGraph graph;
  std::uint64_t line = chunk.first_line;
  for (std::string_view rest = chunk.lines; !rest.empty(); ++line) {
    const std::size_t length = read_small_graph6(rest, graph) + 1;
    if (is_kept({line, 1}, graph)) chunk.kept_lines += rest.substr(0, length);
    rest.remove_prefix(length);
  }
}

class GraphCounter {
 public:
  GraphCounter(Source& source, const GraphOptions& options, Census& census, const Sieve& sieve)
      : source_(source),
        reader_(source, options),
        census_(census),
        sieve_(sieve),
        chunks_(
            options.settings, chunks_a_worker,
            [this](Chunk& chunk, const Settings& settings, bool alone) {
              count_chunk(chunk, census_, source_, sieve_, settings, alone && sieve_.on_skip);
            },
            [this](Chunk& chunk) { finish(chunk); }) {
    if (!sieve.on_pause) return;
    source.on_pause = [this] {
      drain();
      sieve_.on_pause();
    };
  }

  GraphCounter(const GraphCounter&) = delete;
  GraphCounter& operator=(const GraphCounter&) = delete;
  ~GraphCounter() { source_.on_pause = nullptr; }

  void run() {
    while (auto input = next_graph()) {
      open_.weight += 1 + input->graph.size() + input->graph.arc_count();
      open_.graphs.push_back(std::move(*input));
      if (reader_.form() == GraphForm::graph6) {
        open_.first_line = source_.place().line;
        open_.lines = take_small_graph6_lines(source_);
      }
      if (open_.lines.empty() && open_.weight < full_weight) continue;
      const std::size_t counts_as = open_.weight / full_weight;
      chunks_.add(std::exchange(open_, {}), counts_as);
    }
    drain();
  }

 private:
  static constexpr std::size_t chunks_a_worker = 16;
  static constexpr std::size_t full_weight = 1 << 13;

  /// The graphs before a bad one are passed on first.
  std::optional<GraphInput> next_graph() {
    while (true) {
      try {
        return reader_.next();
      } catch (const PassedOver& error) {
        drain();
        if (!sieve_.on_skip) throw;
        skip(error.what());
      } catch (const Error&) {
        if (sieve_.on_pause) drain();
        throw;
      }
    }
  }

  void drain() {
    if (!open_.graphs.empty()) chunks_.add(std::exchange(open_, {}));
    chunks_.drain();
  }

  void finish(const Chunk& chunk) {
    census_.tally->add(*chunk.counted.tally);
    census_.graphs += chunk.counted.graphs;
    census_.kept += chunk.counted.kept;
    sieve_.on_kept(chunk.kept_lines);
    for (const std::string& refusal : chunk.refusals) skip(refusal);
  }

  void skip(const std::string& refusal) {
    census_.skipped = census_.skipped.value_or(0) + 1;
    sieve_.on_skip(refusal);
  }

  Source& source_;
  GraphReader reader_;
  Census& census_;
  const Sieve& sieve_;
  Chunk open_;
  InOrder<Chunk> chunks_;
};

}  // namespace

void count_graphs(Source& source, const GraphOptions& options, Census& census, const Sieve& sieve) {
  if (sieve.on_skip) census.skipped = 0;
  GraphCounter(source, options, census, sieve).run();
}

}  // namespace zugzwang
