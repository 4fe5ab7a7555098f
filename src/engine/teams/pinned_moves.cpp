#include "engine/teams/pinned_moves.hpp"

#include <algorithm>

namespace zugzwang {

PinnedMoves::PinnedMoves(const CopSteps& steps, const TeamRows& rows, const Workers& workers)
    : rows_(rows), workers_(workers), words_(words_for(steps.graph().size())) {
  const Orbits& orbits = *rows.orbits();
  for (const Node pin : orbits.pins()) {
    std::vector<Step>& from_pin = steps_.emplace_back();
    for (const Node to : steps.graph().successors(pin)) {
      detail::throw_if_stopped(workers.stop());
      const Permutation forth = orbits.carrier(to);
      from_pin.push_back(
          {orbits.orbit_of(to), forth, inverse_of(forth), steps.mask(pin, from_pin.size())});
    }
  }
}

double PinnedMoves::bytes_needed(const Graph& graph, std::span<const Node> pins) {
  double steps = 0;
  for (const Node pin : pins) steps += static_cast<double>(graph.successors(pin).size() + 1);
  return steps * 2 * graph.size() * sizeof(Node);
}

void PinnedMoves::clear() { before_.renew(rows_.count() * words_); }

void PinnedMoves::add(const Word* fresh) {
  // So many rows stay in the cache from one step to the next.
  const std::size_t run = std::max<std::size_t>(1, (std::size_t{1} << 14) / words_);
  const std::size_t count = rows_.block_rows();
  for (std::size_t block = 0; block < rows_.blocks(); ++block) {
    Word* const out = before_.data() + block * count * words_;
    const double cycles = 60.0 * static_cast<double>(count * steps_[block].size() * words_);
    workers_.for_each_range(count, cycles, [&](std::size_t rank, std::size_t end, unsigned) {
      for (; rank < end; rank += run) {
        for (const Step& step : steps_[block])
          add_step(step, fresh, out, rank, std::min(end, rank + run));
      }
    });
  }
}

void PinnedMoves::add_step(const Step& step, const Word* fresh, Word* out, std::size_t rank,
                           std::size_t end) const {
  const Teams& teams = rows_.teams();
  const std::size_t words = words_;
  const Word* const block = fresh + step.block * rows_.block_rows() * words;
  const Node* const back = step.back.data();
  std::vector<Node> team = teams.team(rows_.free_cops(), rank);
  std::vector<Node> image(team.size());
  for (; rank < end; ++rank, Teams::advance(team)) {
    // An insertion sort without branches, which shuffled nodes would mispredict.
    for (std::size_t at = 0; at < team.size(); ++at) {
      Node highest = step.forth[team[at]];
      for (std::size_t place = 0; place < at; ++place) {
        const Node held = image[place];
        image[place] = std::min(held, highest);
        highest = std::max(held, highest);
      }
      image[at] = highest;
    }
    const Word* const source = block + teams.rank(image) * words;
    Word* const row = out + rank * words;
    for (std::size_t word = 0; word < words; ++word) {
      for (const Node stored : BitsOf(source[word], word)) {
        const Node robber = back[stored];
        if (step.mask == nullptr || has_bit(step.mask, robber)) set_bit(row, robber);
      }
    }
  }
}

}  // namespace zugzwang
