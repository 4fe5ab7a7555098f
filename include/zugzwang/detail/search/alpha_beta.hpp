#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <zugzwang/detail/common/budgets.hpp>
#include <zugzwang/detail/rules/contract.hpp>
#include <zugzwang/detail/rules/numbers.hpp>
#include <zugzwang/detail/search/counts.hpp>
#include <zugzwang/detail/search/move_order.hpp>
#include <zugzwang/detail/search/transposition_table.hpp>
#include <zugzwang/detail/values/score.hpp>

namespace zugzwang::detail {

/// One thread's alpha-beta search with a null window, on a stack of its own. It tests whether a
/// position's score is at least `beta`, and gives the bound that shows it: a lower one if so, and
/// otherwise an upper one.
///
/// It takes no repeat for a draw, so all that it proves holds on any path. A test for a win within
/// some plies always ends. Any other may go round a cycle, until its line is too long.
///
/// Threads share the table, and all run the same test. One that finds another at work on a move
/// puts that move off, unless it is the first (ABDADA, by Weill).
template <Solvable G>
class AlphaBeta {  // NOLINT(clang-analyzer-optin.performance.Padding): `line_` has its own lines
 public:
  using Position = typename G::Position;
  using Memory = TranspositionTable<G, Bounds<G>>;

  AlphaBeta(const G& game, Memory& table, const MoveOrder<G>& order)
      : game_(game), table_(table), order_(order) {}

  /// The game must not be over there.
  void start(const Position& position, Score beta) {
    frames_.clear();
    children_.clear();
    team_ = {};
    const Position stored = canonical_in(game_, position);
    first_moves = {0, count_moves(game_, stored)};
    result_ = enter(stored, Memory::hash(stored), beta);
  }

  /// Goes on for about that much work, beside the `team`, of which it is one.
  std::optional<Score> run(std::uint64_t work, const std::stop_token& stop,
                           std::span<const std::unique_ptr<AlphaBeta>> team) {
    team_ = team;
    if (team.size() > 1 && !frames_.empty()) keep_up_with_team();
    for (const std::uint64_t end = counts.work + work; !frames_.empty() && counts.work < end;) {
      throw_if_stopped(stop);
      if (result_) take_result();
      if (!result_ && !frames_.empty()) result_ = enter_next_child();
    }
    if (!frames_.empty()) {
      const std::size_t end = frames_.size() > 1 ? frames_[1].first : children_.size();
      first_moves.decided = first_moves.all - (end - frames_[0].next);
    }
    return frames_.empty() ? result_ : std::nullopt;
  }

  [[nodiscard]] std::size_t bytes() const {
    const std::size_t heap = children_.empty() ? 0 : heap_bytes(children_.back().position);
    return frames_.size() * sizeof(Frame) + children_.size() * (sizeof(Child) + heap);
  }

  [[nodiscard]] Line<G> line() const {
    return line_of<G>(frames_,
                      [](const Frame& frame) { return std::pair(frame.position, frame.beta); });
  }

  SearchCounts counts;
  FirstMoves first_moves;

 private:
  using Move = typename G::Move;
  /// With a copy, what inlined rules work out of a position alone leaves the loop
  /// over its moves.
  using Unaliased = std::conditional_t<Large<G>, const Position, const Position&>;

  /// A move, with any that it forces.
  struct Child {
    Position position;
    Move move;
    Score points;
    std::uint16_t place;  // among the moves
    std::uint8_t plies = 1;
    bool keeps_turn = false;
    bool is_put_off = false;
    bool is_an_ending = false;
    double priority = 0;
    /// Or its place among the endings.
    std::uint64_t hash = 0;
  };

  /// Its children are the last of `children_`, from `first`. The one in hand is at `next`.
  struct Frame {
    Position position;
    std::uint64_t hash;
    Score beta;
    /// The most that the moves so far may be worth.
    Score best;
    std::size_t first;
    std::size_t next;
    std::uint64_t nodes_before;
    bool has_tried_a_move;
  };

  /// The test of a child that settles whether its move is worth `beta`.
  static Score beta_of(const Child& child, Score beta) {
    const Score needed = beta_after<G>(beta, child.points, child.plies);
    return child.keeps_turn ? needed : 1 - needed;
  }
  static Score worth_of(const Child& child, Score score) {
    return score_before<G>(child.keeps_turn ? score : -score, child.points, child.plies);
  }

  /// What is known of a position without a search. The game is not over there.
  [[nodiscard]] Bounds<G> plain_bounds(const Position& position, Score beta) {
    Bounds<G> bounds = Bounds<G>::between(-top_score<G>, top_score<G> - (Game<G> ? 1 : 0));
    // A promise that is always believed could never be found wrong.
    if constexpr (HasPointsLeft<G> || HasValueRange<G>) {
      if (nodes_ > doubting_nodes && nodes_ % doubting_nodes != 0) {
        const ValueRange range = promised_range(game_, position);
        bounds.add(
            Bounds<G>::between(score_of_worth<G>(range.least), score_of_worth<G>(range.most)));
      }
    }
    // The last ply of deepening only asks whether the player to move is stuck.
    if (Game<G> && beta == 1 - mate && !bounds.decide(beta))
      return has_a_move(position) ? Bounds<G>::between(1 - mate, mate - 1)
                                  : Bounds<G>::exactly(-mate);
    return bounds;
  }

  [[nodiscard]] bool has_a_move(const Position& position) {
    ++counts.work;
    auto&& moves = game_.moves(position);
    return std::ranges::begin(moves) != std::ranges::end(moves);
  }

  /// Compares what is proved with what is promised.
  Score checked(const Position& position, Score beta, Score score) const {
    if constexpr (HasPointsLeft<G> || HasValueRange<G>) {
      const std::int64_t worth = worth_of_score<G>(score);
      if (!Game<G> || std::abs(score) != 1)
        check_range(game_, position,
                    score >= beta ? ValueRange{.least = worth} : ValueRange{.most = worth});
    }
    return score;
  }

  /// Gives the position's bound if that needs no deeper search, and otherwise pushes its frame.
  std::optional<Score> enter(const Position& position, std::uint64_t hash, Score beta) {
    if (const Bounds<G> known = table_.find(position, hash); known.decide(beta))
      return known.deciding(beta);
    if (frames_.size() == budget::longest_line) throw BeyondSearch();
    ++counts.nodes;
    counts.work += budget::work_a_node;
    // The position may be one of the children, which move when more are added.
    Frame frame{position,         hash,     beta, -top_score<G>, children_.size(),
                children_.size(), nodes_++, false};
    if (!add_children(frame) || !drop_known_children(frame)) {
      children_.erase(children_.begin() + frame.first, children_.end());
      return checked(frame.position, beta, frame.best);
    }
    if (is_replayed(nodes_) && (nodes_ <= 4096 || nodes_ % 1024 == 0))
      check_repeatable_at(game_, frame.position);
    std::ranges::sort(std::span(children_).subspan(frame.first),
                      [](const Child& one, const Child& other) {
                        return one.priority != other.priority ? one.priority > other.priority
                                                              : one.place < other.place;
                      });
    if (team_.size() > 1 && frames_.size() < line_.size())
      line_[frames_.size()].store(frame.hash, std::memory_order_relaxed);
    frames_.push_back(std::move(frame));
    return {};
  }

  /// Adds the moves that may need a search. False if the frame's `best` decides the test.
  bool add_children(Frame& frame) {
    Unaliased position = frame.position;
    const Player turn = game_.turn(position);
    std::size_t place = 0;
    for (const auto& move : moves_to_try_in(game_, position)) {
      if (place == budget::most_moves) throw BeyondSearch();
      ++counts.work;
      // It is made in place, since a copy would wait for each of its members to be written.
      Child& child =
          children_.emplace_back(game_.play(position, move), move, points_in(game_, position, move),
                                 static_cast<std::uint16_t>(place++));
      if (order_.order != Order::priority)
        child.priority =
            order_.shares.of(turn, position, move, child.place, child.position, child.points);
      const std::optional<Outcome> result = follow_forced_moves(child, turn);
      child.keeps_turn = result || game_.turn(child.position) == turn;
      const Score beta = beta_of(child, frame.beta);
      const Bounds<G> bounds = result ? Bounds<G>::exactly(score_of_result(*result, turn))
                                      : plain_bounds(child.position, beta);
      if (bounds.decide(beta)) {
        frame.best = std::max(frame.best, worth_of(child, bounds.deciding(beta)));
        children_.pop_back();
      }
      if (frame.best >= frame.beta) return false;
    }
    if (place == 0) check_no_move_is_left(game_, position);
    if constexpr (ScoringGame<G>) {
      if (place == 0) frame.best = checked_margin<G>(final_points_in(game_, position), 0);
    }
    return children_.size() > frame.first;
  }

  /// Plays on while there is just one move to try, so that such positions take no place in the
  /// table. Gives the result if the game is then over.
  std::optional<Outcome> follow_forced_moves(Child& child, [[maybe_unused]] Player turn) {
    std::optional<Outcome> result = outcome_in(game_, child.position);
    if constexpr (HasMovesToTry<G>) {
      while (!result && child.plies < most_forced_plies && optional_rules_of(game_).moves_to_try) {
        const Position position = child.position;
        auto&& moves = game_.moves_to_try(position);
        auto at = std::ranges::begin(moves);
        if (at == std::ranges::end(moves)) break;
        const Move only = *at;
        if (++at != std::ranges::end(moves)) break;
        const Score points = points_in(game_, position, only);
        child.points =
            checked_margin<G>(child.points, game_.turn(position) == turn ? points : -points);
        child.position = game_.play(position, only);
        ++child.plies;
        ++counts.work;
        result = outcome_in(game_, child.position);
      }
    }
    return result;
  }

  /// Keeps the children that the table does not decide. False if the frame's `best` decides the
  /// test.
  bool drop_known_children(Frame& frame) {
    const std::span<Child> children = std::span(children_).subspan(frame.first);
    for (Child& child : children) {
      if constexpr (HasCanonical<G>) child.position = game_.canonical(child.position);
      prefetch(child);
    }
    // This waits for no memory, so it goes while the entries are on their way.
    if (children.size() > 1) add_priorities(frame.position, children);
    std::size_t kept = 0;
    for (Child& child : children) {
      const Score beta = beta_of(child, frame.beta);
      if (const Bounds<G> known = known_of(child); known.decide(beta)) {
        frame.best = std::max(frame.best, worth_of(child, known.deciding(beta)));
        if (frame.best >= frame.beta) return false;
      } else if (&children[kept++] != &child) {
        children[kept - 1] = std::move(child);
      }
    }
    frame.has_tried_a_move = kept < children.size();
    children_.erase(children_.begin() + frame.first + kept, children_.end());
    return kept > 0;
  }

  void prefetch(Child& child) const {
    if constexpr (HasNumbers<G>) {
      const std::uint64_t tier = tier_in(game_, child.position);
      child.is_an_ending = table_.endings != nullptr && tier >= table_.endings->first_tier;
      if (child.is_an_ending) child.hash = table_.endings->prefetch(child.position, tier);
      if (child.is_an_ending) return;
    }
    table_.prefetch(child.hash = Memory::hash(child.position));
  }

  [[nodiscard]] Bounds<G> known_of(const Child& child) const {
    if (!HasNumbers<G> || !child.is_an_ending) return table_.find(child.position, child.hash);
    return Bounds<G>::exactly(
        table_.endings->score(child.position, tier_in(game_, child.position), child.hash));
  }

  void add_priorities(Unaliased position, std::span<Child> children) {
    if (order_.order == Order::priority) {
      for (Child& child : children) child.priority = priority_in(game_, position, child.move);
    } else if (order_.order == Order::replies) {
      // A list that needs memory of its own, as one in Python does, is dear to count.
      constexpr bool is_cheap = std::is_trivially_destructible_v<decltype(game_.moves(position))>;
      counts.work += is_cheap ? children.size() / 3 : 3 * children.size();
      for (Child& child : children) {
        const auto replies = static_cast<double>(count_moves(game_, child.position));
        child.priority += (child.keeps_turn ? 1 : -1) * order_.share_a_reply * replies;
      }
    }
  }

  std::optional<Score> enter_next_child() {
    const Frame& frame = frames_.back();
    const std::span<Child> left = std::span(children_).subspan(frame.next);
    while (frame.has_tried_a_move && left.size() > 1 && !left[0].is_put_off &&
           is_taken(left[0].hash)) {
      left[0].is_put_off = true;
      std::ranges::rotate(left, left.begin() + 1);
    }
    return enter(left[0].position, left[0].hash, beta_of(left[0], frame.beta));
  }

  /// The result is of the child in hand. If that ends its frame, the frame's takes its place.
  void take_result() {
    Frame& frame = frames_.back();
    const Child& child = children_[frame.next++];
    frame.best = std::max(frame.best, worth_of(child, *std::exchange(result_, std::nullopt)));
    frame.has_tried_a_move = true;
    const bool is_enough = frame.best >= frame.beta;
    if (!is_enough && frame.next < children_.size()) return;
    const Bounds<G> bounds = is_enough ? Bounds<G>::between(frame.best, top_score<G>)
                                       : Bounds<G>::between(-top_score<G>, frame.best);
    result_ = checked(frame.position, frame.beta, frame.best);
    if (const std::uint64_t nodes = nodes_ - frame.nodes_before; table_.is_worth_an_entry(nodes)) {
      if (table_.store(frame.position, frame.hash, bounds, nodes)) ++counts.filled;
      ++counts.stores;
    }
    leave_from(frames_.size() - 1);
  }

  void leave_from(std::size_t depth) {
    children_.erase(children_.begin() + frames_[depth].first, children_.end());
    frames_.erase(frames_.begin() + depth, frames_.end());
  }

  /// Leaves what another thread has decided.
  void keep_up_with_team() {
    for (std::size_t depth = 0; depth < frames_.size(); ++depth) {
      const Frame& frame = frames_[depth];
      if (const Bounds<G> known = table_.find(frame.position, frame.hash);
          known.decide(frame.beta)) {
        result_ = known.deciding(frame.beta);
        return leave_from(depth);
      }
    }
  }

  /// Whether another thread was lately at that position, one ply below this one's last frame.
  [[nodiscard]] bool is_taken(std::uint64_t hash) const {
    return frames_.size() < line_.size() &&
           std::ranges::any_of(
               team_,
               [&](const auto& other) {
                 return other.get() != this &&
                        other->line_[frames_.size()].load(std::memory_order_relaxed) == hash;
               });
  }

  static constexpr std::uint64_t doubting_nodes = 1024;
  /// Forced moves may go round a cycle.
  static constexpr std::uint8_t most_forced_plies = 64;

  const G& game_;
  Memory& table_;
  const MoveOrder<G>& order_;
  std::uint64_t nodes_ = 0;
  std::span<const std::unique_ptr<AlphaBeta>> team_;
  std::vector<Frame> frames_;
  std::vector<Child> children_;
  /// Of the last frame's child in hand, or with no frame of the whole test.
  std::optional<Score> result_;
  /// The hashes of its first frames, for the other threads to read.
  alignas(64) std::array<std::atomic<std::uint64_t>, Large<G> ? 256 : 0> line_{};
};

}  // namespace zugzwang::detail
