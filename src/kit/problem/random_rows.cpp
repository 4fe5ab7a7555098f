// Ties and errors by one live among few different values, overflows among the largest, and lost
// bits among the round ones. So a stretch draws its values in one of several styles, and is then
// arranged in one of several orders. A row is one such stretch, or several.

#include "kit/problem/random_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <functional>

namespace zugzwang {
namespace {

/// A round number of any size and either sign, as far as the range has them.
std::int64_t round_value(Range range, Random& random) {
  const bool is_negative = range.most <= 0 || (range.least < 0 && random.chance(0.5));
  const std::int64_t most = std::max<std::int64_t>(is_negative ? -range.least : range.most, 1);
  const std::int64_t round =
      round_number_up_to(random.chance(0.2) ? most : log_uniform(most, random), random);
  return std::clamp(is_negative ? -round : round, range.least, range.most);
}

CaseRow drawn_values(Range range, std::size_t length, Random& random) {
  const std::int64_t simplest = simplest_in(range);
  const Range small = around(range, simplest, random.between(1, 9));
  const auto palette = [&](Range from) {
    return CaseRow{uniform_in(from, random), uniform_in(from, random), uniform_in(from, random)};
  };
  const auto filled = [&](const std::function<std::int64_t()>& draw) {
    CaseRow row(length);
    std::ranges::generate(row, draw);
    return row;
  };
  const auto from = [&](Range part) { return filled([&] { return uniform_in(part, random); }); };
  const auto among = [&](const CaseRow& few) {
    return filled([&] { return few[random.below(few.size())]; });
  };
  switch (random.below(15)) {
    case 0:
      return among(palette(small));
    case 1:
      return among(palette(range));
    case 2:
      return among({range.least, range.most, simplest});
    case 3:
      return from(around(range, random.chance(0.5) ? range.most : range.least, 3));
    case 4: {
      const std::int64_t usual = uniform_in(small, random);
      const double rate = std::max(2.0 / static_cast<double>(length + 4), random.fraction() / 8);
      return filled([&] { return random.chance(rate) ? uniform_in(range, random) : usual; });
    }
    case 5:
      return from(range);
    case 6:
      return from(around(range, simplest, 100));
    case 7: {
      CaseRow row = filled([&, next = std::max<std::int64_t>(range.least, 1)]() mutable {
        return std::min(next++, range.most);
      });
      random.shuffle(row);
      return row;
    }
    case 8:
      return among({range.least, std::min(range.least + 1, range.most), range.most});
    case 9: {
      CaseRow round(random.between(1, 4));
      for (std::int64_t& value : round) value = round_value(range, random);
      if (random.chance(0.5)) round.push_back(uniform_in(small, random));
      return among(round);
    }
    case 10: {  // their low bits are all 0
      const std::int64_t unit =
          std::bit_floor<std::uint64_t>(std::abs(round_value(range, random)) | 1);
      const Range times = around({range.least / unit, range.most / unit}, simplest / unit, 4);
      return filled(
          [&] { return std::clamp(unit * uniform_in(times, random), range.least, range.most); });
    }
    case 11: {
      const CaseRow ends{simplest, simplest, range.least, range.most, uniform_in(small, random)};
      return among({ends[random.below(ends.size())]});
    }
    case 12: {  // a short period of the ends
      CaseRow period(random.between(2, 8));
      for (std::int64_t& value : period) value = random.chance(0.5) ? range.least : range.most;
      return filled([&, at = std::size_t{0}]() mutable { return period[at++ % period.size()]; });
    }
    default:
      return from(small);
  }
}

void arrange(CaseRow& row, Random& random) {
  const std::size_t half = row.size() / 2;
  const std::size_t stretch = random.between(2, 6);
  const auto copy_from = [&](std::size_t first, const auto& source_of) {
    for (std::size_t at = first; at < row.size(); ++at) row[at] = row[source_of(at)];
  };
  switch (random.below(12)) {
    case 0:
      std::ranges::sort(row);
      break;
    case 1:
      std::ranges::sort(row, std::greater());
      break;
    case 2:  // a mirror
      copy_from(half, [&](std::size_t at) { return row.size() - 1 - at; });
      break;
    case 3:  // two equal halves
      copy_from(half, [&](std::size_t at) { return at - half; });
      break;
    case 4:  // a period
      copy_from(stretch, [&](std::size_t at) { return at - stretch; });
      break;
    case 5:
    case 6:  // runs
      copy_from(1, [&](std::size_t at) { return random.below(stretch) == 0 ? at : at - 1; });
      break;
    default:
      break;
  }
}

CaseRow stretch_of(Range range, std::size_t length, Random& random) {
  Random order(random.next());
  Random values(random.next());
  CaseRow row = drawn_values(range, length, values);
  arrange(row, order);
  return row;
}

/// A few near values end a long run of one. Many positions then have the same small value, which
/// may be the one that a memo takes for "unknown".
CaseRow run_with_a_tail(Range range, std::size_t length, Random& random) {
  const std::int64_t simplest = simplest_in(range);
  const Range near = around(range, simplest, random.between(1, 2));
  CaseRow row(length, random.chance(0.7) ? simplest : uniform_in(near, random));
  for (std::size_t tail = std::min<std::size_t>(random.between(1, 3), length); tail > 0; --tail)
    row[length - tail] = uniform_in(near, random);
  return row;
}

/// Each value of the tail is about the sum of all before it, so that no cut is an even one.
CaseRow with_a_doubling_tail(Range range, std::size_t length, Random& random) {
  const Range small = around(range, simplest_in(range), random.between(0, 3));
  const std::int64_t first = random.chance(0.5) ? 1 : static_cast<std::int64_t>(length);
  CaseRow row(length);
  for (std::int64_t& value : row) value = uniform_in(small, random);
  std::int64_t next = range.most;
  for (auto value = row.rbegin(); value != row.rend() && next >= std::max(first, range.least);
       ++value, next /= 2)
    *value = next;
  return row;
}

}  // namespace

std::int64_t uniform_in(Range range, Random& random) {
  const auto count = static_cast<std::uint64_t>(range.most - range.least) + 1;
  return range.least + static_cast<std::int64_t>(random.next() % count);
}

std::int64_t log_uniform(std::int64_t most, Random& random) {
  const double spread = std::pow(static_cast<double>(most) + 1, random.fraction());
  return std::max<std::int64_t>(std::min(static_cast<std::int64_t>(spread), most), 1);
}

std::int64_t round_number_up_to(std::int64_t bound, Random& random) {
  std::int64_t round = std::bit_floor<std::uint64_t>(bound);
  const int kind = random.below(8);
  if (kind == 0) {
    for (round = 1; round <= bound / 10;) round *= 10;
  } else if (kind == 1) {
    const auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(bound)));
    round = root * root;
  } else if (kind == 2) {
    round = bound - bound % std::bit_floor<std::uint64_t>(log_uniform(bound, random));
  }
  return std::min(round + (random.chance(0.5) ? 0 : random.chance(0.5) ? 1 : -1), bound);
}

CaseRow random_row(Range range, std::size_t length, Random& random) {
  Random own(random.next());
  const int shape = own.below(16);
  if (shape < 2) {
    const bool is_reversed = own.chance(0.3);
    CaseRow row = (shape == 0 ? run_with_a_tail : with_a_doubling_tail)(range, length, own);
    if (is_reversed) std::ranges::reverse(row);
    return row;
  }
  CaseRow row;
  for (int stretches = shape < 5 ? own.between(2, 3) : 1; stretches > 0; --stretches) {
    const std::size_t left = length - row.size();
    const std::size_t few = std::min<std::size_t>(own.between(1, 4), left);
    const std::array parts{few, left - few, own.below(left + 1), own.below(left + 1)};
    const CaseRow stretch = stretch_of(range, stretches == 1 ? left : parts.at(own.below(4)), own);
    row.insert(row.end(), stretch.begin(), stretch.end());
  }
  return row;
}

}  // namespace zugzwang
