#include "kit/command/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <exception>
#include <new>

#include <zugzwang/detail/common/memory.hpp>

#include "engine/core/limits.hpp"
#include "engine/system/cleanup.hpp"
#include "engine/system/workers.hpp"
#include "kit/command/command_line.hpp"
#include "kit/command/memory_guard.hpp"

namespace zugzwang {
namespace {

constexpr std::array<Option, 4> options_of_every_program{{
    {"--threads", "N", "the most threads (default: all cores)"},
    {"--max-memory", "SIZE", "such as 512M or 8G (default: what is available)"},
    {"--help", "", "print help; after a verb, that verb's options"},
    {"--version", "", "print the version"},
}};

/// The answers so far are printed, and no half-written file stays.
[[noreturn]] void end_at_once(Console& console, const std::string& message) {
  try {
    console.flush();
  } catch (const Error& error) {
    console.tell(error.what());
  }
  const auto found = console.positions_found();
  console.tell(found ? fmt::format("{}; at least {} positions had been found", message, *found)
                     : message);
  clean_up_now();
  std::_Exit(past_limit);
}

ExitCode run(const Command& command, std::span<const char* const> words, Console& console) {
  const CommandLine line = parse_command_line(command, words);
  const Arguments& arguments = line.arguments;
  if (arguments.has("--version")) {
    console.print("zugzwang " ZUGZWANG_VERSION "\n");
    return done;
  }
  if (arguments.has("--help") || line.verb == nullptr) {
    console.print(line.verb == nullptr ? general_help(command)
                                       : verb_help(command, *line.verb, line.entry));
    return done;
  }
  constexpr std::uint64_t most_threads = 1024;
  auto threads = static_cast<unsigned>(arguments.number("--threads", 1, most_threads).value_or(0));
  if (const auto room = threads_within_address_limit())
    threads = std::min(*room, threads > 0 ? threads : Workers().count());
  for (const Option& option : command.options) {
    const auto value = arguments.text(option.name);
    if (value && option.check != nullptr) option.check(*value);
  }
  const std::shared_ptr<void> allowance = threads > 0 ? allow_threads(threads) : nullptr;
  const Settings settings{
      .max_memory = arguments.bytes("--max-memory").value_or(0),
      .threads = threads,
      .on_progress = [&](std::uint64_t plies) { console.progress(plies, "plies deep"); },
      .on_status = [&](const SolverStatus& status) { console.progress(status); },
      .on_note = [&](const std::string& note) { console.tell("note: " + note); }};
  const MemoryGuard guard(settings.max_memory, command.is_one_game(),
                          [&](const std::string& message) { end_at_once(console, message); });
  return line.verb->run({command, line.entry, arguments, settings, console});
}

/// The answers so far are printed before the error that ends them.
ExitCode run_and_flush(const Command& command, std::span<const char* const> words,
                       Console& console) try {
  const ExitCode code = run(command, words, console);
  console.flush();
  return code;
} catch (...) {
  console.flush();
  throw;
}

}  // namespace

std::string Call::words_for(std::string_view verb) const {
  return fmt::format("{} {}{}", command.invocation.empty() ? command.name : command.invocation,
                     verb, command.is_one_game() ? "" : ' ' + entry->names.game);
}

int run_command(const std::string& name, const std::function<Command()>& make,
                std::span<const char* const> words) {
  const CleanupOnSignals signals;
  Console console(name);
  try {
    Command command = make();
    command.name = name;
    if (command.is_one_game()) console.escape_output();
    std::ranges::copy(options_of_every_program, std::back_inserter(command.options));
    return run_and_flush(command, words, console);
  } catch (const LimitError& error) {
    console.tell(error.what(), &error);
    return past_limit;
  } catch (const std::bad_alloc& error) {
    console.tell(fmt::format("this needs more memory than the limit of {}",
                             detail::format_bytes(static_cast<double>(memory_allowance().limit))),
                 &error);
    return past_limit;
  } catch (const std::exception& error) {
    console.tell(error.what(), &error);
    return bad_input;
  }
}

std::vector<Option> game_options(const Verb& verb, const Entry& entry) {
  std::vector<Option> options;
  if (verb.takes == nullptr || !verb.takes(entry)) return options;
  std::ranges::copy_if(entry.options, std::back_inserter(options),
                       [&](const Option& option) { return (option.topics & verb.topics) != 0; });
  return options;
}

}  // namespace zugzwang
