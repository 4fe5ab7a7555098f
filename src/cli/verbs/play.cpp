#include "explain/play.hpp"

#include "cli/input.hpp"

namespace zugzwang {
namespace {

ExitCode run_play(const Call& call) {
  std::optional<Player> person;
  if (const auto side = call.arguments.text("--as"))
    person = call.entry->names.player_named(*side, "--as");
  Problems problems(call);
  // On standard input, what follows the game is the moves.
  const bool moves_follow = problems.input.is_standard_input;
  const std::unique_ptr<Problem> problem = moves_follow ? problems.next() : problems.only("play");
  const Analysis analysis =
      problems.working_on(*problem, [&] { return problem->analyse(call.settings); });
  const SolvedMatch& game = analysis.games[0];
  call.console.stop_progress();
  Source keyboard = Source::from_file("-");
  play_match(game, person.value_or(game.match->turn(Match::start())),
             moves_follow ? problems.input.source : keyboard, [&](std::string_view text) {
               call.console.print(text);
               call.console.flush();
             });
  return done;
}

}  // namespace

Verb play_verb() {
  return {.name = "play",
          .usage = "GAME [INPUT]",
          .summary = "a game in the terminal against perfect play",
          .options = {{"--as", "PLAYER", "your side (default: the one that moves first)"}},
          .takes = [](const Entry& entry) { return entry.playable; },
          .example = "zugzwang play {0} {1}",
          .run = run_play};
}

}  // namespace zugzwang
