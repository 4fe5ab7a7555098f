#include <fmt/format.h>

#include <deque>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/core/limits.hpp"
#include "kit/text/text.hpp"
#include "kit/verbs/cases.hpp"
#include "kit/verbs/suite_files.hpp"
#include "kit/verbs/tested.hpp"
#include "kit/verbs/verbs.hpp"

namespace zugzwang {
namespace {

/// Adds a file that the solution fails. False if none is found.
bool add_failure_of(const Call& call, const Tested& wrong, const Contest::Setup& setup,
                    std::vector<TestFile>& suite) {
  constexpr double usual_seconds = 20;
  const Contest& contest = *call.entry->contest;
  Effort effort = effort_of(call, usual_seconds);
  effort.most_cases = UINT64_MAX;
  const std::optional<Failure> failure = hunt_for(call, *wrong.subject, setup, effort).failure;
  const auto lacks_answer = [](const Trial& trial) {
    return trial.expected.source == Expected::Source::nowhere;
  };
  if (!failure || std::ranges::any_of(failure->trials, lacks_answer)) return false;
  if (contest.facts.tests) suite.push_back({"against", failure->trials});
  for (const Trial& trial : contest.facts.tests ? std::vector<Trial>() : failure->trials)
    suite.push_back({"against", {trial}});
  return true;
}

void print_summary(const Call& call, const std::vector<TestFile>& suite, std::uint64_t seed) {
  std::map<Expected::Source, std::uint64_t> from;
  std::uint64_t cases = 0;
  for (const TestFile& file : suite) {
    for (const Trial& trial : file.trials) ++from[trial.expected.source];
    cases += file.trials.size();
  }
  const std::uint64_t by_formula = from[Expected::Source::formula];
  const std::uint64_t by_reference = from[Expected::Source::reference];
  if (call.arguments.has("--json")) {
    Json json{{"game", call.entry->names.game}, {"cases", suite.size()}, {"seed", seed}};
    if (by_formula > 0) json["by_formula"] = by_formula;
    if (by_reference > 0) json["by_reference"] = by_reference;
    call.console.print(to_line(json) + '\n');
    return;
  }
  call.console.print(
      fmt::format("Wrote {}{} to {} (seed {}).\n",
                  call.entry->contest->facts.tests ? counted(suite.size(), "file") + " with " : "",
                  counted(cases, "case"), printable(call.arguments.text("--out").value()), seed));
  for (const auto& [count, source] :
       {std::pair(by_formula, "the problem's formula"), {by_reference, "the reference"}}) {
    if (count > 0)
      call.console.print(fmt::format("{} came from {}, and not from the rules.\n",
                                     counted(count, "answer"), source));
  }
}

void print_deepest(const Call& call, const Trial& trial) {
  const std::string text = call.entry->contest->text(trial.input, form_of(call));
  if (call.arguments.has("--json")) {
    Json json{{"game", call.entry->names.game}, {"input", text}};
    add_value(call.entry->names, trial.expected, json);
    call.console.print(to_line(json) + '\n');
  } else {
    call.console.print(text + '\n');
    call.console.flush();
    if (trial.expected.value)
      call.console.tell(value_words(call.entry->names, *trial.expected.value));
  }
}

ExitCode run_generate(const Call& call) {
  constexpr std::uint64_t usual_cases = 50;
  constexpr std::uint64_t most_cases = 10'000;
  const Arguments& arguments = call.arguments;
  const auto folder = arguments.text("--out");
  const bool deepest = arguments.has("--deepest");
  if (!arguments.operands.empty())
    throw Error("generate takes no input, but got " + in_quotes(arguments.operands[0]));
  if (!folder && !deepest)
    throw Error("generate needs -o DIR for a test suite, or --deepest for one long game");

  form_of(call);
  constexpr double deepest_seconds = 25;
  Effort effort = effort_of(call, deepest ? std::optional(deepest_seconds) : std::nullopt);
  if (!deepest) {
    if (!arguments.has("--cases")) effort.most_cases = usual_cases;
    require_at_most(effort.most_cases, most_cases, "cases");
  }
  for (const auto* const option : {"--against", "--reference"})
    arguments.refuse_both("--deepest", option);
  if (folder) prepare_folder(call, *folder);

  const Contest& contest = *call.entry->contest;
  const Deadline began = Deadline::clock::now();
  std::deque<Tested> wrong;
  for (const std::string& path : arguments.repeated) wrong.emplace_back(call, path);
  Contest::Setup setup = setup_of(call);
  setup.needs_answers = true;
  if (effort.deadline != Deadline::max())
    setup.deadline = effort.deadline += Deadline::clock::now() - began;
  contest.prepare(setup);

  std::vector<TestFile> suite =
      deepest ? std::vector<TestFile>{{"deepest", {{contest, contest.deepest(effort)}}}}
              : make_suite(contest, effort);
  const bool is_short = suite.size() < effort.most_cases;
  std::vector<std::string> unbeaten;
  for (std::size_t at = 0; at < wrong.size(); ++at) {
    if (!add_failure_of(call, wrong[at], setup, suite)) unbeaten.push_back(arguments.repeated[at]);
  }
  std::vector<Trial*> written;
  for (TestFile& file : suite) {
    for (Trial& trial : file.trials) written.push_back(&trial);
  }
  contest.confirm(written);
  if (folder) write_suite(call, *folder, suite);
  if (deepest) {
    print_deepest(call, *written[0]);
    return done;
  }
  if (contest.lacks_answers())
    call.console.tell(
        "note: the largest cases are beyond the rules, and were left out; give the problem a "
        "formula, or add --reference FILE");
  if (is_short) call.console.tell("note: the size or the time allowed no more cases");
  print_summary(call, suite, effort.seed);
  call.console.flush();
  for (const std::string& path : unbeaten)
    call.console.tell(
        fmt::format("no case with an answer was found that {} fails", printable(path)));
  return unbeaten.empty() ? done : check_failed;
}

}  // namespace

Verb generate_verb() {
  return {.name = "generate",
          .usage = "GAME (-o DIR | --deepest)",
          .summary = "write a test suite, or search for the longest forced win",
          .options = {{"--out", "DIR", "write NAME.in and NAME.out pairs there"},
                      {"--cases", "N",
                       "how many to write (default 50), or with --deepest about how many to try"},
                      {"--force", "", "write into a folder that already holds cases"},
                      {"--deepest", "", "print the case with the longest forced win that is found"},
                      {"--seconds", "S", "cut the search short (default for --deepest: 25)"},
                      {.name = "--against",
                       .value = "FILE",
                       .help = "add a case that this wrong solution fails; it may be repeated",
                       .is_repeatable = true},
                      reference_option,
                      size_option,
                      seed_option,
                      {"--to", "list|contest|icpc",
                       "a case on one line, as a judge's file, or as a problem package"},
                      json_option},
          .takes = has_contest,
          .example = "zugzwang generate {0} -o tests --cases 50",
          .run = run_generate};
}

}  // namespace zugzwang
