#pragma once

// The rules of any problem, on positions that are 64-bit keys. So the solver, the verbs and the
// page are compiled once for all problems, in C++ and in Python.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <zugzwang/detail/common/position_index.hpp>
#include <zugzwang/detail/problem/answer.hpp>
#include <zugzwang/detail/problem/parameter.hpp>
#include <zugzwang/detail/program/words.hpp>
#include <zugzwang/detail/proof/fixed_order.hpp>
#include <zugzwang/detail/rules/contract.hpp>
#include <zugzwang/table.hpp>

namespace zugzwang::detail {

using PositionKey = std::uint64_t;

struct KeyedMove {
  PositionKey next;
  std::int64_t points;
  /// Among the position's moves.
  std::size_t place;
};

/// What the moves of a position leave, in a game that splits.
struct KeyedParts {
  /// A move stands once for each part that it leaves, with that part as its `next`.
  std::vector<KeyedMove> parts;
  bool a_move_leaves_none = false;
};

/// Thrown once the rules have done the work that they were allowed.
struct OutOfWork {};

/// Each member is as the rule, or the member of Words, of that name. One thread at a time.
class KeyedRules {
 public:
  using AnyKindOfValue = std::variant<Value, ScoringValue, ImpartialValue>;

  /// A start, with its best moves and the value of any position.
  struct KeyedSolution {
    PositionKey start;
    std::vector<KeyedMove> best;
    std::function<AnyKindOfValue(PositionKey)> value_of;
  };

  KeyedRules(Kind its_kind, bool has_parts) : kind(its_kind), splits(has_parts) {}
  KeyedRules(const KeyedRules&) = delete;
  KeyedRules& operator=(const KeyedRules&) = delete;
  virtual ~KeyedRules() = default;

  /// Of the case that these rules were made for; and of another, where `start` takes the values.
  virtual PositionKey start() = 0;
  virtual PositionKey start_of(const CaseValues& values) = 0;
  virtual Player turn(PositionKey key) = 0;
  virtual std::optional<Outcome> result(PositionKey key) = 0;
  virtual std::vector<KeyedMove> moves(PositionKey key) = 0;
  virtual std::int64_t final_points(PositionKey key) = 0;
  virtual std::vector<PositionKey> parts(PositionKey key) = 0;
  /// The sums get no keys, since they far outnumber their parts and a key is kept for good.
  virtual KeyedParts parts_after_moves(PositionKey key) = 0;
  /// The problem's own answer, if it has one.
  virtual std::optional<ProblemAnswer> answer(const KeyedSolution& solution) = 0;
  /// Only if the problem has that member.
  virtual bool accepts(const KeyedSolution& solution, const std::vector<std::string>& tokens) = 0;

  /// In the order that a proof has for the rules' own moves and parts. That of their keys would
  /// depend on what was met first.
  virtual std::vector<KeyedMove> moves_in_fixed_order(PositionKey key) = 0;
  virtual std::vector<PositionKey> parts_in_fixed_order(PositionKey key) = 0;

  virtual std::optional<MoveName> move_name(PositionKey key, std::size_t place) = 0;
  virtual std::string describe(PositionKey key) = 0;
  virtual std::string drawing(PositionKey key) = 0;
  virtual Board board(PositionKey key) = 0;
  virtual BoardStyle board_style() = 0;
  virtual MoveCells move_cells(PositionKey key, std::size_t place) = 0;
  virtual std::string rules() = 0;

  /// For those that the solver has newly found. It finds them long before it lists their moves, and
  /// a case that is too large should not fill the memory with them first.
  void spend_on_positions(std::uint64_t count) { spend(count * work_a_position); }

  const Kind kind;
  const bool splits;
  /// Work is counted in moves, not by a clock, so that a case is answered alike on every machine.
  std::uint64_t work_left = UINT64_MAX;
  /// But a rule may take time that no count shows, as in a search for divisors.
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();

 protected:
  // In moves of a plain position, from timing the catalogue. A byte is dearer than its time, which
  // keeps the memory in bounds too.
  static constexpr std::uint64_t work_a_position = 8;
  static constexpr std::uint64_t work_a_look_up = 8;
  static constexpr std::uint64_t bytes_a_move = 2;

  void spend(std::uint64_t work) {
    if (work > work_left) throw OutOfWork();
    work_left -= work;
    unwatched_work_ += work;
    if (unwatched_work_ < work_between_looks) return;
    unwatched_work_ = 0;
    if (std::chrono::steady_clock::now() > deadline) throw OutOfWork();
  }

 private:
  static constexpr std::uint64_t work_between_looks = 256;

  std::uint64_t unwatched_work_ = 0;
};

/// A plain position of up to 8 bytes is its own key. Any other is numbered as it is met.
template <Solvable G>
class KeyedRulesOf : public KeyedRules {
 public:
  using Position = typename G::Position;

  explicit KeyedRulesOf(std::shared_ptr<const Words<G>> words)
      : KeyedRules(RuleOf<G>::kind, Splits<G>), words_(std::move(words)) {}

  PositionKey start() final { return key_of(game().start()); }
  Player turn(PositionKey key) final { return turn_in(game(), at(key)); }
  std::optional<Outcome> result(PositionKey key) final { return outcome_in(game(), at(key)); }

  std::vector<KeyedMove> moves(PositionKey key) final {
    const Position& position = at(key);
    return keyed_moves(position, game().moves(position));
  }

  std::vector<KeyedMove> moves_in_fixed_order(PositionKey key) final {
    const Position& position = at(key);
    std::vector<typename G::Move> sorted;
    list_in_fixed_order(game().moves(position), sorted);
    return keyed_moves(position, sorted);
  }

  std::vector<PositionKey> parts_in_fixed_order([[maybe_unused]] PositionKey key) final {
    std::vector<Position> sorted;
    if constexpr (Splits<G>) {
      const Position& position = at(key);
      list_in_fixed_order(game().parts(position), sorted);
    }
    std::vector<PositionKey> keys;
    for (const Position& part : sorted) keys.push_back(key_of(part));
    return keys;
  }

  std::int64_t final_points([[maybe_unused]] PositionKey key) final {
    if constexpr (ScoringGame<G>) return final_points_in(game(), at(key));
    return 0;
  }

  std::vector<PositionKey> parts(PositionKey key) final {
    std::vector<PositionKey> keys;
    for_each_part(game(), at(key),
                  [&](Position&& part) { keys.push_back(key_of(std::move(part))); });
    return keys;
  }

  KeyedParts parts_after_moves([[maybe_unused]] PositionKey key) final {
    KeyedParts found;
    if constexpr (Splits<G>) {
      const Position& position = at(key);
      std::size_t place = 0;
      for (const auto& move : game().moves(position)) {
        Position sum = game().play(position, move);
        spend(1 + work_of(sum));
        const std::size_t before = found.parts.size();
        for_each_part(game(), std::move(sum), [&](Position&& part) {
          found.parts.push_back({key_of(std::move(part)), 0, place});
        });
        if (found.parts.size() == before) found.a_move_leaves_none = true;
        ++place;
      }
    }
    return found;
  }

  std::optional<ProblemAnswer> answer(const KeyedSolution& solution) final {
    return answer_for(typed(solution));
  }
  bool accepts(const KeyedSolution& solution, const std::vector<std::string>& tokens) final {
    return accepts_for(typed(solution), tokens);
  }

  std::optional<MoveName> move_name(PositionKey key, std::size_t place) final {
    return words_->move_name(at(key), move_at(key, place));
  }
  std::string describe(PositionKey key) final { return words_->describe(at(key)); }
  std::string drawing(PositionKey key) final { return words_->drawing(at(key)); }
  Board board(PositionKey key) final { return words_->board(at(key)); }
  BoardStyle board_style() final { return words_->board_style(); }
  MoveCells move_cells(PositionKey key, std::size_t place) final {
    return words_->move_cells(at(key), move_at(key, place));
  }
  std::string rules() final { return words_->rules(); }

 protected:
  [[nodiscard]] virtual std::optional<ProblemAnswer> answer_for(
      const CaseSolution<G>& solution) const = 0;
  [[nodiscard]] virtual bool accepts_for(const CaseSolution<G>& solution,
                                         const std::vector<std::string>& tokens) const = 0;

  [[nodiscard]] const G& game() const { return words_->game; }

  PositionKey key_of(Position position) {
    if constexpr (is_own_key) {
      PositionKey key = 0;
      std::memcpy(&key, &position, sizeof position);
      return key;
    } else {
      spend(work_of(position));
      const std::uint64_t hash = hash_of(position);
      return index_.add(std::move(position), hash, [&](const Position& met, const Position& known) {
        if (!are_identical(met, known) && turn_in(game(), met) != turn_in(game(), known))
          refuse_loose_equality("turn()");
      });
    }
  }

 private:
  static constexpr bool is_own_key = std::has_unique_object_representations_v<Position> &&
                                     std::default_initializable<Position> &&
                                     sizeof(Position) <= sizeof(PositionKey);

  static std::uint64_t work_of(const Position& position) {
    // One from Python only knows how many items it has.
    if constexpr (requires { position.items_held(); })
      return work_a_look_up + position.items_held() / 8;
    return is_own_key ? 0 : work_a_look_up + heap_bytes(position) / bytes_a_move;
  }

  CaseSolution<G> typed(const KeyedSolution& keyed) {
    const auto [outcome, measure] = std::get<ValueOf<G>>(keyed.value_of(keyed.start));
    CaseSolution<G> solution{{outcome, measure}, game(), [&](const Position& position) {
                               return std::get<ValueOf<G>>(keyed.value_of(key_of(position)));
                             }};
    for (const KeyedMove& move : keyed.best)
      solution.best_moves.push_back(move_at(keyed.start, move.place));
    return solution;
  }

  [[nodiscard]] decltype(auto) at(PositionKey key) const {
    if constexpr (is_own_key) {
      Position position{};
      std::memcpy(static_cast<void*>(&position), &key, sizeof position);
      return position;
    } else {
      return index_[key];
    }
  }

  template <class Moves>
  std::vector<KeyedMove> keyed_moves(const Position& position, Moves&& moves) {
    std::vector<KeyedMove> all;
    all.reserve(last_count_);
    for (const auto& move : moves) {
      spend(1);
      // Filled in place: copying it from the stack stalls the processor on every move.
      KeyedMove& keyed = all.emplace_back();
      keyed.next = key_of(game().play(position, move));
      keyed.points = points_in(game(), position, move);
      keyed.place = all.size() - 1;
    }
    last_count_ = all.size();
    return all;
  }

  /// The verbs ask for each move of one position in turn, so its list is kept.
  typename G::Move move_at(PositionKey key, std::size_t place) {
    if (listed_at_ != key) {
      listed_at_.reset();
      listed_.clear();
      const Position& position = at(key);
      for (const auto& move : game().moves(position)) listed_.push_back(move);
      listed_at_ = key;
    }
    if (place >= listed_.size()) refuse_two_answers("moves()");
    return listed_[place];
  }

  std::shared_ptr<const Words<G>> words_;
  std::conditional_t<is_own_key, std::monostate, PositionIndex<Position>> index_;
  std::size_t last_count_ = 0;
  std::optional<PositionKey> listed_at_;
  std::vector<typename G::Move> listed_;
};

}  // namespace zugzwang::detail
