#include "kit/formats/plain_lists.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "engine/bits/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kit/formats/plain_lists.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/bits/mask_bits-inl.hpp"

// Short rows would mispredict each of their ends, so the text is read in windows of 64 bytes, as
// words with a bit for each byte. Windows overlap by two, so that every byte is seen between both
// its neighbours.

HWY_BEFORE_NAMESPACE();
namespace zugzwang::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr std::size_t longest_text = 1 << 13;

/// What each byte adds to a number if it stands before the last digit.
constexpr auto tens = [] {
  std::array<std::uint8_t, 256> values{};
  for (int digit = 0; digit < 10; ++digit) values['0' + digit] = 10 * digit;
  return values;
}();

/// The bytes of a window that are one of `count` characters from `first` on.
HWY_INLINE Word places_of(const std::uint8_t* window, char first, std::uint8_t count = 1) {
  constexpr hn::CappedTag<std::uint8_t, word_bits> tag;
  Word places = 0;
  for (std::size_t at = 0; at < word_bits; at += hn::MaxLanes(tag)) {
    const auto offset = hn::Sub(hn::LoadU(tag, window + at), hn::Set(tag, first));
    places |= mask_bits(tag, hn::Eq(offset, hn::Min(offset, hn::Set(tag, count - 1)))) << at;
  }
  return places;
}

struct Window {
  HWY_INLINE explicit Window(const std::uint8_t* bytes)
      : opens(places_of(bytes, '[')),
        closes(places_of(bytes, ']')),
        commas(places_of(bytes, ',')),
        digits(places_of(bytes, '0', 10)),
        zeros(places_of(bytes, '0')) {}

  static Word before(Word places) { return places >> 1; }
  static Word after(Word places) { return places << 1; }

  /// The bytes that fit rows of numbers of up to two digits with no leading zero.
  [[nodiscard]] Word plain() const {
    return (opens & before(digits | closes)) | (closes & before(commas)) |
           (commas & ((after(closes) & before(opens)) | (after(digits) & before(digits)))) |
           (digits & (before(commas | closes) | (before(digits) & ~after(digits) & ~zeros)));
  }

  Word opens, closes, commas, digits, zeros;
};

std::optional<PlainLists> read_plain_lists(std::string_view text) {
  text = text.substr(0, longest_text);
  const std::size_t end = text.find('\n');
  if (end == std::string_view::npos) return {};
  text = text.substr(0, end);
  if (!text.ends_with("]]")) return {};

  // Only the part written of each array is read.
  std::array<std::uint8_t, longest_text + word_bits> bytes;
  std::array<Node, longest_text / 2> targets;
  std::array<std::uint32_t, longest_text / 2> offsets;
  std::ranges::copy(text, bytes.begin());
  std::fill_n(&bytes[end - 1], word_bits, ',');  // the last row then ends as the others do
  std::uint32_t arcs = offsets[0] = 0;
  std::size_t nodes = 0;
  for (std::size_t first = 0; first + 2 < end; first += word_bits - 2) {
    const std::uint8_t* const here = &bytes[first];
    const Window window(here);
    const Word inner = low_bits(std::min(word_bits, end - first) - 1) & ~Word{1};
    if ((inner & ~window.plain()) != 0) return {};
    const Word number_ends = inner & window.digits & ~Window::before(window.digits);
    for (const std::uint32_t at : BitsOf(inner & window.closes))
      offsets[++nodes] = arcs + hwy::PopCount(number_ends & (bit_of(at) - 1));
    for (const std::uint32_t at : BitsOf(number_ends))
      targets[arcs++] = tens[here[at - 1]] + here[at] - '0';
  }
  Node largest = 0;
  for (const Node target : std::span(targets).first(arcs)) largest = std::max(largest, target);
  // With no larger entry than 1, it may be a matrix.
  if (largest < 2 || largest >= nodes) return {};
  Graph graph =
      Graph::from_rows({offsets.data(), &offsets[nodes + 1]}, {targets.data(), &targets[arcs]});
  if (graph.one_way_edge()) return {};
  return PlainLists{std::move(graph), end};
}

}  // namespace
}  // namespace zugzwang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zugzwang {

std::optional<PlainLists> read_plain_lists(std::string_view text) {
  if (!text.starts_with("[[")) return {};
  return ZUGZWANG_DISPATCH(read_plain_lists)(text);
}

}  // namespace zugzwang
#endif
