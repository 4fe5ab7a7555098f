#include "engine/bits/rows.hpp"

#include <algorithm>
#include <utility>

#include "engine/bits/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/bits/rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/bits/mask_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace zugzwang::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

using Widest = hn::CappedTag<Word, vector_words>;

/// ORs `unroll` vectors at a time from word `at` for as long as they fit; returns where it ended.
template <class Tag, std::size_t unroll, class RowAt>
HWY_INLINE std::size_t or_vectors(Word* out, std::size_t at, std::size_t words, std::size_t count,
                                  const RowAt& row_at) {
  const Tag tag;
  constexpr std::size_t lanes = hn::MaxLanes(Tag());
  for (; at + unroll * lanes <= words; at += unroll * lanes) {
    hn::Vec<Tag> sums[unroll];
    for (auto& sum : sums) sum = hn::Zero(tag);
    for (std::size_t source = 0; source < count; ++source) {
      const Word* row = row_at(source) + at;
      for (std::size_t part = 0; part < unroll; ++part) {
        sums[part] = hn::Or(sums[part], hn::LoadU(tag, row + part * lanes));
      }
    }
    for (std::size_t part = 0; part < unroll; ++part) {
      hn::StoreU(sums[part], tag, out + at + part * lanes);
    }
  }
  return at;
}

template <class RowAt>
HWY_INLINE void or_all(Word* out, std::size_t words, std::size_t count, const RowAt& row_at) {
  // What is left at the end is covered by one more vector, which overlaps the one before.
  if (words >= vector_words) {
    std::size_t at = or_vectors<Widest, 8>(out, 0, words, count, row_at);
    at = or_vectors<Widest, 2>(out, at, words, count, row_at);
    at = or_vectors<Widest, 1>(out, at, words, count, row_at);
    if (at < words)
      or_vectors<Widest, 1>(out, words - hn::MaxLanes(Widest()), words, count, row_at);
  } else {
    const std::size_t at = or_vectors<hn::CappedTag<Word, 2>, 1>(out, 0, words, count, row_at);
    or_vectors<hn::CappedTag<Word, 1>, 1>(out, at, words, count, row_at);
  }
}

void or_rows(Word* out, std::span<const Word* const> rows, std::size_t words) {
  or_all(out, words, rows.size(), [rows](std::size_t source) HWY_ATTR { return rows[source]; });
}

/// Unrolled for each of the `counts`. False if the targets are another number.
template <std::size_t words, std::size_t... counts>
HWY_INLINE bool or_few(Word* out, const Word* const* rows, std::span<const Node> targets,
                       std::index_sequence<counts...> /*unrolled*/) {
  const auto row_at = [rows, targets](std::size_t source)
                          HWY_ATTR { return rows[targets[source]]; };
  return ((targets.size() == counts &&
           (or_vectors<hn::CappedTag<Word, words>, 1>(out, 0, words, counts, row_at), true)) ||
          ...);
}

/// `known_words` is the length of every run, or 0 if they differ.
template <std::size_t known_words>
HWY_INLINE void or_runs(Word* out, const std::size_t* bounds, const Word* const* rows,
                        const Graph& graph, Node first, Node last) {
  for (Node node = first; node < last; ++node) {
    const std::span<const Node> targets = graph.successors(node);
    if constexpr (known_words > 0) {
      // With rows this short, the loop's own steps would cost more than its loads.
      if (or_few<known_words>(out + bounds[node], rows, targets, std::make_index_sequence<7>()))
        continue;
    }
    or_all(out + bounds[node], known_words > 0 ? known_words : bounds[node + 1] - bounds[node],
           targets.size(),
           [rows, targets](std::size_t source) HWY_ATTR { return rows[targets[source]]; });
  }
}

/// From word `at` for as long as a vector fits. `phase` is that word's place in its row.
template <class Tag>
HWY_INLINE void or_masked(Word* out, std::size_t words, const Word* const* rows,
                          std::span<const Node> targets, ArcMasks masks, std::size_t advance,
                          std::size_t& at, std::size_t& phase) {
  const Tag tag;
  constexpr std::size_t lanes = hn::MaxLanes(Tag());
  for (; at + lanes <= words; at += lanes) {
    auto sum = hn::Zero(tag);
    const Word* mask = masks.first + phase;
    for (const Node target : targets) {
      sum = hn::Or(sum, hn::And(hn::LoadU(tag, rows[target] + at), hn::LoadU(tag, mask)));
      mask += cyclic_words(masks.row_words);
    }
    hn::StoreU(sum, tag, out + at);
    phase += advance;
    if (phase >= masks.row_words) phase -= masks.row_words;
  }
}

void or_masked_runs(Word* out, const std::size_t* bounds, const Word* const* rows,
                    const Graph& graph, Node first, Node last, ArcMasks masks) {
  using Pair = hn::CappedTag<Word, 2>;
  const std::size_t widest_advance = hn::MaxLanes(Widest()) % masks.row_words;
  const std::size_t pair_advance = hn::MaxLanes(Pair()) % masks.row_words;
  for (Node node = first; node < last; ++node) {
    const std::span<const Node> targets = graph.successors(node);
    Word* const run = out + bounds[node];
    const std::size_t words = bounds[node + 1] - bounds[node];
    std::size_t at = 0;
    std::size_t phase = 0;
    or_masked<Widest>(run, words, rows, targets, masks, widest_advance, at, phase);
    or_masked<Pair>(run, words, rows, targets, masks, pair_advance, at, phase);
    or_masked<hn::CappedTag<Word, 1>>(run, words, rows, targets, masks, 1, at, phase);
    masks.first += targets.size() * cyclic_words(masks.row_words);
  }
}

void or_over_successors(Word* out, const std::size_t* bounds, const Word* const* rows,
                        const Graph& graph, Node first, Node last, ArcMasks masks) {
  const std::size_t shortest = bounds[first + 1] - bounds[first];
  const std::size_t longest = bounds[last] - bounds[last - 1];
  if (masks.first != nullptr) {
    or_masked_runs(out, bounds, rows, graph, first, last, masks);
  } else if (longest == 1) {
    or_runs<1>(out, bounds, rows, graph, first, last);
  } else if (shortest == 2 && longest == 2) {
    or_runs<2>(out, bounds, rows, graph, first, last);
  } else {
    or_runs<0>(out, bounds, rows, graph, first, last);
  }
}

std::size_t absorb(Word* row, Word* found, std::size_t words, std::uint32_t* listed,
                   std::size_t room) {
  const Widest tag;
  std::size_t count = 0;
  for (std::size_t first = 0; first < words; first += word_bits) {
    Word changed = 0;
    for (std::size_t at = first; at < std::min(words, first + word_bits); at += hn::Lanes(tag)) {
      const auto old = hn::Load(tag, row + at);
      const auto fresh = hn::AndNot(old, hn::Load(tag, found + at));
      hn::Store(fresh, tag, found + at);
      hn::Store(hn::Or(old, fresh), tag, row + at);
      changed |= mask_bits(tag, hn::Ne(fresh, hn::Zero(tag))) << (at - first);
    }
    std::size_t next = std::exchange(count, count + hwy::PopCount(changed));
    if (count > room) continue;
    for (const std::uint32_t word : BitsOf(changed, word_of(first))) listed[next++] = word;
  }
  return count;
}

std::uint64_t count_bits(const Word* row, std::span<const std::uint32_t> words) {
  std::uint64_t count = 0;
  for (const std::uint32_t word : words) count += hwy::PopCount(row[word]);
  return count;
}

}  // namespace
}  // namespace zugzwang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zugzwang {

void or_rows(Word* out, std::span<const Word* const> rows, std::size_t words) {
  ZUGZWANG_DISPATCH(or_rows)(out, rows, words);
}

void or_over_successors(Word* out, const std::size_t* bounds, const Word* const* rows,
                        const Graph& graph, Node first, Node last, ArcMasks masks) {
  ZUGZWANG_DISPATCH(or_over_successors)(out, bounds, rows, graph, first, last, masks);
}

std::size_t absorb(Word* row, Word* found, std::size_t words, std::uint32_t* listed,
                   std::size_t room) {
  return ZUGZWANG_DISPATCH(absorb)(row, found, words, listed, room);
}

std::uint64_t count_bits(const Word* row, std::span<const std::uint32_t> words) {
  return ZUGZWANG_DISPATCH(count_bits)(row, words);
}

}  // namespace zugzwang
#endif
