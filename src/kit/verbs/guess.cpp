#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "kit/guess/guess.hpp"
#include "kit/text/text.hpp"
#include "kit/verbs/verbs.hpp"

namespace zugzwang {
namespace {

/// As a comment, so that all of the output is Python.
std::string what_is_checked(const Guess& guess) {
  std::vector<std::string> most;
  if (guess.largest.length > 0)
    most.push_back(fmt::format("lengths up to {}", guess.largest.length));
  if (guess.largest.value > 0) most.push_back(fmt::format("values up to {}", guess.largest.value));
  const std::string extent =
      guess.covers_the_input ? "They also agree on every other case that the input allows."
      : most.empty()         ? "All are small."
                             : fmt::format("They have {}.", fmt::join(most, ", and "));
  return fmt::format(
      "# This is checked, not proved. The rules agree with it on {} that had no part in\n"
      "# finding it. {}\n",
      counted(guess.checked, "case"), extent);
}

ExitCode run_guess(const Call& call) {
  constexpr double usual_seconds = 20;
  if (!call.arguments.operands.empty())
    throw Error("guess takes no input, but got " + in_quotes(call.arguments.operands[0]));
  const Entry& entry = *call.entry;
  const Guess guess =
      guess_formula(entry.problem != nullptr ? *entry.problem : entry.as_problem(),
                    call.arguments.seconds("--seconds").value_or(usual_seconds), call.settings);
  if (call.arguments.has("--json")) {
    Json json{{"game", entry.names.game}, {"formula", nullptr}, {"checked", guess.checked}};
    if (guess.python) json["formula"] = *guess.python;
    if (!guess.python) json["detail"] = guess.why_none;
    call.console.print(to_line(json) + '\n');
  } else if (guess.python) {
    call.console.print(what_is_checked(guess) + *guess.python);
  } else {
    call.console.print(fmt::format("# There is no formula to give:\n# {}.\n", guess.why_none));
  }
  return guess.python ? done : check_failed;
}

}  // namespace

Verb guess_verb() {
  return {.name = "guess",
          .usage = "GAME",
          .summary = "look for a short formula for a problem's answer, from its rules alone",
          .options = {{"--seconds", "S", "give up after that long (default 20)"}, json_option},
          .takes =
              [](const Entry& entry) {
                return entry.problem != nullptr || entry.as_problem != nullptr;
              },
          .example = "zugzwang guess {0}",
          .run = run_guess};
}

}  // namespace zugzwang
