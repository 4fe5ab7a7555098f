#include "kit/explain/page/page.hpp"

#include <array>
#include <map>

#include "kit/explain/picture/picture.hpp"

namespace zugzwang {
namespace {

#include "page.inc"

/// The modules as one, each after those that it imports.
std::string joined_script() {
  std::string script;
  for (std::string_view rest :
       {game_js, elements_js, line_js, state_js, address_js, view_js, board_js, pieces_js, cells_js,
        listed_cells_js, piles_js, method_js, story_js, session_js, page_js}) {
    while (!rest.empty()) {
      if (const std::string_view line = pop_line(rest); !line.starts_with("import "))
        (script += line) += '\n';
    }
  }
  return script;
}

/// Within a script element, only `<` could begin its end or a comment.
void write_as_script_data(std::string_view json, const Writer& write) {
  for (std::size_t at = 0; (at = json.find('<')) != std::string_view::npos;) {
    write(json.substr(0, at));
    write("\\u003c");
    json.remove_prefix(at + 1);
  }
  write(json);
}

/// In the order of the kinds of AnyValue.
constexpr std::array best_play{
    "In best play the winner hurries and the loser delays.",
    "In best play each player makes the difference in points as good as possible.",
    "The player to move wins unless the Grundy value is 0, by moving to a position where it is. "
    "The value of a sum is the XOR of the values of its parts."};

/// A user's own rules get only those of the usual endings that the game has.
std::string rules_of(const BestLine& line, const PageSurvey& survey) {
  const SolvedGame& game = line.game;
  std::string rules = game.words->rules();
  if (!game.names().from_user && !rules.empty()) return rules;
  const auto add = [&](std::string_view rule) { (rules += rules.empty() ? "" : "\n") += rule; };
  const AnyValue value = game.value();
  if (std::holds_alternative<ScoringValue>(value)) {
    if (!game.names().is_solitaire()) add(scoring_rule);
  } else if (survey.has_stuck_player) {
    add(stuck_rule);
  }
  const bool is_draw = value == AnyValue(Value{Outcome::draw});
  if (line.end == BestLine::End::repeat || (is_draw && !survey.has_tie && survey.fits))
    add(endless_rule);
  return rules;
}

std::string note_on(const Names& names, const PageSurvey& survey) {
  const auto [has_first, has_second] = survey.part.has_side;
  if (survey.fits || (has_first && has_second)) return "";
  if (!has_first && !has_second)
    return "this game is too large to play on a page, so the page has its best line alone";
  return "this game is too large for both sides to be played on a page, so one can only play as " +
         names.subject(has_first ? Player::first : Player::second);
}

std::string escaped_lines(std::string_view text) {
  std::string html;
  while (!text.empty()) html += (html.empty() ? "" : "\n") + escaped(pop_line(text));
  return html;
}

}  // namespace

std::optional<Picture> picture_if_legible(const std::function<std::optional<Picture>()>& make) try {
  return make();
} catch (const LimitError&) {
  return {};
}

std::string write_page(const Page& page, const Settings& settings, const Writer& write) {
  const SolvedGame& game = page.line.game;
  const Names& names = game.names();
  const PageSurvey survey = survey_for_page(page, settings);
  const auto mover = static_cast<std::size_t>(game.start->turn());
  if (page.puzzle && !survey.fits && !survey.part.has_side.at(mover)) {
    throw LimitError(
        "this game is too large for a puzzle: its page would hold only a best first move, "
        "which gives the answer away; start from a later position");
  }
  const std::map<std::string_view, std::string> parts{
      {"game", escaped(names.shown_title())},
      {"answer", page.puzzle ? "" : escaped(capitalised(value_words(names, game.value()))) + '.'},
      {"rules", escaped_lines(rules_of(page.line, survey))},
      {"best play", names.is_solitaire() ? "" : best_play.at(game.value().index())},
      {"first", escaped(names.subject(Player::first))},
      {"second", escaped(names.subject(Player::second))},
      {"note", escaped(capitalised(note_on(names, survey)))},
      {"picture", page.picture ? figure_for_page(*page.picture) : ""},
      {"style", page_css},
      {"script", joined_script()}};
  // One pass, so that a node named like a slot stays text.
  std::string_view rest = page_html;
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    const std::string_view slot = rest.substr(open + 2, close - open - 2);
    write(rest.substr(0, open));
    if (slot == "data") {
      write_page_data(page, survey, settings,
                      [&](std::string_view json) { write_as_script_data(json, write); });
    } else {
      write(parts.at(slot));
    }
    rest.remove_prefix(close + 2);
  }
  write(rest);
  return note_on(names, survey);
}

}  // namespace zugzwang
