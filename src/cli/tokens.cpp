#include "cli/tokens.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include <zugzwang/error.hpp>

namespace zugzwang {

// Every value is taken as text, and the operands as extras: CLI11 2.1 reads -1 as a large number
// and 010 as 8, and splits an operand in brackets at its commas.
Arguments sort_words(std::span<const char* const> words, std::span<const Option> known,
                     std::size_t& literal) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  const auto dashes = std::ranges::find(words, std::string_view("--"));
  std::vector<std::string> reversed(std::make_reverse_iterator(dashes), words.rend());
  std::map<std::string, const CLI::Option*> added;
  for (const Option& option : known) {
    const std::string name(option.name);
    const std::string spellings = name == "--out"    ? "-o,--out"
                                  : name == "--help" ? "-h,--help"
                                                     : name;
    // Adding an option takes longer than most solves, so only those that were typed are added.
    const bool typed =
        spellings != name || std::ranges::any_of(reversed, [&](const std::string& word) {
          return word.starts_with(name);
        });
    if (!typed || added.contains(name)) continue;
    added[name] = option.value.empty() ? parser.add_flag(spellings)->disable_flag_override()
                                       : parser.add_option(spellings)->expected(1);
  }
  try {
    parser.parse(reversed);
  } catch (const CLI::ParseError& error) {
    for (const auto& [name, option] : added) {
      if (!std::string_view(error.what()).starts_with(name + ":")) continue;
      throw Error(name + (option->count() > 1 ? " is given twice" : " needs a value after it"));
    }
    throw Error(error.what());
  }
  Arguments arguments{{}, parser.remaining()};
  for (const auto& [name, option] : added) {
    if (option->count() > 0) arguments.options[name] = option->results().front();
  }
  literal = dashes == words.end() ? 0 : static_cast<std::size_t>(words.end() - dashes - 1);
  arguments.operands.insert(arguments.operands.end(),
                            words.end() - static_cast<std::ptrdiff_t>(literal), words.end());
  return arguments;
}

}  // namespace zugzwang
