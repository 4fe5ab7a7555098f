// How a Problem compares its formula with its rules, and finds how far those reach.

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "kit/problem/problem.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// Halves the gap between two sizes a few times.
std::int64_t last_reached(std::int64_t reached, std::int64_t missed,
                          const std::function<bool(std::int64_t)>& reaches) {
  constexpr int halvings = 3;
  for (int count = 0; count < halvings && missed - reached > 1; ++count) {
    const std::int64_t middle = std::midpoint(reached, missed);
    (reaches(middle) ? reached : missed) = middle;
  }
  return reached;
}

/// With no more items than that in a list or a text, and no number further from 0.
CaseValues cut_to(Parameters input, CaseValues values, std::int64_t size) {
  for (std::size_t at = 0; at < input.size(); ++at) {
    if (input[at].has_wide_items()) continue;
    values[at].resize(std::min<std::int64_t>(std::ssize(values[at]), size));
    if (input[at].has_letters()) continue;
    for (std::int64_t& number : values[at]) number = std::clamp(number, -size, size);
  }
  return values;
}

}  // namespace

void Problem::check_formula_quickly(const Settings& settings) {
  if (!definition->has_formula || is_trusted || checked_ != Checked::not_at_all) return;
  checked_ = Checked::quickly;
  sample_cases(*definition, work_for_a_solution(settings) / 16,
               [&](const CaseValues& values, std::uint64_t& left) {
                 const std::uint64_t before = solver.work_done;
                 const bool is_solved = by_rules(values, left, settings).has_value();
                 left -= solver.work_done - before;
                 return is_solved;
               });
}

// Rules may reach long lists only of small values, and large values only in short lists. So where a
// case has both, each grows alone too.
void Problem::check_formula_in_full(const Settings& settings) {
  check_formula_quickly(settings);
  if (checked_ != Checked::quickly) return;
  const std::uint64_t before = solver.work_done;
  const Extent most = widest_extent(input);
  constexpr std::int64_t small = 3;
  const bool has_both = most.length > small && most.value > small;
  const std::uint64_t work = work_for_a_solution(settings) / (has_both ? 4 : 1);
  Random random(2);
  const auto grow = [&](Range range, const std::function<Scale(std::int64_t)>& scale_of) {
    const auto reaches = [&](std::int64_t size) {
      return compares_at(scale_of(size), work, random, settings);
    };
    const std::vector<std::int64_t> sizes = growing_sizes(range);
    const auto missed = std::ranges::find_if_not(sizes, reaches);
    if (missed != sizes.begin() && missed != sizes.end() && !has_both)
      last_reached(*(missed - 1), *missed, reaches);
  };
  grow(sizes_of(input), [](std::int64_t size) { return Scale{size}; });
  if (has_both) {
    grow({1, most.value}, [](std::int64_t size) { return Scale{size, {small - 1, size}}; });
    grow({1, most.length}, [](std::int64_t size) { return Scale{size, {size, small}}; });
    grow({1, std::min(most.length, most.value)},
         [](std::int64_t size) { return Scale{size, {size, size}}; });
  }
  solver.work_done = before;
  if (!has_passed(solver.deadline)) checked_ = Checked::in_full;
}

// False if that scale is out of reach. The largest case goes first, since a shared table then
// mostly holds the others.
bool Problem::compares_at(Scale scale, std::uint64_t work, Random& random,
                          const Settings& settings) {
  constexpr std::size_t most_cases = 16;
  std::vector<CaseValues> cases;
  for (std::size_t cells = 0; cells < work / 32 && cases.size() < most_cases;) {
    CaseValues values = random_values(input, scale, random);
    for (const CaseRow& row : values) cells += row.size();
    cells += work / 32 / 100 + 1;
    if (is_valid(values)) cases.push_back(std::move(values));
  }
  if (cases.empty()) return !has_passed(solver.deadline);
  std::iter_swap(cases.begin(), std::ranges::max_element(cases, {}, [&](const CaseValues& values) {
                   return extent_of(input, values);
                 }));
  const auto largest =
      is_safe(cases[0], work) ? solver.alone_within(cases[0], work, settings) : std::nullopt;
  if (!compared(cases[0], largest, settings)) {
    reach_.note_miss(extent_of(input, cases[0]), work);
    return false;
  }
  const std::uint64_t end = solver.work_done + work / 32;
  for (std::size_t at = 1; at < cases.size() && solver.work_done < end; ++at)
    by_rules(cases[at], end - solver.work_done, settings);
  return true;
}

void Problem::refuse_formula(CaseValues values, ProblemAnswer right, const Settings& settings) {
  const auto offer_smallest = [&](const CaseValues& simpler) {
    const auto found = is_valid(simpler)
                           ? solver.within(simpler, work_for_a_solution(settings), settings)
                           : std::nullopt;
    if (!found || formula_fits(simpler, *found)) return false;
    values = simpler;
    right = found->answer;
    return true;
  };
  const Deadline deadline = solver.deadline = deadline_in(std::chrono::seconds(5));
  for (CaseValues before; before != values;) {
    before = values;
    until_enough([&] {
      simpler_cases(input, before, [&](const CaseValues& simpler) {
        if (has_passed(deadline) || offer_smallest(simpler)) throw Enough{};
      });
    });
  }
  const auto shown = [&](const ProblemAnswer& answer) {
    const bool is_text = answer.is_list || std::holds_alternative<std::string>(answer.items[0]);
    return is_text ? in_quotes(text_of(answer)) : text_of(answer);
  };
  throw Error(fmt::format("the problem's formula gives {} for the case {}, but its rules give {}",
                          shown(definition->formula(values)), one_line(input, values),
                          shown(right)));
}

// It doubles a bound on the lengths and the values for as long as the rules keep up.
std::int64_t Problem::reach_towards(const CaseValues& values, const Settings& settings) {
  constexpr int most_draws = 30;  // for one that is valid
  const Extent own = extent_of(input, values);
  Random random(4);
  const auto reaches = [&](std::int64_t size) {
    const Scale scale{size, {std::min(size, own.length), std::min(size, own.value)}};
    for (int drawn = 0; drawn < most_draws; ++drawn) {
      const CaseValues like =
          drawn == 0 ? cut_to(input, values, size) : random_values(input, scale, random);
      if (is_valid(like)) return alone(like, settings).has_value();
    }
    return true;
  };
  std::int64_t reached = 1;
  const std::int64_t missed = std::max(own.length, own.value);
  while (2 * reached < missed && reaches(2 * reached)) reached *= 2;
  return last_reached(reached, std::min(missed, 2 * reached), reaches);
}

}  // namespace zugzwang
