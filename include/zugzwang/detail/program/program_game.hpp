#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include <zugzwang/detail/program/proofs.hpp>
#include <zugzwang/detail/search/saved_search_of.hpp>
#include <zugzwang/solve.hpp>

namespace zugzwang::detail {

/// What a program is to solve.
enum class From : std::uint8_t {
  /// All that the given game's start can reach.
  its_start,
  /// All that the game's `starts()` can reach, if it has that member, and else the same.
  all_starts
};

/// What a program's verbs need of its game, without its types.
class ProgramGame {
 public:
  ProgramGame() = default;
  ProgramGame(const ProgramGame&) = delete;
  ProgramGame& operator=(const ProgramGame&) = delete;
  virtual ~ProgramGame() = default;

  /// Fills in the names, which must outlive the result, and gives the game at its start.
  [[nodiscard]] virtual DescribedGame describe(Names& names) const = 0;
  /// That game at the position that `read_position` makes of the text. Throws Error if it cannot.
  [[nodiscard]] virtual DescribedGame at_position(DescribedGame game,
                                                  const std::string& text) const = 0;
  [[nodiscard]] virtual SolvedGame tabulate(const DescribedGame& game, From from,
                                            const Settings& settings) const = 0;
  /// With values that are found by that method when they are wanted.
  [[nodiscard]] virtual SolvedGame search(const DescribedGame& game, Method method,
                                          const Settings& settings) const = 0;
  [[nodiscard]] virtual const Proofs& proofs() const = 0;
  // These two are for a game that this has tabulated, or has given stored values.
  [[nodiscard]] virtual Summary summarize(const SolvedGame& game) const = 0;
  /// A position from which a win takes the summary's `longest` plies, or null.
  [[nodiscard]] virtual StatePointer longest_win(const SolvedGame& game,
                                                 std::uint64_t plies) const = 0;

  [[nodiscard]] virtual Kind kind() const = 0;
  [[nodiscard]] virtual bool has_many_starts() const = 0;
  /// Null unless a position is plain bytes, which the other members need.
  [[nodiscard]] virtual const RecordRules* record_rules() const { return nullptr; }
  [[nodiscard]] virtual std::vector<Word> start_records(const DescribedGame& /*game*/,
                                                        From /*from*/,
                                                        const Settings& /*settings*/) const {
    return {};
  }
  /// With values that were opened or solved under those settings.
  [[nodiscard]] virtual SolvedGame with_values(const DescribedGame& /*from*/,
                                               const std::shared_ptr<const RecordTable>& /*values*/,
                                               const Settings& /*settings*/) const {
    return {};
  }
  /// Of a game that `search` gave, which must outlive it. Null for one with a solver of its own.
  [[nodiscard]] virtual std::unique_ptr<SavedSearch> saved_search(
      const SolvedGame& /*game*/) const {
    return nullptr;
  }
  /// The game must outlive them.
  [[nodiscard]] virtual TableRecords records_to_save(const SolvedGame& /*game*/) const {
    return {};
  }
};

/// The game must outlive this.
template <Solvable G>
class AnyProgramGame : public ProgramGame {
 public:
  explicit AnyProgramGame(const G& game) : game_(game) {}

  [[nodiscard]] DescribedGame describe(Names& names) const override {
    name_players(game_, names);
    return described(std::make_shared<const Words<const G&>>(game_, names));
  }

  [[nodiscard]] DescribedGame at_position(DescribedGame game,
                                          const std::string& text) const override {
    if constexpr (requires { game_.read_position(text); }) {
      const std::optional<Position> position = game_.read_position(text);
      if (!position) throw Error("it is no position of this game");
      game.start = state_at(game, *position);
      return game;
    } else {
      throw Error("this game has no member read_position(text)");
    }
  }

  [[nodiscard]] SolvedGame tabulate(const DescribedGame& game, From from,
                                    const Settings& settings) const override {
    if constexpr (has_own_solver<G>) {
      return solved(game, zugzwang::tabulate(game_, settings));
    } else {
      if constexpr (requires { game_.starts(); }) {
        if (from == From::all_starts)
          return solved(game, tabulate_range(game_, game_.starts(), settings));
      }
      return solved(game, tabulate_all(game_, starts_of(game, from, settings), settings));
    }
  }

  [[nodiscard]] const Proofs& proofs() const override { return proofs_; }

  [[nodiscard]] SolvedGame search(const DescribedGame& game, [[maybe_unused]] Method method,
                                  const Settings& settings) const override {
    if constexpr (has_own_solver<G>) {
      return tabulate(game, From::its_start, settings);
    } else {
      return {game, std::make_shared<const SearchValues<G>>(game_, position_of(*game.start),
                                                            settings, method)};
    }
  }

  [[nodiscard]] StatePointer longest_win(const SolvedGame& game,
                                         std::uint64_t plies) const override {
    if constexpr (Game<G>) {
      if (const auto position = position_of_longest(game_, table_in(game), plies))
        return state_at(game, *position);
    }
    return nullptr;
  }

  [[nodiscard]] Kind kind() const override { return RuleOf<G>::kind; }
  [[nodiscard]] bool has_many_starts() const override {
    return requires { game_.starts(); };
  }

  [[nodiscard]] Summary summarize(const SolvedGame& game) const override {
    return zugzwang::summarize(game_, table_in(game));
  }

 protected:
  using Position = typename G::Position;

  [[nodiscard]] std::vector<Position> starts_of(const DescribedGame& game, From from,
                                                const Settings& settings) const {
    if constexpr (requires { game_.starts(); }) {
      if (from == From::all_starts) return listed_starts(game_, game_.starts(), settings);
    }
    return std::vector<Position>(1, position_of(*game.start));
  }
  static StatePointer state_at(const DescribedGame& game, const Position& position) {
    return static_cast<const StateWordsOf<const G&>&>(*game.words).state_at(position);
  }
  static const typename G::Position& position_of(const State& state) {
    return StateOf<G>::from(state).position();
  }
  static const Table<G>& table_in(const SolvedGame& game) {
    return static_cast<const TableValues<G>&>(*game.values).table;
  }
  [[nodiscard]] const G& rules() const { return game_; }

 private:
  const G& game_;
  ProofsOf<G, !has_own_solver<G>> proofs_;
};

template <Solvable G>
class PlainProgramGame final : public AnyProgramGame<G> {
 public:
  explicit PlainProgramGame(const G& game) : AnyProgramGame<G>(game), record_rules_(game) {}

  [[nodiscard]] const RecordRules* record_rules() const override { return &record_rules_; }
  [[nodiscard]] std::vector<Word> start_records(const DescribedGame& game, From from,
                                                const Settings& settings) const override {
    return record_rules_.stored_records(this->starts_of(game, from, settings));
  }
  [[nodiscard]] SolvedGame with_values(const DescribedGame& from,
                                       const std::shared_ptr<const RecordTable>& values,
                                       const Settings& settings) const override {
    const Table<G> table = table_of(this->rules(), values, settings);
    if constexpr (Splits<G>) check_start(this->rules(), table, this->position_of(*from.start));
    return solved(from, table);
  }
  [[nodiscard]] std::unique_ptr<SavedSearch> saved_search(
      [[maybe_unused]] const SolvedGame& game) const override {
    if constexpr (has_own_solver<G>) {
      return nullptr;
    } else {
      Solver<G>& solver = static_cast<const SearchValues<G>&>(*game.values).solver();
      return std::make_unique<SavedSearchOf<G>>(solver.chooser().searcher(),
                                                this->position_of(*game.start));
    }
  }
  [[nodiscard]] TableRecords records_to_save(const SolvedGame& game) const override {
    return records_of(this->rules(), this->table_in(game));
  }

 private:
  RecordRulesOf<G> record_rules_;
};

template <Solvable G>
using ProgramGameOf = std::conditional_t<HasPlainBytes<G>, PlainProgramGame<G>, AnyProgramGame<G>>;

}  // namespace zugzwang::detail
