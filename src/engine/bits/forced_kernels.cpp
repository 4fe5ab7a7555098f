#include "engine/bits/forced_kernels.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/bits/rows.hpp"
#include "engine/bits/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/bits/forced_kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace zugzwang::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

using Tag = hn::CappedTag<Word, vector_words>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

/// Lane i of vector j changes places with lane j of vector i.
HWY_INLINE void transpose_words([[maybe_unused]] Vector* square) {
#if HWY_TARGET != HWY_SCALAR
  for (std::size_t stage = 1; stage < lanes; stage *= 2) {
    Vector next[lanes];
    for (std::size_t pair = 0; pair < lanes / 2; ++pair) {
      next[pair] = hn::ConcatEven(tag, square[2 * pair + 1], square[2 * pair]);
      next[pair + lanes / 2] = hn::ConcatOdd(tag, square[2 * pair + 1], square[2 * pair]);
    }
    for (std::size_t at = 0; at < lanes; ++at) square[at] = next[at];
  }
#endif
}

/// Highway's IfVecThenElse picks whole bytes on some targets. The compiler fuses this where it can.
HWY_INLINE Vector select_bits(Vector mask, Vector yes, Vector no) {
  return hn::Xor(no, hn::And(mask, hn::Xor(yes, no)));
}

/// One stage of a bit transpose: swaps blocks of `width` bits between vectors `distance` apart.
template <int width, std::size_t distance>
HWY_INLINE void swap_blocks(Vector* eight) {
  const Vector low = hn::Set(tag, ~Word{0} / ((Word{1} << width) + 1));
  for (std::size_t pair = 0; pair < 4; ++pair) {
    const std::size_t first = pair / distance * 2 * distance + pair % distance;
    const Vector upper = eight[first];
    const Vector lower = eight[first + distance];
    eight[first] = select_bits(low, upper, hn::ShiftLeft<width>(lower));
    eight[first + distance] = select_bits(low, hn::ShiftRight<width>(upper), lower);
  }
}

/// Three stages, on eight vectors that stay in registers.
template <int unit>
HWY_INLINE void swap_three_stages(Word* first) {
  constexpr std::size_t step = unit * lanes;
  Vector eight[8];
  for (std::size_t at = 0; at < 8; ++at) eight[at] = hn::Load(tag, first + at * step);
  swap_blocks<4 * unit, 4>(eight);
  swap_blocks<2 * unit, 2>(eight);
  swap_blocks<unit, 1>(eight);
  for (std::size_t at = 0; at < 8; ++at) hn::Store(eight[at], tag, first + at * step);
}

/// In 64 vectors, each lane holds a 64 x 64 tile of bits; this transposes every tile in place.
HWY_NOINLINE void transpose_tiles(Word* tiles) {
  for (std::size_t group = 0; group < 8; ++group) swap_three_stages<8>(tiles + group * lanes);
  for (std::size_t group = 0; group < 8; ++group) swap_three_stages<1>(tiles + group * 8 * lanes);
}

/// Copies a square of words, transposed, between two sets of evenly spaced vectors.
HWY_INLINE void copy_transposed(const Word* from, std::size_t from_step, Word* to,
                                std::size_t to_step) {
  Vector square[lanes];
  for (std::size_t at = 0; at < lanes; ++at) square[at] = hn::Load(tag, from + at * from_step);
  transpose_words(square);
  for (std::size_t at = 0; at < lanes; ++at) hn::Store(square[at], tag, to + at * to_step);
}

template <class Column>
HWY_INLINE hn::Vec<Column> and_columns(const Word* columns, const Node* nodes, std::size_t count) {
  constexpr Column column;
  auto all = hn::Set(column, ~Word{0});
  for (std::size_t at = 0; at < count; ++at) {
    all = hn::And(all, hn::Load(column, columns + nodes[at] * hn::MaxLanes(column)));
  }
  return all;
}

template <class Column, std::size_t degree>
HWY_INLINE void force_low_degree(const ForcedPlan& plan, const Word* in, Word* out) {
  const std::vector<Node>& entries = plan.by_degree[degree];
  const Node* const end = entries.data() + entries.size();
  for (const Node* entry = entries.data(); entry != end; entry += degree + 1) {
    hn::Store(and_columns<Column>(in, entry + 1, degree), Column(),
              out + *entry * hn::MaxLanes(Column()));
  }
}

template <class Column, std::size_t... degrees>
void force_columns(const ForcedPlan& plan, const Word* in, Word* out,
                   std::index_sequence<degrees...> /*unrolled*/) {
  constexpr Column column;
  constexpr std::size_t width = hn::MaxLanes(column);
  constexpr std::size_t between_checks = 16;
  (force_low_degree<Column, degrees>(plan, in, out), ...);
  for (const Node node : plan.high_degree) {
    std::span<const Node> left = plan.graph->successors(node);
    auto all = and_columns<Column>(in, left.data(), left.size() % between_checks);
    left = left.subspan(left.size() % between_checks);
    for (; !left.empty() && !hn::AllTrue(column, hn::Eq(all, hn::Zero(column)));
         left = left.subspan(between_checks)) {
      all = hn::And(all, and_columns<Column>(in, left.data(), between_checks));
    }
    hn::Store(all, column, out + node * width);
  }
  const std::size_t nodes = plan.graph->size();
  std::fill(out + nodes * width, out + padded_words(nodes) * word_bits * width, 0);
}

using Degrees = std::make_index_sequence<ForcedPlan::most_unrolled + 1>;

std::size_t forced_lanes() { return lanes; }

/// Clears each bit of `forced` that is among the sources, if the rotated set lacks it.
HWY_INLINE void drop_escapes(const Bands::Diagonal& diagonal, const Word* HWY_RESTRICT set,
                             Word* HWY_RESTRICT forced) {
  const std::span<const Word> sources = diagonal.sources;
  const int right = diagonal.rotation;
  const int left = -right & static_cast<int>(word_bits - 1);
  set += diagonal.target_word;
  forced += diagonal.source_word;
  std::size_t at = 0;
  for (; at + lanes <= sources.size(); at += lanes) {
    const Vector targets = hn::LoadU(tag, set + at);
    const Vector rotated =
        hn::Or(hn::ShiftRightSame(targets, right), hn::ShiftLeftSame(targets, left));
    const Vector escapes = hn::AndNot(rotated, hn::LoadU(tag, sources.data() + at));
    hn::StoreU(hn::AndNot(escapes, hn::LoadU(tag, forced + at)), tag, forced + at);
  }
  for (; at < sources.size(); ++at) forced[at] &= std::rotr(set[at], right) | ~sources[at];
}

HWY_INLINE void force_one_by_bands(const Bands& bands, const Word* HWY_RESTRICT set,
                                   Word* HWY_RESTRICT forced) {
  const std::size_t stride = bands.every_node.size();
  std::ranges::copy(bands.every_node, forced);
  for (const Bands::Diagonal& diagonal : bands.diagonals) drop_escapes(diagonal, set, forced);
  for (const Bands::Star& star : bands.inward) {
    if (has_bit(set, star.centre)) continue;
    for (std::size_t word = 0; word < stride; ++word) forced[word] &= ~star.ends[word];
  }
  for (const Bands::Star& star : bands.outward) {
    Word escapes = 0;
    for (std::size_t word = 0; word < stride; ++word) escapes |= star.ends[word] & ~set[word];
    if (escapes != 0) clear_bit(forced, star.centre);
  }
  const Bands::Band* band = bands.loose.data();
  for (const std::uint32_t end : bands.run_ends) {
    const std::uint32_t word = band->source_word;
    Word escapes = 0;
    for (; band != bands.loose.data() + end; ++band)
      escapes |= ~std::rotr(set[band->target_word], band->rotation) & band->sources;
    forced[word] &= ~escapes;
  }
}

void force_by_bands(const Bands& bands, std::span<const Word* const> sets, Word* results) {
  for (std::size_t set = 0; set < sets.size(); ++set)
    force_one_by_bands(bands, sets[set], results + set * bands.every_node.size());
}

void force_narrow(const ForcedPlan& plan, std::span<const Word* const> sets, Word* results,
                  Word* scratch) {
  const std::size_t stride = padded_words(plan.graph->size());
  HWY_ALIGN Word tiles[word_bits * lanes] = {};
  Word* const columns = results;
  for (std::size_t word = 0; word < words_for(plan.graph->size()); word += lanes) {
    for (std::size_t set = 0; set < sets.size(); ++set) {
      hn::Store(hn::LoadU(tag, sets[set] + word), tag, tiles + set * lanes);
      if (word + vector_words < stride) hwy::Prefetch(sets[set] + word + vector_words);
    }
    std::fill(tiles + sets.size() * lanes, std::end(tiles), 0);
    transpose_tiles(tiles);
    for (std::size_t bit = 0; bit < word_bits; bit += lanes) {
      copy_transposed(tiles + bit * lanes, lanes, columns + word * word_bits + bit, word_bits);
    }
  }
  force_columns<hn::CappedTag<Word, 1>>(plan, columns, scratch, Degrees());
  for (std::size_t word = 0; word < stride; word += lanes) {
    for (std::size_t bit = 0; bit < word_bits; bit += lanes) {
      copy_transposed(scratch + word * word_bits + bit, word_bits, tiles + bit * lanes, lanes);
    }
    transpose_tiles(tiles);
    for (std::size_t set = 0; set < sets.size(); ++set) {
      hn::Store(hn::Load(tag, tiles + set * lanes), tag, results + set * stride + word);
    }
  }
}

// Lane g of a column holds sets 64 g to 64 g + 63.
void force_wide(const ForcedPlan& plan, std::span<const Word* const> sets, Word* results,
                Word* scratch) {
  constexpr std::size_t block = word_bits * lanes;  // the columns of one word of nodes
  const std::size_t words = words_for(plan.graph->size());
  const std::size_t stride = padded_words(plan.graph->size());
  Word* const columns = results;
  for (std::size_t word = 0; word < words; word += lanes) {
    for (std::size_t bit = 0; bit < word_bits; ++bit) {
      Vector square[lanes];
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const Word* set = sets[std::min(lane * word_bits + bit, sets.size() - 1)] + word;
        square[lane] = hn::LoadU(tag, set);
        if (word + vector_words < words) hwy::Prefetch(set + vector_words);
      }
      transpose_words(square);
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        hn::Store(square[lane], tag, columns + (word + lane) * block + bit * lanes);
      }
    }
    for (std::size_t at = word; at < std::min(word + lanes, words); ++at) {
      transpose_tiles(columns + at * block);
    }
  }
  force_columns<Tag>(plan, columns, scratch, Degrees());
  for (std::size_t word = 0; word < stride; word += lanes) {
    for (std::size_t at = word; at < std::min(word + lanes, words); ++at) {
      transpose_tiles(scratch + at * block);
    }
    for (std::size_t bit = 0; bit < word_bits; ++bit) {
      copy_transposed(scratch + word * block + bit * lanes, block, results + bit * stride + word,
                      word_bits * stride);
    }
  }
}

}  // namespace
}  // namespace zugzwang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zugzwang {

std::size_t forced_lanes() { return ZUGZWANG_DISPATCH(forced_lanes)(); }

void force_by_bands(const Bands& bands, std::span<const Word* const> sets, Word* results) {
  ZUGZWANG_DISPATCH(force_by_bands)(bands, sets, results);
}

void force_narrow(const ForcedPlan& plan, std::span<const Word* const> sets, Word* results,
                  Word* scratch) {
  ZUGZWANG_DISPATCH(force_narrow)(plan, sets, results, scratch);
}

void force_wide(const ForcedPlan& plan, std::span<const Word* const> sets, Word* results,
                Word* scratch) {
  ZUGZWANG_DISPATCH(force_wide)(plan, sets, results, scratch);
}

}  // namespace zugzwang
#endif
