#include "engine/pursuit/thin_rounds.hpp"

#include <algorithm>
#include <utility>

namespace zugzwang {
namespace {

/// A row of a frontier costs about as much as this many single positions, by profiles of trees.
constexpr std::size_t positions_a_row = 8;
/// A round has costs of its own, as for so many rows.
constexpr std::size_t rows_a_round = 2;
/// A round that grows by more than this factor goes back to be judged again.
constexpr std::size_t most_growth = 4;
/// So does any round after this many of the first one's width, since its rows may have grown few.
constexpr std::size_t rounds_between_checks = 16;
/// The recorder hears of about so many positions at once, which stay in the first cache.
constexpr std::size_t positions_a_report = 512;
/// Wider rounds gain from threads, and their queues would take much memory.
constexpr std::size_t most_positions = 1 << 14;
/// A whole row's old positions are played again with its new ones, once for each move to the row.
constexpr std::size_t most_moves_to_a_whole_row = 8;

/// A round stops once it is too wide, by when one position may have added a whole row or column.
std::size_t queue_size(std::size_t widest, Node nodes) {
  return positions_a_report + 2 * widest + nodes;
}

std::size_t widest_round(std::size_t frontier) {
  return most_growth * (frontier + rows_a_round * positions_a_row);
}

/// One round. Each half adds the predecessors of some positions from `next` on, and returns their
/// end. It gives up once they are more than `widest`.
struct Step {
  Wins::View won;
  Wins::View lost;
  const Graph& own_backward;
  const ArcsInto& arcs_into;
  Escapes& escapes;
  std::size_t widest;

  WonPosition* add_losses(std::span<const WonPosition> wins, WonPosition* next, std::uint64_t plies) const {
    const WonPosition* const last = next + widest;
    for (const WonPosition& from : wins) {
      const Node row = from.row;
      const Word* const won_row = won.row(row);
      Word* const lost_row = lost.row(row);
      const Word open = ~won_row[word_of(from.column)];
      for (const ArcsInto::Arc& arc : arcs_into[from.column]) {
        if ((arc.piece & open) != 0 || (arc.next_piece & ~won_row[arc.next_word]) != 0) continue;
        const Node node = arc.source;
        if (has_bit(lost_row, node) || node == row || node == lost.closed_column) continue;
        if (arc.has_more && !none_from(row, node)) continue;
        set_bit(lost_row, node);
        *next++ = {row, node, plies};
      }
      if (next > last) break;
    }
    return next;
  }

  [[gnu::noinline]] bool none_from(Node row, Node node) const {
    return Escapes::InRow(escapes, row, won.row(row)).none_from(node);
  }

  WonPosition* add_wins(std::span<const WonPosition> losses, WonPosition* next, std::uint64_t plies) const {
    const WonPosition* const last = next + widest;
    const Wins::View view = won;
    for (const WonPosition& from : losses) {
      const Node column = from.column;
      if (column == view.closed_column) continue;
      Word* const words = view.matrix + word_of(column);
      const Word bit = bit_of(column);
      for (const Node row : own_backward.successors(from.row)) {
        Word& word = words[row * view.stride];
        if ((word & bit) != 0 || row == column || row == view.closed_row) continue;
        word |= bit;
        *next++ = {row, column, plies};
      }
      if (next > last) break;
    }
    return next;
  }
};

}  // namespace

double ThinRounds::most_bytes(const Moves& other) {
  const Node nodes = other.forward().size();
  const std::size_t frontier =
      std::min(most_positions, positions_a_row * (2 * std::size_t{nodes} + rows_a_round));
  return static_cast<double>(2 * sizeof(WonPosition) * queue_size(widest_round(frontier), nodes)) +
         ArcsInto::bytes(other);
}

double ThinRounds::bytes() const {
  return static_cast<double>(2 * sizeof(WonPosition) * winner_to_move_.capacity) +
         (arcs_into_ ? ArcsInto::bytes(other_) : 0);
}

void ThinRounds::play(const Workers& threads, const std::function<bool(std::uint64_t)>& go_on) {
  plies_ = winner_to_move_.wins.frontier_plies();
  // Listing the arcs costs as much as a round for each move of a node, so a short game does
  // without.
  if (plies_ < other_.forward().arc_count() / other_.forward().size()) return;
  for (bool more = true; more;) {
    const std::size_t size = thin_frontier_size(threads.count());
    if (size == 0) return;
    if (!arcs_into_) arcs_into_.emplace(other_, threads.stop());
    more = play_a_while(size, go_on);
  }
}

/// True if the game goes on, in rounds that are not much wider than `size`.
bool ThinRounds::play_a_while(std::size_t size, const std::function<bool(std::uint64_t)>& go_on) {
  const std::size_t widest = widest_round(size);
  const std::array queues{&winner_to_move_, &loser_to_move_};
  for (Queue* queue : queues) queue->take_frontier(queue_size(widest, own_.forward().size()));
  const std::size_t most_played = rounds_between_checks * (size + positions_a_report);
  bool more = true;
  for (std::size_t played = 0; more && played < most_played;) {
    more = go_on(plies_) && play_while_there_is_room(widest);
    for (Queue* queue : queues) played += queue->tell_and_rewind();
  }
  for (Queue* queue : queues)
    queue->wins.set_frontier({queue->positions.get(), queue->end}, plies_);
  return more;
}

/// 0 unless the frontiers are thin.
std::size_t ThinRounds::thin_frontier_size(unsigned threads) const {
  const std::array frontiers{winner_to_move_.wins.frontier(), loser_to_move_.wins.frontier()};
  const std::size_t rows = frontiers[0].size() + frontiers[1].size();
  const std::size_t most =
      std::min(most_positions, positions_a_row * (rows / ((threads + 1) / 2) + rows_a_round));
  std::size_t size = 0;
  for (const std::span<Frontier::Row> frontier : frontiers) {
    for (const Frontier::Row& delta : frontier) {
      size += delta.listed_positions;
      if (delta.whole != nullptr) {
        if (own_.backward().successors(delta.row).size() > most_moves_to_a_whole_row) return 0;
        size += count_bits(delta.whole, loser_to_move_.wins.every_word());
      }
      if (size > most) return 0;
    }
  }
  return size;
}

/// False if a round added nothing, or was too wide and has been taken back.
bool ThinRounds::play_while_there_is_room(std::size_t widest) {
  const Step step{winner_to_move_.wins.view(), loser_to_move_.wins.view(), own_.backward(), *arcs_into_, escapes_, widest};
  WonPosition* const wins = winner_to_move_.positions.get();
  WonPosition* const losses = loser_to_move_.positions.get();
  while (std::max(winner_to_move_.first, loser_to_move_.first) < positions_a_report) {
    const std::uint64_t plies = plies_ + 1;
    WonPosition* const wins_end = wins + winner_to_move_.end;
    WonPosition* const losses_end = losses + loser_to_move_.end;
    if (winner_to_move_.first == winner_to_move_.end && loser_to_move_.first == loser_to_move_.end)
      return false;

    // These come first, since they must not see the wins of their own round.
    WonPosition* const next_loss = step.add_losses({wins + winner_to_move_.first, wins_end}, losses_end, plies);
    WonPosition* const next_win = step.add_wins({losses + loser_to_move_.first, losses_end}, wins_end, plies);

    if (next_loss > losses_end + widest || next_win > wins_end + widest) {
      winner_to_move_.take_back(next_win);
      loser_to_move_.take_back(next_loss);
      return false;
    }
    winner_to_move_.first = std::exchange(winner_to_move_.end, next_win - wins);
    loser_to_move_.first = std::exchange(loser_to_move_.end, next_loss - losses);
    plies_ = plies;
  }
  return true;
}

void ThinRounds::Queue::take_frontier(std::size_t room) {
  if (capacity < room) {
    positions = std::make_unique_for_overwrite<WonPosition[]>(room);
    capacity = room;
  }
  first = end = 0;
  for (const Frontier::Row& delta : wins.frontier()) {
    const auto take = [&](Word bits, std::uint32_t index) {
      for (const Node column : BitsOf(bits, index))
        positions[end++] = {delta.row, column, wins.frontier_plies()};
    };
    for (const Frontier::NewWord& word : delta.words()) take(word.bits, word.index);
    for (std::uint32_t index = 0; delta.whole != nullptr && index < wins.stride(); ++index)
      take(delta.whole[index], index);
  }
  told = end;
}

/// Returns how many positions were played from.
std::size_t ThinRounds::Queue::tell_and_rewind() {
  wins.tell({positions.get() + told, end - told});
  std::shift_left(positions.get(), positions.get() + end, static_cast<std::ptrdiff_t>(first));
  told = end -= first;
  return std::exchange(first, 0);
}

void ThinRounds::Queue::take_back(const WonPosition* last) {
  for (const WonPosition* position = positions.get() + end; position != last; ++position)
    clear_bit(wins.row(position->row), position->column);
}

}  // namespace zugzwang
