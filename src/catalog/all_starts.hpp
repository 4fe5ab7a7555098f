#pragma once

#include <array>
#include <optional>

#include "catalog/game_problem.hpp"
#include "census/tally.hpp"
#include "solvers/survey.hpp"

namespace zugzwang {

/// By Outcome.
using StartCounts = std::array<std::uint64_t, 3>;

Json start_counts_json(const Names& names, const StartCounts& counts);
std::string start_counts_text(const Names& names, const StartCounts& counts);

/// The problem of `--all-starts`. `Starts` has the game's `json(notation, position)` for a start,
/// and `for_each(game, settings, visit)`, which calls `visit(position, value)` in ascending order.
template <Game G, class Starts>
class AllStartsProblem final : public GameProblem<G> {
 public:
  AllStartsProblem(Notation<G> notation, bool each)
      : GameProblem<G>(std::move(notation)), each_(each) {
    // Its many lines must go straight out, not wait in memory.
    if (each) this->weight = UINT32_MAX;
  }

  void solve(const Settings& settings, const Report& report) const override {
    if (each_) {
      Starts::for_each(
          this->notation().game, settings,
          [&](const Position& start, const Value& value) { report_one(start, value, report); });
    } else {
      report_all(survey(this->notation().game, settings), report);
    }
  }

 private:
  using Position = typename G::Position;
  static constexpr const Names& names = names_of<G>;

  void report_one(const Position& start, const Value& value, const Report& report) const {
    if (report.style != Style::json) {
      report.text(fmt::format("{}: {}\n", this->notation().describe(start), names.words(value)));
      return;
    }
    Json fields;
    fields["start"] = Starts::json(this->notation(), start);
    names.write(value, fields);
    report.json(fields);
  }

  void report_all(const Survey<Position>& all, const Report& report) const {
    Json fields{{"starts", start_counts_json(names, all.starts)}, {"longest", nullptr}};
    std::string text = start_counts_text(names, all.starts);
    if (const auto& longest = all.longest) {
      const Value value{longest->outcome, longest->plies};
      names.write(value, fields["longest"]);
      fields["longest"]["start"] = Starts::json(this->notation(), longest->start);
      text += fmt::format("Longest: {}, from {}.\n", names.words(value),
                          this->notation().describe(longest->start));
    }
    if (report.style == Style::json) {
      report.json(fields);
    } else {
      report.text(text);
    }
  }

  bool each_;
};

}  // namespace zugzwang
