#include "kit/guess/terms.hpp"

#include <algorithm>
#include <array>

namespace zugzwang {
namespace {

/// By their values from 0.
constexpr std::array<int, 11> constant_costs{2, 1, 1, 2, 2, 3, 3, 3, 3, 3, 3};

struct Pairing {
  Operator kind;
  int cost;
  bool commutes;
};

constexpr std::array<Pairing, 11> pairings{{{Operator::subtract, 1, false},
                                            {Operator::add, 1, true},
                                            {Operator::least, 1, true},
                                            {Operator::most, 1, true},
                                            {Operator::distance, 1, true},
                                            {Operator::modulo, 1, false},
                                            {Operator::divide, 1, false},
                                            {Operator::multiply, 1, true},
                                            {Operator::exclusive_or, 1, true},
                                            {Operator::bit_and, 2, true},
                                            {Operator::gcd, 2, true}}};
constexpr int cost_of_a_function = 2;

constexpr std::size_t kept_columns = 1 << 14;  // about 30 MB

}  // namespace

Terms::Terms(std::span<const Expression> features, std::span<const Example> samples)
    : features_(features), samples_(samples), seen_(1 << 16), results_(samples.size()) {}

std::span<const Terms::Id, 2> Terms::ids_of(int cost) const {
  return std::span(starts_).subspan(std::max(cost, 0)).first<2>();
}

void Terms::for_each(int cost, const Sink& take) const {
  for (Id id = ids_of(cost)[0]; id < ids_of(cost)[1]; ++id) take(id, column(id));
}

void Terms::add_next_cost(const Sink& take) {
  constexpr std::size_t most_hashes = 1 << 22;
  const int cost = static_cast<int>(starts_.size()) - 1;
  if (terms_.size() > seen_.size() / 64 && seen_.size() < most_hashes) {
    const std::vector<std::uint64_t> known = std::exchange(seen_, {});
    seen_.resize(std::min(8 * known.size(), most_hashes));
    for (const std::uint64_t hash : known) {
      if (hash != 0) seen_[hash % seen_.size()] = hash;
    }
  }
  add_leaves(cost, take);
  for (const int extra : {1, 2}) {
    // The second of two features of one family costs only 1.
    for (const auto& [name, family] : families_) {
      for (std::size_t at = 0; at < family.size(); ++at) {
        for (std::size_t other = 0; other < at && family[at].second + 1 + extra == cost; ++other)
          add_of_two(family[other].first, family[at].first, column(family[other].first), extra,
                     take);
      }
    }
    for (int less = 1; 2 * less <= cost - extra; ++less) {
      for_each(cost - extra - less, [&](Id dearer, const Column& own) {
        for (Id other = ids_of(less)[0]; other < ids_of(less)[1] && other <= dearer; ++other)
          add_of_two(dearer, other, own, extra, take);
      });
    }
  }
  add_of_one(cost, take);
  starts_.push_back(terms_.size());
}

void Terms::add_leaves(int cost, const Sink& take) {
  for (Id number = 0; number < constant_costs.size(); ++number) {
    std::ranges::fill(results_, number);
    if (constant_costs.at(number) == cost) add_if_new({Operator::constant, number}, take);
  }
  for (Id place = 0; place < features_.size(); ++place) {
    const Feature& feature = *features_[place].feature;
    if (feature.cost != cost) continue;
    std::ranges::transform(samples_, results_.begin(),
                           [&](const Example& sample) { return feature.value(sample.scope()); });
    const Id id = terms_.size();
    if (!add_if_new({Operator::feature, place}, take)) continue;
    feature_columns_[id] = results_;
    if (!feature.family.empty()) families_[feature.family].emplace_back(id, cost);
  }
}

void Terms::add_of_one(int cost, const Sink& take) {
  constexpr int dearest_factored = 3;  // trial division is slow
  for_each(cost - cost_of_a_function, [&](Id id, const Column& own) {
    for (const Operator kind : {Operator::bit_length, Operator::bit_count, Operator::trailing_zeros,
                                Operator::square_root, Operator::prime_factors}) {
      if (terms_[id].kind != Operator::constant &&
          (kind != Operator::prime_factors || cost - cost_of_a_function <= dearest_factored))
        add({kind, id, id}, own, own, take);
    }
  });
}

void Terms::add_of_two(Id dearer, Id cheaper, const Column& of_dearer, int extra,
                       const Sink& take) {
  const bool is_constant = terms_[dearer].kind == Operator::constant;
  if (is_constant && terms_[cheaper].kind == Operator::constant) return;
  const Column of_cheaper = column(cheaper);
  for (const auto& [kind, cost, commutes] : pairings) {
    if (cost != extra) continue;
    // A constant reads best on the right, and of two features the one that was listed first.
    const bool are_swapped =
        is_constant || (terms_[dearer].kind == terms_[cheaper].kind && dearer > cheaper);
    if (!commutes || !are_swapped) add({kind, dearer, cheaper}, of_dearer, of_cheaper, take);
    if (!commutes || are_swapped) add({kind, cheaper, dearer}, of_cheaper, of_dearer, take);
  }
}

void Terms::add(Term term, const Column& left, const Column& right, const Sink& take) {
  std::ranges::transform(left, right, results_.begin(), arithmetic_of(term.kind));
  add_if_new(term, take);
}

bool Terms::add_if_new(Term term, const Sink& take) {
  constexpr std::uint64_t odd = 0x9e37'79b9'7f4a'7c15;
  std::uint64_t hash = 0;
  std::uint64_t factor = odd;
  bool varies = term.kind == Operator::constant;
  for (const std::int64_t result : results_) {
    if (result == undefined) return false;
    varies = varies || result != results_[0];
    factor = std::rotl(factor, 23) + odd;
    hash += (factor | 1) * static_cast<std::uint64_t>(result);
  }
  hash = detail::mix(hash, 1);
  if (!varies || std::exchange(seen_[hash % seen_.size()], hash) == hash) return false;
  terms_.push_back(term);
  if (first_columns_.size() < kept_columns) first_columns_.push_back(results_);
  take(terms_.size() - 1, results_);
  return true;
}

// NOLINTBEGIN(misc-no-recursion): a term is a tree
Terms::Column Terms::column(Id id) const {
  if (id < first_columns_.size()) return first_columns_[id];
  const Term& term = terms_[id];
  if (term.kind == Operator::feature) return feature_columns_.at(id);
  Column results(samples_.size(), term.left);
  if (term.kind != Operator::constant)
    std::ranges::transform(column(term.left), column(term.right), results.begin(),
                           arithmetic_of(term.kind));
  return results;
}

Expression Terms::expression(Id id) const {
  const Term& term = terms_[id];
  if (term.kind == Operator::constant) return {std::int64_t{term.left}};
  if (term.kind == Operator::feature) return features_[term.left];
  if (term.kind >= Operator::bit_length) return {term.kind, {expression(term.left)}};
  return {term.kind, {expression(term.left), expression(term.right)}};
}
// NOLINTEND(misc-no-recursion)

}  // namespace zugzwang
