#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "catalog/arguments.hpp"
#include "catalog/problem.hpp"
#include "census/tally.hpp"
#include "formats/graph_input.hpp"

namespace zugzwang {

class Contest;

/// Gives the next problem of an input, or null at its end.
using ProblemReader = std::function<std::unique_ptr<Problem>()>;

/// The verbs that read games and apply their rules, for `Option::verbs`.
inline constexpr std::string_view reading_verbs = "solve explain play prove";

struct CensusPart {
  /// The tally options that the arguments ask for.
  Json (*options)(const Arguments&) = nullptr;
  std::unique_ptr<Tally> (*blank)(const Json& options) = nullptr;
};

/// A game on the command line.
struct Entry {
  const Names& names;
  std::string_view summary;
  /// A small input, as the words of a command line.
  std::string_view example;
  std::vector<Option> options;
  /// The source, arguments and settings must outlive the reader.
  ProblemReader (*reader)(Source&, const Arguments&, const Settings&);

  // The parts that only some games have.

  /// An option that stands in place of an input.
  std::string_view input_option{};
  /// Whether the moves are few enough to list, for a person to choose from.
  bool playable = true;
  const Contest* contest = nullptr;
  CensusPart census{};
};

std::span<const Entry> catalog();

/// How `--from` and `--header` say that graphs are to be read.
GraphOptions graph_options(const Arguments& arguments, const Settings& settings);

}  // namespace zugzwang
