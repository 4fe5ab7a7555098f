#include "kit/problem/case_table.hpp"

#include <algorithm>
#include <functional>

#include <zugzwang/detail/depth_first/solver.hpp>

namespace zugzwang {
namespace {

using detail::KeyedMove;
using detail::KeyedRules;
using detail::PositionKey;

// Keyed rules as a game of each kind.

struct KeyedImpartial {
  using Position = PositionKey;
  using Move = KeyedMove;

  std::shared_ptr<KeyedRules> keyed;
  Position first = 0;
  std::function<void(std::vector<Move>&)> on_listing;

  [[nodiscard]] Position start() const { return first; }
  [[nodiscard]] std::vector<Move> moves(Position position) const {
    std::vector<Move> all = keyed->moves(position);
    if (on_listing) on_listing(all);
    return all;
  }
  [[nodiscard]] std::vector<Move> moves_in_fixed_order(Position position) const {
    return keyed->moves_in_fixed_order(position);
  }
  static Position play(Position /*position*/, const Move& move) { return move.next; }
  [[nodiscard]] std::string describe(Position position) const { return keyed->describe(position); }
};

struct KeyedSum : KeyedImpartial {
  [[nodiscard]] std::vector<Position> parts(Position position) const {
    return keyed->parts(position);
  }
  [[nodiscard]] std::vector<Position> parts_in_fixed_order(Position position) const {
    return keyed->parts_in_fixed_order(position);
  }
};

/// The solver calls this in place of the general one in kinds.hpp, which needs a key for each sum.
template <class Visit>
detail::Label for_each_successor(const KeyedSum& game, const PositionKey& position,
                                 const Visit& visit) {
  auto [parts, a_move_leaves_none] = game.keyed->parts_after_moves(position);
  if (game.on_listing) game.on_listing(parts);
  std::size_t last_place = SIZE_MAX;
  for (const KeyedMove& part : parts) {
    const bool is_first = std::exchange(last_place, part.place) != part.place;
    visit(PositionKey{part.next}, is_first ? 1 : 0);
  }
  return a_move_leaves_none ? 1 : 0;
}

struct KeyedTurns : KeyedImpartial {
  [[nodiscard]] Player turn(Position position) const { return keyed->turn(position); }
};

struct KeyedGame : KeyedTurns {
  [[nodiscard]] std::optional<Outcome> result(Position position) const {
    return keyed->result(position);
  }
};

struct KeyedScoring : KeyedTurns {
  static std::int64_t points(Position /*position*/, const Move& move) { return move.points; }
  [[nodiscard]] std::int64_t final_points(Position position) const {
    return keyed->final_points(position);
  }
};

template <Solvable G>
class KeyedWords final : public detail::Words<G> {
 public:
  using detail::Words<G>::Words;

  [[nodiscard]] std::optional<MoveName> move_name(const PositionKey& key,
                                                  const KeyedMove& move) const override {
    return keyed().move_name(key, move.place);
  }
  [[nodiscard]] std::string describe(const PositionKey& key) const override {
    return this->game.describe(key);
  }
  [[nodiscard]] std::string drawing(const PositionKey& key) const override {
    return keyed().drawing(key);
  }
  [[nodiscard]] Board board(const PositionKey& key) const override { return keyed().board(key); }
  [[nodiscard]] BoardStyle board_style() const override { return keyed().board_style(); }
  [[nodiscard]] detail::MoveCells move_cells(const PositionKey& key,
                                             const KeyedMove& move) const override {
    return keyed().move_cells(key, move.place);
  }
  [[nodiscard]] std::string rules() const override { return keyed().rules(); }

 private:
  [[nodiscard]] KeyedRules& keyed() const { return *this->game.keyed; }
};

template <Solvable G>
class CaseTableOf final : public CaseTable {
 public:
  CaseTableOf(std::unique_ptr<KeyedRules> rules, const Names& names, const Settings& settings)
      : names_(names), stored_(std::make_shared<detail::NumberedTable<G>>(settings)) {
    game_.keyed = std::move(rules);
  }

  Solved solve(const detail::CaseValues& values, std::uint64_t& work,
               detail::PromiseCheck& promises, const Settings& settings) override {
    const Table<G> table = checked_table(values, work, promises, settings);
    const detail::ValueOf<G> value = table.value(game_.first);
    detail::ProblemAnswer answer{value.outcome == Outcome::first};
    if constexpr (ScoringGame<G>) answer = detail::AnswerItem(value.margin);
    const auto value_of = [this, table, settings](PositionKey key) -> KeyedRules::AnyKindOfValue {
      game_.keyed->spend_on_positions(1);
      if (key != game_.first) extend(*stored_, most_plies_, key, settings);
      return table.value(key);
    };
    KeyedRules::KeyedSolution solution{game_.first, {}, value_of};
    counting(work, [&] {
      solution.best = best_moves(game_, table, game_.first);
      answer = game_.keyed->answer(solution).value_or(answer);
    });
    const std::size_t moves_before_best = solution.best.empty() ? 0 : solution.best[0].place;
    return {detail::solved(described(), table), std::move(answer),
            [this, solution = std::move(solution)](const std::vector<std::string>& tokens) {
              return game_.keyed->accepts(solution, tokens);
            },
            moves_before_best};
  }

  AnyValue value(const detail::CaseValues& values, std::uint64_t& work,
                 detail::PromiseCheck& promises, const Settings& settings) override {
    const Table<G> table = checked_table(values, work, promises, settings);
    const detail::ValueOf<G> value = table.value(game_.first);
    if constexpr (ImpartialGame<G>) {
      return GrundySum{value.outcome, value.grundy, {}};
    } else {
      return value;
    }
  }

  bool adds_codes(const detail::CaseValues& values, std::uint64_t& work, Codes& codes) override {
    detail::NumberedTable<G> own({});
    std::uint64_t most_plies = 0;
    counting(work, [&] { extend(own, most_plies, start_of(values), {}); });
    for (std::size_t id = 0; id < own.size(); ++id) {
      const detail::Code code = own.codes.code(id);
      if (codes.try_emplace(own.index[id], code).first->second != code) return false;
    }
    return true;
  }

  DescribedGame unsolved() override {
    game_.first = game_.keyed->start();
    return described();
  }

  [[nodiscard]] const detail::Proofs& proofs() const override {
    static const detail::ProofsOf<G, false> proofs;
    return proofs;
  }

 private:
  [[nodiscard]] DescribedGame described() const {
    return detail::described<G>(std::make_shared<KeyedWords<G>>(game_, names_));
  }

  Table<G> checked_table(const detail::CaseValues& values, std::uint64_t& work,
                         detail::PromiseCheck& promises, const Settings& settings) {
    const std::uint64_t known = stored_->size();
    counting(work, [&] { extend(*stored_, most_plies_, start_of(values), settings); });
    Table<G> table = detail::table_over(game_, stored_);
    counting(work, [&] { detail::check_start(game_, table, game_.first); });
    promises.earn(stored_->size() - known);
    promises.run<G>(game_, {&game_.first, 1}, &table, settings.stop);
    return table;
  }

  /// Lowers the work by what the rules do in that step.
  template <class Step>
  void counting(std::uint64_t& work, const Step& step) {
    KeyedRules& keyed = *game_.keyed;
    keyed.work_left = work;
    keyed.deadline = deadline;
    step();
    work = std::exchange(keyed.work_left, UINT64_MAX);
    keyed.deadline = std::chrono::steady_clock::time_point::max();
  }

  PositionKey start_of(const detail::CaseValues& values) {
    KeyedRules& keyed = *game_.keyed;
    return game_.first = std::exchange(is_new_, false) ? keyed.start() : keyed.start_of(values);
  }

  void extend(detail::NumberedTable<G>& stored, std::uint64_t& most_plies, PositionKey start,
              const Settings& settings) {
    KeyedRules& keyed = *game_.keyed;
    detail::SolverRun run(settings, stored.ledger);
    run.reach(most_plies);  // the solver of cycles goes on from the wins that are known
    G searched = game_;
    std::uint64_t found = stored.size();
    searched.on_listing = [&](std::vector<KeyedMove>& moves) {
      keyed.spend_on_positions(stored.size() - found);
      found = stored.size();
      // Rules mostly list their largest move last. Taken first, it keeps the stack short.
      std::ranges::reverse(moves);
    };
    run.guard([&] { detail::DepthFirst<G>(searched, stored, run).solve({start}); });
    most_plies = run.most_plies();
  }

  G game_;
  const Names& names_;
  std::shared_ptr<detail::NumberedTable<G>> stored_;
  std::uint64_t most_plies_ = 0;
  bool is_new_ = true;
};

}  // namespace

std::unique_ptr<CaseTable> case_table(std::unique_ptr<KeyedRules> rules, const Names& names,
                                      const Settings& settings) {
  const auto as = [&]<class G>(const G& /*kind*/) -> std::unique_ptr<CaseTable> {
    return std::make_unique<CaseTableOf<G>>(std::move(rules), names, settings);
  };
  if (rules->kind == detail::Kind::plies) return as(KeyedGame());
  if (rules->kind == detail::Kind::margin) return as(KeyedScoring());
  return rules->splits ? as(KeyedSum()) : as(KeyedImpartial());
}

}  // namespace zugzwang
