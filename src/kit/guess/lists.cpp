#include "kit/guess/lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "kit/guess/expression.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

CaseRow every_nth(const CaseRow& row, std::size_t first, std::size_t step) {
  CaseRow some;
  for (std::size_t at = first; at < row.size(); at += step) some.push_back(row[at]);
  return some;
}

CaseRow backwards(CaseRow row) {
  std::ranges::reverse(row);
  return row;
}

CaseRow in_order(CaseRow row) {
  std::ranges::sort(row);
  return row;
}

CaseRow all_but_last(CaseRow row) {
  if (!row.empty()) row.pop_back();
  return row;
}

/// The first gap is from 0.
CaseRow gaps_in(CaseRow row) {
  std::adjacent_difference(row.begin(), row.end(), row.begin());
  return row;
}

/// In the order of their first items, as a Counter has them.
CaseRow counts_of_equals(const CaseRow& row) {
  std::map<std::int64_t, std::size_t> places;
  CaseRow counts;
  for (const std::int64_t item : row) {
    const auto [place, is_new] = places.try_emplace(item, counts.size());
    if (is_new) counts.push_back(0);
    ++counts[place->second];
  }
  return counts;
}

/// Of any item, or only of that letter.
CaseRow run_lengths(const CaseRow& row, char letter = 0) {
  CaseRow lengths;
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (letter != 0 && row[at] != letter) continue;
    if (at == 0 || row[at] != row[at - 1]) lengths.push_back(0);
    ++lengths.back();
  }
  return lengths;
}

struct Derivation {
  const char* form;
  int cost;
  CaseRow (*make)(const CaseRow&);
  const char* family = "";
};

constexpr Derivation of_equals{"Counter({}).values()", 1, counts_of_equals};
constexpr Derivation of_runs{"[len(list(run)) for _, run in groupby({})]", 2,
                             [](const CaseRow& row) { return run_lengths(row); }};

constexpr std::array<Derivation, 19> derivations{{
    {"{}[::2]", 1, [](const CaseRow& row) { return every_nth(row, 0, 2); }, "alternate"},
    {"{}[1::2]", 1, [](const CaseRow& row) { return every_nth(row, 1, 2); }, "alternate"},
    {"{}[1:]", 1, [](const CaseRow& row) { return every_nth(row, 1, 1); }},
    {"{}[:-1]", 1, [](const CaseRow& row) { return all_but_last(row); }},
    of_equals,
    of_runs,
    {"{}[::-2]", 2, [](const CaseRow& row) { return every_nth(backwards(row), 0, 2); }, "back"},
    {"{}[-2::-2]", 2, [](const CaseRow& row) { return every_nth(backwards(row), 1, 2); }, "back"},
    {"sorted({})[::-2]", 2,
     [](const CaseRow& row) { return every_nth(backwards(in_order(row)), 0, 2); }, "largest"},
    {"sorted({})[-2::-2]", 2,
     [](const CaseRow& row) { return every_nth(backwards(in_order(row)), 1, 2); }, "largest"},
    {"sorted({})[::2]", 2, [](const CaseRow& row) { return every_nth(in_order(row), 0, 2); },
     "least"},
    {"sorted({})[1::2]", 2, [](const CaseRow& row) { return every_nth(in_order(row), 1, 2); },
     "least"},
    {"sorted({})[:-1]", 2, [](const CaseRow& row) { return all_but_last(in_order(row)); }},
    {"sorted(set({}))", 2,
     [](const CaseRow& row) {
       CaseRow different = in_order(row);
       different.erase(std::ranges::unique(different).begin(), different.end());
       return different;
     }},
    {"[b - a for a, b in pairwise({})]", 2,
     [](const CaseRow& row) { return every_nth(gaps_in(row), 1, 1); }},
    {"[b - a for a, b in pairwise({})][::2]", 2,
     [](const CaseRow& row) { return every_nth(gaps_in(row), 1, 2); }},
    {"[b - a for a, b in pairwise([0, *sorted({})])]", 2,
     [](const CaseRow& row) { return gaps_in(in_order(row)); }},
    {"[b - a for a, b in pairwise([0, *sorted({})])][::-2]", 2,
     [](const CaseRow& row) { return every_nth(backwards(gaps_in(in_order(row))), 0, 2); }},
    {"[b - a for a, b in pairwise([0, *{}])][::-2]", 2,
     [](const CaseRow& row) { return every_nth(backwards(gaps_in(row)), 0, 2); }},
}};

class ListMaker {
 public:
  ListMaker(Parameters input, std::size_t at)
      : input_(input),
        at_(at),
        parameter_(input[at]),
        name_(python_name(parameter_.name)),
        least_count_(widest(input, parameter_.count).least) {}

  std::vector<NumberList> make() {
    using enum Parameter::Form;
    if (parameter_.form == numbers) add_numbers();
    if (parameter_.form == text) add_text();
    if (parameter_.form == rows) add_rows();
    if (parameter_.form == texts)
      add("[len(word) for word in {}]", 0, [](const CaseRow& row) { return word_lengths(row); });
    if (parameter_.is_graph())
      add("list(Counter(end for edge in {} for end in edge).values())", 0, counts_of_equals);
    return std::move(lists_);
  }

 private:
  static CaseRow word_lengths(const CaseRow& row) {
    CaseRow lengths{0};
    for (const std::int64_t letter : row) {
      if (letter == 0) lengths.push_back(-1);
      ++lengths.back();
    }
    return all_but_last(lengths);
  }

  void add(std::string_view form, int cost, const std::function<CaseRow(const CaseRow&)>& make,
           std::string_view family = "") {
    // A list that is empty for no value of the least length is empty for none.
    const bool may_be_empty = make(CaseRow(std::min<std::int64_t>(least_count_, 4))).empty();
    lists_.push_back({fmt::format(fmt::runtime(form), name_),
                      [make, at = at_](const CaseValues& values) { return make(values[at]); }, cost,
                      family.empty() ? "" : name_ + std::string(family), may_be_empty});
  }

  void add_numbers() {
    add("{}", 0, [](const CaseRow& row) { return row; });
    for (const Derivation& each : derivations) add(each.form, each.cost, each.make, each.family);
    for (std::size_t other = 0; other < at_; ++other) {
      if (input_[other].form != Parameter::Form::numbers) continue;
      for (const int sign : {1, -1}) {
        const auto items = [sign, other, at = at_](const CaseValues& values) {
          CaseRow row(std::min(values[other].size(), values[at].size()));
          for (std::size_t place = 0; place < row.size(); ++place)
            row[place] = values[other][place] + sign * values[at][place];
          return row;
        };
        lists_.push_back({fmt::format("[p {} q for p, q in zip({}, {})]", sign > 0 ? '+' : '-',
                                      python_name(input_[other].name), name_),
                          items, 1});
      }
    }
  }

  void add_text() {
    constexpr std::size_t few_letters = 3;
    add(of_runs.form, 1, of_runs.make);
    add(of_equals.form, 1, of_equals.make);
    if (std::ranges::all_of(parameter_.letters, is_digit)) {
      const auto digits = [](CaseRow row) {
        for (std::int64_t& digit : row) digit -= '0';
        return row;
      };
      add("[int(digit) for digit in {}]", 1, digits);
      for (const Derivation& each : std::span(derivations).first(2)) {
        add(
            fmt::format("[int(digit) for digit in {}]", each.form), 1,
            [=](const CaseRow& row) { return each.make(digits(row)); }, each.family);
      }
    }
    if (parameter_.letters.size() > few_letters) return;
    for (const char letter : parameter_.letters) {
      const std::string runs =
          fmt::format("[len(list(run)) for letter, run in groupby({}) if letter == {}]", name_,
                      json_string({&letter, 1}));
      const auto items = [letter, at = at_](const CaseValues& values) {
        return run_lengths(values[at], letter);
      };
      lists_.push_back({runs, items, 1, name_ + "runs"});
      for (const Derivation& each : derivations) {
        if (each.family != std::string_view("largest")) continue;
        lists_.push_back({fmt::format(fmt::runtime(each.form), runs),
                          [=](const CaseValues& values) { return each.make(items(values)); },
                          1 + each.cost, runs + each.family});
      }
    }
  }

  void add_rows() {
    constexpr std::int64_t few_columns = 3;
    add("[cell for row in {} for cell in row]", 0, [](const CaseRow& row) { return row; });
    const auto sums = [input = input_, at = at_](const CaseValues& values) {
      CaseRow all;
      for (const CaseRow& row : items_in(input, values, at)) {
        all.push_back(0);
        for (const std::int64_t cell : row) {
          if (all.back() != undefined) all.back() = arithmetic_of(Operator::add)(all.back(), cell);
        }
      }
      return all;
    };
    lists_.push_back({fmt::format("[sum(row) for row in {}]", name_), sums, 1});
    const Range columns = widest(input_, parameter_.width);
    if (columns.least != columns.most || columns.most > few_columns) return;
    for (std::int64_t column = 0; column < columns.most; ++column) {
      lists_.push_back({fmt::format("[row[{}] for row in {}]", column, name_),
                        [=, at = at_](const CaseValues& values) {
                          return every_nth(values[at], column, columns.most);
                        },
                        1, name_ + "columns", least_count_ == 0});
    }
  }

  Parameters input_;
  std::size_t at_;
  const Parameter& parameter_;
  std::string name_;
  std::int64_t least_count_;
  std::vector<NumberList> lists_;
};

}  // namespace

std::vector<NumberList> lists_of(Parameters input, std::size_t at) {
  return ListMaker(input, at).make();
}

}  // namespace zugzwang
