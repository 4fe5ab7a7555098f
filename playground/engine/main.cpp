// The zugzwang command as the playground runs it.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/built_in_command.hpp"
#include "engine/core/limits.hpp"
#include "games/common/graph_picture.hpp"
#include "kit/problem/problem.hpp"
#include "kit/stress/contest.hpp"
#include "kit/stress/languages.hpp"
#include "kit/verbs/verbs.hpp"

namespace zugzwang {
namespace {

std::string example_input(const Entry& entry) {
  std::string text(entry.example);
  std::erase(text, '\'');
  return text;
}

/// They are the same for every case.
std::string rules_of_problem(const Entry& entry, const Settings& settings) {
  Source source = Source::from_text(example_input(entry), "");
  const Arguments none;
  const InstanceReader reader = entry.reader(source, none, settings);
  return reader()->unsolved().words->rules();
}

std::string source_of(const Entry& entry) {
  const std::string& name = entry.names.game;
  if (entry.number != 0) return fmt::format("LeetCode {}", entry.number);
  if (name.starts_with("cses-")) return "CSES " + name.substr(name.find('-') + 1);
  return name.starts_with("dp-") ? "AtCoder DP " + capitalised(name.substr(name.find('-') + 1))
                                 : "";
}

// These two are as site/games.js describes.

Json description_of(const std::vector<Option>& options) {
  Json all = Json::array();
  for (const Option& option : options) {
    all.push_back({{"name", option.name.substr(2)},
                   {"value", option.value},
                   {"help", option.help},
                   {"hasPage", (option.topics & game_setup) != 0}});
  }
  return all;
}

Json description_of(const Entry& entry, const Settings& settings) {
  std::vector<Option> options = game_options(solve_verb(), entry);
  const std::string forms = replace_matches(", | or ", graph_form_names, "|");
  if (std::ranges::count(options, "--undirected", &Option::name) > 0)
    options.push_back({"--from", forms, "how the graph is written, where that is not clear"});
  Json game{{"name", entry.names.game},
            {"title", entry.names.shown_title()},
            {"source", source_of(entry)},
            {"rules", entry.problem != nullptr ? rules_of_problem(entry, settings) : ""},
            {"example", example_input(entry)},
            {"question", entry.names.question},
            {"firstPlayer", entry.names.player(Player::first)},
            {"hasContest", entry.contest != nullptr},
            {"method", entry.contest != nullptr ? entry.contest->facts.signature.method : ""},
            {"inputOption", trimmed(entry.input_option, "-")},
            {"options", description_of(options)},
            {"limits", Json::array()}};
  if (entry.problem == nullptr) return game;
  for (const Parameter& parameter : entry.problem->input)
    game["limits"].push_back(fmt::format("{}: {}", parameter.name, limits_text(parameter)));
  const std::string& constraints = entry.problem->definition->constraints;
  if (!constraints.empty()) game["limits"].push_back(constraints);
  return game;
}

ExitCode describe_games(const Call& call) {
  Json all{{"testOptions", description_of(stress_verb().options)}};
  for (const Entry& entry : call.command.games)
    all["games"].push_back(description_of(entry, call.settings));
  call.console.print(to_line(all));
  return done;
}

/// For the canvas: each node's name, neighbours and place.
ExitCode describe_graph(const Call& call) {
  constexpr std::uint64_t most_nodes = 40;
  constexpr double spacing = 60;
  Source source = call.command.open_input(call.arguments.operands.at(0));
  const std::optional<GraphInput> input =
      GraphReader(source, graph_options(call.arguments, call.settings)).next();
  if (!input) throw Error("it holds no graph");
  require_at_most(input->graph.size(), most_nodes, "nodes on the canvas");
  Json json{{"names", Json::array()}, {"lists", Json::array()}, {"places", Json::array()}};
  for (Node node = 0; const Point place : lay_out(input->graph, spacing)) {
    const auto near = input->graph.successors(node);
    json["names"].push_back(input->labels.text(node++));
    json["lists"].push_back(std::vector(near.begin(), near.end()));
    json["places"].push_back({place.x, place.y});
  }
  call.console.print(to_line(json));
  return done;
}

Verb site_verb(std::string_view name, std::vector<Option> options, ExitCode (*run)(const Call&)) {
  return {.name = name,
          .usage = "",
          .summary = "",
          .options = std::move(options),
          .takes = nullptr,
          .run = run};
}

}  // namespace
}  // namespace zugzwang

int main(int argc, char** argv) {
  using namespace zugzwang;
  const auto make = [] {
    return built_in_command(
        {solve_verb(), explain_verb(), stress_verb(), site_verb("games", {}, describe_games),
         site_verb("graph",
                   {{"--directed", "", ""}, {"--undirected", "", ""}, {"--header", "yes|no", ""}},
                   describe_graph)});
  };
  return run_command("zugzwang", make, {argv + 1, argv + argc});
}
