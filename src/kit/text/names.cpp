#include "kit/text/names.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <zugzwang/error.hpp>

#include "kit/text/text.hpp"

namespace zugzwang {

Player player_named(const Names& names, std::string_view word, std::string_view where) {
  const auto& [first, second] = names.players;
  if (word == first) return Player::first;
  if (word == second) return Player::second;
  throw Error(fmt::format("{} takes {} or {}, not {}", where, first, second, in_quotes(word)));
}

std::string value_words(const Names& names, const Value& value) {
  if (value.outcome == Outcome::draw) return names.draw_words;
  const auto winner = static_cast<std::size_t>(value.outcome);
  const std::string& own = names.victories.at(winner);
  const std::string victory = own.empty() ? names.subjects.at(winner) + " wins" : own;
  return value.plies ? victory + " in " + counted(*value.plies, "ply", "plies") : victory;
}

std::string value_words(const Names& names, const AnyValue& value, bool is_of_a_move) {
  if (const auto* const in_plies = std::get_if<Value>(&value)) return value_words(names, *in_plies);
  const std::string victory = value_words(names, Value{outcome_of(value)});
  if (const auto* const scoring = std::get_if<ScoringValue>(&value)) {
    if (names.is_solitaire())
      return fmt::format("{} scores {}", names.subjects[0], scoring->margin);
    return scoring->margin == 0 ? "a tie"
                                : fmt::format("{} by {}", victory, std::abs(scoring->margin));
  }
  constexpr std::size_t most_shown = 20;
  const auto& sum = std::get<GrundySum>(value);
  const bool shows_parts = sum.parts.size() > 1 && sum.parts.size() <= most_shown;
  return fmt::format("{}, {} a Grundy value of {}{}", victory,
                     is_of_a_move ? "as that leaves" : "at", sum.grundy,
                     shows_parts ? fmt::format(" = {}", fmt::join(sum.parts, " xor ")) : "");
}

std::string outcome_words(const DescribedGame& game, Outcome outcome) {
  const bool is_tie = outcome == Outcome::draw && game.start->kind() == detail::Kind::margin;
  return is_tie ? "a tie" : value_words(game.names(), Value{outcome});
}

std::string value_fields(const Names& names, const AnyValue& value) {
  if (const auto* const in_plies = std::get_if<Value>(&value))
    return value_fields(names, *in_plies);
  const std::string outcome = fmt::format(R"("outcome":"{}")", names.outcome(outcome_of(value)));
  if (const auto* const scoring = std::get_if<ScoringValue>(&value))
    return fmt::format(R"({},"margin":{})", outcome, scoring->margin);
  const auto& sum = std::get<GrundySum>(value);
  return fmt::format(
      R"({},"grundy":{}{})", outcome, sum.grundy,
      sum.parts.size() > 1 ? fmt::format(R"(,"parts":[{}])", fmt::join(sum.parts, ",")) : "");
}

std::string value_fields(const Names& names, const Value& value) {
  return fmt::format(R"("outcome":"{}","plies":{})", names.outcome(value.outcome),
                     value.plies ? std::to_string(*value.plies) : "null");
}

void write_value(const Names& names, const Value& value, Json& object) {
  object["outcome"] = names.outcome(value.outcome);
  object["plies"] = count_or_null(value.plies);
}

Value read_value(const Names& names, const Json& object) {
  const std::string& word = as_text(member(object, "outcome"));
  const Json& plies = member(object, "plies");
  return {word == names.draw ? Outcome::draw : win_for(player_named(names, word, "\"outcome\"")),
          plies.is_null() ? std::nullopt : std::optional(as_count(plies))};
}

std::string move_json(const MoveName& move) {
  return move.is_string ? json_string(move.text) : move.text;
}

std::string moves_json(std::span<const MoveName> moves) {
  return '[' + joined(moves, ",", move_json) + ']';
}

std::string move_sentence(const StateWords& words, const State& state, std::size_t move) {
  return fmt::format("{} {}.", capitalised(words.names.subject(state.turn())),
                     printable(words.action(state, move)));
}

std::string caption_of(const StateWords& words, const State& state, bool with_lead) {
  std::string caption =
      words.names.from_user ? words.describe(state) : capitalised(words.describe(state));
  if (!with_lead || state.lead() == 0) return caption;
  const std::string_view gap = caption.empty() ? "" : ". ";
  if (words.names.is_solitaire())
    return fmt::format("{}{}Points so far: {}", caption, gap, state.lead());
  const Player leader = state.lead() > 0 ? Player::first : Player::second;
  return fmt::format("{}{}{} leads by {}", caption, gap, capitalised(words.names.subject(leader)),
                     std::abs(state.lead()));
}

}  // namespace zugzwang
