#include "engine/pursuit/thin_rounds.hpp"

#include <algorithm>

#include "engine/pursuit/thin_step.hpp"

namespace zugzwang {
namespace {

/// A row of a frontier costs about as much as this many single positions, by profiles of trees.
constexpr std::size_t positions_a_row = 8;
/// A round has costs of its own, as for so many rows.
constexpr std::size_t rows_a_round = 2;
/// A round that grows by more than this factor goes back to be judged again.
constexpr std::size_t most_growth = 4;
/// So does any round after this many of the first one's width, since its rows may have grown few.
/// The wait doubles each time that they have not, up to the second figure.
constexpr std::size_t first_wait = 8;
constexpr std::size_t longest_wait = 256;
/// The recorder hears of at least about so many positions at once, which stay in the first cache.
constexpr std::size_t positions_a_report = 512;
/// Wider rounds gain from threads, and their queues would take much memory.
constexpr std::size_t most_positions = 1 << 14;
/// A whole row's old positions are played again with its new ones, once for each move to the row.
constexpr std::size_t most_moves_to_a_whole_row = 8;

/// A report comes after `widest` positions and more, and then two rounds may follow. A round stops
/// once it is too wide, by when one position may have added a whole row or column.
std::size_t queue_size(std::size_t widest, Node nodes) {
  return positions_a_report + 3 * widest + nodes;
}

std::size_t widest_round(std::size_t frontier) {
  return most_growth * (frontier + rows_a_round * positions_a_row);
}

}  // namespace

double ThinRounds::most_bytes(const Moves& other) {
  const Node nodes = other.forward().size();
  const std::size_t frontier =
      std::min(most_positions, positions_a_row * (2 * std::size_t{nodes} + rows_a_round));
  return static_cast<double>(2 * sizeof(MatrixCell) * queue_size(widest_round(frontier), nodes)) +
         ArcsInto::bytes(other);
}

double ThinRounds::bytes() const {
  return static_cast<double>(2 * sizeof(MatrixCell) * winner_to_move_.capacity) +
         (arcs_into_ ? ArcsInto::bytes(other_) : 0);
}

void ThinRounds::play(const Workers& threads, const std::function<bool(std::uint64_t)>& go_on) {
  plies_ = winner_to_move_.wins.frontier_plies();
  // Listing the arcs costs as much as a round for each move of a node, so a short game does
  // without.
  if (plies_ < other_.forward().arc_count() / other_.forward().size()) return;
  for (std::size_t wait = first_wait;; wait = std::min(2 * wait, longest_wait)) {
    const std::size_t size = thin_frontier_size(threads.count());
    if (size == 0) return;
    if (!arcs_into_) arcs_into_.emplace(other_, threads.stop());
    if (!play_a_while(size, wait, go_on)) return;
  }
}

/// True if the game goes on, in rounds that are not much wider than `size`.
bool ThinRounds::play_a_while(std::size_t size, std::size_t wait,
                              const std::function<bool(std::uint64_t)>& go_on) {
  const std::size_t widest = widest_round(size);
  const std::array queues{&winner_to_move_, &loser_to_move_};
  for (Queue* queue : queues) queue->take_frontier(queue_size(widest, own_.forward().size()));
  bool more = true;
  for (std::size_t played = 0; more && played < wait * (size + positions_a_report);)
    more = go_on(plies_) && play_while_there_is_room(widest, played);
  for (Queue* queue : queues)
    queue->wins.set_frontier({queue->cells.get(), queue->bounds[1]}, plies_);
  return more;
}

/// 0 unless the frontiers are thin.
std::size_t ThinRounds::thin_frontier_size(unsigned threads) const {
  const std::array frontiers{winner_to_move_.wins.frontier(), loser_to_move_.wins.frontier()};
  const std::size_t rows = frontiers[0].size() + frontiers[1].size();
  // Threads share the rows of other rounds, but such short ones gain only about half their number.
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
bool ThinRounds::play_while_there_is_room(std::size_t widest, std::size_t& played) {
  const ThinStep step{winner_to_move_.wins.view(),
                      loser_to_move_.wins.view(),
                      own_.backward(),
                      *arcs_into_,
                      escapes_,
                      widest};
  MatrixCell* const all_wins = winner_to_move_.cells.get();
  MatrixCell* const all_losses = loser_to_move_.cells.get();
  std::uint32_t* const win_bounds = winner_to_move_.bounds.data();
  std::uint32_t* const loss_bounds = loser_to_move_.bounds.data();
  std::span wins(all_wins, win_bounds[1]);
  std::span losses(all_losses, loss_bounds[1]);
  const auto room = static_cast<std::ptrdiff_t>(positions_a_report + widest);
  std::size_t rounds = 0;
  bool more = true;
  while (more && rounds < most_rounds &&
         std::max(wins.data() - all_wins, losses.data() - all_losses) < room) {
    MatrixCell* const wins_end = std::to_address(wins.end());
    MatrixCell* const losses_end = std::to_address(losses.end());
    // These come first, since they must not see the wins of their own round.
    MatrixCell* const next_loss = step.add_losses(wins, losses_end);
    MatrixCell* const next_win = step.add_wins(losses, wins_end);
    if (next_loss > losses_end + widest || next_win > wins_end + widest) {
      winner_to_move_.take_back(wins_end, next_win);
      loser_to_move_.take_back(losses_end, next_loss);
      more = false;
      break;
    }
    wins = {wins_end, next_win};
    losses = {losses_end, next_loss};
    more = !wins.empty() || !losses.empty();
    ++rounds;
    win_bounds[rounds + 1] = static_cast<std::uint32_t>(next_win - all_wins);
    loss_bounds[rounds + 1] = static_cast<std::uint32_t>(next_loss - all_losses);
  }
  for (Queue* queue : {&winner_to_move_, &loser_to_move_}) {
    played += queue->bounds[rounds];
    queue->tell_and_rewind(plies_, rounds);
  }
  plies_ += rounds;
  return more;
}

void ThinRounds::Queue::take_frontier(std::size_t room) {
  if (capacity < room) {
    cells = std::make_unique_for_overwrite<MatrixCell[]>(room);
    capacity = room;
  }
  std::uint32_t end = 0;
  for (const Frontier::Row& delta : wins.frontier()) {
    const auto take = [&](Word bits, std::uint32_t index) {
      for (const Node column : BitsOf(bits, index)) cells[end++] = {delta.row, column};
    };
    for (const Frontier::NewWord& word : delta.words()) take(word.bits, word.index);
    for (std::uint32_t index = 0; delta.whole != nullptr && index < wins.stride(); ++index)
      take(delta.whole[index], index);
  }
  bounds[1] = end;
}

/// The frontier becomes the first round, which had `plies`.
void ThinRounds::Queue::tell_and_rewind(std::uint64_t plies, std::size_t rounds) {
  wins.tell(plies + 1, cells.get(), std::span(bounds).subspan(1, rounds + 1));
  std::shift_left(cells.get(), cells.get() + bounds[rounds + 1], bounds[rounds]);
  bounds[1] = bounds[rounds + 1] - bounds[rounds];
}

void ThinRounds::Queue::take_back(const MatrixCell* first, const MatrixCell* last) const {
  for (const MatrixCell cell : std::span(first, last)) clear_bit(wins.row(cell.row), cell.column);
}

}  // namespace zugzwang
