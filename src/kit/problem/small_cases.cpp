// The rank of a value is its place in the order 0, 1, -1, 2, -2 and so on, of those in its range.
// Where values must differ, it is its place among those that are left, and in a tree that of a
// digit of its Prüfer code. The weight of a case is the sum of its ranks, and of its lengths past
// the least. Cases come in the order of their weights.

#include <algorithm>
#include <numeric>

#include "kit/problem/cases.hpp"
#include "kit/problem/graph_values.hpp"
#include "kit/problem/random_rows.hpp"

namespace zugzwang {
namespace {

std::int64_t value_of_rank(Range range, std::int64_t rank) {
  const std::int64_t simplest = simplest_in(range);
  const std::int64_t both_ways = std::min(range.most - simplest, simplest - range.least);
  if (rank <= 2 * both_ways) return simplest + (rank % 2 == 1 ? (rank + 1) / 2 : -rank / 2);
  return simplest + (range.most - simplest > both_ways ? 1 : -1) * (rank - both_ways);
}

/// Lists the ways to share a sum among places that each take at most so much.
class Shares {
 public:
  Shares(std::vector<std::int64_t> most, std::int64_t sum)
      : shares(most.size()), most_(std::move(most)), is_done_(!fill(0, sum)) {}

  [[nodiscard]] bool is_done() const { return is_done_; }

  /// Gives one more to the last place that can take one from those after it.
  void advance() {
    std::int64_t after = 0;
    for (std::size_t at = shares.size(); at-- > 0; after += shares[at]) {
      if (after == 0 || shares[at] == most_[at]) continue;
      ++shares[at];
      fill(at + 1, after - 1);
      return;
    }
    is_done_ = true;
  }

  std::vector<std::int64_t> shares;

 private:
  /// From the last place back. False if the sum does not fit.
  bool fill(std::size_t first, std::int64_t sum) {
    for (std::size_t at = shares.size(); at-- > first; sum -= shares[at])
      shares[at] = std::min(sum, most_[at]);
    return sum == 0;
  }

  std::vector<std::int64_t> most_;
  bool is_done_;
};

/// Turns each rank among those that the earlier ones have left into one among all.
CaseRow without_repeats(CaseRow ranks) {
  CaseRow used;
  for (std::int64_t& rank : ranks) {
    auto next = used.begin();
    // Most ranks are 0, and the used ones then have no gap.
    if (!used.empty() && used.back() + 1 == std::ssize(used)) {
      rank += std::ssize(used);
      next = used.end();
    }
    for (; next != used.end() && *next <= rank; ++next) ++rank;
    used.insert(next, rank);
  }
  return ranks;
}

// NOLINTBEGIN(misc-no-recursion): no deeper than the input has values
class SmallCases {
 public:
  SmallCases(Parameters input, const ValuesSink& take)
      : input_(input), take_(take), values_(input.size()) {}

  bool run() {
    // Where limits name numbers, some weights may have no case.
    constexpr int longest_gap = 16;
    for (std::int64_t weight = 0, last = 0; weight <= last + longest_gap && has_room(); ++weight) {
      const std::int64_t before = made_;
      add_value(0, weight);
      if (made_ > before) last = weight;
    }
    return has_room();
  }

 private:
  using TakeRanks = std::function<void(const CaseRow& ranks, std::int64_t weight_left)>;

  [[nodiscard]] bool has_room() const { return written_ <= most_written; }

  /// With each sum up to the weight, or with just that.
  void for_each_ranks(const CaseRow& most, std::int64_t weight, bool takes_all,
                      const TakeRanks& take) {
    for (std::int64_t sum = takes_all ? weight : 0; sum <= weight && has_room(); ++sum) {
      written_ += 1 + std::ssize(most);
      Shares each(most, sum);
      if (each.is_done()) return;
      for (; !each.is_done() && has_room(); each.advance()) take(each.shares, weight - sum);
    }
  }

  void add_value(std::size_t at, std::int64_t weight) {
    if (at == input_.size()) {
      ++made_;
      written_ += numbers_a_case;
      if (broken_limit(input_, values_).empty()) take_(values_);
      return;
    }
    const Parameter& parameter = input_[at];
    const Range count = parameter.count.in(values_);
    const Range width = parameter.width.in(values_);
    if (count.least < 0 || count.least > count.most || width.least > width.most ||
        count.least * width.least > most_items)
      return;
    for_each_ranks(
        {count.most - count.least}, weight, false, [&](const CaseRow& more, std::int64_t rest) {
          const auto items = static_cast<std::size_t>(count.least + more[0]);
          const CaseRow most_longer(width.least < width.most ? items : 0, width.most - width.least);
          for_each_ranks(most_longer, rest, false, [&](CaseRow widths, std::int64_t left) {
            widths.resize(items);
            for (std::int64_t& own : widths) own += width.least;
            add_cells(at, widths, left);
          });
        });
  }

  void add_cells(std::size_t at, const CaseRow& widths, std::int64_t weight) {
    const Parameter& parameter = input_[at];
    const Range range = parameter.values.in(values_);
    const CaseRow pairs =
        parameter.form == Parameter::Form::edges ? all_pairs(parameter, range) : CaseRow();
    const CaseRow most = most_ranks(parameter, range, widths, std::ssize(pairs) / 2);
    if (std::ranges::any_of(most, [](std::int64_t rank) { return rank < 0; })) return;
    for_each_ranks(most, weight, at + 1 == input_.size(),
                   [&](const CaseRow& ranks, std::int64_t left) {
                     written_ += std::ssize(ranks);
                     CaseRow& row = values_[at] = {};
                     if (parameter.form == Parameter::Form::tree) {
                       row = tree_of_code(ranks, range);
                     } else if (parameter.form == Parameter::Form::edges) {
                       // Each rank is the gap to the next edge, so that each graph comes once.
                       for (std::size_t next = 0; const std::int64_t gap : ranks) {
                         next += 2 * gap + 2;
                         if (next > pairs.size()) return;
                         row.insert(row.end(), {pairs[next - 2], pairs[next - 1]});
                       }
                     } else {
                       row = cells_of(parameter, range, widths, ranks);
                     }
                     add_value(at + 1, left);
                   });
  }

  static CaseRow most_ranks(const Parameter& parameter, Range range, const CaseRow& widths,
                            std::int64_t pairs) {
    const std::int64_t spread = range.most - range.least;
    const std::int64_t items = std::ssize(widths);
    CaseRow most(std::reduce(widths.begin(), widths.end()), spread);
    if (parameter.form == Parameter::Form::tree) most.resize(std::max<std::int64_t>(items - 1, 0));
    if (parameter.form == Parameter::Form::edges) most.assign(items, pairs - items);
    if (parameter.form == Parameter::Form::numbers && parameter.distinct) {
      for (std::int64_t used = 0; std::int64_t& rank : most) rank -= used++;
    }
    return most;
  }

  static CaseRow cells_of(const Parameter& parameter, Range range, const CaseRow& widths,
                          const CaseRow& ranks) {
    const bool are_distinct = parameter.form == Parameter::Form::numbers && parameter.distinct;
    CaseRow cells = are_distinct ? without_repeats(ranks) : ranks;
    for (std::int64_t& cell : cells) cell = stored_value(parameter, value_of_rank(range, cell));
    if (parameter.form != Parameter::Form::texts) return cells;
    Items words;
    for (auto first = cells.begin(); const std::int64_t width : widths) {
      words.emplace_back(first, first + width);
      first += width;
    }
    return row_of(parameter, words);
  }

  // These end the list within some milliseconds, where few of its cases are valid.
  static constexpr std::int64_t numbers_a_case = 16;
  static constexpr std::int64_t most_written = 1'000'000;

  Parameters input_;
  const ValuesSink& take_;
  CaseValues values_;
  std::int64_t made_ = 0;
  std::int64_t written_ = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

bool small_cases(Parameters input, const ValuesSink& take) { return SmallCases(input, take).run(); }

double count_of_number_cases(Parameters input, std::int64_t size) {
  double count = 1;
  for (const Parameter& parameter : input) {
    if (parameter.form != Parameter::Form::number) return 0;
    const Range range = around(widest(input, parameter.values), 0, size);
    count *= static_cast<double>(range.most - range.least) + 1;
  }
  return count;
}

void number_cases(Parameters input, std::int64_t size, const ValuesSink& take) {
  if (count_of_number_cases(input, size) == 0) return;
  const auto range_at = [&](std::size_t at) {
    return around(widest(input, input[at].values), 0, size);
  };
  CaseValues values;
  for (std::size_t at = 0; at < input.size(); ++at) values.push_back({range_at(at).most});
  for (std::size_t at = 0; at < input.size();) {
    take(values);
    for (at = 0; at < input.size() && values[at][0]-- == range_at(at).least; ++at)
      values[at][0] = range_at(at).most;
  }
}

}  // namespace zugzwang
