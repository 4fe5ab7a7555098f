#include "kit/stress/judge.hpp"

#include <algorithm>
#include <utility>

namespace zugzwang {

std::optional<Failure> Judge::first_failure(std::span<const Trial> trials, Deadline deadline) {
  constexpr std::size_t heaviest_history = 2 << 20;  // about 8 MB
  while (!trials.empty()) {
    subject_.deadline = deadline;
    const std::optional<Miss> miss = subject_.run(trials);
    subject_.deadline = Deadline::max();
    const std::size_t count = miss ? miss->index + 1 : trials.size();
    counts.cases += count;
    for (const Trial& trial : trials.first(count)) {
      if (trial.expected.is_judged)
        counts.largest_judged = std::max(counts.largest_judged, trial.expected.size);
      counts.unjudged += trial.expected.is_judged ? 0 : 1;
    }
    if (miss || subject_.lasts()) {
      for (const Trial& trial : trials.first(count))
        history_weight_ += history_.emplace_back(trial).weight();
    }
    trials = trials.subspan(count);
    if (miss && miss->run.verdict == Verdict::passed) {
      trials = {};
    } else if (miss) {
      if (auto failure = confirm(std::move(history_), miss->run)) return failure;
    }
    if (miss || history_weight_ > heaviest_history) restart();
  }
  return {};
}

std::optional<Failure> Judge::confirm(std::vector<Trial> history, const Run& run) {
  // A solution that fails at random would not do the same again and again.
  constexpr int repeats = 3;
  const std::vector<Trial> alone{history.back()};
  const auto unstable = [&](const Run& once) {
    ++unconfirmed;
    return Failure{alone, once, true};
  };
  if (const std::optional<Run> again = last_fails(alone)) {
    for (int same = 1; same < repeats && !again->ran_out; ++same) {
      if (!last_fails(alone)) return unstable(*again);
    }
    return Failure{alone, *again};
  }
  if (run.ran_out) {
    // Thousands of cases may leak more than the contest's hundred would.
    if (run.verdict != Verdict::crash || history.size() == 1) ++unconfirmed;
    return {};
  }
  if (history.size() > 1 && state_shows(history)) {
    Failure failure{std::move(history), run};
    drop_needless_cases(failure);
    int same = 0;
    while (same < repeats && state_shows(failure.trials) && !last_fails(alone)) ++same;
    if (same == repeats) return failure;
  }
  return unstable(run);
}

std::optional<Run> Judge::last_fails(std::span<const Trial> trials) {
  restart();
  std::optional<Miss> miss = subject_.run(trials);
  if (!miss || miss->index + 1 < trials.size()) return {};
  return std::move(miss->run);
}

std::optional<Run> Judge::state_shows(std::span<const Trial> trials) {
  std::optional<Run> run = last_fails(trials);
  return run && run->ran_out ? std::nullopt : run;
}

// Halves first, then quarters, down to single cases: so one culprit among n takes 2 log n runs.
void Judge::drop_needless_cases(Failure& failure) {
  const Deadline deadline = deadline_in(std::chrono::seconds(20));
  std::vector<Trial>& trials = failure.trials;
  for (auto length = std::ssize(trials) - 1; length > 1;) {
    length = (length + 1) / 2;
    for (std::ptrdiff_t first = 0; first + 1 < std::ssize(trials) && !has_passed(deadline);) {
      std::vector<Trial> fewer(trials.begin(), trials.begin() + first);
      fewer.insert(fewer.end(), trials.begin() + std::min(first + length, std::ssize(trials) - 1),
                   trials.end());
      if (auto run = fewer.size() > 1 ? state_shows(fewer) : std::nullopt) {
        failure = {std::move(fewer), std::move(*run)};
      } else {
        first += length;
      }
    }
  }
}

Failure Judge::shrunk(Failure failure, Deadline deadline) {
  if (failure.is_unstable) return failure;
  for (std::size_t at = failure.trials.size(); at-- > 0;) {
    while (simplify_case(failure, at, deadline)) {
    }
  }
  return failure;
}

bool Judge::simplify_case(Failure& failure, std::size_t at, Deadline deadline) {
  bool is_simpler = false;
  const Case before = failure.trials[at].input;
  until_enough([&] {
    contest_.simplify(before, [&](const Case& input) {
      if (has_passed(deadline)) throw Enough{};
      if (!contest_.unfairness(input).empty()) return;
      std::vector<Trial> trials = failure.trials;
      trials[at] = Trial(contest_, input);
      if (!trials[at].expected.is_judged && failure.trials[at].expected.is_judged) return;
      const bool is_alone = trials.size() == 1;
      // Most simpler cases pass, and a process that is running tells that sooner than a fresh one.
      const bool may_ask_first =
          is_alone && subject_.lasts() && failure.run.verdict != Verdict::timeout;
      if (may_ask_first && !subject_.run(trials)) return;
      std::optional<Run> run = is_alone ? last_fails(trials) : state_shows(trials);
      if (!run || run->verdict != failure.run.verdict) return;
      if (!is_alone && last_fails(std::span(trials).last(1))) return;
      failure = {std::move(trials), std::move(*run)};
      is_simpler = true;
      throw Enough{};
    });
  });
  return is_simpler;
}

void Judge::restart() {
  subject_.restart();
  history_.clear();
  history_weight_ = 0;
}

}  // namespace zugzwang
