#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kit/command/arguments.hpp"
#include "kit/command/instance.hpp"

namespace zugzwang {

class Contest;
class Problem;
class Tally;

inline constexpr Option judge_option{"--judge", "", "print only the contest's answer",
                                     solve_output};
inline constexpr Option position_option{"--position", "TEXT",
                                        "start from that position, if the game can read one"};
inline constexpr Option moves_option{"--moves", "'A B C'",
                                     "start from the position after those moves"};

inline constexpr Option proof_option{"--proof", "FILE",
                                     "check that proof, and answer from it at once", play_opponent};

/// Gives the next instance of an input, or null at its end.
using InstanceReader = std::function<std::unique_ptr<Instance>()>;

struct CensusPart {
  /// The tally options that the arguments ask for.
  Json (*options)(const Arguments&) = nullptr;
  std::unique_ptr<Tally> (*blank)(const Json& options) = nullptr;
};

/// A game on the command line.
struct Entry {
  const Names& names;
  std::string_view summary{};
  /// A small input, as the words of a command line.
  std::string_view example{};
  std::vector<Option> options{};
  /// The source, arguments and settings must outlive the reader.
  std::function<InstanceReader(Source&, const Arguments&, const Settings&)> reader;

  // The parts that only some games have.

  /// An option that stands in place of an input.
  std::string_view input_option{};
  /// Whether the moves are few enough for `explain` and its page to list.
  bool has_few_moves = true;
  const Contest* contest = nullptr;
  /// Its rules as a problem, for a game that has a solver of its own.
  Problem& (*as_problem)() = nullptr;
  CensusPart census{};
  /// That of its problem on LeetCode, by which it also goes.
  unsigned number = 0;

  // The parts that only a problem has.

  Problem* problem = nullptr;
  /// Opens a case, in place of the command's own way.
  Source (*open_operands)(std::span<const std::string>) = nullptr;
  /// Its rules and its input, in whole lines.
  std::function<std::string()> help{};
};

/// A reader that gives this one instance.
inline InstanceReader only_instance(std::unique_ptr<Instance> instance) {
  return [held = std::make_shared<std::unique_ptr<Instance>>(std::move(instance))] {
    return std::move(*held);
  };
}

}  // namespace zugzwang
