#include "kit/verbs/tested.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "kit/stress/answers.hpp"
#include "kit/verbs/cases.hpp"

namespace zugzwang {
namespace {

/// All that a reference prints is taken for its answer, so all of it must be right.
class WholeOutput final : public Subject {
 public:
  explicit WholeOutput(Subject& subject) : subject_(subject) {}

  std::optional<Miss> run(std::span<const Trial> trials) override {
    std::vector<Trial> whole(trials.begin(), trials.end());
    for (Trial& trial : whole) trial.expected.is_whole_output = true;
    subject_.deadline = deadline;
    std::optional<Miss> miss = subject_.run(whole);
    subject_.deadline = Deadline::max();
    return miss;
  }
  [[nodiscard]] std::size_t batch_size() const override { return subject_.batch_size(); }
  [[nodiscard]] bool lasts() const override { return subject_.lasts(); }
  void restart() override { subject_.restart(); }

 private:
  Subject& subject_;
};

[[noreturn]] void refuse_reference(const Contest& contest, const Trial& trial, const Run& run) {
  const std::string what =
      run.verdict == Verdict::wrong && trial.expected.source != Expected::Source::reference
          ? fmt::format("It gives {}, and the right answer is {}.", in_quotes(run.answer),
                        in_quotes(trial.expected.text))
          : run.trouble;
  throw Error(fmt::format("the reference fails on the case {}. {}",
                          in_quotes(contest.text(trial.input, CaseForm::list)), what));
}

void check_reference(const Call& call, Subject& reference) {
  const Contest& contest = *call.entry->contest;
  Effort effort = effort_of(call, {});
  effort.most_cases = UINT64_MAX;
  effort.deadline = deadline_in(std::chrono::duration<double>(
      std::clamp(call.arguments.seconds("--seconds").value_or(8) / 2, 1.0, 4.0)));
  WholeOutput whole(reference);
  std::optional<Failure> failure =
      hunt_for(call, whole, {.settings = call.settings, .needs_answers = true}, effort).failure;
  if (!failure) return;
  Trial* const last = &failure->trials.back();
  contest.confirm({&last, 1});
  refuse_reference(contest, *last, failure->run);
}

std::string answer_of_reference(const Contest& contest, Subject& reference, Trial trial) {
  std::optional<std::string> answer;
  trial.expected.is_judged = trial.expected.is_whole_output = true;
  trial.expected.accepts = [&](std::string_view output) {
    if (!answer) answer = replace_matches("[ \t\r]+$", output, "");
    return !output.empty() || trial.expected.is_list || trial.expected.is_string;
  };
  if (const std::optional<Miss> miss = reference.run({&trial, 1}))
    refuse_reference(contest, trial, miss->run);
  return answer.value();
}

}  // namespace

Tested::Tested(const Call& call, const std::string& path_or_command, bool is_command,
               double times_as_long)
    : feed(feed_of(call)), call_(call) {
  if (const auto seconds = call.arguments.seconds("--time-limit"))
    limits_.time = std::chrono::duration<double>(*seconds);
  limits_.time *= times_as_long;
  if (call.settings.max_memory != 0) limits_.memory = call.settings.max_memory;
  if (is_command) {
    command_ = path_or_command;
    subject = whole_program(feed);
    return;
  }
  const std::vector<SolutionCode> readings =
      read_solution(path_or_command, call.entry->contest->facts.signature);
  for (const SolutionCode& reading : readings) {
    try {
      load(reading);
      return;
    } catch (const Error&) {
      if (&reading == &readings.back()) throw;
    }
  }
}

void Tested::load(const SolutionCode& code) {
  const Contest& contest = *call_.entry->contest;
  submission_.emplace(code, contest.facts.signature, limits_.memory);
  if (submission_->method.empty()) {
    feed.form = form_of(call_, CaseForm::contest);
    subject = whole_program(feed);
    return;
  }
  if (call_.arguments.has("--batch") || call_.arguments.has("--multitest")) {
    throw Error(fmt::format(
        "--batch and --multitest are for a whole program or --command, but {} defines {}",
        printable(submission_->path), submission_->method));
  }
  subject = solution_subject(*submission_, contest, limits_, [this](std::string_view note) {
    call_.console.tell(fmt::format("note: {}", note));
  });
}

std::unique_ptr<Subject> Tested::whole_program(Feed its_feed) const {
  const Contest& contest = *call_.entry->contest;
  return submission_ ? program_subject(*submission_, contest, its_feed, limits_)
                     : command_subject(command_, contest, its_feed, limits_);
}

std::unique_ptr<Subject> Tested::with_a_count_of_cases() const {
  if (feed.grouping == Feed::Grouping::multitest || (submission_ && !submission_->method.empty()))
    return nullptr;
  return whole_program({feed.form, Feed::Grouping::multitest});
}

HuntResult hunt_for(const Call& call, Subject& subject, Contest::Setup setup, const Effort& effort,
                    const std::vector<Case>& given) {
  setup.deadline = effort.deadline;
  call.entry->contest->prepare(std::move(setup));
  return hunt(*call.entry->contest, subject, given, effort,
              [&](std::uint64_t cases) { call.console.progress(cases, "cases"); });
}

Contest::Setup setup_of(const Call& call) {
  constexpr double times_as_long = 3;  // a reference may be a plain and slow solution
  const auto path = call.arguments.text("--reference");
  if (!path) return {call.settings};
  const auto reference = std::make_shared<Tested>(call, *path, false, times_as_long);
  check_reference(call, *reference->subject);
  return {.settings = call.settings,
          .reference = [reference, &contest = *call.entry->contest](const Case& input,
                                                                    const Expected& like) {
            return answer_of_reference(contest, *reference->subject, {input, like});
          }};
}

}  // namespace zugzwang
