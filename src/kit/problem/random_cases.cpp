#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <optional>
#include <ranges>
#include <set>

#include "kit/problem/cases.hpp"
#include "kit/problem/graph_values.hpp"
#include "kit/problem/random_rows.hpp"

namespace zugzwang {
namespace {

/// Just that size for the value that sets the case's, and for another any up to it.
std::int64_t size_within(Range sizes, std::int64_t size, bool is_leading, Random& random) {
  const Range allowed{sizes.least, std::clamp(size, sizes.least, sizes.most)};
  if (is_leading) return allowed.most;
  if (random.chance(0.6)) return uniform_in(allowed, random);
  const std::int64_t some = log_uniform(allowed.most, random);
  return std::clamp(random.chance(0.3) ? round_number_up_to(some, random) : some, allowed.least,
                    allowed.most);
}

std::int64_t number_of_size(Range range, std::int64_t size, bool prefers_negative) {
  return (prefers_negative && range.holds(-size)) || !range.holds(size) ? -size : size;
}

/// Spreads equal numbers out, and leaves all in ascending order. The range has room for them.
void make_distinct(CaseRow& row, Range range) {
  std::ranges::sort(row);
  for (std::size_t at = 1; at < row.size(); ++at) row[at] = std::max(row[at], row[at - 1] + 1);
  for (std::int64_t most = range.most; std::int64_t& value : std::views::reverse(row))
    most = (value = std::min(value, most)) - 1;
}

/// Of an ascending row. A sorted one with one item out of place is the worst case of many
/// solutions.
void reorder(CaseRow& row, Random& random) {
  if (row.empty() || random.chance(0.4)) {
    random.shuffle(row);
    return;
  }
  if (random.chance(0.5)) std::ranges::reverse(row);
  if (random.chance(0.7))
    std::ranges::rotate(row, random.chance(0.5) ? row.begin() + 1 : row.end() - 1);
}

/// Makes the values of a case in their order, since each may depend on those before. Where a value
/// cannot have the count that a Number gives it, that Number is changed.
class CaseMaker {
 public:
  /// Picks one of the sizes that the value in hand may have.
  using PickSize = std::function<std::int64_t(Range sizes)>;
  using DrawCells = std::function<CaseRow(Range range, std::size_t count)>;

  CaseMaker(Parameters input, Scale scale, Random& random)
      : input_(input), most_(scale.most), path_nodes_(scale.path_nodes), random_(random) {}

  void add_number(const PickSize& pick, bool prefers_negative) {
    const std::size_t at = values.size();
    const Range range = not_empty(input_[at].values.in(values));
    const Range sizes{std::abs(simplest_in(range)), std::max(-range.least, range.most)};
    const std::int64_t size =
        pick(up_to(sizes, is_a_length(input_, at) ? most_.length : most_.value));
    values.push_back({number_of_size(range, size, prefers_negative)});
  }

  void add_list(const PickSize& pick, const DrawCells& draw, TreeShape shape) {
    const Parameter& parameter = input_[values.size()];
    const Range allowed = not_empty(parameter.count.in(values));
    std::int64_t count = std::max<std::int64_t>(pick(up_to(allowed, most_.length)), 0);
    CaseRow row;
    if (parameter.is_graph() && path_nodes_ > 0) {
      row = equal_paths(parameter.values.in(values), path_nodes_);
    } else if (parameter.is_graph()) {
      const Range nodes = parameter.values.in(values);
      const Range possible = possible_edges(parameter, nodes);
      row = random_graph_of(parameter, nodes, std::clamp(count, possible.least, possible.most),
                            shape, random_);
    } else if (parameter.has_wide_items()) {
      row = wide_items(parameter, count, pick, draw);
    } else {
      const Range whole = not_empty(parameter.values.in(values));
      if (parameter.distinct) count = std::min(count, whole.most - whole.least + 1);
      row = cells(parameter, count, draw);
      if (parameter.distinct) make_distinct(row, whole);
      if (parameter.distinct) reorder(row, random_);
      if (parameter.ascending) std::ranges::sort(row);
    }
    values.push_back(std::move(row));
    set_named(parameter.count, count_of(input_, values, values.size() - 1), values);
  }

  CaseValues values;

 private:
  /// A case with such a range breaks a limit, and is dropped.
  static Range not_empty(Range range) { return {range.least, std::max(range.least, range.most)}; }
  static Range up_to(Range sizes, std::int64_t most) {
    return {sizes.least, std::clamp(most, sizes.least, sizes.most)};
  }

  [[nodiscard]] CaseRow cells(const Parameter& parameter, std::size_t count,
                              const DrawCells& draw) const {
    Range range = not_empty(parameter.values.in(values));
    const std::int64_t simplest = simplest_in(range);
    if (!parameter.has_letters() && most_.value < std::max(-range.least, range.most))
      range = around(range, simplest, std::max<std::int64_t>(most_.value - std::abs(simplest), 0));
    CaseRow row = draw(range, count);
    for (std::int64_t& cell : row) cell = stored_value(parameter, cell);
    return row;
  }

  CaseRow wide_items(const Parameter& parameter, std::int64_t count, const PickSize& pick,
                     const DrawCells& draw) {
    // Two large limits mostly come with one on their product, which only `valid` knows.
    const Range allowed = not_empty(parameter.width.in(values));
    const Range widths =
        up_to(widest(input_, parameter.width), most_items / std::max<std::int64_t>(count, 1));
    const std::int64_t width =
        std::clamp(pick(up_to(allowed, most_.length)), widths.least, widths.most);
    set_named(parameter.width, width, values);
    count = std::min(count, most_items / width);
    CaseRow all = cells(parameter, count * width, draw);
    if (parameter.form == Parameter::Form::rows) return all;
    const bool are_ragged =
        !parameter.width.is_fixed && allowed.least < width && random_.chance(0.7);
    Items words;
    std::set<CaseRow> known;
    for (auto first = all.begin(); first != all.end(); first += width) {
      CaseRow word(first,
                   first + (are_ragged ? uniform_in({allowed.least, width}, random_) : width));
      for (int tries = 8; parameter.distinct && known.contains(word) && tries > 0; --tries) {
        for (std::int64_t& letter : word)
          letter = stored_value(parameter, random_.below(parameter.letters.size()));
      }
      if (!parameter.distinct || known.insert(word).second) words.push_back(std::move(word));
    }
    return row_of(parameter, words);
  }

  Parameters input_;
  Extent most_;
  std::int64_t path_nodes_;
  Random& random_;
};

/// The value that has the case's size, and then each Number that bounds it.
std::vector<bool> leaders_for(Parameters input, std::int64_t size, Random& random) {
  const auto most_of = [&](std::size_t at) { return sizes_of(input, input[at]).most; };
  std::size_t leader = random.below(input.size());
  for (std::size_t at = 0; at < input.size() && most_of(leader) < size; ++at) {
    if (most_of(at) > most_of(leader)) leader = at;
  }
  std::vector<bool> leads(input.size());
  while (leader != Limit::nowhere) {
    leads[leader] = true;
    const Parameter& parameter = input[leader];
    leader =
        (parameter.form == Parameter::Form::number ? parameter.values : parameter.count).most.place;
  }
  return leads;
}

/// A bit for each of six places that repeat: whether it has the most or the least.
constexpr std::array<unsigned, 5> extreme_patterns{0b111111, 0, 0b110110, 0b001001, 0b101010};

}  // namespace

std::vector<std::int64_t> growing_sizes(Range sizes) {
  constexpr std::int64_t each_up_to = 24;
  std::vector<std::int64_t> all;
  for (std::int64_t size = sizes.least; size < sizes.most; size += size < each_up_to ? 1 : size / 2)
    all.push_back(size);
  all.push_back(sizes.most);
  return all;
}

CaseValues random_values(Parameters input, Scale scale, Random& random) {
  std::int64_t size = scale.size;
  // Both parities come up, and most of the numbers between two of the growing sizes.
  if (random.chance(0.6)) size -= uniform_in({0, random.chance(0.5) ? 1 : size / 3}, random);
  if (Random own(random.next()); size > 32 && own.chance(0.15))
    size = round_number_up_to(scale.size, own);
  const std::vector<bool> leads = leaders_for(input, size, random);
  const Parameter::Form leading_form = input[std::ranges::find(leads, true) - leads.begin()].form;
  // Lists often describe the same things, and so must be equally long.
  const bool has_equal_lengths = random.chance(0.7);
  CaseMaker maker(input, scale, random);
  std::optional<CaseRow> last_row;
  for (std::size_t at = 0; at < input.size(); ++at) {
    const bool is_number = input[at].form == Parameter::Form::number;
    const bool is_like_others = has_equal_lengths && !is_number;
    const auto pick = [&](Range sizes) -> std::int64_t {
      if (is_like_others && last_row && sizes.holds(std::ssize(*last_row)))
        return std::ssize(*last_row);
      return size_within(sizes, size,
                         leads[at] || (is_like_others && input[at].form == leading_form), random);
    };
    const auto draw = [&](Range range, std::size_t count) {
      CaseRow row = random_row(range, count, random);
      if (last_row && last_row->size() == count && random.chance(0.25)) {
        row = *last_row;
        if (random.chance(0.5)) random.shuffle(row);
        for (std::int64_t& value : row) value = std::clamp(value, range.least, range.most);
      }
      return *(last_row = std::move(row));
    };
    if (is_number) maker.add_number(pick, random.chance(0.5));
    if (!is_number) maker.add_list(pick, draw, static_cast<TreeShape>(random.below(tree_shapes)));
  }
  return std::move(maker.values);
}

// After the patterns, each value is in turn the only small one and the only large one.
std::size_t count_of_extremes(Parameters input) {
  return extreme_patterns.size() + (input.size() > 1 ? 2 * input.size() : 0);
}

CaseValues extreme_values(Parameters input, Scale scale, std::size_t which, Random& random) {
  const bool is_pattern = which < extreme_patterns.size();
  const unsigned pattern = extreme_patterns.at(is_pattern ? which : 0);
  const auto draw = [&](Range range, std::size_t count) {
    CaseRow row(count);
    for (std::size_t at = 0; at < count; ++at)
      row[at] = (pattern >> at % 6 & 1) != 0 ? range.most : range.least;
    return row;
  };
  CaseMaker maker(input, scale, random);
  for (std::size_t at = 0; at < input.size(); ++at) {
    const bool is_number = input[at].form == Parameter::Form::number;
    const bool is_small =
        is_pattern
            ? is_number && !is_a_length(input, at) && (pattern >> at % 6 & 1) == 0 && pattern != 0
            : (at == (which - extreme_patterns.size()) / 2) == (which % 2 == 0);
    const auto pick = [&](Range sizes) {
      return is_small ? sizes.least : std::clamp(scale.size, sizes.least, sizes.most);
    };
    if (is_number) maker.add_number(pick, pattern == 0);
    if (!is_number) maker.add_list(pick, draw, static_cast<TreeShape>(which % tree_shapes));
  }
  return std::move(maker.values);
}

}  // namespace zugzwang
