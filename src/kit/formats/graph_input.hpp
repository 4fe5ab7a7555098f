#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <zugzwang/graph.hpp>
#include <zugzwang/settings.hpp>

#include "engine/core/small_graph.hpp"
#include "kit/formats/labels.hpp"
#include "kit/text/source.hpp"

namespace zugzwang {

enum class GraphForm : std::uint8_t {
  list,
  edges,
  matrix,
  dimacs,
  dot,
  graph6,
  adjacency,
  graphml,
  mtx,
  metis
};

class EdgeCollector;

struct GraphOptions {
  /// Told from the text and the file's name if it is empty.
  std::optional<GraphForm> form{};
  /// Whether the first line of an edge list is a header. Told from the text if it is empty.
  std::optional<bool> header{};
  /// Whether the lines of an edge list are arcs, and one-way edges are allowed.
  bool directed = false;
  /// Ends the message about a one-way edge.
  std::string_view one_way_advice = "add the edge back";
  Settings settings{};
};

struct GraphInput {
  Graph graph;
  Labels labels;
  Place place;
  /// The lowest numbered node, or the first named if any has a name.
  Node first_node = 0;
  /// The line, if it was graph6, sparse6 or digraph6.
  std::string line{};
};

/// Reads the graphs of one form.
class FormReader {
 public:
  FormReader(Source& source, const GraphOptions& options) : source_(source), options_(options) {}
  FormReader(const FormReader&) = delete;
  FormReader& operator=(const FormReader&) = delete;
  virtual ~FormReader() = default;

  /// Nothing at the end of the input.
  virtual std::optional<GraphInput> next() = 0;
  /// Takes the next graph only if it is undirected, numbered from 0, and can be read straight into
  /// `graph`. Returns its place if so.
  virtual std::optional<Place> next_small(SmallGraph& /*graph*/) { return {}; }

 protected:
  /// Throws Error at `place` if the graph has a one-way edge that the options do not allow.
  void check_direction(const GraphInput& input, Place place) const;
  /// Throws LimitError at `place` if such a graph is past a limit or will not fit.
  void check_size(Place place, std::uint64_t nodes, std::uint64_t edges,
                  std::uint64_t name_bytes = 0) const;
  /// The same for a graph that is being read, but only now and then.
  void check_growth(const EdgeCollector& graph);
  /// The same for a text that is held whole.
  void check_document_size(std::size_t bytes) {
    if (bytes / between_document_checks != checked_document_) check_whole_document(bytes);
  }
  /// Numbers the nodes, and checks the size and the direction.
  [[nodiscard]] GraphInput finish(EdgeCollector graph, bool directed, Place start) const;

  Source& source_;
  const GraphOptions& options_;

 private:
  static constexpr std::size_t between_document_checks = 1 << 16;

  void check_whole_document(std::size_t bytes);

  std::size_t checked_growth_ = 0;
  std::size_t checked_document_ = 0;
};

}  // namespace zugzwang
