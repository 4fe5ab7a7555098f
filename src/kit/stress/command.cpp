#include <fmt/format.h>

#include <algorithm>

#include "kit/stress/answers.hpp"
#include "kit/stress/subject.hpp"
#include "kit/stress/submission.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// How it starts, and the submission that it is, unless it is the user's own command.
struct Program {
  Process::Launch launch;
  const Submission* submission;
};

class CommandSubject : public Subject {
 public:
  CommandSubject(Program program, const Contest& contest, Feed feed, const RunLimits& limits)
      : program_(std::move(program)), contest_(contest), feed_(feed), limits_(limits) {}

  std::optional<Miss> run(std::span<const Trial> trials) override {
    for (std::size_t at = 0; at < trials.size(); ++at) {
      const Deadline start = Deadline::clock::now();
      Run run = output_for(trials.subspan(at, 1));
      slowest = {at, Deadline::clock::now() - start};
      if (run.verdict == Verdict::passed)
        run = answered_run(last_answer(run.answer, trials[at].expected), trials[at]);
      if (run.verdict != Verdict::passed) return Miss{at, run};
    }
    return {};
  }

 protected:
  /// One run of the command. If it ends well, all of its output is the answer.
  Run output_for(std::span<const Trial> trials) {
    Process::Launch launch = program_.launch;
    launch.memory = limits_.memory;
    launch.input = feed_.text(contest_, trials);
    std::size_t answer_bytes = 0;
    for (const Trial& trial : trials) answer_bytes += trial.expected.text.size();
    Process process(launch);
    const Process::Event event = process.exchange("", deadline_in(limits_.time), answer_bytes);
    const bool is_first = !std::exchange(ran_, true);
    const bool has_exited = event == Process::Event::exited;
    const bool ended_well = has_exited && process.status() == 0;
    // An error in a thread leaves the exit code at 0, and only the log tells of it.
    const bool is_silent = answer_bytes > 0 && process.reply().empty() && !process.log().empty();
    if (ended_well && !is_silent) return {Verdict::passed, process.reply()};
    if (has_exited) refuse_if_it_lacks_something(process, is_first);
    const Submission* const submission = program_.submission;
    const std::string log =
        submission != nullptr ? submission->gist_of(process.log()) : process.log();
    if (ended_well)
      return {Verdict::wrong, "", "It printed only to standard error:" + quoted_log(log)};
    return failed_run(process, event, limits_, log);
  }

  [[nodiscard]] const RunLimits& limits() const { return limits_; }
  [[nodiscard]] const Contest& contest() const { return contest_; }

 private:
  void refuse_if_it_lacks_something(const Process& process, bool is_first) const {
    constexpr int not_executable = 126;
    constexpr int not_found = 127;
    if (const Submission* const submission = program_.submission) {
      submission->refuse_if_it_lacks_something(process.log());
      return;
    }
    const auto refuse = [&](std::string_view fails) {
      throw Error(fmt::format("the command {} {}:\n{}", in_quotes(program_.launch.arguments.back()),
                              fails, trimmed(process.log(), "\n")));
    };
    if (is_first && (process.status() == not_found || process.status() == not_executable))
      refuse("could not start");
    for (const Language& language : languages()) {
      const std::string_view cause = lack_in(language, process.log(), "");
      if (!cause.empty()) refuse(fmt::format("cannot be judged; {}", cause));
    }
  }

  Program program_;
  const Contest& contest_;
  Feed feed_;
  RunLimits limits_;
  bool ran_ = false;
};

/// The command may hold its output back until it ends, so only shorter runs tell where it failed.
class BatchSubject final : public CommandSubject {
 public:
  using CommandSubject::CommandSubject;

  std::optional<Miss> run(std::span<const Trial> trials) override {
    const Deadline start = Deadline::clock::now();
    std::optional<Miss> miss = first_miss(trials);
    if (!miss) adapt(trials.size(), Deadline::clock::now() - start);
    if (trials.size() > 1) slowest.reset();
    return miss;
  }

  [[nodiscard]] std::size_t batch_size() const override { return size_; }

 private:
  using Seconds = std::chrono::duration<double>;

  /// A miss at `trials.size()` is one at no known case.
  std::optional<Miss> run_once(std::span<const Trial> trials) {
    if (trials.size() == 1) return CommandSubject::run(trials);
    const Run run = output_for(trials);
    // One that is wrong already has printed no line.
    if (run.verdict != Verdict::passed && run.verdict != Verdict::wrong)
      return Miss{trials.size(), run};
    // As on a judge, one line may hold the tokens of several cases.
    if (trials[0].expected.is_whole_output && !contest().facts.has_several_answers) {
      const std::string all =
          joined(trials, "\n", [](const Trial& trial) { return trial.expected.text; });
      if (is_right(run.answer, {all})) return {};
    }
    std::optional<Miss> miss;
    std::string_view rest = run.answer;
    for (std::size_t at = 0; at < trials.size() && !miss; ++at) {
      Run answer = answered_run(pop_answer(rest, trials[at].expected), trials[at]);
      if (answer.verdict != Verdict::passed) miss = Miss{at, std::move(answer)};
    }
    if (!miss && filled_lines(rest) == 0) return {};
    // Where lines are missing or added, the first that differs may be another case's.
    const std::size_t lines = filled_lines(run.answer);
    std::size_t right_lines = 0;
    for (const Trial& trial : trials) right_lines += filled_lines(trial.expected.text);
    if (miss && lines == right_lines) return miss;
    return Miss{trials.size(),
                {Verdict::wrong, "",
                 fmt::format("{} for {}", counted(lines, "line"), counted(trials.size(), "case"))}};
  }

  /// As many of the first as one file may hold. Nobody knows where the answer of a case that is not
  /// judged would end, so that stands alone.
  [[nodiscard]] std::span<const Trial> one_file(std::span<const Trial> trials) const {
    const FileLimits file_limits = contest().facts.tests.value_or(FileLimits{INT64_MAX});
    FileRoom room(file_limits);
    const auto end = std::ranges::find_if_not(trials, [&](const Trial& trial) {
      return trial.expected.is_judged && room.add(trial.input.rows).empty();
    });
    return trials.first(std::max<std::size_t>(end - trials.begin(), 1));
  }

  std::optional<Miss> first_miss(std::span<const Trial> trials) {
    // The limits are those of one case, so a batch that passes them is run in halves.
    std::size_t most = trials.size();
    for (std::size_t first = 0; first < trials.size();) {
      const auto part = one_file(trials.subspan(first, std::min(most, trials.size() - first)));
      std::optional<Miss> miss = run_once(part);
      if (!miss) {
        first += part.size();
      } else if (miss->index == part.size() && miss->run.ran_out) {
        most = (part.size() + 1) / 2;
      } else {
        if (miss->index == part.size()) miss = locate(part, std::move(miss->run));
        miss->index += first;
        return miss;
      }
    }
    return {};
  }

  /// Finds the shortest start of these trials that fails.
  Miss locate(std::span<const Trial> trials, Run failure) {
    for (std::size_t passes = 0; passes + 1 < trials.size();) {
      const auto start = trials.first((passes + trials.size()) / 2);
      std::optional<Miss> miss = run_once(start);
      if (miss && miss->index < start.size()) return *miss;
      if (miss) {
        trials = start;
        failure = std::move(miss->run);
      } else {
        passes = start.size();
      }
    }
    if (failure.verdict == Verdict::wrong && !contest().facts.tests && !run_once(trials.last(1))) {
      throw Error(
          fmt::format("with --batch or --multitest, the program must read all its cases, and print "
                      "each answer on its own line or lines, and nothing else; it printed {}",
                      failure.trouble));
    }
    return {trials.size() - 1, failure};
  }

  /// A batch should take a small part of the time limit, but far more than starting the command.
  void adapt(std::size_t size, Seconds spent) {
    constexpr std::size_t most = 4096;
    quickest_ = std::min(quickest_, spent);
    if (spent > std::max(limits().time / 2, 2 * quickest_)) {
      size_ = std::max<std::size_t>(size / 2, 1);
    } else if (size >= size_ && spent < std::max(limits().time / 4, 1.5 * quickest_)) {
      size_ = std::min(2 * size_, most);
    }
  }

  std::size_t size_ = 1;
  Seconds quickest_ = Seconds::max();
};

std::unique_ptr<Subject> subject_running(Program program, const Contest& contest, Feed feed,
                                         const RunLimits& limits) {
  if (feed.grouping == Feed::Grouping::single)
    return std::make_unique<CommandSubject>(std::move(program), contest, feed, limits);
  return std::make_unique<BatchSubject>(std::move(program), contest, feed, limits);
}

}  // namespace

std::string Feed::text(const Contest& contest, std::span<const Trial> trials) const {
  std::string lines = grouping == Grouping::multitest ? std::to_string(trials.size()) + '\n' : "";
  for (const Trial& trial : trials) lines += contest.text(trial.input, form) + '\n';
  return lines;
}

std::unique_ptr<Subject> command_subject(const std::string& command, const Contest& contest,
                                         Feed feed, const RunLimits& limits) {
  return subject_running({{{"/bin/sh", "-c", command}}, nullptr}, contest, feed, limits);
}

std::unique_ptr<Subject> program_subject(const Submission& submission, const Contest& contest,
                                         Feed feed, const RunLimits& limits) {
  return subject_running({submission.launch(submission.recipe.run), &submission}, contest, feed,
                         limits);
}

}  // namespace zugzwang
