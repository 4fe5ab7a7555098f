#include "engine/bits/bands.hpp"

#include <algorithm>
#include <utility>

#include "engine/bits/rows.hpp"

namespace zugzwang {
namespace {

// Estimated from the loops, and checked against the times of paths, spiders, combs and trees.
constexpr double cycles_a_band = 2.5;
constexpr double cycles_a_run = 8;
constexpr double cycles_a_word = 0.5;
constexpr double cycles_a_loop = 15;

/// Among more nodes of high degree, the arcs share their bands.
constexpr std::ptrdiff_t most_stars = 16;

double row_cycles(std::size_t words) {
  return cycles_a_loop + cycles_a_word * static_cast<double>(words);
}

bool beats_loose_bands(std::size_t words, std::size_t bands) {
  return row_cycles(words) < cycles_a_band * static_cast<double>(bands);
}

/// Finds, in one direction, the nodes whose arcs are tested as stars.
class Centres {
 public:
  Centres(std::span<const Node> degrees, std::vector<Bands::Star>& stars)
      : stars_(stars), star_of_(degrees.size(), no_node) {
    const std::size_t words = padded_words(degrees.size());
    const auto is_centre = [words](Node degree) { return beats_loose_bands(words, degree); };
    if (std::ranges::count_if(degrees, is_centre) > most_stars) return;
    for (Node node = 0; node < degrees.size(); ++node) {
      if (!is_centre(degrees[node])) continue;
      star_of_[node] = static_cast<Node>(stars.size());
      stars.push_back({node, std::vector<Word>(words)});
    }
  }

  /// False if that node has no star.
  bool take(Node centre, Node end) {
    if (star_of_[centre] == no_node) return false;
    set_bit(stars_[star_of_[centre]].ends.data(), end);
    return true;
  }

 private:
  std::vector<Bands::Star>& stars_;
  std::vector<Node> star_of_;
};

/// Moves the bands that are alike in many words from `loose` to `diagonals`.
void gather_diagonals(Bands& bands, std::size_t words) {
  struct Alike {
    std::uint32_t count = 0;
    std::uint32_t first_word = 0;
    std::uint32_t span = 0;
    Node diagonal = no_node;
  };
  std::vector<Alike> by_distance(2 * words * word_bits);
  const auto alike_of = [&](const Bands::Band& band) -> Alike& {
    return by_distance[(words + band.target_word - band.source_word) * word_bits + band.rotation];
  };
  for (const Bands::Band& band : bands.loose) {
    Alike& alike = alike_of(band);
    if (alike.count++ == 0) alike.first_word = band.source_word;
    alike.span = band.source_word - alike.first_word + 1;
  }
  for (const Bands::Band& band : std::exchange(bands.loose, {})) {
    Alike& alike = alike_of(band);
    if (!beats_loose_bands(alike.span, alike.count)) {
      bands.loose.push_back(band);
      continue;
    }
    if (alike.diagonal == no_node) {
      alike.diagonal = static_cast<Node>(bands.diagonals.size());
      bands.diagonals.push_back(
          {std::vector<Word>(alike.span), band.source_word, band.target_word, band.rotation});
    }
    bands.diagonals[alike.diagonal].sources[band.source_word - alike.first_word] = band.sources;
  }
}

double cycles_a_set(const Bands& bands) {
  const std::size_t whole_rows = 1 + bands.outward.size() + bands.inward.size();
  double cycles = cycles_a_band * static_cast<double>(bands.loose.size()) +
                  cycles_a_run * static_cast<double>(bands.run_ends.size()) +
                  static_cast<double>(whole_rows) * row_cycles(bands.every_node.size());
  for (const Bands::Diagonal& diagonal : bands.diagonals)
    cycles += row_cycles(diagonal.sources.size());
  return cycles;
}

}  // namespace

std::optional<Bands> Bands::of(const Graph& graph) {
  const Node nodes = graph.size();
  const std::size_t most_bands = 4 * word_bits + 2 * std::size_t{nodes};
  if (graph.arc_count() > word_bits * most_bands) return std::nullopt;
  Bands bands;
  bands.every_node.resize(padded_words(nodes));
  std::vector<Node> out_degrees(nodes);
  std::vector<Node> in_degrees(nodes);
  for (Node node = 0; node < nodes; ++node) {
    set_bit(bands.every_node.data(), node);
    out_degrees[node] = static_cast<Node>(graph.successors(node).size());
    for (const Node target : graph.successors(node)) ++in_degrees[target];
  }
  Centres from(out_degrees, bands.outward);
  Centres into(in_degrees, bands.inward);
  std::vector<Word> sources(words_for(nodes) * word_bits);  // by target word and rotation
  std::vector<std::uint32_t> used;
  for (Node first = 0; first < nodes; first += word_bits) {
    for (Node node = first; node < std::min<Node>(first + word_bits, nodes); ++node) {
      for (const Node target : graph.successors(node)) {
        if (from.take(node, target) || into.take(target, node)) continue;
        const std::size_t key = word_of(target) * word_bits + (target - node) % word_bits;
        if (sources[key] == 0) used.push_back(static_cast<std::uint32_t>(key));
        sources[key] |= bit_of(node);
      }
    }
    for (const std::uint32_t key : used) {
      bands.loose.push_back(
          {std::exchange(sources[key], 0), static_cast<std::uint32_t>(word_of(first)),
           static_cast<std::uint32_t>(word_of(key)), static_cast<int>(key % word_bits)});
    }
    used.clear();
    if (bands.loose.size() > most_bands) return std::nullopt;
  }
  gather_diagonals(bands, words_for(nodes));
  for (std::uint32_t end = 1; end <= bands.loose.size(); ++end) {
    if (end == bands.loose.size() ||
        bands.loose[end].source_word != bands.loose[end - 1].source_word)
      bands.run_ends.push_back(end);
  }
  bands.cycles = cycles_a_set(bands);
  return bands;
}

}  // namespace zugzwang
