#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "catalog/catalog.hpp"
#include "cli/console.hpp"

namespace zugzwang {

enum ExitCode : std::uint8_t { done = 0, check_failed = 1, bad_input = 2, past_limit = 3 };

/// One run of a verb.
struct Call {
  /// Null for a verb that takes no game.
  const Entry* entry;
  const Arguments& arguments;
  const Settings& settings;
  Console& console;
};

struct Verb {
  std::string_view name;
  /// What follows the name in its usage line.
  std::string_view usage;
  std::string_view summary;
  std::vector<Option> options;
  /// Whether it works on a game; null if it takes none.
  bool (*takes)(const Entry&);
  /// A command line for the help, where {0} is a game and {1} an input of it.
  std::string_view example;
  ExitCode (*run)(const Call&);
};

inline constexpr Option json_option{"--json", "", "print one JSON object a line"};

/// The options that every verb has.
std::span<const Option> common_options();
std::span<const Verb> verbs();

Verb solve_verb();
Verb explain_verb();
Verb play_verb();
Verb prove_verb();
Verb verify_verb();
Verb stress_verb();
Verb generate_verb();
Verb census_verb();

/// The options of a game that a verb takes.
std::vector<Option> game_options(const Verb& verb, const Entry& entry);

}  // namespace zugzwang
