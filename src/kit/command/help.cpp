#include "kit/command/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

std::string options_text(std::string_view title, std::span<const Option> options) {
  std::string text = options.empty() ? "" : fmt::format("\n{}:\n", title);
  for (const Option& option : options) {
    const std::string_view alias = option.name == "--out" ? "-o, " : "";
    text += fmt::format("  {:<21} {}\n", fmt::format("{}{} {}", alias, option.name, option.value),
                        option.help);
  }
  return text;
}

std::string games_text(const Command& command) {
  std::string text = "\nGames:\n";
  std::vector<const Entry*> problems;
  for (const Entry& entry : command.games) {
    if (entry.problem != nullptr) problems.push_back(&entry);
    if (entry.problem == nullptr)
      text += fmt::format("  {:<16}{}\n", entry.names.game, entry.summary);
  }
  if (problems.empty()) return text;
  return text +
         fmt::format("  {:<16}any of {} more that 'problems' lists, such as LeetCode's {}, or {}\n",
                     "a problem", problems.size(), problems.front()->number,
                     problems.back()->names.game);
}

/// A program of one game takes no GAME, and an input only if it is a problem.
std::string usage_of(const Command& command, const Verb& verb) {
  std::string operands(verb.usage);
  if (command.is_one_game() && operands.starts_with("GAME")) {
    operands = std::string(trimmed(verb.usage.substr(4)));
    const bool is_problem = command.games[0].problem != nullptr;
    if (operands.starts_with("[INPUT]")) operands.replace(0, 7, is_problem ? "[CASE]" : "");
    operands = std::string(trimmed(operands));
  }
  return fmt::format("{} {} {}{}[options]", command.name, verb.name, operands,
                     operands.empty() ? "" : " ");
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == other[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string general_help(const Command& command) {
  const std::string& name = command.name;
  const Entry& first = command.games.front();
  std::string text = command.summary + "\n\nUsage: " + name;
  if (command.is_one_game()) {
    text += first.help ? " VERB [CASE] [options]\n" : " VERB [options]\n";
  } else {
    text +=
        " VERB GAME [INPUT] [options]\n"
        "INPUT is a file, a pasted list in quotes, or - or nothing for standard input.\n";
  }
  text += "\nVerbs:\n";
  for (const Verb& verb : command.verbs)
    text += fmt::format("  {:<16}{}\n", verb.name, verb.summary);
  if (first.help) text += '\n' + first.help();
  text += command.is_one_game() ? options_text("Options of the game", first.options)
                                : games_text(command);
  text += options_text("Options of every verb", command.options);
  text += '\n';
  if (!first.help) {
    text += fmt::format(
        "Example: {} solve{}\n", name,
        command.is_one_game() ? "" : fmt::format(" {} {}", first.names.game, first.example));
  }
  return text + "Exit codes: 0 done, 1 a check failed, 2 bad usage or input, 3 past a limit.\n";
}

std::string verb_help(const Command& command, const Verb& verb, const Entry* entry) {
  std::string text =
      fmt::format("Usage: {}\n\n{}.\n", usage_of(command, verb), capitalised(verb.summary));
  if (verb.takes != nullptr && !command.is_one_game() && entry == nullptr)
    text += fmt::format("GAME is {}.\n", games_of(command, verb));
  if (entry != nullptr && entry->help) text += '\n' + entry->help();
  text += options_text("Options", verb.options);
  const Entry* example = entry;
  for (const Entry& game : command.games) {
    if (entry != nullptr && &game != entry) continue;
    const bool is_any_problem = entry == nullptr && game.problem != nullptr;
    text += options_text("Options for " + (is_any_problem ? "a problem" : game.names.game),
                         game_options(verb, game));
    if (example == nullptr && (verb.takes == nullptr || verb.takes(game))) example = &game;
    if (is_any_problem) break;  // they come last, and all have the same
  }
  text += options_text("Options of every verb", command.options);
  if (example == nullptr || command.is_one_game()) return text;
  const auto condition = std::ranges::find(example->options, filter_condition, &Option::topics);
  return text + "\nExample:\n  " +
         fmt::format(fmt::runtime(verb.example), example->names.game, example->example,
                     condition == example->options.end() ? "" : condition->name) +
         "\n";
}

std::string games_of(const Command& command, const Verb& verb) {
  std::vector<std::string> names;
  for (const Entry& entry : command.games) {
    if (!verb.takes(entry)) continue;
    names.push_back(entry.problem != nullptr ? "a problem's name or number" : entry.names.game);
    if (entry.problem != nullptr) break;
  }
  return alternatives(names);
}

std::string suggestion(std::string_view typed, const std::vector<std::string_view>& words,
                       std::string_view otherwise) {
  constexpr std::size_t longest = 40;
  const std::string lower = lower_case(typed.substr(0, longest));
  const auto distance = [&](std::string_view word) {
    const bool begun =
        trimmed(lower, "-").size() >= 3 && (word.starts_with(lower) || lower.starts_with(word));
    return begun ? std::min<std::size_t>(edit_distance(lower, word), 2)
                 : edit_distance(lower, word);
  };
  const auto nearest = std::ranges::min_element(words, {}, distance);
  if (nearest == words.end() ||
      distance(*nearest) > std::max<std::size_t>(2, nearest->size() / 3)) {
    return std::string(otherwise);
  }
  return fmt::format("; did you mean '{}'?", *nearest);
}

}  // namespace zugzwang
