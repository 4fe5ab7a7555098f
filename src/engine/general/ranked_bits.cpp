#include <zugzwang/detail/common/ranked_bits.hpp>

#include <algorithm>
#include <span>

namespace zugzwang::detail {

std::uint64_t RankedBits::count(Ledger& ledger) {
  const std::span all(block_.as<Line>(), lines_);
  std::uint64_t members = 0;
  for (Line& line : all) {
    line.before = members;
    for (std::size_t word = 0; word < line.words.size(); ++word) {
      line.before_words |= (members - line.before) << 9 * word;
      members += count_bits(line.words.at(word));
    }
  }
  marks_.reserve(ledger, members / ranks_a_mark + 2, lines_);
  for (std::size_t mark = 0, line = 0; mark < marks_.size(); ++mark) {
    while (line + 1 < lines_ && all[line + 1].before <= mark * ranks_a_mark) ++line;
    marks_.set(mark, line);
  }
  return members;
}

std::uint64_t RankedBits::member_of_rank(std::uint64_t rank) const {
  const Line* const all = block_.as<Line>();
  const std::size_t mark = rank / ranks_a_mark;
  const Line* const line =
      std::ranges::upper_bound(all + marks_[mark] + 1, all + marks_[mark + 1] + 1, rank, {},
                               &Line::before) -
      1;
  rank -= line->before;
  std::size_t word = 0;
  for (std::size_t later = 1; later < line->words.size(); ++later)
    word += line->before_word(later) <= rank ? 1 : 0;
  return (line - all) * numbers_a_line + word * 64 +
         std::countr_zero(nth_set_bit(line->words.at(word), rank - line->before_word(word)));
}

}  // namespace zugzwang::detail
