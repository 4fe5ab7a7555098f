#include "kit/problem/problem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "kit/stress/answers.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

constexpr std::string_view far_beyond =
    "this case is far beyond the reach of the problem's rules, since one call of them takes long "
    "for a smaller one";

Parameters checked(Parameters input) {
  check_parameters(input);
  return input;
}

std::optional<FileLimits> file_limits_of(const detail::AnyProblem& problem) {
  if (!problem.most_tests) return {};
  if (*problem.most_tests < 1) throw Error("a problem's tests must allow at least one case");
  const Parameters input = problem.input;
  FileLimits limits{*problem.most_tests};
  for (const auto& [name, most] : problem.totals) {
    const std::size_t at = std::ranges::find(input, name, &Parameter::name) - input.begin();
    if (at == input.size() || most < 0 || most > INT64_MAX / 2) {
      throw Error(
          fmt::format("in the problem's tests, {} must be a value of its input, with a total from "
                      "0 to 4 x 10^18",
                      in_quotes(name)));
    }
    const bool is_number = input[at].form == Parameter::Form::number;
    limits.totals.push_back(
        {is_number ? name : "the lengths of " + name, most, [=](const CaseValues& values) {
           return is_number ? std::max<std::int64_t>(values[at][0], 0)
                            : count_of(input, values, at);
         }});
  }
  return limits;
}

}  // namespace

Problem::Problem(std::unique_ptr<detail::AnyProblem> written, std::string name)
    : definition(std::move(written)),
      input(checked(definition->input)),
      form(input, definition->layout),
      tests(file_limits_of(*definition)),
      usual_form(is_strict() || !definition->layout.empty() ? CaseForm::contest : CaseForm::list),
      names{.game = std::move(name), .from_user = true} {
  if (!definition->method.empty() && !is_identifier(definition->method))
    throw Error("a problem's method must be the name of a function, not " +
                in_quotes(definition->method));
  const std::vector<std::string>& words = definition->words;
  if (!words.empty() && (filled_lines(words[0]) == 0 || filled_lines(words[1]) == 0 ||
                         tokens_of(words[0]) == tokens_of(words[1])))
    throw Error("a problem's words must differ, and neither may be empty");
}

std::string Problem::fault_of(const CaseValues& values) const {
  const std::string fault = broken_limit(input, values);
  return fault.empty() ? further_fault_of(values) : fault;
}

std::string Problem::further_fault_of(const CaseValues& values) const {
  if (std::string fault = tests ? FileRoom(*tests).add(values) : ""; !fault.empty()) return fault;
  if (definition->valid(values)) return "";
  if (!definition->constraints.empty()) return definition->constraints;
  return fmt::format(
      "the problem's valid({}) is false for it",
      joined(input, ", ", [](const Parameter& parameter) { return parameter.name; }));
}

std::string Problem::text_of(const ProblemAnswer& answer) const {
  return joined(answer.items, " ", [&](const detail::AnswerItem& item) {
    const bool* const truth = std::get_if<bool>(&item);
    if (truth != nullptr && !definition->words.empty()) return definition->words[*truth ? 0 : 1];
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, item);
  });
}

std::string Problem::json_of(const ProblemAnswer& answer) {
  const std::string items = joined(answer.items, ",", [](const detail::AnswerItem& item) {
    const std::string text =
        std::visit([](const auto& held) { return fmt::format("{}", held); }, item);
    return std::holds_alternative<std::string>(item) ? json_string(text) : text;
  });
  return answer.is_list ? '[' + items + ']' : items;
}

// The rules must leave the answer to the formula before memory runs out, and no count of theirs
// knows all of it. In a second, those of the catalogue take a third of this.
std::uint64_t Problem::work_for_a_solution(const Settings& settings) {
  constexpr std::uint64_t ample_memory = 1 << 30;
  if (!definition->has_formula) return UINT64_MAX;
  if (!work_for_a_solution_) {
    const std::uint64_t memory = std::min(detail::MemoryBudget(settings).limit(), ample_memory);
    work_for_a_solution_ = work_of(1) * memory / ample_memory;
  }
  return *work_for_a_solution_;
}

// A case needs many calls, so rules that take this long for one would not solve it.
bool Problem::is_safe(const CaseValues& values, std::uint64_t work) {
  return is_trusted || reach_.is_safe(extent_of(input, values), work == UINT64_MAX ? 0.5 : 0.04);
}

bool Problem::formula_fits(const CaseValues& values, const Solved& solved) const {
  const ProblemAnswer answer = definition->formula(values);
  if (answer == solved.answer) return true;
  if (!is_strict() && !answer.is_list && !solved.answer.is_list) return false;
  const std::vector<std::string> tokens = tokens_of(text_of(answer));
  return tokens == tokens_of(text_of(solved.answer)) ||
         (definition->has_accepts && solved.accepts(tokens));
}

std::optional<Problem::Solved> Problem::compared(const CaseValues& values,
                                                 std::optional<Solved> found,
                                                 const Settings& settings) {
  if (!found) return {};
  if (definition->has_accepts && !found->accepts(tokens_of(text_of(found->answer)))) {
    throw Error(fmt::format("the problem's accepts() refuses its own answer {} to the case {}",
                            in_quotes(text_of(found->answer)), one_line(input, values)));
  }
  if (definition->has_formula && !formula_fits(values, *found))
    refuse_formula(values, found->answer, settings);
  return found;
}

std::optional<Problem::Solved> Problem::by_rules(const CaseValues& values, std::uint64_t work,
                                                 const Settings& settings) {
  if (!is_safe(values, work)) return {};
  return compared(values, solver.within(values, work, settings), settings);
}

std::optional<Problem::Solved> Problem::unless_hopeless(const CaseValues& values,
                                                        std::uint64_t work,
                                                        const Settings& settings) {
  return compared(values, by_rules_alone(values, work, settings), settings);
}

std::optional<Problem::Solved> Problem::by_rules_alone(const CaseValues& values, std::uint64_t work,
                                                       const Settings& settings) {
  const Extent extent = extent_of(input, values);
  if (reach_.is_hopeless(extent, work) || has_passed(solver.deadline)) return {};
  std::optional<Solved> found =
      is_safe(values, work) ? solver.within(values, work, settings) : std::nullopt;
  if (!found) reach_.note_miss(extent, work);
  return found;
}

std::optional<Problem::Solved> Problem::alone(const CaseValues& values, const Settings& settings) {
  const std::uint64_t work = work_for_a_solution(settings);
  if (is_safe(values, work)) return solver.alone_within(values, work, settings);
  if (definition->has_formula) return {};
  throw LimitError(std::string(far_beyond) + "; give the problem a formula");
}

AnyValue Problem::value_of(const CaseValues& values, const Settings& settings) {
  if (!is_safe(values, UINT64_MAX)) throw LimitError(std::string(far_beyond));
  return solver.value(values, UINT64_MAX, settings).value();
}

std::optional<Problem::Solved> Problem::within_reach(const CaseValues& values,
                                                     const Settings& settings) {
  return compared(values, alone(values, settings), settings);
}

// A miss takes about a second, and a file may hold thousands of cases. After some seconds on them,
// the rules leave the rest to the formula.
ProblemAnswer Problem::answer_of(const CaseValues& values, const Settings& settings) {
  if (!definition->has_formula) return within_reach(values, settings).value().answer;
  if (is_trusted || work_on_answers_ > work_of(4)) return by_formula(values, settings);
  const std::uint64_t before = solver.work_done;
  const auto found = unless_hopeless(values, work_for_a_solution(settings), settings);
  work_on_answers_ += solver.work_done - before + work_to_set_up;
  return found ? found->answer : by_formula(values, settings);
}

Problem::Solved Problem::solved(const CaseValues& values, const Settings& settings) {
  // A formula that is wrong must not keep its author from seeing why.
  if (auto found = alone(values, settings)) return std::move(*found);
  const std::string answer = text_of(by_formula(values, settings));
  const Extent extent = extent_of(input, values);
  constexpr std::size_t longest_shown = 200;
  throw LimitError(fmt::format(
      "this case has size {}, and the rules reach one like it only up to about size {}; by the "
      "problem's formula, its answer is {}",
      std::max(extent.length, extent.value), reach_towards(values, settings),
      answer.size() > longest_shown ? in_quotes(answer) : printable(answer)));
}

ProblemAnswer Problem::by_formula(const CaseValues& values, const Settings& settings) {
  check_formula_in_full(settings);
  return definition->formula(values);
}

}  // namespace zugzwang
