// Writes a formula as a person would: `a > b` for `a - b > 0`, `any(...)` for a count above 0, and
// a variable for each long part.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <set>

#include "kit/guess/expression.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// How tightly Python binds it. The operators of bits stand with the comparisons, so that they get
/// the brackets that a reader wants.
enum class Binding : std::uint8_t {
  choice,
  either,
  both,
  inversion,
  comparison,
  sum,
  product,
  atom
};

struct Code {
  std::string text;
  Binding binding;

  [[nodiscard]] std::string at_least(Binding needed) const {
    return binding < needed ? '(' + text + ')' : text;
  }
};

struct Spelling {
  const char* form;
  Binding own;
  Binding left = Binding::choice;
  Binding right = Binding::choice;
};

/// Of the operators before `above`.
constexpr std::array<Spelling, 16> spellings{{
    {"{} + {}", Binding::sum, Binding::sum, Binding::sum},
    {"{} - {}", Binding::sum, Binding::sum, Binding::product},
    {"{} * {}", Binding::product, Binding::product, Binding::atom},
    {"{} // {}", Binding::product, Binding::product, Binding::atom},
    {"{} % {}", Binding::product, Binding::product, Binding::atom},
    {"min({}, {})", Binding::atom},
    {"max({}, {})", Binding::atom},
    {"abs({} - {})", Binding::atom, Binding::sum, Binding::product},
    {"{} ^ {}", Binding::comparison, Binding::atom, Binding::atom},
    {"{} & {}", Binding::comparison, Binding::atom, Binding::atom},
    {"gcd({}, {})", Binding::atom},
    {"{}.bit_length()", Binding::atom, Binding::atom},
    {"bin({}).count(\"1\")", Binding::atom},
    {"trailing_zeros({})", Binding::atom},
    {"isqrt({})", Binding::atom},
    {"count_prime_factors({})", Binding::atom},
}};

/// What stands before a function whose code has that mark.
constexpr std::array<std::array<std::string_view, 2>, 7> python_imports{{
    {"Counter(", "from collections import Counter\n"},
    {"reduce(", "from functools import reduce\n"},
    {"groupby(", "from itertools import groupby\n"},
    {"pairwise(", "from itertools import pairwise\n"},
    {"gcd(", "from math import gcd\n"},
    {"isqrt(", "from math import isqrt\n"},
    {"(xor,", "from operator import xor\n"},
}};
constexpr std::array<std::array<std::string_view, 2>, 2> python_helpers{{
    {"trailing_zeros(", "def trailing_zeros(n):\n    return (n & -n).bit_length() - 1\n\n\n"},
    {"count_prime_factors(", R"(def count_prime_factors(n):
    count, divisor = 0, 2
    while divisor * divisor <= n:
        while n % divisor == 0:
            count, n = count + 1, n // divisor
        divisor += 1
    return count + (n > 1)


)"},
}};

// NOLINTBEGIN(misc-no-recursion): it follows a tree
class PythonWriter {
 public:
  /// The variables that hold features.
  std::map<const Feature*, std::string> variables;

  /// Only a truth may be negated.
  [[nodiscard]] Code code(const Expression& part, bool is_negated = false) const {
    const std::vector<Expression>& operands = part.operands;
    switch (part.kind) {
      case Operator::constant:
        return {std::to_string(part.constant), part.constant < 0 ? Binding::sum : Binding::atom};
      case Operator::feature:
        if (variables.contains(part.feature.get()))
          return {variables.at(part.feature.get()), Binding::atom};
        return {part.feature->code,
                part.feature->sort == Feature::Sort::truth ? Binding::comparison : Binding::atom};
      case Operator::negation:
        return code(operands[0], !is_negated);
      case Operator::above:
      case Operator::equal:
        return comparison(part, is_negated);
      case Operator::has_residue:
        return residue_test(operands[0], operands[1].constant, is_negated);
      case Operator::both:
      case Operator::either: {
        const bool is_and = (part.kind == Operator::both) != is_negated;
        const Binding own = is_and ? Binding::both : Binding::either;
        const auto side = [&](const Expression& operand) {
          const Code inner = code(operand, is_negated);
          return inner.binding == own ? inner.text : inner.at_least(Binding::inversion);
        };
        return {side(operands[0]) + (is_and ? " and " : " or ") + side(operands[1]), own};
      }
      case Operator::choice:
        return {fmt::format("{} if {} else {}", code(operands[1]).at_least(Binding::either),
                            code(operands[0]).text, code(operands[2]).text),
                Binding::choice};
      default:
        const Spelling& spelling = spellings.at(static_cast<std::size_t>(part.kind));
        return {fmt::format(fmt::runtime(spelling.form), code(operands[0]).at_least(spelling.left),
                            code(operands.back()).at_least(spelling.right)),
                spelling.own};
    }
  }

  [[nodiscard]] std::string body(const Expression& part,
                                 const std::vector<std::string>& answers) const {
    const auto result = [&](const Expression& branch) {
      if (answers.empty() || branch.kind < Operator::choice) return code(branch).text;
      if (branch.kind == Operator::constant) return answers.at(branch.constant);
      return fmt::format("{} if {} else {}", answers.at(branch.operands[1].constant),
                         code(branch.operands[0]).text, answers.at(branch.operands[2].constant));
    };
    const auto is_constant = [](const Expression& each) { return each.kind == Operator::constant; };
    if (part.kind != Operator::choice ||
        (is_constant(part.operands[1]) && is_constant(part.operands[2])))
      return fmt::format("    return {}\n", result(part));
    return fmt::format("    if {}:\n        return {}\n    return {}\n",
                       code(part.operands[0]).text, result(part.operands[1]),
                       result(part.operands[2]));
  }

 private:
  [[nodiscard]] Code comparison(const Expression& part, bool is_negated) const {
    const bool is_above = part.kind == Operator::above;
    const bool is_with_zero = part.operands[1] == Expression(0);
    const Expression& left = part.operands[0];
    const Feature::Sort sort =
        is_with_zero && left.feature && !variables.contains(left.feature.get())
            ? left.feature->sort
            : Feature::Sort::number;
    const bool says_none = is_above == is_negated;
    if (sort == Feature::Sort::count)
      return {(says_none ? "not any" : "any") + left.feature->code.substr(3), Binding::inversion};
    if (sort == Feature::Sort::truth) {
      std::string text = left.feature->code;
      if (says_none) text[text.find("==")] = '!';
      return {text, Binding::comparison};
    }
    const bool is_of_two = is_with_zero && left.kind == Operator::subtract;
    const std::vector<Expression>& sides = is_of_two ? left.operands : part.operands;
    const char* const sign = is_above ? (is_negated ? "<=" : ">") : (is_negated ? "!=" : "==");
    return {fmt::format("{} {} {}", code(sides[0]).at_least(Binding::sum), sign,
                        code(sides[1]).at_least(Binding::sum)),
            Binding::comparison};
  }

  [[nodiscard]] Code residue_test(const Expression& term, std::uint64_t set,
                                  bool is_negated) const {
    const int modulus = static_cast<int>(std::bit_width(set)) - 1;
    std::array<std::vector<int>, 2> residues;  // those that fail, and those that pass
    for (int residue = 0; residue < modulus; ++residue)
      residues.at((set >> residue & 1) ^ (is_negated ? 1 : 0)).push_back(residue);
    const bool lists_others = residues[0].size() < residues[1].size();
    const std::vector<int>& listed = residues.at(lists_others ? 0 : 1);
    const std::string test =
        listed.size() == 1
            ? fmt::format("{} {}", lists_others ? "!=" : "==", listed[0])
            : fmt::format("{}in ({})", lists_others ? "not " : "", fmt::join(listed, ", "));
    return {fmt::format("{} % {} {}", code(term).at_least(Binding::product), modulus, test),
            Binding::comparison};
  }
};

void list_named_features(const Expression& part, std::vector<const Feature*>& found) {
  if (part.feature && !part.feature->name.empty()) found.push_back(part.feature.get());
  for (const Expression& operand : part.operands) list_named_features(operand, found);
}
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string python_name(std::string_view name) {
  constexpr std::string_view taken =
      " False None True and as assert async await break class continue def del elif else except "
      "finally for from global if import in is lambda nonlocal not or pass raise return try while "
      "with yield Counter abs any bin enumerate gcd groupby int isqrt len list max min next "
      "pairwise count_prime_factors reduce set sorted sum trailing_zeros xor zip ";
  const bool is_taken = taken.find(fmt::format(" {} ", name)) != std::string_view::npos;
  return std::string(name) + (is_taken ? "_" : "");
}

std::string python_text(const Expression& expression) {
  return PythonWriter().code(expression).text;
}

std::string python_function(const Expression& formula, Parameters input,
                            const std::vector<std::string>& answers) {
  std::vector<std::string> names;
  for (const Parameter& parameter : input) names.push_back(python_name(parameter.name));
  std::string function = fmt::format("def formula({}):\n", fmt::join(names, ", "));
  std::vector<const Feature*> named;
  list_named_features(formula, named);
  std::set<std::string> lines;
  PythonWriter writer;
  for (const Feature* const feature : named) {
    if (named.size() == 1 || writer.variables.contains(feature)) continue;
    std::string name = feature->name;
    for (int number = 2; std::ranges::count(names, name) > 0; ++number)
      name = fmt::format("{}_{}", feature->name, number);
    lines.insert(fmt::format("    {} = {}\n", name, feature->code));
    writer.variables[feature] = names.emplace_back(name);
  }
  function += fmt::format("{}{}", fmt::join(lines, ""), writer.body(formula, answers));
  const auto needed = [&](const auto& table) {
    std::string text;
    for (const auto& [mark, code] : table)
      text += function.find(mark) != std::string::npos ? code : "";
    return text;
  };
  const std::string imports = needed(python_imports);
  return imports + (imports.empty() ? "" : "\n\n") + needed(python_helpers) + function;
}

}  // namespace zugzwang
