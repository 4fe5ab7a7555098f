#include "games/cat_mouse/words.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/built_in.hpp"
#include "kit/certificate/claims.hpp"
#include "kit/formats/graph_json.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

Node mover_node(const CatMouse::Position& position) {
  return position.turn == CatMouse::mouse ? position.mouse : position.cat;
}

std::shared_ptr<CatMouseWords> restore(const Json& input, const Json& options) {
  LabelledGraph read = as_graph(input);
  const CatMouse::Options rules{
      as_node(read.labels, member(options, "hole")),
      as_node(read.labels, member(options, "mouse")),
      as_node(read.labels, member(options, "cat")),
      player_named(cat_mouse_names(), as_text(member(options, "first")), "\"first\""),
      as_flag(member(options, "directed")),
      as_flag(member(options, "cat_enters_hole"))};
  return std::make_shared<CatMouseWords>(CatMouse(std::move(read.graph), rules),
                                         std::move(read.labels));
}

}  // namespace

const Names& cat_mouse_names() {
  static const Names names{.game = "cat-mouse",
                           .players = {"mouse", "cat"},
                           .subjects = {"the mouse", "the cat"},
                           .title = "Cat and Mouse"};
  return names;
}

std::optional<MoveName> CatMouseWords::move_name(const Position& /*position*/,
                                                 const Move& move) const {
  return MoveName{labels.text(move), !labels.number(move)};
}

std::optional<std::string> CatMouseWords::action(const Position& position, const Move& move) const {
  return (move == mover_node(position) ? "stays on " : "moves to ") + labels.shown(move);
}

std::string CatMouseWords::describe(const Position& position) const {
  return fmt::format("mouse on {}, cat on {}", labels.shown(position.mouse),
                     labels.shown(position.cat));
}

std::string CatMouseWords::ending(const Position& position) const {
  if (position.mouse == position.cat) {
    return fmt::format("Both are on {}, so the cat has caught the mouse.",
                       labels.shown(position.cat));
  }
  if (position.mouse == game.options().hole) return "The mouse has reached the hole.";
  return Words::ending(position);
}

std::string CatMouseWords::rule(const Position& position) const {
  const bool barred = position.turn == CatMouse::cat && !game.options().cat_enters_hole;
  return fmt::format(
      "{} must move along one edge from {}{}.", capitalised(names.subject(position.turn)),
      labels.shown(mover_node(position)),
      barred ? ", and may not enter the hole, " + labels.shown(game.options().hole) : "");
}

std::string CatMouseWords::rules() const {
  const CatMouse::Options& options = game.options();
  return fmt::format(
      "The mouse starts on {} and the cat on {}, and {} moves first. In turn, each must move along "
      "one edge{}. The hole is {}, and the cat {} enter it.\n"
      "The cat wins when both are on one node{}. Otherwise the mouse wins on the hole. {}",
      labels.shown(options.mouse), labels.shown(options.cat), names.subject(options.first),
      game.graph().one_way_edge() ? ", the way that its arrow points" : "",
      labels.shown(options.hole), options.cat_enters_hole ? "may" : "may not",
      options.cat_enters_hole ? ", even on the hole" : "",
      fmt::format("{} {}", stuck_rule, endless_rule));
}

std::vector<CatMouse::Position> CatMouseWords::every_position() const {
  std::vector<Position> all;
  const Node nodes = game.graph().size();
  for (Node mouse = 0; nodes <= most_grid_spots && mouse < nodes; ++mouse) {
    for (Node cat = 0; cat < nodes; ++cat) {
      if (cat == game.options().hole && !game.options().cat_enters_hole) continue;
      all.insert(all.end(), {{mouse, cat, CatMouse::mouse}, {mouse, cat, CatMouse::cat}});
    }
  }
  return all;
}

Snapshot CatMouseWords::snapshot(const Position& position) const {
  return {position.mouse, position.cat};
}

std::string CatMouseWords::start_json(const Position& start) const {
  return fmt::format(R"({{"mouse":{},"cat":{}}})", node_json(labels, start.mouse),
                     node_json(labels, start.cat));
}

std::string CatMouseWords::position_json(const Position& position) const {
  return fmt::format(R"({{"mouse":{},"cat":{},"turn":"{}"}})", node_json(labels, position.mouse),
                     node_json(labels, position.cat), names.player(position.turn));
}

std::string CatMouseWords::input_json() const { return graph_json(game.graph(), labels); }

std::string CatMouseWords::options_json() const {
  const CatMouse::Options& options = game.options();
  return fmt::format(
      R"({{"hole":{},"mouse":{},"cat":{},"first":"{}","directed":{},"cat_enters_hole":{}}})",
      node_json(labels, options.hole), node_json(labels, options.mouse),
      node_json(labels, options.cat), names.player(options.first), options.directed,
      options.cat_enters_hole);
}

std::optional<Claims> cat_mouse_claims(const Json& header) {
  return value_claim(header, cat_mouse_names(), restore);
}

}  // namespace zugzwang
