#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "kit/stress/contest.hpp"
#include "kit/stress/process.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {

enum class Verdict : std::uint8_t { passed, wrong, crash, timeout, state, unstable };

struct RunLimits {
  std::chrono::duration<double> time{2};
  std::uint64_t memory = std::uint64_t{1} << 30;
};

/// What a program did with one case.
struct Run {
  Verdict verdict = Verdict::passed;
  /// The start of a wrong one.
  std::string answer{};
  /// For a person: how it failed, and what it printed.
  std::string trouble{};
  /// Whether it ran out of time or memory, which earlier cases or a busy machine may have used up.
  bool ran_out = false;
};

/// The first of some trials that a program did not pass; or with the verdict `passed`, the last
/// that there was time for.
struct Miss {
  std::size_t index;
  Run run;
};

/// The program under test.
class Subject {
 public:
  Subject() = default;
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  /// Throws Error if the program fails for want of something that is not its own.
  virtual std::optional<Miss> run(std::span<const Trial> trials) = 0;
  /// How many trials are best run at once.
  [[nodiscard]] virtual std::size_t batch_size() const { return 1; }
  /// Whether one process lasts from run to run, until a restart.
  [[nodiscard]] virtual bool lasts() const { return false; }
  virtual void restart() {}

  /// Past this, a run may leave trials out, and needs a restart then.
  Deadline deadline = Deadline::max();
  /// Which trial of the last run took longest, and how long, where that can be told.
  std::optional<std::pair<std::size_t, std::chrono::duration<double>>> slowest;
};

class Submission;

/// A pasted solution, in a driver that runs many cases in one process. Throws Error if it does not
/// load. `note` hears of a check that cannot be made.
std::unique_ptr<Subject> solution_subject(const Submission& submission, const Contest& contest,
                                          const RunLimits& limits, const Writer& note);

/// How a whole program gets its cases on standard input.
struct Feed {
  /// `multitest` is a batch under a line with the number of its cases.
  enum class Grouping : std::uint8_t { single, batch, multitest };

  CaseForm form = CaseForm::list;
  Grouping grouping = Grouping::single;

  /// In whole lines.
  [[nodiscard]] std::string text(const Contest& contest, std::span<const Trial> trials) const;
};

/// A shell command that is run once for each case, or for each batch of them.
std::unique_ptr<Subject> command_subject(const std::string& command, const Contest& contest,
                                         Feed feed, const RunLimits& limits);
/// The same for a submission that is a whole program.
std::unique_ptr<Subject> program_subject(const Submission& submission, const Contest& contest,
                                         Feed feed, const RunLimits& limits);

/// The end of a log, to follow a sentence.
std::string quoted_log(std::string_view log);

/// The run of a process that did not answer, with the end of that log.
Run failed_run(const Process& process, Process::Event event, const RunLimits& limits,
               std::string_view log);

}  // namespace zugzwang
