#include "games/cops/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "kit/formats/graph_json.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// Names may hold spaces or commas, so the strictest reading that the text allows is taken.
std::vector<std::string> names_in(std::string_view text) {
  std::vector<std::string> names;
  if (const Json list = Json::parse(text, nullptr, false); list.is_array()) {
    for (const Json& name : list) {
      if (name.is_structured()) refuse_json(name, "one of the graph's nodes");
      names.push_back(name.is_string() ? as_text(name) : to_line(name));
    }
    return names;
  }
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const char separator = text.find(',') == std::string_view::npos ? ' ' : ',';
  while (!(text = trimmed(text)).empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    names.emplace_back(trimmed(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return names;
}

}  // namespace

std::string nodes_text(const Labels& labels, const std::vector<Node>& nodes) {
  return nodes.empty() ? "no node"
                       : joined(nodes, ", ", [&](Node node) { return labels.shown(node); });
}

std::vector<Node> nodes_named(const Labels& labels, std::string_view text) {
  if (const auto only = labels.find(text)) return {*only};
  std::vector<Node> nodes;
  for (const std::string& name : names_in(trimmed(text))) {
    const auto node = labels.find(name);
    if (!node) {
      throw Error(fmt::format("a cop is placed on {}, which is not in the graph (its nodes: {})",
                              in_quotes(name), labels.summary()));
    }
    nodes.push_back(*node);
  }
  std::ranges::sort(nodes);
  return nodes;
}

std::string kind_of_cop(const Cops::Options& options) {
  return fmt::format("{}{}{}{}", options.lazy ? "lazy " : "", options.active ? "active " : "",
                     options.surround ? "surrounding " : "", options.zombies ? "zombie" : "cop");
}

std::string against_robber(const Cops::Options& options) {
  if (options.robber_speed == 1) return "";
  return fmt::format(" against a robber of speed {}", options.robber_speed);
}

const Names& cops_names() {
  static const Names names{.game = "cops",
                           .players = {"cops", "robber"},
                           .subjects = {"the team", "the robber"},
                           .victories = {"the cops win"},
                           .draw = "robber",
                           .draw_words = "the robber wins",
                           // The page shows the team, so its size must not be the riddle.
                           .question = "How soon can this team win, if it can?",
                           .title = "Cops and Robbers"};
  return names;
}

std::optional<MoveName> CopsWords::move_name(const Position& position, const Move& move) const {
  if (position.turn == Cops::cops) return MoveName{nodes_json(labels, move)};
  return MoveName{labels.text(move.at(0)), !labels.number(move.at(0))};
}

std::string CopsWords::spelled(const Position& position, std::string typed) const try {
  return position.turn == Cops::cops ? nodes_json(labels, nodes_named(labels, typed)) : typed;
} catch (const Error&) {
  return typed;  // it may be a command
}

std::optional<std::string> CopsWords::action(const Position& position, const Move& move) const {
  const bool stays =
      position.turn == Cops::cops ? move == position.cops : move[0] == position.robber;
  const char* const verb = position.robber == no_node ? "starts on "
                           : stays                    ? "stays on "
                                                      : "moves to ";
  return verb + nodes_text(labels, move);
}

std::string CopsWords::describe(const Position& position) const {
  if (position == Cops::start()) return "nobody placed yet";
  return fmt::format(
      "cops on {}; robber {}", nodes_text(labels, position.cops),
      position.robber == no_node ? "not placed yet" : "on " + labels.shown(position.robber));
}

std::string CopsWords::ending(const Position& position) const {
  if (position.robber == no_node) return "The cops hold every node, so the robber cannot start.";
  return fmt::format(fmt::runtime(game.options().surround ? "The robber is surrounded on {}."
                                                          : "A cop has caught the robber on {}."),
                     labels.shown(position.robber));
}

std::string CopsWords::rule(const Position& position) const {
  const Cops::Options& options = game.options();
  if (position.turn == Cops::cops) {
    if (position.robber == no_node)
      return game.placement() ? "The placement is fixed." : "Name one node for each cop.";
    if (options.lazy) return "At most one cop moves, along one edge.";
    if (options.zombies) return "Each cop moves along one edge, nearer to the robber.";
    return options.active ? "Each cop moves along one edge."
                          : "Each cop stays, or moves along one edge.";
  }
  const std::string move =
      position.robber == no_node ? "may start on any node"
      : options.active           ? "moves along one edge"
      : options.robber_speed == 1
          ? "stays, or moves along one edge"
          : fmt::format("follows up to {} edges, and passes through no cop", options.robber_speed);
  return fmt::format("The robber {}{}.", move,
                     options.surround ? ", but may not end on a cop's node" : "");
}

std::string CopsWords::rules() const {
  const Cops::Options& options = game.options();
  const std::string team = counted(game.team_size(), kind_of_cop(options));
  // Any placed position gives the rules of a turn.
  const auto turn_rule = [&](Player mover) { return rule({{}, 0, mover}); };
  return fmt::format(
      "{} Then the robber chooses a node{}. After that they take turns, the team first. {} {}{}\n"
      "The cops win {}. The robber wins by escaping for ever.",
      game.placement()
          ? fmt::format("A team of {} starts on {}.", team, nodes_text(labels, *game.placement()))
          : fmt::format("A team of {} chooses a node for each, and they may share one.", team),
      options.surround ? " that holds no cop" : "", turn_rule(Cops::cops), turn_rule(Cops::robber),
      game.graph().one_way_edge() ? " An edge is followed the way that its arrow points." : "",
      options.surround ? "when they hold every neighbour of the robber's node, and in no other way"
                       : "when one of them is on the robber's node");
}

Snapshot CopsWords::snapshot(const Position& position) const {
  Snapshot places(position.cops.begin(), position.cops.end());
  places.resize(game.team_size(), no_node);
  places.push_back(position.robber);
  return places;
}

std::string CopsWords::position_json(const Position& position) const {
  return fmt::format(R"({{"team":{},"cops":{},"robber":{},"turn":"{}"}})", game.team_size(),
                     nodes_json(labels, position.cops),
                     position.robber == no_node ? "null" : node_json(labels, position.robber),
                     names.player(position.turn));
}

std::string CopsWords::input_json() const { return graph_json(game.graph(), labels); }

}  // namespace zugzwang
