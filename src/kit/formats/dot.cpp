#include <exception>
#include <utility>

#include <zugzwang/detail/common/memory.hpp>

#include "kit/formats/edge_collector.hpp"
#include "kit/formats/graphviz.hpp"
#include "kit/text/source.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// Graphviz reports through a plain function, so its words collect here. One thread reads DOT.
std::string& complaints() {
  static std::string text;
  return text;
}

int collect_complaint(char* text) {  // NOLINT(readability-non-const-parameter): Graphviz's type
  complaints() += text;
  return 0;
}

/// A few bytes of DOT can stand for millions of edges, and Graphviz does not survive a failed
/// allocation. So the hook that names its objects also counts them, and throws through its C
/// frames; that leaves its parser unusable, but the error ends all reading.
struct ObjectCount {
  detail::MemoryBudget budget{{}};
  std::uint64_t objects = 0;
};

ObjectCount& object_count() {
  static ObjectCount one;
  return one;
}

long name_within_limit(void* state, int kind, char* name, IDTYPE* id, int create) {
  constexpr std::uint64_t between_checks = 4096;
  constexpr double least_bytes_an_object = 100;
  constexpr double most_bytes_between_checks = 16 << 20;
  auto& [budget, objects] = object_count();
  if (create != 0 && ++objects % between_checks == 0) {
    budget.require(least_bytes_an_object * static_cast<double>(objects),
                   "reading the graph needs more than");
    detail::MemoryBudget({}).require(most_bytes_between_checks, "reading the graph needs another");
  }
  return cgraph().AgIdDisc.map(state, kind, name, id, create);
}

class DotReader final : public FormReader {
 public:
  DotReader(Source& source, const GraphOptions& options) : FormReader(source, options) {
    names_.map = name_within_limit;
    input_.afread = [](void* reader, char* into, int room) {
      return static_cast<DotReader*>(reader)->give_text(into, static_cast<std::size_t>(room));
    };
  }

  std::optional<GraphInput> next() override {
    source_.peek();
    const Place start = source_.place();
    complaints().clear();
    cgraph().agseterrf(collect_complaint);
    cgraph().agreseterrors();
    object_count() = {detail::MemoryBudget(options_.settings)};
    Agdisc_t discipline = cgraph().AgDefaultDisc;
    discipline.id = &names_;
    discipline.io = &input_;
    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(
        source_.blaming(start, [&] { return cgraph().agread(this, &discipline); }),
        cgraph().agclose);
    if (failure_) std::rethrow_exception(failure_);
    // A warning is a guess, such as splitting the name 1a in two.
    if (!complaints().empty()) refuse();
    if (!graph && !ended_)
      source_.fail(last_place_, "Graphviz stops reading here, outside any graph; remove this text");
    if (!graph) return {};
    return convert(graph.get(), start);
  }

 private:
  /// A line at a time, so that a graph is answered before the next one arrives; and nothing past a
  /// closing brace, since Graphviz 13 and later drop what they hold when a graph ends.
  int give_text(char* into, std::size_t room) noexcept try {
    const std::size_t length = source_.peek_line_start(room - 1).size();
    std::string_view text = source_.buffered().substr(0, length + 1);
    text = text.substr(0, std::min(text.find('}'), length) + 1);
    ended_ = text.empty();
    if (ended_) return 0;
    last_line_ = text;
    last_place_ = source_.place();
    check_nesting(text);
    text.copy(into, text.size());
    source_.skip(text.size());
    return static_cast<int>(last_line_.size());
  } catch (...) {
    failure_ = std::current_exception();  // it must not unwind through C
    return 0;
  }

  void check_nesting(std::string_view text) {
    for (const char c : text) {
      if (std::exchange(escaped_, c == '\\' && !escaped_)) continue;
      if (c == '"') quoted_ = !quoted_;
      if (c == '}' && !quoted_ && depth_ > 0) --depth_;
      if (c == '{' && !quoted_) {
        source_.require_at_most(last_place_, ++depth_, max_nesting, "levels of nesting");
      }
    }
  }

  [[noreturn]] void refuse() const {
    std::string_view all = complaints();
    std::string_view first = pop_line(all);
    for (const std::string_view opening : {"Error: ", "Warning: "}) {
      if (first.starts_with(opening)) first.remove_prefix(opening.size());
    }
    if (first.find("memory exhausted") != std::string_view::npos) {
      throw source_.error_at<LimitError>(
          last_place_,
          "this chain of edges is too long for Graphviz, which holds about "
          "2,500 nodes in one statement; split it into several");
    }
    Place place = last_place_;
    if (const std::size_t near = first.find("near '"); near != std::string_view::npos) {
      const std::size_t column = last_line_.find(trimmed(first.substr(near + 5), "' "));
      if (column != std::string::npos) place.column += column;
    }
    // Its line numbers count from wherever it began to read.
    std::string words(first);
    constexpr std::string_view in_line = " in line ";
    if (const std::size_t at = words.find(in_line); at != std::string::npos) {
      words.erase(at, words.find_first_not_of("0123456789", at + in_line.size()) - at);
    }
    source_.fail(place,
                 "Graphviz cannot read this as DOT: {}; mend it, or name another form with --from",
                 printable(words));
  }

  GraphInput convert(Agraph_t* graph, Place start) const {
    check_size(start, static_cast<std::uint64_t>(cgraph().agnnodes(graph)),
               static_cast<std::uint64_t>(cgraph().agnedges(graph)));
    if (cgraph().agattr(graph, AGEDGE, std::string("dir").data(), nullptr) != nullptr)
      source_.note(
          start,
          "dir= only draws arrowheads; an edge is one-way in a digraph, and two-way in a graph");
    EdgeCollector collector;
    // agnameof may return one shared buffer, so each name is used before the next is asked for.
    const auto id_of = [&](Agnode_t* node) { return collector.id_of(cgraph().agnameof(node)); };
    for (Agnode_t* node = cgraph().agfstnode(graph); node != nullptr;
         node = cgraph().agnxtnode(graph, node)) {
      if (*cgraph().agnameof(node) == '%')
        source_.fail(start,
                     "Graphviz does not keep a node's name that opens with %; rename that node");
      const Node id = id_of(node);
      collector.declare(id);
      for (Agedge_t* edge = cgraph().agfstout(graph, node); edge != nullptr;
           edge = cgraph().agnxtout(graph, edge)) {
        collector.edges.push_back({id, id_of(AGHEAD(edge))});
      }
    }
    return finish(std::move(collector), cgraph().agisdirected(graph) != 0, start);
  }

  Agiddisc_t names_ = cgraph().AgIdDisc;
  Agiodisc_t input_ = cgraph().AgIoDisc;
  std::exception_ptr failure_;
  std::string last_line_;
  Place last_place_;
  std::size_t depth_ = 0;

  bool ended_ = false;
  bool quoted_ = false;
  bool escaped_ = false;
};

}  // namespace

std::unique_ptr<FormReader> dot_reader(Source& source, const GraphOptions& options) {
  return std::make_unique<DotReader>(source, options);
}

}  // namespace zugzwang
