// Most features fold a mapped list: `sum(x % 3 == 1 for x in stones[::2])` is the fold `sum`, the
// map `x % 3 == 1` and the list `stones[::2]`. Each of the three adds its cost.

#include "kit/guess/features.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "kit/guess/lists.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// A search has time for few formulas with a feature that costs more.
constexpr int dearest_feature = 5;

/// What is made of each item of a list.
struct ItemMap {
  Expression expression;
  int cost;
  /// For the name of a count.
  std::string name{};
  std::string family{};
  bool reads_index = false;

  [[nodiscard]] bool is_item() const { return expression.kind == Operator::feature; }
  [[nodiscard]] bool is_test() const {
    return expression.kind >= Operator::above && expression.kind < Operator::choice;
  }
};

std::string unused_name(Parameters input, std::string name) {
  while (std::ranges::count(input, name, &Parameter::name) > 0) name += name[0];
  return name;
}

Feature number_at(Parameters input, std::size_t at) {
  return {python_name(input[at].name), [at](const Scope& scope) { return scope.values[at][0]; }};
}

void add_residue_maps(const Expression& item, std::vector<ItemMap>& maps) {
  using enum Operator;
  for (int divisor = 2; divisor <= 8; ++divisor) {
    if (divisor > 2) maps.push_back({{modulo, {item, divisor}}, divisor <= 4 ? 1 : 2});
    if (divisor > 4) continue;
    for (int residue = 0; residue < divisor; ++residue) {
      maps.push_back(
          {{has_residue, {item, residue_set(divisor, 1 << residue)}},
           divisor <= 3 ? 1 : 2,
           divisor > 2 ? fmt::format("residue_{}", residue) : std::array{"even", "odd"}.at(residue),
           fmt::format("% {}", divisor)});
    }
    maps.push_back({{divide, {item, divisor}}, divisor == 2 ? 1 : 2});
    maps.push_back({{modulo, {{subtract, {item, 1}}, divisor}}, 2});
  }
}

std::vector<ItemMap> item_maps(Parameters input, const Expression& index) {
  using enum Operator;
  const std::vector<Feature> leaves = features_of_an_item(input);
  const Expression item = leaves[0];
  std::vector<ItemMap> maps{{item, 0}};
  for (const int small : {0, 1, 2}) {
    maps.push_back(
        {{equal, {item, small}}, 1, std::array{"zeros", "ones", "twos"}.at(small), "=="});
    maps.push_back({{above, {item, small}}, small < 2 ? 1 : 2, "larger"});
  }
  add_residue_maps(item, maps);
  maps.insert(maps.end(), {{{subtract, {item, 1}}, 1},
                           {{add, {item, 1}}, 2},
                           {{divide, {{add, {item, 1}}, 2}}, 2},
                           {{divide, {{subtract, {item, 1}}, 2}}, 2},
                           {{most, {{subtract, {item, 1}}, 0}}, 2},
                           {{most, {{subtract, {item, 2}}, 0}}, 2}});
  for (const Expression& with_index : {Expression(multiply, {index, {modulo, {item, 2}}}),
                                       {multiply, {index, item}},
                                       {subtract, {item, index}}})
    maps.push_back({.expression = with_index, .cost = 2, .reads_index = true});
  for (const Operator kind : {bit_length, bit_count, trailing_zeros, square_root, prime_factors})
    maps.push_back({{kind, {item}}, 2});
  for (const Expression number : std::span(leaves).subspan(1)) {
    maps.push_back({{modulo, {item, {add, {number, 1}}}}, 1});
    for (const Operator kind : {modulo, divide, least, equal, above})
      maps.push_back({{kind, {item, number}}, 2, "count"});
    maps.push_back({{above, {number, item}}, 2, "count"});
  }
  return maps;
}

class FeatureMaker {
 public:
  explicit FeatureMaker(Parameters input)
      : input_(input),
        item_(unused_name(input, "x")),
        index_(Feature{unused_name(input, "i"), [](const Scope& scope) { return scope.index; }}) {}

  void add_value(std::size_t at) {
    const Parameter& parameter = input_[at];
    const std::string name = python_name(parameter.name);
    if (parameter.form == Parameter::Form::number) {
      features.push_back(number_at(input_, at));
      return;
    }
    features.push_back({fmt::format("len({})", name), [input = input_, at](const Scope& scope) {
                          return count_of(input, scope.values, at);
                        }});
    if (parameter.has_letters()) add_letters(at, name);
    const std::vector<ItemMap> maps = item_maps(input_, index_);
    for (const NumberList& list : lists_of(input_, at)) {
      for (const ItemMap& map : maps) {
        if (1 + list.cost + map.cost > dearest_feature) continue;
        features.push_back(fold(Operator::add, list, map));
        features.push_back(map.is_test() ? first_place(list, map)
                                         : fold(Operator::exclusive_or, list, map));
      }
      add_plain_folds(list);
    }
  }

  /// By `add` or `exclusive_or`, from 0.
  [[nodiscard]] Feature fold(Operator kind, const NumberList& list, const ItemMap& map) const {
    const std::string each = python_text(map.expression);
    const std::string items = map.is_item() ? list.code
                              : map.reads_index
                                  ? each + ' ' + with_index(list)
                                  : fmt::format("{} for {} in {}", each, item_, list.code);
    const auto value = [join = arithmetic_of(kind), items = list.items,
                        of_item = map.expression](const Scope& scope) {
      std::int64_t total = 0;
      for (std::int64_t index = 0; const std::int64_t item : items(scope.values)) {
        const std::int64_t own = of_item.value({scope.values, item, index++});
        if (own == undefined || total == undefined) return undefined;
        total = join(total, own);
      }
      return total;
    };
    Feature feature{fmt::format("sum({})", items), value, 1 + list.cost + map.cost,
                    map.is_test() ? map.name : "total"};
    if (kind == Operator::exclusive_or) {
      feature.code = fmt::format("reduce(xor, {}, 0)", map.is_item() ? items : '(' + items + ')');
      feature.name = "nim_sum";
    }
    if (map.is_test()) feature.sort = Feature::Sort::count;
    if (map.is_item() && list.cost == 0 && kind == Operator::add) feature.name = "";
    if (!list.family.empty()) feature.family = feature.name + list.family + each;
    if (list.family.empty() && !map.family.empty()) feature.family = list.code + map.family;
    return feature;
  }

  std::vector<Feature> features;

 private:
  [[nodiscard]] std::string with_index(const NumberList& list) const {
    return fmt::format("for {}, {} in enumerate({})", index_.feature->code, item_, list.code);
  }

  /// Of the first item that fails the test, so the length of a run at the start.
  [[nodiscard]] Feature first_place(const NumberList& list, const ItemMap& test) const {
    const auto value = [items = list.items, of_item = test.expression](const Scope& scope) {
      std::int64_t index = 0;
      for (const std::int64_t item : items(scope.values)) {
        if (of_item.value({scope.values, item, index}) == 0) break;
        ++index;
      }
      return index;
    };
    return {fmt::format("next(({} {} if {}), len({}))", index_.feature->code, with_index(list),
                        python_text({Operator::negation, {test.expression}}), list.code),
            value, 2 + list.cost + test.cost, "leading"};
  }

  void add_plain_folds(const NumberList& list) {
    using Fold = std::int64_t (*)(const CaseRow&);
    const auto add = [&](std::string_view form, const char* name, int cost, std::int64_t if_empty,
                         Fold of_items) {
      const auto value = [=, items = list.items](const Scope& scope) {
        const CaseRow row = items(scope.values);
        if (std::ranges::count(row, undefined) > 0) return undefined;
        return row.empty() ? if_empty : of_items(row);
      };
      features.push_back(
          {fmt::format(fmt::runtime(form), list.code, list.may_be_empty ? ", default=0" : ""),
           value, cost + list.cost, list.code.size() > 20 ? name : "",
           list.family.empty() ? "" : name + list.family});
    };
    add("len({})", "length", 1, 0,
        [](const CaseRow& row) -> std::int64_t { return std::ssize(row); });
    add("min({}{})", "least", 1, 0, [](const CaseRow& row) { return std::ranges::min(row); });
    add("max({}{})", "most", 1, 0, [](const CaseRow& row) { return std::ranges::max(row); });
    add("gcd(*{})", "divisor", 2, 0, [](const CaseRow& row) {
      std::int64_t divisor = 0;
      for (const std::int64_t item : row) divisor = arithmetic_of(Operator::gcd)(divisor, item);
      return divisor;
    });
    if (list.may_be_empty || list.cost > 0) return;
    add("{}[0]", "first", 2, undefined, [](const CaseRow& row) { return row.front(); });
    add("{}[-1]", "last", 2, undefined, [](const CaseRow& row) { return row.back(); });
    add("{0}.index(min({0}))", "place", 2, undefined, [](const CaseRow& row) -> std::int64_t {
      return std::ranges::min_element(row) - row.begin();
    });
    add("{0}.index(max({0}))", "place", 2, undefined, [](const CaseRow& row) -> std::int64_t {
      return std::ranges::max_element(row) - row.begin();
    });
  }

  void add_letters(std::size_t at, const std::string& name) {
    constexpr std::size_t few_letters = 4;
    const Parameter& parameter = input_[at];
    const bool is_one_text = parameter.form == Parameter::Form::text;
    const int cost = parameter.letters.size() <= few_letters ? 1 : 3;
    const auto add_truth = [&](const std::string& code, int own_cost,
                               const std::function<bool(const CaseRow&)>& holds) {
      if (!is_one_text || widest(input_, parameter.count).least == 0) return;
      features.push_back({.code = code,
                          .value = [=](const Scope& scope) -> std::int64_t {
                            return holds(scope.values[at]) ? 1 : 0;
                          },
                          .cost = own_cost,
                          .sort = Feature::Sort::truth});
    };
    for (const char letter : parameter.letters) {
      const std::string quoted = json_string({&letter, 1});
      features.push_back(
          {fmt::format("{}.count({})", is_one_text ? name : "\"\".join(" + name + ')', quoted),
           [=](const Scope& scope) -> std::int64_t {
             return std::ranges::count(scope.values[at], letter);
           },
           cost, "", name + "letters"});
      add_truth(fmt::format("{}[0] == {}", name, quoted), cost + 1,
                [=](const CaseRow& row) { return row.front() == letter; });
      add_truth(fmt::format("{}[-1] == {}", name, quoted), cost + 1,
                [=](const CaseRow& row) { return row.back() == letter; });
    }
    add_truth(fmt::format("{0}[0] == {0}[-1]", name), 2,
              [](const CaseRow& row) { return row.front() == row.back(); });
    add_truth(fmt::format("{0} == {0}[::-1]", name), 2,
              [](const CaseRow& row) { return std::equal(row.begin(), row.end(), row.rbegin()); });
  }

  Parameters input_;
  std::string item_;
  Expression index_;
};

}  // namespace

std::vector<Feature> features_of(Parameters input) {
  FeatureMaker maker(input);
  for (std::size_t at = 0; at < input.size(); ++at) maker.add_value(at);
  return std::move(maker.features);
}

std::vector<Feature> features_of_an_item(Parameters input) {
  std::vector<Feature> leaves{
      {unused_name(input, "x"), [](const Scope& scope) { return scope.item; }}};
  for (std::size_t at = 0; at < input.size(); ++at) {
    if (input[at].form == Parameter::Form::number && !is_a_length(input, at))
      leaves.push_back(number_at(input, at));
  }
  return leaves;
}

Feature nim_sum_of(Parameters input, std::size_t at, const Expression& of_an_item) {
  return FeatureMaker(input).fold(Operator::exclusive_or, lists_of(input, at)[0], {of_an_item, 0});
}

}  // namespace zugzwang
