#include "kit/problem/case_draws.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace zugzwang {

Range CaseDraws::sizes_up_to(int size) const {
  const Range sizes = sizes_of(input_);
  return {sizes.least, size == std::min<std::int64_t>(sizes.most, INT_MAX) ? sizes.most : size};
}

Deadline CaseDraws::share_of_time_left(int parts) const {
  const Deadline now = Deadline::clock::now();
  return now + (answers.setup.deadline - now) / parts;
}

bool CaseDraws::has_answer(const CaseValues& values) {
  return answers.setup.reference || answers.by_rules_or_formula(values);
}

Draw CaseDraws::draw_at(std::int64_t size, Random& random) {
  Draw draw{{size}, random.next()};
  const Extent most = widest_extent(input_);
  if (!answers.has_missed || most.length <= 1) return draw;
  const auto bound_within = [&](std::int64_t end) {
    return 1 + static_cast<std::int64_t>(
                   std::pow(static_cast<double>(end), std::pow(random.fraction(), 2)));
  };
  if (random.chance(0.75))
    draw.scale.most.value = bound_within(std::max<std::int64_t>(most.value, 1));
  if (random.chance(0.25)) draw.scale.most.length = bound_within(size + 1);
  return draw;
}

CaseValues CaseDraws::try_of(const Draw& draw, Random& random) const {
  if (draw.only) return *draw.only;
  if (draw.extreme) return extreme_values(input_, draw.scale, *draw.extreme, random);
  if (!draw.parent) return random_values(input_, draw.scale, random);
  if (!draw.other_parent) return changed_values(input_, *draw.parent, draw.scale.size, random);
  return joined_values(input_, *draw.parent, *draw.other_parent, draw.scale.size, random);
}

std::optional<CaseValues> CaseDraws::made(const Draw& draw) {
  constexpr std::size_t most_tries = 30;
  constexpr std::size_t most_changes = 3;
  constexpr std::size_t most_weight = 100'000;
  Random random(draw.seed);
  for (std::size_t tries = 0, weight = 0; tries < (draw.extreme || draw.only ? 1
                                                   : draw.parent             ? most_changes
                                                                             : most_tries) &&
                                          weight < most_weight;
       ++tries) {
    CaseValues values = try_of(draw, random);
    weight += weight_of(values);
    if (!problem_.is_valid(values)) continue;
    largest_made = std::max(largest_made, size_of(input_, values));
    if (!draw.is_neighbour) return values;
    CaseValues near = neighbour_of(input_, std::move(values), random);
    return problem_.is_valid(near) ? std::optional(std::move(near)) : std::nullopt;
  }
  return {};
}

const std::vector<CaseValues>& CaseDraws::smallest(int size) {
  const auto [known, is_new] = smallest_.try_emplace(size);
  std::vector<CaseValues>& cases = known->second;
  if (!is_new) return cases;
  const auto add = [&](const CaseValues& values) {
    const auto found = answers.by_rules_or_formula(values);
    if (!found) return;
    cases.push_back(values);
    groups.insert(found->group);
  };
  const std::uint64_t end = problem_.solver.work_done + problem_.work_of(1);
  // Rules may be far slower than their count of work shows, and the solution has not run yet.
  const Deadline latest = share_of_time_left(3);
  const Deadline usual = problem_.solver.deadline;
  until_enough([&] {
    has_all_cases = small_cases(input_, [&](const CaseValues& values) {
      if (size_of(input_, values) > sizes_up_to(size).most || !problem_.is_valid(values)) return;
      add(values);
      if (!cases.empty()) problem_.solver.deadline = std::min(usual, latest);
      if (cases.size() == most_small_cases || problem_.solver.work_done > end ||
          (!cases.empty() && has_passed(latest)))
        throw Enough{};
    });
  });
  problem_.solver.deadline = usual;
  // Further constraints may rule out all that are small.
  Random random(1);
  for (const std::int64_t each : growing_sizes(sizes_up_to(size))) {
    if (!cases.empty()) return cases;
    if (const auto values = made(draw_at(each, random))) add(*values);
  }
  for (const CaseValues& values : answers.given) {
    if (cases.empty()) add(values);
  }
  if (cases.empty())
    throw Error("no case was found that the problem's valid() accepts and its rules reach");
  return cases;
}

}  // namespace zugzwang
