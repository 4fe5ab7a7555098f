#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <unordered_map>

#include <zugzwang/detail/problem/keyed_rules.hpp>
#include <zugzwang/detail/program/proofs.hpp>
#include <zugzwang/detail/rules/promise_check.hpp>

#include "kit/text/names.hpp"

namespace zugzwang {

/// A problem's rules, with a table that grows by all that each new start can reach. Its first case
/// must be the one that the rules were made for. After an exception, only `adds_codes` may be used.
class CaseTable {
 public:
  struct Solved {
    /// It stays whole when the table grows or is destroyed.
    SolvedGame game;
    detail::ProblemAnswer answer;
    /// Only if the problem has that member, and only until the table is next used or destroyed.
    std::function<bool(const std::vector<std::string>& tokens)> accepts;
    /// How many of the start's moves are listed before its first best one.
    std::size_t moves_before_best;
  };

  using Codes = std::unordered_map<detail::PositionKey, detail::Code>;

  CaseTable() = default;
  CaseTable(const CaseTable&) = delete;
  CaseTable& operator=(const CaseTable&) = delete;
  virtual ~CaseTable() = default;

  /// Throws OutOfWork if that takes more than the work, which it lowers by what it does.
  virtual Solved solve(const detail::CaseValues& values, std::uint64_t& work,
                       detail::PromiseCheck& promises, const Settings& settings) = 0;
  /// Only the value, which is quicker.
  virtual AnyValue value(const detail::CaseValues& values, std::uint64_t& work,
                         detail::PromiseCheck& promises, const Settings& settings) = 0;
  /// Solves the case apart from the table, and adds the code of each position that it reaches.
  /// False if one of them has another code there already.
  virtual bool adds_codes(const detail::CaseValues& values, std::uint64_t& work, Codes& codes) = 0;
  /// The first case, which stays whole when the table is destroyed.
  virtual DescribedGame unsolved() = 0;
  /// These outlive it.
  [[nodiscard]] virtual const detail::Proofs& proofs() const = 0;

  /// Past this too, it throws OutOfWork.
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
};

/// The names must outlive it and all that it gives.
std::unique_ptr<CaseTable> case_table(std::unique_ptr<detail::KeyedRules> rules, const Names& names,
                                      const Settings& settings);

}  // namespace zugzwang
