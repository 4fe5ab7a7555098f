#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "kit/guess/formula_search.hpp"
#include "kit/problem/problem.hpp"

namespace zugzwang {

/// Different cases of a problem, with the answers of its rules alone.
class SolvedCases {
 public:
  /// The problem must outlive it. The rules get about that many seconds for `add_large`.
  SolvedCases(Problem& problem, const Settings& settings, double seconds)
      : problem_(problem), settings_(settings), seconds_(seconds) {}

  /// The smallest cases, and random ones that are solved at once.
  void add_small();
  /// New random ones as far as the rules reach, in their lengths and their values. Many are those
  /// to which any formula gives a rare answer, or lie beside a known one that has it.
  void add_large(const Expression* formula);
  /// The Grundy values of some items of the list at that place, each as a game of its own.
  std::vector<Example> lone_items(std::size_t at);

  std::vector<Example> examples;
  AnswerSort sort = AnswerSort::truth;
  /// Unless the answers are numbers: each as Python has it, in the place of its number.
  std::vector<std::string> answers{"False", "True"};
  /// False if the answers are of no one sort, or are lists or many different texts.
  bool are_plain = true;
  /// Whether the input allows no other cases.
  bool are_all = false;

 private:
  using ScaleOf = std::function<Scale(std::int64_t size)>;
  /// Nothing for a case that it passes over, and false if the rules need more than that work.
  using Solve = std::function<std::optional<bool>(const CaseValues&, std::uint64_t work)>;

  std::optional<bool> add(const CaseValues& values, std::uint64_t work);
  std::int64_t number_of(const ProblemAnswer& answer);
  void add_growing(double seconds, int cases_a_size, const Solve& solve);
  void grow(const ScaleOf& scale_of, double seconds, int cases_a_size, const Solve& solve);
  void add_neighbours(double seconds);
  /// Counts the time that it takes to make a case and to hand it over.
  void spend_on(const CaseValues& values);

  Problem& problem_;
  const Settings& settings_;
  double seconds_;
  Random random_{1};
  std::set<CaseValues> known_;
  std::map<std::int64_t, std::size_t> with_answer_;
};

}  // namespace zugzwang
