#include "kit/problem/contest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>

#include "kit/explain/explanation.hpp"
#include "kit/problem/case_search.hpp"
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
    search_.forget();
    draws_.largest_made = 0;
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

  void search(int size, Random& random, const RankedSink& take) const override {
    search_.run(size, random, take);
  }

  void sweep(int size, const std::function<void(const Case&, double done)>& take) const override {
    constexpr double most_cases = 250'000;
    const std::int64_t most = draws_.sizes_up_to(size).most;
    const double count = count_of_number_cases(input_, most);
    if (draws_.has_all_cases || count > most_cases) return;
    double done = 0;
    number_cases(input_, most, [&](const CaseValues& values) {
      ++done;
      if (problem_.is_valid(values) && is_of_use(values)) take({values}, done / count);
    });
  }

  [[nodiscard]] std::optional<Case> changed(const Case& input, int size,
                                            Random& random) const override {
    const std::int64_t most = std::max(draws_.sizes_up_to(size).most, size_of(input_, input.rows));
    auto values = draws_.made({.scale = {most},
                               .seed = random.next(),
                               .parent = std::make_shared<const CaseValues>(input.rows)});
    if (!values || !is_of_use(*values)) return {};
    return Case{std::move(*values)};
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
    if (draws_.has_all_cases || largest > search_.largest_tried / 4 || search_.largest_tried <= 1)
      return "";
    return fmt::format(
        "so few random cases meet the problem's {} that none past size {} was found, though the "
        "input allows {}; state more of them in the input's limits, add large ones to cases(), or "
        "lower --size",
        problem_.definition->constraints.empty() ? "valid()" : "constraints in valid()", largest,
        search_.largest_tried);
  }

  [[nodiscard]] bool lacks_answers() const override {
    return draws_.answers.has_missed && !draws_.answers.setup.reference &&
           !problem_.definition->has_formula;
  }

 private:
  [[nodiscard]] bool is_of_use(const CaseValues& values) const {
    return !draws_.answers.setup.needs_answers || draws_.has_answer(values);
  }

  Problem& problem_;
  Parameters input_;
  mutable CaseDraws draws_;
  mutable CaseSearch search_{problem_, draws_};
};

}  // namespace

std::unique_ptr<Contest> problem_contest(Problem& problem) {
  return std::make_unique<ProblemContest>(problem);
}

}  // namespace zugzwang
