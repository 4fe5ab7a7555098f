#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <zugzwang/detail/rules/walk.hpp>
#include <zugzwang/game.hpp>
#include <zugzwang/settings.hpp>

namespace zugzwang::detail {

/// A player's points may add up to more than the lead can hold.
__extension__ using PointsTotal = __int128;

class State;
using StatePointer = std::shared_ptr<const State>;

/// A position of any game, with its moves. It hides the game's own types, so a move is its place
/// among the position's moves. It knows the rules and nothing else. One thread at a time.
class State {
 public:
  /// Told of a position, and of the number of the position after each of its moves.
  using Visit = std::function<void(const State&, std::span<const std::uint32_t>)>;

  State() = default;
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  virtual ~State() = default;

  [[nodiscard]] virtual Kind kind() const = 0;
  [[nodiscard]] virtual Player turn() const = 0;
  /// Only a Game has one.
  [[nodiscard]] virtual std::optional<Outcome> result() const = 0;
  /// In a scoring game: the first player's points so far less the second's, and what a move adds.
  [[nodiscard]] virtual std::int64_t lead() const = 0;
  [[nodiscard]] virtual std::int64_t gain(std::size_t move) const = 0;
  /// The first player's points so far.
  [[nodiscard]] virtual PointsTotal first_total() const = 0;
  /// In an impartial game with `parts`: those, each as a game of its own.
  [[nodiscard]] virtual std::vector<StatePointer> parts() const = 0;
  /// 0 if the game is over.
  [[nodiscard]] virtual std::size_t move_count() const = 0;
  [[nodiscard]] virtual StatePointer after(std::size_t move) const = 0;
  /// `other` must be of the same game.
  [[nodiscard]] virtual bool same_position(const State& other) const = 0;
  [[nodiscard]] virtual std::uint64_t hash() const = 0;
  /// Visits each position that can be reached from here or from the `others`, nearest first; that
  /// order numbers them from 0. Their leads are 0. Throws LimitError when they outgrow the memory
  /// limit.
  virtual void walk(std::span<const StatePointer> others, const Settings& settings,
                    const Visit& visit) const = 0;
};

template <Solvable G>
class StateOf final : public State {
 public:
  using Position = typename G::Position;
  using Moves = std::vector<typename G::Move>;

  /// Only an impartial game needs to be told its `mover`.
  StateOf(std::shared_ptr<const G> game, Position position, Player mover = Player::first,
          std::int64_t lead = 0, PointsTotal first_total = 0)
      : game_(std::move(game)),
        position_(std::move(position)),
        mover_(mover),
        lead_(lead),
        first_total_(first_total) {}

  /// The state must be of this game.
  static const StateOf& from(const State& state) { return static_cast<const StateOf&>(state); }

  [[nodiscard]] const G& game() const { return *game_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Moves& moves() const {
    if (!moves_) moves_ = list_moves();
    return *moves_;
  }
  [[nodiscard]] Position position_after(std::size_t move) const {
    return game_->play(position_, moves()[move]);
  }

  [[nodiscard]] Kind kind() const override { return RuleOf<G>::kind; }
  [[nodiscard]] Player turn() const override {
    return ImpartialGame<G> ? mover_ : turn_in(*game_, position_);
  }
  [[nodiscard]] std::optional<Outcome> result() const override {
    return outcome_in(*game_, position_);
  }
  [[nodiscard]] std::int64_t lead() const override { return lead_; }
  [[nodiscard]] std::int64_t gain(std::size_t move) const override {
    return gain_in(*game_, position_, moves()[move]);
  }
  [[nodiscard]] PointsTotal first_total() const override { return first_total_; }
  [[nodiscard]] std::vector<StatePointer> parts() const override {
    std::vector<StatePointer> states;
    if constexpr (Splits<G>) {
      for (auto&& part : game_->parts(position_))
        states.push_back(std::make_shared<StateOf>(game_, part));
    }
    return states;
  }
  [[nodiscard]] std::size_t move_count() const override { return moves().size(); }
  [[nodiscard]] StatePointer after(std::size_t move) const override {
    const std::int64_t gained = gain(move);
    const bool is_firsts = gained != 0 && turn() == Player::first;
    return std::make_shared<StateOf>(game_, position_after(move), opponent(mover_),
                                     add_points(lead_, gained),
                                     first_total_ + (is_firsts ? gained : 0));
  }
  [[nodiscard]] bool same_position(const State& other) const override {
    return position_ == from(other).position_;
  }
  [[nodiscard]] std::uint64_t hash() const override { return hash_of(position_); }

  void walk(std::span<const StatePointer> others, const Settings& settings,
            const Visit& visit) const override {
    if constexpr (ImpartialGame<G>) {
      detail::walk(WithMover{*game_}, {{position_, mover_}}, settings,
                   [&](const auto& at, auto successors) {
                     visit(StateOf(game_, at.first, at.second), successors);
                   });
    } else {
      std::vector<Position> starts(1, position_);
      for (const StatePointer& other : others) starts.push_back(from(*other).position_);
      detail::walk(*game_, starts, settings, [&](const Position& position, auto successors) {
        visit(StateOf(game_, position), successors);
      });
    }
  }

 private:
  /// An impartial game whose positions also say who is to move.
  struct WithMover {
    using Position = std::pair<typename G::Position, Player>;
    using Move = typename G::Move;

    [[nodiscard]] Position start() const { return {game.start(), Player::first}; }
    [[nodiscard]] decltype(auto) moves(const Position& at) const { return game.moves(at.first); }
    [[nodiscard]] Position play(const Position& at, const Move& move) const {
      return {game.play(at.first, move), opponent(at.second)};
    }

    const G& game;
  };

  [[nodiscard]] Moves list_moves() const {
    if (result()) return {};
    // NOLINTNEXTLINE(readability-static-accessed-through-instance): a rule may be static or not
    if constexpr (std::is_same_v<decltype(game_->moves(position_)), Moves>) {
      return game_->moves(position_);
    } else {
      Moves listed;
      for (const auto& move : game_->moves(position_)) listed.push_back(move);
      return listed;
    }
  }

  std::shared_ptr<const G> game_;
  Position position_;
  Player mover_;
  std::int64_t lead_;
  PointsTotal first_total_;
  mutable std::optional<Moves> moves_;  // listed when first asked for
};

}  // namespace zugzwang::detail
