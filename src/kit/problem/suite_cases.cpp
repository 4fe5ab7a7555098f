#include <algorithm>

#include "kit/problem/case_draws.hpp"

namespace zugzwang {
namespace {

/// If the rules do not reach all cases: the longest that they answer, and those of the largest
/// values.
std::vector<NamedCase> farthest(const Problem& problem, CaseDraws& draws, Range sizes,
                                Random& random, Deadline deadline) {
  constexpr int draws_a_size = 12;
  constexpr std::size_t kept_of_each = 3;
  std::multimap<std::int64_t, CaseValues> longest, highest;
  for (const std::int64_t size : growing_sizes(sizes)) {
    int answered = 0;
    for (int drawn = 0; drawn < draws_a_size && answered < (draws.answers.has_missed ? 3 : 1) &&
                        !has_passed(deadline);
         ++drawn) {
      const auto values = draws.made(draws.draw_at(size, random));
      if (!values || !draws.has_answer(*values)) continue;
      ++answered;
      const Extent extent = extent_of(problem.input, *values);
      longest.emplace(extent.length, *values);
      highest.emplace(extent.value, *values);
      for (auto* const best : {&longest, &highest}) {
        if (best->size() > kept_of_each) best->erase(best->begin());
      }
    }
  }
  std::vector<NamedCase> cases;
  for (const auto* const best : {&longest, &highest}) {
    for (const auto& [measure, values] : *best) {
      if (draws.answers.has_missed && measure > 0)
        cases.push_back({"farthest", {*draws.answers.given.insert(values).first}});
    }
  }
  return cases;
}

/// Looks for a large case of each answer that the small ones have and these lack. They go first.
void add_missing_answers(const Problem& problem, CaseDraws& draws, std::int64_t size,
                         Random& random, std::vector<NamedCase>& cases) {
  constexpr int most_draws = 400;
  std::set<std::string> missing = draws.groups;
  for (const auto& [name, input] : cases) {
    const auto found =
        name == "largest" ? draws.answers.by_rules_or_formula(input.rows) : std::nullopt;
    if (found) missing.erase(found->group);
  }
  std::uint64_t work = 0;
  for (int drawn = 0; drawn < most_draws && !missing.empty() && work < problem.work_of(1);
       ++drawn) {
    const std::uint64_t before = problem.solver.work_done;
    const auto values = draws.made(draws.draw_at(size, random));
    const auto found = values ? draws.answers.by_rules_or_formula(*values) : std::nullopt;
    if (!values || !found) return;
    work += problem.solver.work_done - before + weight_of(*values);
    if (missing.erase(found->group) > 0)
      cases.insert(cases.begin() + (cases.empty() ? 0 : 1), {"largest", {*values}});
  }
}

}  // namespace

std::vector<NamedCase> cases_at_the_limits(const Problem& problem, CaseDraws& draws, int size,
                                           Random& random, Deadline deadline) {
  constexpr std::size_t least_largest = 10;
  constexpr std::size_t most_draws = 30;
  const Range sizes = draws.sizes_up_to(size);
  std::vector<NamedCase> cases =
      problem.is_trusted || problem.definition->has_formula || draws.answers.setup.reference
          ? std::vector<NamedCase>()
          : farthest(problem, draws, sizes, random, deadline);
  std::size_t largest = 0;
  const auto add = [&](const char* name, const Draw& draw) {
    auto values = has_passed(deadline) ? std::nullopt : draws.made(draw);
    if (!values || !draws.has_answer(*values)) return false;
    cases.push_back({name, {std::move(*values)}});
    return true;
  };
  const Scale short_one{std::min(sizes.least + 1, sizes.most)};
  for (std::size_t which = 0; which < count_of_extremes(problem.input); ++which) {
    largest += add("largest", {{sizes.most}, random.next(), which}) ? 1 : 0;
    largest += add("largest", {{sizes.most}, random.next()}) ? 1 : 0;
    if (which == 0 && widest_extent(problem.input).length > 1)
      add("short", {short_one, random.next(), which});
  }
  for (std::size_t drawn = 0; drawn < most_draws && largest < least_largest; ++drawn)
    largest += add("largest", draws.draw_at(sizes.most, random)) ? 1 : 0;
  add_missing_answers(problem, draws, sizes.most, random, cases);
  return cases;
}

}  // namespace zugzwang
