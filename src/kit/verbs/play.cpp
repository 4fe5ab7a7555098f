#include <editline/readline.h>
#include <fmt/format.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <memory>

#include "kit/command/input.hpp"
#include "kit/explain/explanation.hpp"
#include "kit/verbs/proofs.hpp"
#include "kit/verbs/verbs.hpp"

namespace zugzwang {
namespace {

constexpr const char* prompt = "> ";

/// With editing, and the lines so far on the arrow keys.
std::optional<std::string> line_from_terminal() {
  while (true) {
    const std::unique_ptr<char, void (*)(void*)> line(readline(prompt), std::free);
    if (!line) return {};
    if (trimmed(line.get()).empty()) continue;
    add_history(line.get());
    return std::string(trimmed(line.get()));
  }
}

std::optional<std::string> line_from(Source& source) {
  if (source.skip_space() == 0) return {};
  std::string line(trimmed(source.peek_line().value_or("")));
  source.skip_line();
  return line;
}

Player side_named(const Names& names, const std::string& word) {
  for (const Player side : {Player::first, Player::second}) {
    if (word != names.player(opponent(side)) &&
        lower_case(word) == lower_case(names.subject(side)) &&
        word != names.subject(opponent(side)))
      return side;
  }
  if (names.from_user && word != names.players[0] && word != names.players[1]) {
    throw Error(fmt::format("--as takes first ({}) or second ({}), not {}", names.subjects[0],
                            names.subjects[1], in_quotes(word)));
  }
  return player_named(names, word, "--as");
}

/// The side that a person may take against a proof, if not both: a win is proved for one side only.
std::optional<Player> side_against(const ProofCheck& check) {
  if (check.margin || check.outcome == Outcome::draw) return {};
  return check.outcome == Outcome::first ? Player::second : Player::first;
}

ExitCode run_play(const Call& call) {
  Instances instances(call);
  // On standard input, what follows the game is the moves.
  const bool moves_follow = instances.input.is_standard_input;
  const std::unique_ptr<Instance> instance =
      moves_follow ? instances.next() : instances.only("play");
  std::optional<Player> person;
  if (const auto side = call.arguments.text("--as")) person = side_named(call.entry->names, *side);
  if (person == Player::second && call.entry->names.is_solitaire())
    throw Error(fmt::format("only {} moves in this game", call.entry->names.subjects[0]));
  const SolvedGame game =
      instances.working_on(*instance, [&] { return instance->tabulate(call.settings); });
  std::optional<ProvedOpponent> proved;
  if (const auto path = call.arguments.text("--proof")) {
    const auto [check, strategy] =
        check_proof(call, *instance, *game.start, detail::read_proof(*path, call.settings));
    if (!check.valid) return check_failed;
    proved.emplace(ProvedOpponent{claim_words(game.names(), check), strategy});
    const std::optional<Player> side = side_against(check);
    if (side && person && person != side) {
      throw Error(fmt::format("this proof holds only the moves of {}, so you can only play as {}",
                              game.names().subject(*person), game.names().subject(*side)));
    }
    if (side) person = side;
  }
  call.console.stop_progress();
  Source keyboard = Source::from_file("-");
  Source& typed = moves_follow ? instances.input.source : keyboard;
  const bool on_terminal = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  if (on_terminal) std::setlocale(LC_CTYPE, "");  // libedit takes only ASCII without it
  const auto say = [&](std::string_view text) {
    call.console.print(text);
    call.console.flush();
  };
  const auto ask = [&] {
    if (on_terminal && trimmed(typed.buffered(), " \t\n").empty()) return line_from_terminal();
    say(prompt);
    return line_from(typed);
  };
  play_game(game, proved, person.value_or(game.start->turn()), ask, say);
  return done;
}

}  // namespace

Verb play_verb() {
  return {.name = "play",
          .usage = "GAME [INPUT]",
          .summary = "a game in the terminal against perfect play",
          .options = {{"--as", "PLAYER", "your side (default: the one that moves first)"}},
          .takes = [](const Entry& /*entry*/) { return true; },
          .topics = game_setup | play_opponent,
          .example = "zugzwang play {0} {1}",
          .run = run_play};
}

}  // namespace zugzwang
