#include "kit/guess/expression.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <numeric>

namespace zugzwang {
namespace {

using Integer = std::int64_t;

Integer python_modulo(Integer left, Integer right) {
  if (right == 0) return undefined;
  const Integer rest = left % right;
  return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
}

Integer python_quotient(Integer left, Integer right) {
  if (right == 0) return undefined;
  return left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

Integer checked_difference(Integer left, Integer right) {
  return __builtin_sub_overflow(left, right, &left) ? undefined : left;
}

Integer whole_root(Integer number, Integer /*none*/) {
  if (number < 0) return undefined;
  auto root = static_cast<Integer>(std::sqrt(static_cast<double>(number)));
  while (root > 0 && root > number / root) --root;
  while (root + 1 <= number / (root + 1)) ++root;
  return root;
}

Integer count_of_prime_factors(Integer number, Integer /*none*/) {
  constexpr Integer most = 10'000'000'000;  // trial division takes too long past this
  if (number > most) return undefined;
  Integer count = 0;
  for (Integer divisor = 2; divisor * divisor <= number; ++divisor) {
    for (; number % divisor == 0; number /= divisor) ++count;
  }
  return count + (number > 1 ? 1 : 0);
}

std::uint64_t magnitude(Integer number) { return std::abs(number); }

}  // namespace

Arithmetic arithmetic_of(Operator kind) {
  using I = Integer;
  static constexpr std::array<Arithmetic, static_cast<std::size_t>(Operator::choice)> all{
      [](I a, I b) { return __builtin_add_overflow(a, b, &a) ? undefined : a; },
      checked_difference,
      [](I a, I b) { return __builtin_mul_overflow(a, b, &a) ? undefined : a; },
      python_quotient,
      python_modulo,
      [](I a, I b) { return std::min(a, b); },
      [](I a, I b) { return std::max(a, b); },
      [](I a, I b) { return checked_difference(std::max(a, b), std::min(a, b)); },
      [](I a, I b) { return a ^ b; },
      [](I a, I b) { return a & b; },
      [](I a, I b) { return std::gcd(a, b); },
      [](I a, I /*none*/) -> I { return std::bit_width(magnitude(a)); },
      [](I a, I /*none*/) -> I { return std::popcount(magnitude(a)); },
      [](I a, I /*none*/) -> I { return a == 0 ? -1 : std::countr_zero(magnitude(a)); },
      whole_root,
      count_of_prime_factors,
      [](I a, I b) -> I { return a > b ? 1 : 0; },
      [](I a, I b) -> I { return a == b ? 1 : 0; },
      [](I a, I set) { return set >> python_modulo(a, std::bit_width(magnitude(set)) - 1) & 1; },
      [](I a, I b) { return a & b; },
      [](I a, I b) { return a | b; },
      [](I a, I /*none*/) { return 1 - a; }};
  return all.at(static_cast<std::size_t>(kind));
}

std::int64_t Expression::value(const Scope& scope) const {  // NOLINT(misc-no-recursion): a tree
  if (kind == Operator::constant) return constant;
  if (kind == Operator::feature) return feature->value(scope);
  std::array<std::int64_t, 3> given{};
  for (std::size_t at = 0; at < operands.size(); ++at) {
    given.at(at) = operands[at].value(scope);
    if (given.at(at) == undefined) return undefined;
  }
  if (kind == Operator::choice) return given[0] != 0 ? given[1] : given[2];
  return arithmetic_of(kind)(given[0], given[1]);
}

}  // namespace zugzwang
