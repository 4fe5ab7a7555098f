#include "catalog/game_problem.hpp"

namespace zugzwang {

void report_solution(const Names& names, const Value& value, Player mover, Json best_moves,
                     const Report& report) {
  if (report.style == Style::json) {
    Json fields;
    names.write(value, fields);
    fields["best_moves"] = std::move(best_moves);
    report.json(fields);
    return;
  }
  constexpr std::size_t most_shown = 30;
  std::string moves;
  for (std::size_t at = 0; at < std::min(best_moves.size(), most_shown); ++at) {
    moves += (at > 0 ? ", " : "") + move_text(best_moves[at]);
  }
  if (best_moves.size() > most_shown)
    moves += fmt::format(" and {} more", best_moves.size() - most_shown);
  report.text(best_moves.empty()
                  ? fmt::format("{}\n{} has no legal move.\n", names.sentence(value),
                                capitalised(names.subject(mover)))
                  : fmt::format("{}\nBest first {} for {}: {}\n", names.sentence(value),
                                best_moves.size() == 1 ? "move" : "moves", names.subject(mover),
                                moves));
}

}  // namespace zugzwang
