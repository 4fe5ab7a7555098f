#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kit/command/console.hpp"
#include "kit/command/entry.hpp"

namespace zugzwang {

enum ExitCode : std::uint8_t { done = 0, check_failed = 1, bad_input = 2, past_limit = 3 };

struct Command;

/// One run of a verb.
struct Call {
  const Command& command;
  /// Null for a verb that takes no game.
  const Entry* entry;
  const Arguments& arguments;
  const Settings& settings;
  Console& console;

  /// What a user types to run that verb on the same game.
  [[nodiscard]] std::string words_for(std::string_view verb) const;
};

struct Verb {
  std::string_view name;
  /// What follows the name in its usage line.
  std::string_view usage;
  std::string_view summary;
  std::vector<Option> options;
  /// Whether it works on a game; null if it takes none.
  bool (*takes)(const Entry&);
  /// Any of the Topic bits. It takes the game's options that have one of them.
  unsigned topics = no_topic;
  /// A command line for the help, where {0} is a game, {1} an input and {2} a condition of it.
  std::string_view example{};
  std::function<ExitCode(const Call&)> run;
};

/// A program's verbs and games: those of zugzwang, or of a game that is a program of its own.
struct Command {
  /// As the user types it. `run_command` sets it.
  std::string name{};
  std::string summary;
  std::vector<Verb> verbs;
  std::vector<Entry> games;
  /// Options of every verb. `run_command` adds those that every program has.
  std::vector<Option> options{};
  /// Opens an INPUT. Null for a program that is its one game, and so takes no GAME.
  Source (*open_input)(const std::string& operand) = nullptr;
  /// What starts it from a shell, where that is not its name.
  std::string invocation{};

  [[nodiscard]] bool is_one_game() const { return open_input == nullptr; }
};

/// All of `main`: takes the words after the program's name, and returns the exit code.
/// An error of `make` is reported like any other.
int run_command(const std::string& name, const std::function<Command()>& make,
                std::span<const char* const> words);

/// The options of a game that a verb takes.
std::vector<Option> game_options(const Verb& verb, const Entry& entry);

inline constexpr Option json_option{"--json", "", "print one JSON object a line"};
inline constexpr Option keep_going_option{"--keep-going", "",
                                          "report a game that is past a limit, and go on"};

}  // namespace zugzwang
