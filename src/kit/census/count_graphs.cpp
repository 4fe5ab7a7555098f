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

class ChunkCounter {
 public:
  /// With `may_skip`, a graph that is past a limit does not end the chunk.
  ChunkCounter(Chunk& chunk, const Source& source, const Sieve& sieve, const Settings& settings,
               bool may_skip)
      : chunk_(chunk), source_(source), sieve_(sieve), settings_(settings), may_skip_(may_skip) {}

  void run(const Census& whole) {
    chunk_.counted = {whole.game, whole.tally->blank()};
    chunk_.kept_lines.clear();
    for (const GraphInput& input : chunk_.graphs) {
      const bool is_small = input.graph.size() <= SmallGraph::max_nodes;
      if (is_small ? is_kept(input.place, SmallGraph(input.graph))
                   : is_kept(input.place, input.graph))
        chunk_.kept_lines += (input.line.empty() ? to_graph6(input.graph) : input.line) + '\n';
    }
    while (!rest_.empty()) {
      if (const std::size_t length = read_graph6_batch(rest_, batch_); length > 0) {
        count_batch(length);
      } else {
        // A batch is at least a word of lines, so the next try can wait as long.
        for (std::size_t left = word_bits; left > 0 && !rest_.empty(); --left) count_line();
      }
    }
  }

 private:
  void count_batch(std::size_t length) {
    figures_.assign(batch_.count, std::nullopt);
    chunk_.counted.tally->add(batch_, figures_);
    for (const std::optional<Figures>& figures : figures_) {
      if (figures) {
        pass_line(length, is_kept(*figures));
      } else {
        count_line();
      }
    }
  }

  void count_line() {
    const std::size_t length = read_small_graph6(rest_, graph_) + 1;
    pass_line(length, is_kept({line_, 1}, graph_));
  }

  void pass_line(std::size_t length, bool kept) {
    if (kept) chunk_.kept_lines += rest_.substr(0, length);
    rest_.remove_prefix(length);
    ++line_;
  }

  template <class AnyGraph>
  bool is_kept(Place place, const AnyGraph& graph) try {
    return is_kept(
        source_.blaming(place, [&] { return chunk_.counted.tally->add(graph, settings_); }));
  } catch (const LimitError& error) {
    if (!may_skip_) throw;
    chunk_.refusals.emplace_back(error.what());
    return false;
  }

  bool is_kept(const Figures& figures) {
    const bool kept = sieve_.keeps(figures);
    ++chunk_.counted.graphs;
    chunk_.counted.kept += kept ? 1 : 0;
    return kept;
  }

  Chunk& chunk_;
  const Source& source_;
  const Sieve& sieve_;
  const Settings& settings_;
  bool may_skip_;
  std::string_view rest_ = chunk_.lines;
  std::uint64_t line_ = chunk_.first_line;
  SmallGraph graph_;
  GraphBatch batch_;
  std::vector<std::optional<Figures>> figures_;
};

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
              ChunkCounter(chunk, source_, sieve_, settings, alone && sieve_.on_skip).run(census_);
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
