#include "games/token/words.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/built_in.hpp"
#include "kit/certificate/claims.hpp"
#include "kit/formats/graph_json.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

std::shared_ptr<TokenWords> restore(const Json& input, const Json& options) {
  LabelledGraph read = as_graph(input);
  const Node start = as_node(read.labels, member(options, "start"));
  return std::make_shared<TokenWords>(Token(std::move(read.graph), start), std::move(read.labels));
}

}  // namespace

const Names& token_names() {
  static const Names names{.game = "token", .title = "A Token on a Graph"};
  return names;
}

std::optional<MoveName> TokenWords::move_name(const Position& /*position*/,
                                              const Move& move) const {
  return MoveName{labels.text(move), !labels.number(move)};
}

std::optional<std::string> TokenWords::action(const Position& /*position*/,
                                              const Move& move) const {
  return "moves to " + labels.shown(move);
}

std::string TokenWords::describe(const Position& position) const {
  return "token on " + labels.shown(position.node);
}

std::string TokenWords::ending(const Position& position) const {
  return fmt::format("No edge leaves node {}, so {} cannot move and has lost.",
                     labels.shown(position.node), names.subject(position.turn));
}

std::string TokenWords::rule(const Position& position) const {
  return fmt::format("The token must move along one edge from {}.", labels.shown(position.node));
}

std::string TokenWords::rules() const {
  return fmt::format("The token starts on {}. In turn, each player moves it along one edge{}.\n{}",
                     labels.shown(game.start().node),
                     game.graph().one_way_edge() ? ", the way that its arrow points" : "",
                     fmt::format("{} {}", stuck_rule, endless_rule));
}

Snapshot TokenWords::snapshot(const Position& position) const { return {position.node}; }

std::string TokenWords::start_json(const Position& start) const {
  return node_json(labels, start.node);
}

std::string TokenWords::position_json(const Position& position) const {
  return fmt::format(R"({{"node":{},"turn":"{}"}})", node_json(labels, position.node),
                     names.player(position.turn));
}

std::string TokenWords::input_json() const { return graph_json(game.graph(), labels); }

std::string TokenWords::options_json() const {
  return fmt::format(R"({{"start":{}}})", start_json(game.start()));
}

std::optional<Claims> token_claims(const Json& header) {
  return value_claim(header, token_names(), restore);
}

}  // namespace zugzwang
