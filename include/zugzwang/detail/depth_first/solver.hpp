#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <zugzwang/detail/common/position_index.hpp>
#include <zugzwang/detail/depth_first/numbered_codes.hpp>
#include <zugzwang/detail/depth_first/numbered_parts.hpp>
#include <zugzwang/detail/depth_first/waiting_positions.hpp>
#include <zugzwang/detail/rules/contract.hpp>
#include <zugzwang/table.hpp>

namespace zugzwang::detail {

/// The values of an ordinary game.
template <Solvable G>
class NumberedTable final : public StoredPositions<G> {
 public:
  using Position = typename G::Position;

  explicit NumberedTable(const Settings& settings)
      : ledger(settings), index(settings.stop), codes(ledger, settings.stop) {}

  [[nodiscard]] ValueOf<G> value(const Position& position) const {
    if (const auto id = index.find(position)) return value_of(*id);
    index.check_hash(position);
    throw NotInTable();
  }

  [[nodiscard]] std::uint64_t size() const { return index.size(); }

  [[nodiscard]] std::uint64_t bytes() const override { return ledger.held() + index.bytes(); }

  void for_each(const StoredPositions<G>::Visit& visit, Selection selection) const override {
    for (std::size_t id = 0; id < size(); ++id) {
      if (codes.code(id) >= selection.least_code) visit(index[id], value_of(id));
    }
  }

  [[nodiscard]] Summary summary() const override {
    Summary counts;
    for (std::size_t id = 0; id < size(); ++id) RuleOf<G>::count(counts, codes.code(id));
    return counts;
  }

  Ledger ledger;
  PositionIndex<Position> index;
  NumberedCodes codes;

 private:
  [[nodiscard]] ValueOf<G> value_of(std::size_t id) const {
    return RuleOf<G>::value_in(codes.code(id), codes.turn(id));
  }
};

/// The solver of an ordinary game: a depth-first search on a stack of its own. A position that
/// reaches no cycle is solved as the search leaves it, and none of its moves is kept. The others
/// stay `unknown_code`, and wait until the search is over.
template <Solvable G>
class DepthFirst {
 public:
  using Position = typename G::Position;

  DepthFirst(const G& game, NumberedTable<G>& table, SolverRun& run)
      : game_(game),
        index_(table.index),
        codes_(table.codes),
        run_(run),
        reservation_(run.ledger) {}

  void solve(const std::vector<Position>& starts) {
    // Growing these from nothing would be a tenth of a small game's time.
    stack_.reserve(64);
    successors_.reserve(256);
    const auto search = [this](Position&& part, Label /*label*/ = 0) {
      search_from(std::move(part));
    };
    for (const Position& start : starts) {
      for_each_part(game_, start, search);
      // A move in a sum may leave a part in another form than the same move in its own part does.
      if (is_a_sum(game_, start)) for_each_successor(game_, start, search);
    }
    take_stock();
    index_.check_hash();
    stack_ = decltype(stack_)();
    successors_ = decltype(successors_)();
    labels_ = decltype(labels_)();
    reservation_.set(index_.bytes());
    waiting_.solve(codes_, first_new_, index_.size(), run_);
  }

 private:
  using Rule = RuleOf<G>;
  using Id = typename PositionIndex<Position>::Id;

  /// It has the last `successors` of `successors_`, and the last `left` may be unvisited.
  struct Frame {
    Id id;
    std::uint32_t successors;
    std::uint32_t left;
  };

  void search_from(Position&& start) {
    const std::uint64_t hash = hash_of(start);
    add_successor(std::move(start), hash);
    const Id id = successors_.back();
    successors_.clear();
    codes_.make_room(index_.size());
    note_growth();
    if (!codes_.is_visited(id)) enter(id);
    while (!stack_.empty()) {
      if (const std::optional<Id> next = next_unvisited(stack_.back())) {
        enter(*next);
      } else {
        leave();
      }
    }
  }

  /// A heap that splits has each smaller one among its successors. Taken in their order, they could
  /// all be on the stack at once, each with all of its own. Scattered, about a logarithm of them
  /// is.
  std::optional<Id> next_unvisited(Frame& frame) const {
    constexpr std::uint64_t many = 64;
    const std::uint64_t count = frame.successors;
    const Id* const first = successors_.data() + successors_.size() - count;
    if (count < many || HasNumberedParts<G>) {
      while (frame.left > 0 && codes_.is_visited(first[count - frame.left])) --frame.left;
      return frame.left > 0 ? std::optional(first[count - frame.left]) : std::nullopt;
    }
    std::uint64_t stride = count * 618 / 1000;  // the golden section leaves the most even gaps
    while (std::gcd(stride, count) != 1) ++stride;
    for (std::uint64_t at = (count - frame.left + 1) * stride % count; frame.left > 0;
         --frame.left) {
      if (!codes_.is_visited(first[at])) return first[at];
      at += at + stride < count ? stride : stride - count;
    }
    return {};
  }

  /// False if some part that it leads to has no value yet.
  bool solves_by_numbers(Id id) {
    const std::optional<std::uint64_t> grundy = parts_.grundy_of(index_[id]);
    run_.count_moves(budget::work_a_node + parts_.options / budget::options_a_move);
    if (!grundy) return false;
    // Its moves take a hundred times as long as its options, and this many some tens of ms.
    constexpr std::uint64_t options_all_checked = 1 << 19;
    ++expanded_;
    options_ += budget::work_a_node + parts_.options;
    if (options_ <= options_all_checked || expanded_ % (expanded_ <= 4096 ? 8 : 256) == 0)
      parts_.check(index_[id]);
    parts_.set(index_[id], *grundy);
    codes_.set_any(id, Player::first, GrundyRule::first_code + *grundy);
    return true;
  }

  /// Its frame has only the parts that have no value yet.
  void enter_by_numbers(Id id) {
    if (solves_by_numbers(id)) return;
    const std::size_t before = successors_.size();
    for (Position& part : parts_.unset_parts_after(index_[id])) {
      const std::uint64_t hash = hash_of(part);
      add_successor(std::move(part), hash);
    }
    codes_.make_room(index_.size());
    note_growth();
    const auto count = static_cast<std::uint32_t>(successors_.size() - before);
    stack_.push_back({id, count, count});
  }

  void enter(Id id) {
    run_.check_stop();
    const Position& position = index_[id];
    const Player turn = turn_in(game_, position);
    const Code code = code_of_result(outcome_in(game_, position), turn);
    codes_.set(id, turn, code);
    if (code != unknown_code) return;
    if constexpr (HasNumberedParts<G>) return enter_by_numbers(id);
    const std::size_t before = successors_.size();
    const Label base = for_each_successor(game_, position, [this](Position&& next, Label label) {
      run_.check_stop();
      if constexpr (Rule::has_labels) labels_.push_back(label);
      const std::uint64_t hash = hash_of(next);
      if (index_.size() < fits_in_cache) {
        add_successor(std::move(next), hash);
        return;
      }
      batch_.emplace_back(std::move(next), hash);
      if (batch_.size() < batch_size) return;
      add_batch();
      note_growth();
    });
    if constexpr (Rule::has_labels) labels_.push_back(base);
    if (!batch_.empty()) add_batch();
    codes_.make_room(index_.size());
    note_growth();
    const std::size_t successors = successors_.size() - before;
    if (successors > UINT32_MAX)
      throw LimitError("a position has more moves than the limit of 4294967295");
    if (is_replayed(++expanded_)) replay(position, turn, successors);
    Frame& frame = stack_.emplace_back();
    frame.id = id;
    frame.successors = frame.left = static_cast<std::uint32_t>(successors);
    run_.count_moves(budget::work_a_node + successors);
  }

  void add_successor(Position&& next, std::uint64_t hash) {
    successors_.push_back(
        index_.add(std::move(next), hash, [this](const Position& met, const Position& known) {
          if (!are_identical(met, known) && turn_in(game_, met) != turn_in(game_, known))
            refuse_loose_equality("turn()");
        }));
  }

  /// Of the last position on the stack, counted back from its last successor, which is 1. At 0 it
  /// is the base.
  [[nodiscard]] Label label_at(std::size_t back) const {
    if constexpr (Rule::has_labels) {
      return labels_[labels_.size() - 1 - back];
    } else {
      return back == 0 ? Rule::no_move : 0;
    }
  }

  /// Throws Error unless the rules say the same of the position again.
  void replay(const Position& position, Player turn, std::size_t successors) const {
    if (turn_in(game_, position) != turn) refuse_two_answers("turn()");
    if (outcome_in(game_, position)) refuse_two_answers("result()");
    std::uint64_t difference = 0;
    for (std::size_t back = successors; back > 0; --back)
      difference += successor_hash<G>(successors_[successors_.size() - back], label_at(back));
    const Label base = for_each_successor(game_, position, [&](const Position& next, Label label) {
      run_.check_stop();
      const std::optional<Id> id = index_.find(next);
      if (!id) refuse_changed_moves(game_, position);
      if (!are_identical(next, index_[*id]) &&
          outcome_in(game_, next) != outcome_in(game_, index_[*id]))
        refuse_loose_equality("result()");
      difference -= successor_hash<G>(*id, label);
    });
    if (difference != 0 || base != label_at(0)) refuse_changed_moves(game_, position);
  }

  void add_batch() {
    for (const auto& next : batch_) index_.prefetch(next.second);
    for (const auto& next : batch_) {
      if (const auto id = index_.prefetch_likeliest(next.second)) codes_.prefetch_code(*id);
    }
    for (auto& [position, hash] : batch_) add_successor(std::move(position), hash);
    batch_.clear();
  }

  void leave() {
    run_.check_stop();
    const Frame frame = stack_.back();
    stack_.pop_back();
    if constexpr (HasNumberedParts<G>) {
      successors_.erase(successors_.end() - frame.successors, successors_.end());
      if (solves_by_numbers(frame.id)) return;
      parts_.check(index_[frame.id]);
      Rule::refuse_cycle();
    }
    const Player turn = codes_.turn(frame.id);
    typename Rule::Best best(label_at(0));
    std::uint32_t open_moves = 0;
    const Id* const end = successors_.data() + successors_.size();
    for (std::size_t back = frame.successors; back > 0; --back) {
      const auto [next_turn, code] = codes_.at(*(end - back));
      if (code != unknown_code) {
        best.add(code, next_turn == turn, label_at(back));
      } else if constexpr (Rule::allows_cycles) {
        waiting_.add_move(*(end - back));
        ++open_moves;
      } else {
        Rule::refuse_cycle();
      }
    }
    successors_.erase(successors_.end() - frame.successors, successors_.end());
    if constexpr (Rule::has_labels)
      labels_.erase(labels_.end() - frame.successors - 1, labels_.end());
    if (open_moves == 0) {
      const Code code = best.code();
      codes_.set_any(frame.id, turn, code);
      if constexpr (Game<G>) run_.reach(plies_in(code));
    } else if constexpr (Rule::allows_cycles) {
      waiting_.add(frame.id, open_moves, best.utility);
      note_growth();
    }
  }

  [[nodiscard]] std::size_t bytes() const {
    return index_.bytes() + stack_.size() * sizeof(Frame) + successors_.size() * sizeof(Id) +
           labels_.size() * sizeof(Label) + waiting_.bytes();
  }

  void note_growth() {
    if (bytes() > reservation_.bytes() + unaccounted_bytes_) take_stock();
  }

  void take_stock() {
    const std::size_t found = index_.size() - reported_;
    run_.advance(found, found);
    reported_ = index_.size();
    reservation_.set(bytes());
    // A hash that disagrees with `==` can make a finite game endless, so it is checked on the way.
    if (index_.size() < next_hash_check_) return;
    next_hash_check_ = 4 * index_.size();
    index_.check_hash();
  }

  /// Successors are looked up together, so that their cache misses overlap.
  static constexpr std::size_t batch_size = 32;
  static constexpr std::size_t fits_in_cache = 1 << 16;  // positions; about a megabyte

  const G& game_;
  PositionIndex<Position>& index_;
  NumberedCodes& codes_;
  SolverRun& run_;
  /// The ledger and the caller hear of growth in steps of this much, which slow rules need small.
  const std::size_t unaccounted_bytes_ = run_.is_watched() ? 512 : 4096;
  Reservation reservation_;
  std::vector<Frame> stack_;
  std::vector<Id> successors_;
  /// For each frame, the label of each successor and then the base. Empty if the rule has none.
  std::vector<Label> labels_;
  std::vector<std::pair<Position, std::uint64_t>> batch_;  // with their hashes
  WaitingPositions waiting_;
  NumberedParts<G> parts_{game_, run_.ledger};
  /// The positions before this one were solved by an earlier run.
  const std::size_t first_new_ = index_.size();
  std::uint64_t expanded_ = 0;
  /// Of the numbered parts so far.
  std::uint64_t options_ = 0;
  std::size_t reported_ = first_new_;
  std::size_t next_hash_check_ = 1024;
};

}  // namespace zugzwang::detail
