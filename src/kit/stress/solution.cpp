#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "kit/stress/answers.hpp"
#include "kit/stress/languages.hpp"
#include "kit/stress/subject.hpp"
#include "kit/stress/submission.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// As drivers/driver.h describes.
std::string packed(const Contest& contest, const Case& input) {
  std::vector<std::int64_t> words = contest.argument_words(input);
  words.insert(words.begin(), std::ssize(words));
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]};
}

/// The word that a program would print for what a method has returned as true or false. In C any
/// number stands for those.
std::string word_for(std::string_view reply, const Expected& expected) {
  const auto number = to_number<std::int64_t>(reply);
  const std::string word = number ? (*number != 0 ? "true" : "false") : lower_case(reply);
  if (word != "true" && word != "false") return std::string(reply);
  return expected.words == nullptr ? word : expected.words[word == "true" ? 0 : 1];
}

/// driver.h describes a reply.
Run returned_run(std::string reply, const Trial& trial) {
  const Expected& expected = trial.expected;
  std::ranges::replace(reply, '\r', '\n');
  const bool is_boolean = expected.is_boolean();
  if (reply.ends_with("\t0") || reply.ends_with("\t1"))
    reply = is_boolean ? reply.substr(reply.size() - 1) : reply.substr(0, reply.size() - 2);
  if (expected.is_list && reply.starts_with('[') && reply.ends_with(']')) {
    std::ranges::replace_if(reply, [](char c) { return c == ',' || c == '"'; }, ' ');
    const auto printed = [&](const std::string& item) {
      return expected.words != nullptr ? word_for(item, expected) : item;
    };
    return answered_run(joined(tokens_of(reply.substr(1, reply.size() - 2)), " ", printed), trial);
  }
  const bool is_string = reply.size() >= 2 && reply.starts_with('"');
  const bool may_be_string = expected.is_string || (is_boolean && expected.has_own_words);
  if (expected.is_judged && (is_string ? !may_be_string : expected.is_string || expected.is_list))
    return wrong_run(reply, trial);
  if (is_string) return answered_run(std::string_view(reply).substr(1, reply.size() - 2), trial);
  return answered_run(is_boolean ? word_for(reply, expected) : reply, trial);
}

/// One of a submission's programs, which answers case after case.
class Server {
 public:
  Server(const Submission& submission, const Contest& contest, std::string_view script,
         std::uint64_t memory)
      : submission_(submission), contest_(contest), launch_(submission.launch(script)) {
    launch_.memory = memory;
    launch_.side_channel = true;
  }

  /// Starting a runtime is not part of a case's time.
  Run start(RunLimits limits) {
    process_.emplace(launch_);
    limits.time += std::chrono::seconds(5);
    return exchange("", limits, 0);
  }

  /// Of the trial at that place. With the first it sends them all, so that a quick solution need
  /// not wait for each; one that is left before its last must be stopped.
  Run run(std::span<const Trial> trials, std::size_t at, const RunLimits& limits) {
    if (Run started = process_ ? Run() : start(limits); started.verdict != Verdict::passed) {
      started.ran_out = true;  // it has loaded before, so the machine is the likelier cause
      return started;
    }
    std::string all;
    for (const Trial& trial : trials.first(at == 0 ? trials.size() : 0))
      all += packed(contest_, trial.input);
    const Deadline start = Deadline::clock::now();
    Run result = exchange(all, limits, trials[at].expected.text.size());
    last_time = Deadline::clock::now() - start;
    return result.verdict == Verdict::passed ? returned_run(std::move(result.answer), trials[at])
                                             : result;
  }

  void stop() { process_.reset(); }
  /// Of the last run that gave no answer.
  [[nodiscard]] const std::string& log() const { return log_; }

  std::chrono::duration<double> last_time{};

 private:
  Run exchange(std::string_view input, const RunLimits& limits, std::size_t answer_bytes) {
    Process& process = process_.value();
    const Process::Event event = process.exchange(input, deadline_in(limits.time), answer_bytes);
    if (event == Process::Event::line)
      return {Verdict::passed, std::string(trimmed(process.reply(), "\n"))};
    log_ = process.log();
    Run failure = failed_run(process, event, limits, submission_.gist_of(log_));
    stop();
    return failure;
  }

  const Submission& submission_;
  const Contest& contest_;
  Process::Launch launch_;
  std::optional<Process> process_;
  std::string log_;
};

class SolutionSubject final : public Subject {
 public:
  SolutionSubject(const Submission& submission, const Contest& contest, const RunLimits& limits,
                  const Writer& note)
      : limits_(limits),
        submission_(submission),
        plain_(submission_, contest, submission_.recipe.run, limits.memory) {
    if (const Run start = plain_.start(limits); start.verdict != Verdict::passed)
      submission_.refuse("does not load", plain_.log().empty() ? start.trouble : plain_.log());
    if (submission_.has_checking_program) {
      checking_.emplace(submission_, contest, submission_.recipe.checking_run, 2 * limits.memory);
      if (checking_->start(limits).verdict != Verdict::passed) checking_.reset();
    }
    if (!checking_ && !submission_.recipe.checking_build.empty())
      note("the sanitizers do not work here, so a read out of bounds may go unseen");
  }

  std::optional<Miss> run(std::span<const Trial> trials) override {
    const Deadline start = Deadline::clock::now();
    std::optional<Miss> miss = run_plain(trials);
    if (checking_) miss = run_checking(trials.first(miss ? miss->index + 1 : trials.size()), miss);
    if (miss && miss->index + 1 < trials.size()) restart();
    if (miss && miss->index + 1 == trials.size() && miss->run.verdict == Verdict::passed)
      miss.reset();
    // A round trip takes some tens of microseconds, which only a quick solution would notice.
    constexpr std::size_t most = 128;
    const bool is_quick = Deadline::clock::now() - start < std::chrono::milliseconds(5);
    batch_size_ = std::clamp<std::size_t>(is_quick ? 2 * batch_size_ : trials.size() / 4, 1, most);
    return miss;
  }

  [[nodiscard]] std::size_t batch_size() const override { return batch_size_; }
  [[nodiscard]] bool lasts() const override { return true; }

  void restart() override {
    plain_.stop();
    if (checking_) checking_->stop();
  }

 private:
  std::optional<Miss> run_plain(std::span<const Trial> trials) {
    slowest.reset();
    for (std::size_t at = 0; at < trials.size(); ++at) {
      Run run = plain_.run(trials, at, limits_);
      if (!slowest || plain_.last_time > slowest->second) slowest = {at, plain_.last_time};
      if (run.verdict == Verdict::crash) submission_.refuse_if_it_lacks_something(plain_.log());
      if (run.verdict != Verdict::passed || has_passed(deadline)) return Miss{at, std::move(run)};
    }
    return {};
  }

  /// The plain program has passed them all, unless it has missed the last.
  std::optional<Miss> run_checking(std::span<const Trial> trials, const std::optional<Miss>& miss) {
    for (std::size_t at = 0, first = 0; at < trials.size(); ++at) {
      const Run plain = miss && at == miss->index ? miss->run : Run();
      // Undefined behaviour may be what made it hang, and then that shows soon.
      RunLimits patient = limits_;
      patient.time *= plain.verdict == Verdict::timeout ? 0.25 : 4;
      const Run checked = checking_->run(trials.subspan(first), at - first, patient);
      Run run = run_of_both(plain, checked);
      if (run.verdict != Verdict::passed || has_passed(deadline)) return Miss{at, std::move(run)};
      if (checked.verdict != Verdict::passed) first = at + 1;  // a new process gets the rest
    }
    return miss;
  }

  [[nodiscard]] Run run_of_both(const Run& plain, Run checked) const {
    // Sanitizers take time, memory and stack that the solution would have had.
    const bool is_own_crash =
        checked.verdict == Verdict::crash && !checked.ran_out &&
        first_match(submission_.language.report, checking_->log()) &&
        (plain.verdict == Verdict::crash || !first_match("stack-overflow", checking_->log()));
    if (is_own_crash) return checked;
    if (plain.verdict != Verdict::passed || checked.verdict != Verdict::wrong) return plain;
    checked.trouble =
        "Only under the sanitizers, as in the contest; it may read memory that it never set.";
    return checked;
  }

  RunLimits limits_;
  const Submission& submission_;
  std::size_t batch_size_ = 1;
  Server plain_;
  std::optional<Server> checking_;
};

}  // namespace

std::unique_ptr<Subject> solution_subject(const Submission& submission, const Contest& contest,
                                          const RunLimits& limits, const Writer& note) {
  return std::make_unique<SolutionSubject>(submission, contest, limits, note);
}

}  // namespace zugzwang
