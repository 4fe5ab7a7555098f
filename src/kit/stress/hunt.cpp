// A quick solution gets every case in the contest's order, smallest first. A slow one would never
// reach the large ones that way. So whenever it falls behind, it gets only the key cases, and
// further passes spread what time is left evenly over the others. After a very slow case some
// key cases wait too, so that the sizes soon grow to one that shows a timeout.
//
// After the first pass come the cases that depend on the solution's speed: all of a small range if
// it is quick enough, and changes of the cases on which it was slowest. A pass does not count
// those, so that its report is the same on any machine.

#include "kit/stress/hunt.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace zugzwang {
namespace {

using Seconds = std::chrono::duration<double>;

class Hunt {
 public:
  Hunt(const Contest& contest, Subject& subject, const Effort& effort,
       const std::function<void(std::uint64_t)>& on_case)
      : contest_(contest),
        subject_(subject),
        effort_(effort),
        on_case_(on_case),
        judge_(contest, subject),
        allowed_(effort.deadline - Deadline::clock::now()) {}

  HuntResult run(const std::vector<Case>& given) {
    bool is_complete = false;
    until_enough([&] {
      for (const Case& input : given) add(input);
      for (const Case& input : contest_.own_cases()) add(input);
      pass([this](bool is_key_case) {
        return is_key_case ? key_cases_to_skip_-- <= 0 : keeps_pace();
      });
      if (untried_ == 0) uncounted([this] { sweep(); });
      uncounted([this] { climb(); });
      while (untried_ > 0) {
        const double affordable = Seconds(effort_.deadline - Deadline::clock::now()) / pace();
        const auto stride = static_cast<std::uint64_t>(
            std::ceil(static_cast<double>(untried_) / std::max(affordable, 1.0)));
        pass([stride, seen = std::uint64_t{0}](bool is_key_case) mutable {
          return is_key_case || seen++ % stride == 0;
        });
      }
      is_complete = true;
    });
    if (!is_complete && !result_.failure) until_enough([&] { flush(); });
    result_.cut_short = !is_complete && !result_.failure;
    static_cast<CaseCounts&>(result_) = judge_.counts;
    result_.unconfirmed = judge_.unconfirmed;
    if (result_.failure) {
      // Shrinking may go on for only so long past the time that was allowed.
      const Deadline latest =
          std::max(effort_.deadline, Deadline::clock::now()) + std::chrono::seconds(5);
      const Deadline deadline = std::min(deadline_in(time_to_shrink(*result_.failure)), latest);
      result_.failure = judge_.shrunk(std::move(*result_.failure), deadline);
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] Seconds pace() const {
    return spent_ / std::max<std::uint64_t>(judge_.counts.cases, 1);
  }

  /// Enough for a hundred simpler cases, within what a person would wait. One who allows a long
  /// search will also wait longer for this.
  [[nodiscard]] Seconds time_to_shrink(const Failure& failure) const {
    const Seconds shortest(4), longest(12);
    // A run of several cases starts the solution anew for each try.
    if (failure.trials.size() > 1) return std::max(longest, allowed_ / 15);
    // The sizes have grown to the first that is too slow, so there is little to gain.
    if (failure.run.verdict == Verdict::timeout) return std::max(shortest / 2, allowed_ / 30);
    return std::max(std::clamp(100 * pace(), shortest, longest), allowed_ / 15);
  }

  /// A contest has about 20,000 cases, so at this pace they take a third of the time. The grace
  /// keeps the order of a quick solution's cases the same on a busy machine. What the small cases
  /// have saved is not spent on slow ones.
  [[nodiscard]] bool keeps_pace() const {
    const Seconds grace = allowed_ / 30;
    return spent_on_slow_ <= grace && spent_ <= grace + allowed_ / 60'000 * judge_.counts.cases;
  }

  /// Goes through the contest's cases, and runs those that are untried and `wanted`.
  void pass(const std::function<bool(bool is_key_case)>& wanted) {
    untried_ = 0;
    Random random(effort_.seed);
    std::size_t number = 0;
    contest_.search(effort_.size, random, [&](const Case& input, bool is_key_case) {
      if (!contest_.unfairness(input).empty()) return;
      if (++number > tried_.size()) tried_.push_back(false);
      if (!tried_[number - 1] && wanted(is_key_case)) {
        tried_[number - 1] = true;
        add(input);
        return;
      }
      untried_ += tried_[number - 1] ? 0 : 1;
      stop_if_late();
    });
    flush();
  }

  void uncounted(const std::function<void()>& run_cases) {
    const CaseCounts counts = judge_.counts;
    const Seconds spent = spent_;
    until_enough(run_cases);
    if (!result_.failure) flush();
    if (result_.failure) throw Enough{};
    judge_.counts = counts;
    spent_ = spent;
  }

  /// It soon gives up if it would take over a twelfth of the time.
  void sweep() {
    const Deadline start = Deadline::clock::now();
    const Seconds most = allowed_ / 12;
    contest_.sweep(effort_.size, [&](const Case& input, double done) {
      const Seconds taken = Deadline::clock::now() - start;
      if (taken > most * (done + 1.0 / 32)) throw Enough{};
      add(input);
    });
  }

  /// Changes a case for as long as that makes the solution slower.
  void climb() {
    constexpr int most_tries = 12;
    constexpr double real_gain = 1.15;  // two runs of one case differ by less
    const Deadline end = deadline_in(allowed_ / 3);
    std::pair<Seconds, Case> best;
    // A case may have been slow only for a table that the solution builds once.
    for (const auto& [time, input] : std::exchange(slow_cases_, {})) {
      if (const Seconds again = time_of(input); is_slow(again, input) && again > best.first)
        best = {again, input};
      if (best.first > time / 2) break;
    }
    Random random(effort_.seed);
    for (int tries = 0; best.first > Seconds() && tries < most_tries && !has_passed(end); ++tries) {
      std::optional<Case> next = contest_.changed(best.second, effort_.size, random);
      if (!next || *next == best.second) continue;
      const Seconds time = time_of(*next);
      if (time > real_gain * best.first) tries = -1;
      if (time > best.first) best = {time, std::move(*next)};
    }
  }

  Seconds time_of(const Case& input) {
    add(input);
    flush();
    return subject_.slowest ? subject_.slowest->second : Seconds();
  }

  /// Whether that is far more than it takes to start the solution and to read the case.
  [[nodiscard]] bool is_slow(Seconds time, const Case& input) const {
    return time > 2 * quickest_ + Seconds(2e-3 + 5e-6 * static_cast<double>(weight_of(input.rows)));
  }

  void note_slowest_case() {
    constexpr std::size_t most_kept = 4;
    if (!subject_.slowest || subject_.slowest->first >= waiting_.size()) return;
    const auto [at, time] = *subject_.slowest;
    quickest_ = std::min(quickest_, time);
    if (is_slow(time, waiting_[at].input)) slow_cases_.emplace(time, waiting_[at].input);
    if (slow_cases_.size() > most_kept) slow_cases_.erase(std::prev(slow_cases_.end()));
  }

  void stop_if_late() {
    const std::uint64_t cases = judge_.counts.cases + waiting_.size();
    if (cases >= effort_.most_cases || (cases > 0 && has_passed(effort_.deadline))) throw Enough{};
  }

  void add(const Case& input) {
    // A process that lasts gains nothing from a batch of large cases.
    const std::size_t heaviest_batch = subject_.lasts() ? 1 << 12 : 1 << 20;
    stop_if_late();
    // Large cases take a while to find, and a batch should not wait for many of them.
    if (waiting_.empty()) due_ = deadline_in(std::chrono::seconds(1));
    waiting_weight_ += waiting_.emplace_back(contest_, input).weight();
    if (waiting_.size() >= subject_.batch_size() || waiting_weight_ > heaviest_batch ||
        has_passed(due_)) {
      flush();
    }
  }

  /// Under the usual minute, a case is slow from 10 ms, and very slow from 0.2 s.
  void note_if_slow(Seconds taken) {
    const Seconds each = taken / waiting_.size();
    if (each > allowed_ / 6000) spent_on_slow_ += taken;
    if (each <= allowed_ / 300) return;
    // A size has two key cases. Where the time grows slowly, every other size is enough.
    key_cases_to_skip_ = each < 2 * slowest_ ? 3 : 1;
    slowest_ = std::max(slowest_, each);
  }

  void flush() {
    if (waiting_.empty()) return;
    const Deadline start = Deadline::clock::now();
    result_.failure = judge_.first_failure(waiting_, effort_.deadline);
    const Seconds taken = Deadline::clock::now() - start;
    spent_ += taken;
    note_if_slow(taken);
    note_slowest_case();
    waiting_.clear();
    waiting_weight_ = 0;
    on_case_(judge_.counts.cases);
    if (result_.failure) throw Enough{};
  }

  const Contest& contest_;
  Subject& subject_;
  const Effort& effort_;
  const std::function<void(std::uint64_t)>& on_case_;
  Judge judge_;
  HuntResult result_;

  Seconds allowed_;
  /// By the subject.
  Seconds spent_{};
  Seconds spent_on_slow_{};
  Seconds slowest_{};
  Seconds quickest_ = Seconds::max();
  std::map<Seconds, Case, std::greater<>> slow_cases_;
  std::int64_t key_cases_to_skip_ = 0;
  /// For each of the contest's cases, which come in the same order in every pass.
  std::vector<bool> tried_;
  std::uint64_t untried_ = 0;

  std::vector<Trial> waiting_;
  std::size_t waiting_weight_ = 0;
  Deadline due_;
};

}  // namespace

HuntResult hunt(const Contest& contest, Subject& subject, const std::vector<Case>& given,
                const Effort& effort, const std::function<void(std::uint64_t)>& on_case) {
  return Hunt(contest, subject, effort, on_case).run(given);
}

}  // namespace zugzwang
