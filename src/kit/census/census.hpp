#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "kit/census/tally.hpp"
#include "kit/formats/graph_input.hpp"

namespace zugzwang {

struct Part {
  std::uint64_t index = 0;
  std::uint64_t count = 1;
};

/// A tally with what its stored line says of it. docs/census.md describes that line.
struct Census {
  std::string_view game;
  std::unique_ptr<Tally> tally;
  std::optional<Part> part{};
  std::optional<std::uint64_t> at_least{};
  std::uint64_t graphs = 0;
  /// The graphs that reached `at_least`.
  std::uint64_t kept = 0;
  /// Under `--keep-going`, the graphs that were past a limit, and are in no other count.
  std::optional<std::uint64_t> skipped{};

  [[nodiscard]] Json json() const;
  [[nodiscard]] std::string text() const;
};

/// Which graphs of a stream are kept, and who hears of them, in their order.
struct Sieve {
  std::function<bool(const Figures&)> keeps;
  /// Gets the kept lines after each batch, also if there are none.
  std::function<void(std::string_view)> on_kept{};
  /// If set, a graph that is past a limit is skipped, and this gets the message.
  std::function<void(const std::string&)> on_skip{};
  /// If set, the graphs so far are passed on whenever the input pauses, and this is called.
  std::function<void()> on_pause{};
};

/// Adds every graph of the input, on all cores and in constant memory.
void count_graphs(Source& source, const GraphOptions& options, Census& census, const Sieve& sieve);

/// Adds up the stored tallies of the parts of one census.
class Merger {
 public:
  /// `blank` makes a tally from stored options.
  Merger(std::string_view game, std::function<std::unique_ptr<Tally>(const Json&)> blank)
      : game_(game), blank_(std::move(blank)) {}

  /// Takes each line of the source. Throws Error for one that is damaged, is of another census, or
  /// repeats a part.
  void add(Source& source);
  /// Throws Error if a part is missing.
  Census finish() &&;

 private:
  void add_line(const Json& line, const std::string& place);

  std::string_view game_;
  std::function<std::unique_ptr<Tally>(const Json&)> blank_;
  std::optional<Census> sum_;
  std::uint64_t part_count_ = 0;
  std::map<std::uint64_t, std::string> part_places_;
};

}  // namespace zugzwang
