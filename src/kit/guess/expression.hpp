#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "kit/problem/parameters.hpp"

// A formula as a tree. It means what its Python does, with 1 and 0 for true and false.

namespace zugzwang {

/// The value of what Python would refuse, or 64 bits cannot hold.
inline constexpr std::int64_t undefined = INT64_MIN;

/// What an expression may read: a case, and within a loop over a list, an item and its index.
struct Scope {
  const CaseValues& values;
  std::int64_t item = 0;
  std::int64_t index = 0;
};

/// A leaf that reads the scope, such as a Number or the sum of a list.
struct Feature {
  /// How a comparison with 0 is written.
  enum class Sort : std::uint8_t { number, count, truth };

  /// In Python. It needs no brackets around it, unless it is a truth.
  std::string code;
  std::function<std::int64_t(const Scope&)> value;
  /// How unlikely it is in a formula. One more makes it about ten times rarer.
  int cost = 1;
  /// Of a variable that would hold it, unless its code is short.
  std::string name{};
  /// Features that share this, such as the counts of each residue, are often compared.
  std::string family{};
  Sort sort = Sort::number;
};

enum class Operator : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  modulo,
  least,
  most,
  distance,
  exclusive_or,
  bit_and,
  gcd,
  // These have one operand.
  bit_length,
  bit_count,
  trailing_zeros,
  square_root,
  prime_factors,
  // These are true or false. The right operand of `has_residue` is from `residue_set`.
  above,
  equal,
  has_residue,
  both,
  either,
  negation,
  // A condition, and what holds if it is true and if it is false.
  choice,
  constant,
  feature
};

/// Bit `r` says whether that residue is in the set, and the highest bit's place is the modulus.
constexpr std::int64_t residue_set(int modulus, std::int64_t residues) {
  return std::int64_t{1} << modulus | residues;
}

// NOLINTBEGIN(misc-no-recursion): a formula is a small tree
struct Expression {
  Expression(std::int64_t number) : kind(Operator::constant), constant(number) {}
  Expression(Feature leaf)
      : kind(Operator::feature), feature(std::make_shared<const Feature>(std::move(leaf))) {}
  Expression(Operator its_kind, std::vector<Expression> its_operands)
      : kind(its_kind), operands(std::move(its_operands)) {}

  /// Undefined if any part is, in a branch that is not taken too.
  [[nodiscard]] std::int64_t value(const Scope& scope) const;

  bool operator==(const Expression&) const = default;

  Operator kind;
  std::int64_t constant = 0;
  std::shared_ptr<const Feature> feature;
  std::vector<Expression> operands;
};
// NOLINTEND(misc-no-recursion)

using Arithmetic = std::int64_t (*)(std::int64_t left, std::int64_t right);

/// Of an operator before `choice`, for operands that are defined.
Arithmetic arithmetic_of(Operator kind);

// python_text.cpp

/// One that a function may have as a parameter, whatever its formula calls.
std::string python_name(std::string_view name);
std::string python_text(const Expression& expression);
/// The whole of `def formula`, with its imports and helpers. Where there are `answers`, a result
/// is a place among them, and they are Python.
std::string python_function(const Expression& formula, Parameters input,
                            const std::vector<std::string>& answers);

}  // namespace zugzwang
