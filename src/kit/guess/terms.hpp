#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "kit/guess/samples.hpp"

namespace zugzwang {

/// Lists the terms over some features, cheapest first, and only one for each list of results on
/// the samples.
class Terms {
 public:
  using Id = std::uint32_t;
  /// A result for each sample.
  using Column = std::vector<std::int64_t>;
  /// It may throw Enough.
  using Sink = std::function<void(Id, const Column&)>;

  /// Both must outlive it.
  Terms(std::span<const Expression> features, std::span<const Example> samples);

  /// Gives each new term that costs one more than those of the last call.
  void add_next_cost(const Sink& take);
  /// Gives the known ones of that cost again.
  void for_each(int cost, const Sink& take) const;

  [[nodiscard]] Expression expression(Id id) const;
  [[nodiscard]] std::size_t size() const { return terms_.size(); }

 private:
  struct Term {
    Operator kind;
    /// For a constant its value, and for a feature its place.
    Id left;
    Id right = 0;
  };

  void add_leaves(int cost, const Sink& take);
  void add_of_one(int cost, const Sink& take);
  void add_of_two(Id dearer, Id cheaper, const Column& of_dearer, int extra, const Sink& take);
  void add(Term term, const Column& left, const Column& right, const Sink& take);
  bool add_if_new(Term term, const Sink& take);
  [[nodiscard]] Column column(Id id) const;
  [[nodiscard]] std::span<const Id, 2> ids_of(int cost) const;

  std::span<const Expression> features_;
  std::span<const Example> samples_;
  std::vector<Term> terms_;
  /// Where each cost begins among them, from 0.
  std::vector<Id> starts_{0, 0};
  /// Of the first terms, which are operands most often, and of all features.
  std::vector<Column> first_columns_;
  std::map<Id, Column> feature_columns_;
  /// The features of each family, with their costs.
  std::map<std::string, std::vector<std::pair<Id, int>>> families_;
  /// Hashes of columns. One may push another out, which only lets a term come twice.
  std::vector<std::uint64_t> seen_;
  Column results_;
};

}  // namespace zugzwang
