#include <algorithm>
#include <cstdlib>

#include "kit/problem/cases.hpp"
#include "kit/problem/random_rows.hpp"

namespace zugzwang {
namespace {

/// Gives each list of numbers or letters the items that `longer` makes of it, up to that length.
template <class Longer>
CaseValues with_longer_lists(Parameters input, CaseValues values, std::int64_t length,
                             const Longer& longer) {
  for (std::size_t at = 0; at < input.size(); ++at) {
    const Parameter& parameter = input[at];
    if (parameter.form == Parameter::Form::number || parameter.has_wide_items()) continue;
    const std::int64_t most = std::min(length, widest(input, parameter.count).most);
    CaseRow& row = values[at] = longer(at, most);
    // Most games are decided from the end of a list.
    if (std::ssize(row) > most) row.erase(row.begin(), row.end() - most);
    set_named(parameter.count, std::ssize(row), values);
  }
  return values;
}

/// Repeats the first item, or all of them.
CaseRow padded(const CaseRow& row, std::int64_t length, bool repeats_all) {
  CaseRow longer;
  const std::int64_t size = std::ssize(row);
  for (std::int64_t before = size > 0 ? length - size : 0; before > 0; --before)
    longer.push_back(repeats_all ? row[size - 1 - (before - 1) % size] : row[0]);
  longer.insert(longer.end(), row.begin(), row.end());
  return longer;
}

/// Draws a stretch anew, which is mostly at one end.
void redraw_a_stretch(const Parameter& parameter, Range range, CaseRow& row, Random& random) {
  const std::int64_t length = log_uniform(std::ssize(row), random);
  const std::int64_t last = std::ssize(row) - length;
  auto cell = row.begin() + (random.chance(0.4)   ? last
                             : random.chance(0.5) ? 0
                                                  : uniform_in({0, last}, random));
  for (const std::int64_t value : random_row(range, length, random)) {
    if (!parameter.has_letters() || *cell != 0) *cell = stored_value(parameter, value);
    ++cell;
  }
}

}  // namespace

CaseValues neighbour_of(Parameters input, CaseValues values, Random& random) {
  const std::size_t at = random.below(input.size());
  const Parameter& parameter = input[at];
  if (values[at].empty() || is_a_length(input, at)) return values;
  const Range range = parameter.values.in(values);
  // The last value is the one that a loop most often misses.
  std::int64_t& value =
      random.chance(0.3) ? values[at].back() : values[at][random.below(values[at].size())];
  if (!parameter.has_letters()) {
    const bool grows = parameter.form == Parameter::Form::number ? value < 0 : random.chance(0.5);
    value = std::clamp(value + (grows ? 1 : -1), range.least, range.most);
  } else if (value != 0) {
    value = stored_value(parameter, uniform_in(range, random));
  }
  return values;
}

CaseValues joined_values(Parameters input, const CaseValues& front, const CaseValues& back,
                         std::int64_t size, Random& random) {
  // A few items less put the other player on the move where the two meet.
  const int dropped = random.below(4);
  return with_longer_lists(input, back, size, [&](std::size_t at, std::int64_t /*most*/) {
    CaseRow row = front[at];
    row.resize(std::max<std::int64_t>(std::ssize(row) - dropped, 0));
    row.insert(row.end(), back[at].begin(), back[at].end());
    return row;
  });
}

CaseValues changed_values(Parameters input, CaseValues values, std::int64_t size, Random& random) {
  if (size_of(input, values) < size && widest_extent(input).length > 1 && random.chance(0.5)) {
    const bool repeats_all = random.chance(0.5);
    const std::int64_t length = std::min(size / 2, size_of(input, values)) * 2 + random.below(2);
    return with_longer_lists(
        input, values, std::min(length, size),
        [&](std::size_t at, std::int64_t most) { return padded(values[at], most, repeats_all); });
  }
  const std::size_t at = random.below(input.size());
  const Parameter& parameter = input[at];
  CaseRow& row = values[at];
  const Range range = parameter.values.in(values);
  if (row.empty() || is_a_length(input, at) || parameter.is_graph()) return values;
  if (parameter.form == Parameter::Form::number) {
    const std::int64_t reach = log_uniform(std::abs(row[0]) + 1, random);
    row[0] = uniform_in(around(around(range, 0, size), row[0], reach), random);
  } else if (parameter.distinct && !parameter.has_wide_items()) {
    const auto first = row.begin() + random.below(row.size());
    std::sort(first, first + log_uniform(row.end() - first, random));
  } else {
    redraw_a_stretch(parameter, range, row, random);
  }
  if (parameter.ascending) std::ranges::sort(row);
  return values;
}

}  // namespace zugzwang
