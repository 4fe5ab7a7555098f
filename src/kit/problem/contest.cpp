#include "kit/problem/contest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <map>
#include <set>

#include "kit/explain/explanation.hpp"
#include "kit/problem/case_draws.hpp"
#include "kit/problem/problem_reader.hpp"

namespace zugzwang {
namespace {

Contest::Facts facts_of(const Problem& problem) {
  const Range sizes = sizes_of(problem.input);
  const auto as_int = [](std::int64_t size) {
    return static_cast<int>(std::min<std::int64_t>(size, INT_MAX));
  };
  return {.names = problem.names,
          .signature = signature_of(problem.input, problem.definition->method),
          .least_size = as_int(sizes.least),
          .most_size = as_int(sizes.most),
          .usual_form = problem.usual_form,
          .tests = problem.tests,
          .has_several_answers = problem.definition->has_accepts};
}

class ProblemContest final : public Contest {
 public:
  explicit ProblemContest(Problem& problem)
      : Contest(facts_of(problem)), problem_(problem), input_(problem.input), draws_(problem) {}

  [[nodiscard]] std::string unfairness(const Case& input) const override {
    return problem_.fault_of(input.rows);
  }
  [[nodiscard]] Expected expected(const Case& input) const override {
    return draws_.answers.of(input.rows);
  }
  [[nodiscard]] std::vector<std::int64_t> argument_words(const Case& input) const override {
    return zugzwang::argument_words(input_, input.rows);
  }

  void prepare(Setup setup) const override {
    constexpr std::chrono::seconds to_shrink(4);
    problem_.solver.deadline = std::min(setup.deadline, Deadline::max() - to_shrink) + to_shrink;
    draws_.answers.setup = std::move(setup);
    draws_at_.clear();
    largest_tried_ = draws_.largest_made = 0;
    problem_.check_formula_quickly(draws_.answers.setup.settings);
  }

  // The formula is checked last, so that a wrong solution is found at once.
  void confirm(std::span<Trial* const> trials) const override {
    const auto is_by_rules = [](const Trial* trial) {
      return trial->expected.source == Expected::Source::rules;
    };
    if (!trials.empty() && std::ranges::all_of(trials, is_by_rules)) return;
    const bool is_timed = draws_.answers.setup.deadline != Deadline::max();
    const auto allow = [&](int seconds) {
      problem_.solver.deadline =
          is_timed ? deadline_in(std::chrono::seconds(seconds)) : Deadline::max();
    };
    allow(8);
    problem_.check_formula_in_full(draws_.answers.setup.settings);
    allow(3);
    const std::uint64_t end = problem_.solver.work_done + problem_.work_of(3);
    for (Trial* const trial : trials) {
      if (problem_.solver.work_done < end)
        draws_.answers.confirm(trial->input.rows, trial->expected);
    }
  }

  [[nodiscard]] std::string text(const Case& input, CaseForm form) const override {
    return form == CaseForm::list ? one_line(input_, input.rows) : problem_.form.text(input.rows);
  }

  void read(Source& source, const Arguments& arguments, const Settings& /*settings*/,
            const std::function<void(const Case&, Place)>& take) const override {
    ProblemReader reader(source, problem_, arguments);
    while (auto found = reader.next()) {
      draws_.answers.given.insert(found->values);
      take({std::move(found->values)}, found->place);
    }
  }

  [[nodiscard]] std::vector<Case> own_cases() const override {
    std::vector<Case> cases;
    for (const std::string& line : problem_.definition->cases()) {
      Source source = Source::from_text(line, fmt::format("cases()[{}]", cases.size()));
      read(source, {{{"--from", "list"}}, {}}, {},
           [&](const Case& input, Place /*place*/) { cases.push_back(input); });
    }
    return cases;
  }

  void search(int size, Random& random, const RankedSink& sink) const override {
    constexpr std::size_t heaviest_repeat = 32;  // a larger case seldom comes twice
    std::set<CaseValues> seen;
    const RankedSink take = [&](const Case& input, bool is_key_case) {
      draws_.largest_made = std::max(draws_.largest_made, size_of(input_, input.rows));
      if (weight_of(input.rows) > heaviest_repeat || seen.insert(input.rows).second || is_key_case)
        sink(input, is_key_case);
    };
    std::size_t count = 0;
    for (const CaseValues& values : draws_.smallest(size)) {
      ++count;
      take({values}, count <= first_key_cases || std::has_single_bit(count));
    }
    const std::vector<std::int64_t> sizes = growing_sizes(draws_.sizes_up_to(size));
    for (const std::int64_t each : sizes) {
      Random own(random.next());
      const auto [draws, is_first_pass] = draws_at_.try_emplace(each);
      if (is_first_pass) {
        search_at(each, each == sizes.back(), own, [&](const Draw& draw, const CaseValues& values) {
          draws->second.push_back(draw);
          take({values}, draw.is_key_case);
        });
        largest_tried_ = each;
      } else {
        for (const Draw& draw : draws->second) take({draws_.made(draw).value()}, draw.is_key_case);
      }
    }
  }

  [[nodiscard]] std::vector<NamedCase> showcase(int size, Random& random,
                                                Deadline deadline) const override {
    constexpr int smallest_of_a_group = 3;
    constexpr std::size_t most_smallest = 9;
    std::vector<NamedCase> small;
    std::map<std::string, int> counts;
    for (const CaseValues& values : draws_.smallest(size)) {
      if (small.size() < most_smallest && ++counts[expected({values}).group] <= smallest_of_a_group)
        small.push_back({"smallest", {values}});
    }
    std::vector<NamedCase> large = cases_at_the_limits(problem_, draws_, size, random, deadline);
    std::vector<NamedCase> cases;
    for (std::size_t at = 0; at < std::max(small.size(), large.size()); ++at) {
      if (at < small.size()) cases.push_back(std::move(small[at]));
      if (at < large.size()) cases.push_back(std::move(large[at]));
    }
    return cases;
  }

  /// Most of the growing sizes are small, so a third of these have one of the last few.
  [[nodiscard]] Case random_case(int size, Random& random) const override {
    constexpr int tries_a_size = 3;
    const std::vector<std::int64_t> sizes = growing_sizes(draws_.sizes_up_to(size));
    std::size_t count =
        sizes.size() -
        random.below(random.chance(0.3) ? std::min<std::size_t>(sizes.size(), 4) : sizes.size());
    for (; count > 0; count = random.below(count)) {
      for (int tries = 0; tries < tries_a_size; ++tries) {
        auto values = draws_.made(draws_.draw_at(sizes[count - 1], random));
        if (values && draws_.has_answer(*values)) return {std::move(*values)};
      }
    }
    return {draws_.smallest(size).at(0)};
  }

  void simplify(const Case& input, const CaseSink& take) const override {
    simpler_cases(input_, input.rows, [&](const CaseValues& values) { take({values}); });
  }

  /// Of a game for points or an impartial one, the length is that of the line which `explain`
  /// shows.
  [[nodiscard]] Case deepest(const Effort& effort) const override {
    constexpr std::uint64_t cases_a_size = 12;
    Random random(effort.seed);
    std::pair<std::uint64_t, CaseValues> best{0, draws_.smallest(effort.size).at(0)};
    std::uint64_t tried = 0;
    for (const std::int64_t size : growing_sizes(draws_.sizes_up_to(effort.size))) {
      for (std::uint64_t count = 0; count < cases_a_size; ++count) {
        if (tried++ == effort.most_cases || has_passed(effort.deadline)) return {best.second};
        const auto values = draws_.made({{size}, random.next()});
        if (!values) continue;
        const auto found = problem_.by_rules(*values, problem_.work_of(1), {});
        if (!found) return {best.second};
        const AnyValue value = found->game.value();
        const auto* const in_plies = std::get_if<Value>(&value);
        const std::uint64_t plies =
            in_plies != nullptr ? in_plies->plies.value_or(0) : BestLine(found->game).moves.size();
        if (plies > best.first) draws_.answers.given.insert((best = {plies, *values}).second);
      }
    }
    return {best.second};
  }

  [[nodiscard]] std::string shortfall() const override {
    std::int64_t largest = draws_.largest_made;
    for (const CaseValues& values : draws_.answers.given)
      largest = std::max(largest, size_of(input_, values));
    if (draws_.has_all_cases || largest > largest_tried_ / 4 || largest_tried_ <= 1) return "";
    return fmt::format(
        "so few random cases meet the problem's {} that none past size {} was found, though the "
        "input allows {}; state more of them in the input's limits, add large ones to cases(), or "
        "lower --size",
        problem_.definition->constraints.empty() ? "valid()" : "constraints in valid()", largest,
        largest_tried_);
  }

  [[nodiscard]] bool lacks_answers() const override {
    return draws_.answers.has_missed && !draws_.answers.setup.reference &&
           !problem_.definition->has_formula;
  }

 private:
  using DrawSink = std::function<void(const Draw&, const CaseValues&)>;

  static constexpr std::size_t first_key_cases = 30;

  [[nodiscard]] bool is_late() const { return has_passed(draws_.answers.setup.deadline); }

  /// A case that is beyond the rules takes a run of the reference, or else can show only a crash or
  /// a timeout. So a size has only this many.
  [[nodiscard]] int most_unanswered(int least_cases) const {
    const Setup& setup = draws_.answers.setup;
    if (setup.reference) return 2 * least_cases;
    return setup.needs_answers ? 0 : least_cases / 2;
  }

  void take_extremes(std::int64_t size, Random& random, const DrawSink& take) const {
    for (std::size_t which = 0; which < count_of_extremes(input_) && !is_late(); ++which) {
      const Draw draw{
          .scale = {size}, .seed = random.next(), .extreme = which, .is_key_case = true};
      const auto values = draws_.made(draw);
      if (values && (!draws_.answers.setup.needs_answers || draws_.has_answer(*values)))
        take(draw, *values);
    }
  }

  struct Attempt {
    std::optional<CaseValues> values;
    /// Of its answer, if the rules or the formula can judge it.
    std::optional<std::string> group{};
    std::uint64_t work = 0;
  };

  [[nodiscard]] Attempt attempt(const Draw& draw) const {
    constexpr std::uint64_t failed_tries = 30;
    Attempt tried{draws_.made(draw)};
    if (!tried.values) {
      tried.work =
          failed_tries * (work_to_set_up + std::min(draw.scale.size, widest_extent(input_).length));
      return tried;
    }
    const std::uint64_t before = problem_.solver.work_done;
    const auto found = draws_.answers.by_rules_or_formula(*tried.values);
    tried.work = problem_.solver.work_done - before;
    // What a case adds to a shared table serves the others of its size too.
    if (found && problem_.solver.work_held() > tried.work) tried.work /= 16;
    if (found && found->is_judged) tried.group = found->group;
    tried.work += 4 * weight_of(*tried.values) + (tried.group ? 0 : work_to_set_up);
    return tried;
  }

  /// Draws cases of one size, and passes over most of those whose answer has come up too often.
  void search_at(std::int64_t size, bool is_largest, Random& random, const DrawSink& take) const {
    // Small cases cost little, and most flaws show in one.
    const int most_cases = size <= 12 ? 800 : 100;
    constexpr int usual_lead = 4;
    const int least_cases = is_largest ? 8 : 2;
    int unanswered_left = most_unanswered(least_cases);
    if (is_largest) take_extremes(size, random, take);
    std::uint64_t work = 0;
    std::map<std::string, int> counts;
    int taken = 0;
    for (int drawn = 0; drawn < 10 * most_cases && taken < most_cases; ++drawn) {
      if (is_late()) throw Enough{};
      const bool has_done_enough =
          work > problem_.work_of(draws_.answers.has_missed ? 1.0 / 32 : 1.0 / 8);
      if (has_done_enough && (taken >= least_cases || drawn >= 3 * least_cases)) return;
      Draw draw = draws_.draw_at(size, random);
      draw.is_key_case = true;
      const Attempt tried = attempt(draw);
      work += tried.work;
      if (tried.values && !tried.group && unanswered_left > 0) {
        --unanswered_left;
        take(draw, *tried.values);
      }
      if (!tried.values || !tried.group) continue;
      int& count = counts[*tried.group];
      int rarest = count;
      for (const std::string& group : draws_.groups) rarest = std::min(rarest, counts[group]);
      const bool is_rare = count < taken / 4;
      if (count > 2 * rarest + usual_lead && taken >= least_cases && drawn % 10 != 0) continue;
      draw.is_key_case = taken < least_cases || (is_rare && count == 0);
      ++count;
      ++taken;
      take(draw, *tried.values);
      if (is_rare) take_neighbour(draw, take);
    }
  }

  /// Beside a rare answer is where a rule that is nearly right goes wrong.
  void take_neighbour(const Draw& draw, const DrawSink& take) const {
    const Draw beside{.scale = draw.scale, .seed = draw.seed, .is_neighbour = true};
    if (const Attempt near = attempt(beside); near.values && near.group) take(beside, *near.values);
  }

  Problem& problem_;
  Parameters input_;
  mutable CaseDraws draws_;
  /// Each pass must give the same cases, though the rules may know more by then.
  mutable std::map<std::int64_t, std::vector<Draw>> draws_at_;
  mutable std::int64_t largest_tried_ = 0;
};

}  // namespace

std::unique_ptr<Contest> problem_contest(Problem& problem) {
  return std::make_unique<ProblemContest>(problem);
}

}  // namespace zugzwang
