#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "kit/command/input.hpp"
#include "kit/text/text.hpp"
#include "kit/verbs/cases.hpp"
#include "kit/verbs/tested.hpp"
#include "kit/verbs/verbs.hpp"

namespace zugzwang {
namespace {

void skip_count_of_cases(Source& source) {
  const bool has_count = source.looking_ahead([&] {
    const bool is_count =
        to_number<std::uint64_t>(trimmed(source.peek_line().value_or(""))).has_value();
    source.skip_line();
    return is_count && source.skip_space() != 0;
  });
  if (has_count) source.skip_line();
}

std::vector<Case> given_cases(const Call& call) {
  std::vector<Case> cases;
  const auto operand = call.arguments.text("--input");
  if (!operand) return cases;
  const Contest& contest = *call.entry->contest;
  Source source = call.entry->open_operands != nullptr ? call.entry->open_operands({&*operand, 1})
                                                       : call.command.open_input(*operand);
  if (call.arguments.has("--multitest") && !contest.facts.tests) skip_count_of_cases(source);
  contest.read(source, call.arguments, call.settings, [&](const Case& input, Place place) {
    const std::string fault = contest.unfairness(input);
    if (!fault.empty())
      source.fail(place, fmt::format("this case is outside the contest's constraints: {}", fault));
    cases.push_back(input);
  });
  if (cases.empty()) source.fail(source.place(), "the input holds no case");
  return cases;
}

/// A program that fails at once may have taken the first number of a case for the count of cases.
void hint_at_a_count(const Call& call, const Tested& tested, HuntResult& result,
                     Effort effort) try {
  constexpr std::uint64_t few_cases = 24;
  const std::unique_ptr<Subject> with_count = tested.with_a_count_of_cases();
  if (!with_count || result.cases > few_cases) return;
  const Contest& contest = *call.entry->contest;
  Failure& failure = result.failure.value();
  if (with_count->run(failure.trials)) return;
  effort.most_cases = few_cases;
  effort.deadline = deadline_in(std::chrono::seconds(2));
  if (hunt(contest, *with_count, {}, effort, [](std::uint64_t /*cases*/) {}).failure) return;
  failure.run.trouble += failure.run.trouble.empty() ? "" : "\n          ";
  failure.run.trouble +=
      "It seems to expect a count of cases on a first line, since it passes with one. Add "
      "--multitest, or give the problem `tests`.";
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): then it does not expect one
}

/// Returns the path of the case, under a name that replaces nothing.
std::string keep_failure(const Call& call, const std::filesystem::path& folder,
                         const Failure& failure, Feed feed) {
  std::string stem = folder / "failure";
  for (int number = 2; case_exists(stem); ++number)
    stem = folder / fmt::format("failure-{}", number);
  write_cases(call, stem, failure.trials, feed);
  return stem + ".in";
}

/// A JSON field has no line end, so a case takes its one-line form there.
std::string case_on_one_line(const Call& call, const Case& input) {
  const std::string text = call.entry->contest->text(input, form_of(call));
  return text.find('\n') == std::string::npos ? text
                                              : call.entry->contest->text(input, CaseForm::list);
}

/// A shell takes only so much, and a person still less.
std::string how_to_explain(const Call& call, const Case& input) {
  constexpr std::size_t longest = 20'000;
  const std::string start = call.words_for("explain");
  const std::string words = call.entry->contest->shell_words(input);
  if (words.size() <= longest) return fmt::format("To see why:\n  {} {}\n", start, words);
  return fmt::format("To see why, keep the case with -o DIR, and then:\n  {} DIR/failure.in\n",
                     start);
}

std::string result_json(const Call& call, const HuntResult& result, std::uint64_t seed, Feed feed) {
  constexpr std::array<std::string_view, 6> verdicts{"passed",  "wrong", "crash",
                                                     "timeout", "state", "unstable"};
  const Verdict verdict = result.failure ? result.failure->verdict() : Verdict::passed;
  Json json{{"game", call.entry->names.game},
            {"verdict", verdicts.at(static_cast<std::size_t>(verdict))},
            {"cases", result.cases},
            {"seed", seed}};
  json["cut_short"] = result.cut_short;
  json["unconfirmed"] = result.unconfirmed;
  json["unjudged"] = result.unjudged;
  if (const auto& failure = result.failure) {
    const Trial& last = failure->trials.back();
    for (const Trial& trial : std::span(failure->trials).first(failure->trials.size() - 1))
      json["before"].push_back(case_on_one_line(call, trial.input));
    json["input"] = case_on_one_line(call, last.input);
    json["size"] = last.expected.size;
    if (feed.form != CaseForm::list)
      json["stdin"] = feed.text(*call.entry->contest, failure->trials);
    json["expected"] = last.expected.is_judged ? Json(last.expected.text) : Json();
    json["got"] = failure->run.answer;
    add_value(call.entry->names, last.expected, json);
    if (!failure->run.trouble.empty()) json["detail"] = failure->run.trouble;
  }
  return to_line(json) + '\n';
}

/// The start of an answer, with its further lines under its first.
std::string shown_answer(std::string_view answer) {
  constexpr std::size_t most_bytes = 600;
  constexpr int most_lines = 12;
  answer = trimmed(answer, "\r\n");
  if (answer.empty()) return "nothing";
  std::string_view rest = answer.substr(0, most_bytes);
  std::string text = printable(pop_line(rest));
  for (int line = 1; line < most_lines && !rest.empty(); ++line)
    text += "\n          " + printable(pop_line(rest));
  return rest.empty() && answer.size() <= most_bytes ? text : text + " [...]";
}

std::string expected_text(const Call& call, const Expected& expected) {
  if (expected.source == Expected::Source::nowhere)
    return "not known, since the case is beyond the rules";
  return fmt::format("{} ({})", shown_answer(expected.text),
                     expected.value ? value_words(call.entry->names, *expected.value)
                     : expected.source == Expected::Source::formula ? "by the problem's formula"
                                                                    : "by the reference");
}

std::string unjudged_text(const Call& call, const HuntResult& result) {
  if (result.unjudged == 0) return "";
  return wrapped_lines(fmt::format(
      "{} of them {} beyond the rules, and could show only a crash or a timeout. The largest size "
      "that was judged is {}.{}",
      result.unjudged, result.unjudged == 1 ? "was" : "were", result.largest_judged,
      call.entry->contest->facts.has_several_answers
          ? ""
          : " A formula or --reference FILE would judge the others."));
}

std::string result_text(const Call& call, const HuntResult& result, std::uint64_t seed, Feed feed) {
  constexpr std::array<std::string_view, 6> headlines{
      "", "Wrong answer", "Crash", "Timeout", "State is kept between cases", "Unstable"};
  constexpr std::size_t longest_before_a_sentence = 40;
  const std::string cases = counted(result.cases, "case");
  if (!result.failure) {
    return fmt::format(
        "Passed {} (seed {}){}.\n{}", cases, seed,
        result.cut_short ? ", but some were left untried; allow more --seconds or --cases" : "",
        unjudged_text(call, result));
  }
  const Contest& contest = *call.entry->contest;
  const auto& [trials, run, is_unstable] = *result.failure;
  const auto shown = [&](std::string_view label, const Trial& trial) {
    const std::string lines = contest.text(trial.input, feed.form);
    if (feed.form == CaseForm::list) return fmt::format("{:<10}{}\n", label, lines);
    const bool has_count =
        contest.facts.tests && feed.grouping == Feed::Grouping::multitest && trials.size() == 1;
    return fmt::format("{}\n{}{}\n", label, has_count ? "1\n" : "", lines);
  };
  std::string text =
      fmt::format("{}, found after {} (seed {}).\n\n",
                  headlines.at(static_cast<std::size_t>(result.failure->verdict())), cases, seed);
  for (const Trial& trial : std::span(trials).first(trials.size() - 1))
    text += shown("Before:", trial);
  const Trial& last = trials.back();
  std::string got = run.verdict == Verdict::wrong ? shown_answer(run.answer) : "no answer";
  const bool is_long =
      got.size() > longest_before_a_sentence || got.find('\n') != std::string::npos;
  if (!run.trouble.empty()) got += (is_long ? '\n' + std::string(10, ' ') : ". ") + run.trouble;
  text += fmt::format("{}Expected: {}\nGot:      {}\n\n", shown("Input:", last),
                      expected_text(call, last.expected), got);
  if (trials.size() > 1) {
    return text +
           "Alone it gets this case right. The contest runs all cases in one process, so reset\n"
           "what is global or static at the start of each.\n";
  }
  if (is_unstable) {
    text +=
        "Another run got this case right. Look for chance, the clock, the order of a set, a race\n"
        "between threads, or memory that is read before it is set.\n\n";
  }
  if (!last.expected.value && last.expected.source != Expected::Source::formula)
    return text.substr(0, text.size() - 1);
  return text + how_to_explain(call, last.input);
}

ExitCode run_stress(const Call& call) {
  constexpr double usual_seconds = 60;
  effort_of(call, {});  // a bad option is refused before the compiler runs
  if (call.arguments.text("--to") == "icpc") throw Error("--to icpc is for generate");
  const std::vector<Case> given = given_cases(call);
  const auto command = call.arguments.text("--command");
  if (call.arguments.operands.size() != (command ? 0 : 1))
    throw Error("stress takes either one file with a solution, or --command 'CMD'");
  const Tested tested(call, command ? *command : call.arguments.operands[0], command.has_value());
  const auto folder = call.arguments.text("--out");
  if (folder) make_folder(*folder);
  const Contest& contest = *call.entry->contest;
  const Contest::Setup setup = setup_of(call);
  const Effort effort = effort_of(call, usual_seconds);
  HuntResult result = hunt_for(call, *tested.subject, setup, effort, given);
  std::vector<Trial*> reported;
  for (Trial& trial : result.failure ? std::span(result.failure->trials) : std::span<Trial>())
    reported.push_back(&trial);
  contest.confirm(reported);
  if (result.failure) {
    hint_at_a_count(call, tested, result, effort);
  } else if (const std::string shortfall = contest.shortfall(); !shortfall.empty()) {
    throw Error(fmt::format("no verdict after {}: {}", counted(result.cases, "case"), shortfall));
  } else if (result.cases == result.unjudged) {
    throw Error("no verdict, since the rules have answered no case that was run");
  }
  call.console.print(call.arguments.has("--json")
                         ? result_json(call, result, effort.seed, tested.feed)
                         : result_text(call, result, effort.seed, tested.feed));
  call.console.flush();
  const bool is_unstable = result.failure && result.failure->is_unstable;
  if (const std::uint64_t forgiven = result.unconfirmed - (is_unstable ? 1 : 0); forgiven > 0) {
    call.console.tell(
        fmt::format("note: {} failed once, but not when run again; the solution may be near "
                    "its limit of time or memory",
                    counted(forgiven, "case")));
  }
  if (!result.failure) return done;
  if (folder)
    call.console.tell("kept the case as " +
                      printable(keep_failure(call, *folder, *result.failure, tested.feed)));
  return check_failed;
}

}  // namespace

Verb stress_verb() {
  return {
      .name = "stress",
      .usage = "GAME (SOLUTION | --command 'CMD')",
      .summary = "find a small input that a solution gets wrong (it runs that code, in no sandbox)",
      .options = {{"--command", "CMD", "test that shell command, in place of a solution's file"},
                  {"--batch", "",
                   "give one run of a program many cases; it prints their answers in order"},
                  {"--multitest", "", "the same, with the number of cases on a first line"},
                  {"--input", "FILE", "start from this case"},
                  {"--time-limit", "S", "seconds for one case (default 2)"},
                  {"--out", "DIR", "keep the failure there"},
                  {"--cases", "N", "stop after that many cases"},
                  {"--seconds", "S", "stop after that long (default 60)"},
                  reference_option,
                  size_option,
                  seed_option,
                  to_option,
                  json_option},
      .takes = has_contest,
      .example = "zugzwang stress {0} solution.cpp",
      .run = run_stress};
}

}  // namespace zugzwang
