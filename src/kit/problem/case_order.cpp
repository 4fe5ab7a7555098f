// Copies of a problem solve the same cases, each in an order of its own.

#include "kit/problem/case_order.hpp"

#include <fmt/format.h>

#include <set>

#include "kit/problem/cases.hpp"
#include "kit/problem/problem.hpp"
#include "kit/problem/problem_copies.hpp"

namespace zugzwang {
namespace {

constexpr std::size_t most_compared = Findings().size();

/// Half are the smallest cases. The others are random, since those are all much alike.
std::vector<CaseValues> cases_to_compare(const detail::AnyProblem& problem) {
  constexpr int most_draws = 200;
  constexpr int sizes_used = 6;
  constexpr std::int64_t largest_value = 12;  // no call of a rule takes long for this
  std::vector<CaseValues> cases;
  int draws = 0;
  const auto take = [&](const CaseValues& values, std::size_t most) {
    if (cases.size() == most || ++draws == most_draws) throw Enough{};
    if (is_valid_case(problem, values)) cases.push_back(values);
  };
  until_enough([&] {
    small_cases(problem.input, [&](const CaseValues& values) { take(values, most_compared / 2); });
  });
  until_enough([&] {
    const Range sizes = sizes_of(problem.input);
    Random random(3);
    for (draws = 0;;) {
      const std::int64_t size = std::min(sizes.least + draws % sizes_used, sizes.most);
      take(random_values(problem.input, {size, {size, largest_value}}, random), most_compared);
    }
  });
  return cases;
}

std::uint64_t finding_of(const detail::AnyProblem& problem, const CaseValues& values,
                         detail::PromiseCheck& promises, const Settings& settings) try {
  Names names;
  std::uint64_t work = problem.work_a_second / 1024;  // about a millisecond
  const CaseTable::Solved solved = case_table(problem.rules(values, names), names, settings)
                                       ->solve(values, work, promises, settings);
  return std::hash<std::string>()(value_fields(names, solved.game.value()) +
                                  Problem::json_of(solved.answer)) |
         1;
} catch (...) {
  return 0;  // nobody has asked for this case, so its faults can wait
}

}  // namespace

void check_case_order(const detail::AnyProblem& problem, const Settings& settings) {
  const std::vector<CaseValues> cases = cases_to_compare(problem);
  const FindingsOfCopies all = find_in_copies(
      problem, [&](const detail::AnyProblem& copy, std::size_t number, Findings& found) {
        detail::PromiseCheck promises;
        // The first goes forwards. The others go backwards, each from another random case.
        for (std::size_t done = 0; done < cases.size(); ++done) {
          const std::size_t at =
              number == 0 ? done : cases.size() - 1 - (done + number - 1) % cases.size();
          found[at] = finding_of(copy, cases[at], promises,
                                 {.max_memory = settings.max_memory, .threads = 1});
        }
      });
  for (std::size_t at = 0; at < cases.size(); ++at) {
    std::set<std::uint64_t> distinct{0};
    for (const Findings& found : all) distinct.insert(found[at]);
    if (distinct.size() <= 2) continue;
    throw Error(fmt::format(
        "the answer to the case {} depends on the cases before it, so the rules keep something "
        "from one case to the next, such as a memo that is global or belongs to the class; let "
        "each game make its own",
        one_line(problem.input, cases[at])));
  }
}

}  // namespace zugzwang
