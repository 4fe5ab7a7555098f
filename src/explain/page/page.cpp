#include "explain/page/page.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include <zugzwang/detail/position_index.hpp>

namespace zugzwang {
namespace {

constexpr std::string_view page_html =
#include "page.html.inc"
    ;
constexpr std::string_view page_css =
#include "page.css.inc"
    ;
constexpr std::string_view page_js =
#include "page.js.inc"
    ;

constexpr std::size_t most_positions = 100'000;
constexpr std::size_t most_moves = 1'000'000;

/// The fields are described in page.js. Texts repeat, so each stands once and is named by number.
Json positions_json(const SolvedMatch& game, detail::PositionIndex<std::string>& texts) {
  const Match& match = *game.match;
  Json positions = Json::array();
  std::size_t move_count = 0;
  for (Match::Position position = 0; position < match.positions_seen(); ++position) {
    const Value value = game.table.value(position);
    Json moves = Json::array();
    for (const Match::Move move : match.moves(position)) {
      moves.push_back({move.to, texts.add(match.action(position, move)),
                       texts.add(match.names().words(game.value_of(move))),
                       game.value_of(move) == value ? 1 : 0});
    }
    move_count += moves.size();
    if (match.positions_seen() > most_positions || move_count > most_moves) {
      throw LimitError(
          fmt::format("this game has up to {:.0f} positions, and the limit of a page is "
                      "{} positions and {} moves",
                      match.most_positions(), most_positions, most_moves));
    }
    const std::string words = moves.empty() ? match.ending(position) : match.names().words(value);
    positions.push_back({static_cast<int>(match.turn(position)), static_cast<int>(value.outcome),
                         texts.add(capitalised(match.describe(position))), texts.add(words),
                         match.snapshot(position), std::move(moves)});
  }
  return positions;
}

Json point_json(Point point) { return {std::round(point.x), std::round(point.y)}; }

Json game_json(const SolvedMatch& game, const Picture& picture) {
  const Names& names = game.match->names();
  detail::PositionIndex<std::string> texts;
  Json json;
  json["positions"] = positions_json(game, texts);
  json["texts"] = Json::array();
  for (std::size_t text = 0; text < texts.size(); ++text) json["texts"].push_back(texts[text]);
  json["players"] = Json::array({names.subject(Player::first), names.subject(Player::second)});
  json["spots"] = Json::array();
  for (const Point spot : picture.ground().spots) json["spots"].push_back(point_json(spot));
  json["offsets"] = Json::array();
  const std::size_t pieces = game.match->diagram().pieces.size();
  for (std::size_t piece = 0; piece < pieces; ++piece) {
    json["offsets"].push_back(point_json(picture.offset_of(piece)));
  }
  return json;
}

/// Within a script element, only `<` could begin its end or a comment.
std::string as_script_data(const Json& json) {
  std::string data;
  for (const char c : to_line(json)) {
    if (c == '<') {
      data += "\\u003c";
    } else {
      data += c;
    }
  }
  return data;
}

/// One pass, so that a node named like a slot stays text.
std::string fill_slots(std::string_view text,
                       const std::map<std::string_view, std::string>& parts) {
  std::string page;
  for (std::size_t open = 0; (open = text.find("{{")) != std::string_view::npos;) {
    const std::size_t close = text.find("}}", open);
    (page += text.substr(0, open)) += parts.at(text.substr(open + 2, close - open - 2));
    text.remove_prefix(close + 2);
  }
  return page += text;
}

}  // namespace

std::string html_page(const SolvedMatch& game, const Picture& picture) {
  const Names& names = game.match->names();
  return fill_slots(page_html,
                    {{"game", std::string(names.game)},
                     {"title", escaped(capitalised(names.words(game.table.value(Match::start()))))},
                     {"first", escaped(names.subject(Player::first))},
                     {"second", escaped(names.subject(Player::second))},
                     {"picture", picture.with_loose_pieces()},
                     {"data", as_script_data(game_json(game, picture))},
                     {"style", std::string(page_css)},
                     {"script", std::string(page_js)}});
}

}  // namespace zugzwang
