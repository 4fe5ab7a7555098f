#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <zugzwang/detail/program/state.hpp>
#include <zugzwang/detail/program/words.hpp>

namespace zugzwang::detail {

/// A game's `Words`, for its states. Each member is as the one of that name in words.hpp describes
/// it. One thread at a time.
class StateWords {
 public:
  explicit StateWords(const Names& its_names) : names(its_names) {}
  StateWords(const StateWords&) = delete;
  StateWords& operator=(const StateWords&) = delete;
  virtual ~StateWords() = default;

  [[nodiscard]] virtual std::string rules() const = 0;
  [[nodiscard]] virtual std::string reason() const = 0;
  [[nodiscard]] virtual std::vector<StatePointer> every_position() const = 0;

  /// Throws Error if a user's game gives one name to moves that lead to different positions.
  [[nodiscard]] virtual MoveName move_name(const State& state, std::size_t move) const = 0;
  [[nodiscard]] virtual std::string action(const State& state, std::size_t move) const = 0;
  [[nodiscard]] virtual std::string spelled(const State& state, std::string typed) const = 0;

  [[nodiscard]] virtual std::string describe(const State& state) const = 0;
  [[nodiscard]] virtual std::string ending(const State& state) const = 0;
  [[nodiscard]] virtual std::string rule(const State& state) const = 0;
  [[nodiscard]] virtual std::string drawing(const State& state) const = 0;
  [[nodiscard]] virtual Board board(const State& state) const = 0;
  [[nodiscard]] virtual BoardStyle board_style() const = 0;
  [[nodiscard]] virtual MoveCells move_cells(const State& state, std::size_t move) const = 0;
  [[nodiscard]] virtual Snapshot snapshot(const State& state) const = 0;
  [[nodiscard]] virtual std::string position_json(const State& state) const = 0;

  const Names& names;
};

template <class Held>
class StateWordsOf final : public StateWords {
 public:
  using Rules = typename Words<Held>::Rules;
  using Position = typename Rules::Position;

  explicit StateWordsOf(std::shared_ptr<const Words<Held>> words)
      : StateWords(words->names), words_(std::move(words)) {}

  /// The state shares the words, which hold the game.
  [[nodiscard]] StatePointer state_at(Position position) const {
    return std::make_shared<StateOf<Rules>>(std::shared_ptr<const Rules>(words_, &words_->game),
                                            std::move(position));
  }

  [[nodiscard]] std::string rules() const override { return words_->rules(); }
  [[nodiscard]] std::string reason() const override { return words_->reason(); }
  [[nodiscard]] std::vector<StatePointer> every_position() const override {
    std::vector<StatePointer> states;
    for (const Position& position : words_->every_position()) states.push_back(state_at(position));
    return states;
  }

  [[nodiscard]] MoveName move_name(const State& state, std::size_t move) const override {
    if (names.from_user) check_move_names(typed(state));
    return name_of(typed(state), move);
  }
  [[nodiscard]] std::string action(const State& state, std::size_t move) const override {
    auto own = words_->action(at(state), typed(state).moves()[move]);
    if (own) return std::move(*own);
    const std::int64_t points =
        points_in<Rules>(words_->game, at(state), typed(state).moves()[move]);
    return "plays " + move_name(state, move).text +
           (points == 0 ? "" : " and scores " + std::to_string(points));
  }
  [[nodiscard]] std::string spelled(const State& state, std::string text) const override {
    return words_->spelled(at(state), std::move(text));
  }

  [[nodiscard]] std::string describe(const State& state) const override {
    return words_->describe(at(state));
  }
  [[nodiscard]] std::string ending(const State& state) const override {
    return ImpartialGame<Rules> ? usual_ending(names, state.turn(), {}) : words_->ending(at(state));
  }
  [[nodiscard]] std::string rule(const State& state) const override {
    return words_->rule(at(state));
  }
  [[nodiscard]] std::string drawing(const State& state) const override {
    return words_->drawing(at(state));
  }
  [[nodiscard]] Board board(const State& state) const override { return words_->board(at(state)); }
  [[nodiscard]] BoardStyle board_style() const override { return words_->board_style(); }
  [[nodiscard]] MoveCells move_cells(const State& state, std::size_t move) const override {
    return words_->move_cells(at(state), typed(state).moves()[move]);
  }
  [[nodiscard]] Snapshot snapshot(const State& state) const override {
    return words_->snapshot(at(state));
  }
  [[nodiscard]] std::string position_json(const State& state) const override {
    return words_->position_json(at(state));
  }

 private:
  static const StateOf<Rules>& typed(const State& state) { return StateOf<Rules>::from(state); }
  static const Position& at(const State& state) { return typed(state).position(); }

  [[nodiscard]] MoveName name_of(const StateOf<Rules>& state, std::size_t move) const {
    return words_->move_name(state.position(), state.moves()[move])
        .value_or(MoveName{std::to_string(move)});
  }

  /// A name must say which position comes next. A move that is listed twice does no harm.
  void check_move_names(const StateOf<Rules>& state) const {
    if (last_checked_ && *last_checked_ == state.position()) return;
    std::unordered_map<std::string, std::size_t> named;
    for (std::size_t move = 0; move < state.move_count(); ++move) {
      const auto [first, is_new] = named.emplace(name_of(state, move).text, move);
      if (is_new || (state.position_after(first->second) == state.position_after(move) &&
                     state.gain(first->second) == state.gain(move)))
        continue;
      throw Error("two moves of one position are both called '" + first->first +
                  "'; move_name() must give each move a name of its own");
    }
    last_checked_.emplace(state.position());
  }

  std::shared_ptr<const Words<Held>> words_;
  mutable std::optional<Position> last_checked_;
};

}  // namespace zugzwang::detail
