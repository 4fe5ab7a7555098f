#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>

#include "kit/problem/problem.hpp"

namespace zugzwang {

/// The right answers of the many cases of `stress` and `generate`: by the rules where those are
/// quick, and else by a formula or a reference.
class CaseAnswers {
 public:
  /// The problem must outlive it.
  explicit CaseAnswers(Problem& problem) : problem_(problem) {}

  Expected of(const CaseValues& values);
  /// Nothing for one that only a reference could answer.
  std::optional<Expected> by_rules_or_formula(const CaseValues& values);
  /// Puts an answer that came from elsewhere to the rules. Throws Error if they differ.
  void confirm(const CaseValues& values, Expected& expected);

  /// The rules have some seconds in all for cases that may prove beyond them.
  [[nodiscard]] std::uint64_t spare_work() const;
  void spend_spare_work(std::uint64_t work) { spare_work_spent_ += work; }

  /// The rules get some seconds for each of these.
  std::set<CaseValues> given;
  Contest::Setup setup;
  /// Whether any case has had no answer to be judged by.
  bool has_missed = false;

 private:
  std::optional<Problem::Solved> by_rules(const CaseValues& values);
  [[nodiscard]] Expected expected_from(const CaseValues& values, const ProblemAnswer& answer,
                                       Expected::Source source) const;
  [[nodiscard]] Expected expected_from(const CaseValues& values,
                                       const Problem::Solved& solved) const;
  Expected by_reference(const CaseValues& values);

  Problem& problem_;
  std::optional<std::pair<CaseValues, std::optional<Expected>>> last_;
  /// A case may be asked for again when its table is gone, and the rules have less work to spare.
  std::map<CaseValues, Expected> known_;
  std::size_t known_weight_ = 0;
  /// Of any case, for the type of its answer.
  std::optional<ProblemAnswer> sample_;
  std::uint64_t most_work_ = 0;
  std::uint64_t spare_work_spent_ = 0;
};

}  // namespace zugzwang
