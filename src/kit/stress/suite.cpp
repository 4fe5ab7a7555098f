#include <map>
#include <set>

#include "kit/stress/hunt.hpp"

namespace zugzwang {
namespace {

class SuiteMaker {
 public:
  SuiteMaker(const Contest& contest, const Effort& effort)
      : contest_(contest), effort_(effort), random_(effort.seed) {}

  std::vector<TestFile> make() {
    for (Case& input : contest_.own_cases()) {
      if (!is_new(input)) continue;
      Trial trial(contest_, std::move(input));
      if (trial.expected.source == Expected::Source::nowhere) {
        throw Error("the rules do not reach " +
                    in_quotes(contest_.text(trial.input, CaseForm::list)) +
                    " of the problem's cases(); give it a formula, or add --reference FILE");
      }
      add("own", std::move(trial));
    }
    for (auto& [name, input] : contest_.showcase(effort_.size, random_, effort_.deadline)) {
      if (has_room() && contest_.unfairness(input).empty() && is_new(input))
        add(std::move(name), {contest_, std::move(input)});
      if (suite_.size() >= early_files && !std::exchange(has_full_file_, true)) add_full_file();
    }
    if (!has_full_file_) add_full_file();
    constexpr int most_misses = 2000;
    for (int misses = 0; has_room() && misses < most_misses && !has_passed(effort_.deadline);) {
      std::optional<Trial> trial = rare_trial(misses == 0);  // the rare answer may have run out
      misses = trial && is_new(trial->input) ? 0 : misses + 1;
      if (!trial || misses > 0) continue;
      add("random", std::move(*trial));
      if (suite_.size() % 2 == 0) add_random_cases();
    }
    return std::move(suite_);
  }

 private:
  static constexpr std::size_t early_files = 4;

  [[nodiscard]] bool has_room() const { return suite_.size() < effort_.most_cases; }

  bool is_new(const Case& input) { return seen_.insert(detail::hash_of(input.rows)).second; }

  void add(std::string name, Trial trial) {
    if (trial.expected.source == Expected::Source::nowhere) return;
    ++by_group_[trial.expected.group];
    suite_.push_back({std::move(name), {std::move(trial)}});
  }

  /// Of a few tries, one that has an answer, and the one that is rarest so far.
  std::optional<Trial> rare_trial(bool tries_again) {
    constexpr int most_tries = 8;
    std::optional<Trial> best;
    for (int tries = 0; tries < most_tries; ++tries) {
      Case input = contest_.random_case(effort_.size, random_);
      if (!contest_.unfairness(input).empty()) continue;
      Trial trial(contest_, std::move(input));
      if (trial.expected.source == Expected::Source::nowhere) continue;
      if (trial.expected.source == Expected::Source::reference)
        tries += most_tries / 2;  // a run is slow
      if (!best || by_group_[trial.expected.group] < by_group_[best->expected.group])
        best = std::move(trial);
      if (!tries_again) break;
    }
    return best;
  }

  /// Where a file has several cases: one with as many small ones as it may have.
  void add_full_file() {
    constexpr std::size_t most_different = 1000;
    constexpr std::size_t most_cases = 200'000;
    if (!contest_.facts.tests || !has_room()) return;
    std::vector<Trial> small;
    until_enough([&] {
      Random own(effort_.seed);
      contest_.search(effort_.size, own, [&](const Case& input, bool /*is_key_case*/) {
        Trial trial(contest_, input);
        if (trial.expected.source >= Expected::Source::reference) throw Enough{};
        small.push_back(std::move(trial));
        if (small.size() == most_different || weight_of(input.rows) > most_different)
          throw Enough{};
      });
    });
    random_.shuffle(small);
    FileRoom room(*contest_.facts.tests);
    std::vector<Trial> trials;
    while (!small.empty() && trials.size() < most_cases &&
           room.add(small[trials.size() % small.size()].input.rows).empty())
      trials.push_back(small[trials.size() % small.size()]);
    if (trials.size() > 1) suite_.push_back({"full", std::move(trials)});
  }

  /// And the last file gets some more, as far as they fit.
  void add_random_cases() {
    constexpr int more = 4;
    if (!contest_.facts.tests) return;
    std::vector<Trial>& trials = suite_.back().trials;
    FileRoom room(*contest_.facts.tests);
    room.add(trials[0].input.rows);
    for (int count = 0; count < more; ++count) {
      std::optional<Trial> trial = rare_trial(false);
      if (trial && room.add(trial->input.rows).empty()) trials.push_back(std::move(*trial));
    }
  }

  const Contest& contest_;
  const Effort& effort_;
  Random random_;
  std::vector<TestFile> suite_;
  std::set<std::uint64_t> seen_;
  std::map<std::string, std::size_t> by_group_;
  bool has_full_file_ = false;
};

}  // namespace

std::vector<TestFile> make_suite(const Contest& contest, const Effort& effort) {
  return SuiteMaker(contest, effort).make();
}

}  // namespace zugzwang
