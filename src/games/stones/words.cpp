#include "games/stones/words.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/built_in.hpp"
#include "games/stones/solver.hpp"
#include "kit/certificate/claims.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

using ResidueCounts = std::array<std::uint64_t, 3>;

/// What follows if Alice opens with that residue.
std::string opening_reason(const ResidueCounts& counts, std::uint64_t opening) {
  const std::uint64_t other = 3 - opening;
  if (counts.at(opening) == 0)
    return fmt::format("Alice cannot open with a {}: there is none.\n", opening);
  const std::uint64_t same_left = counts.at(opening) - 1;
  const std::uint64_t chain = safe_chain(same_left, counts.at(other));
  const std::uint64_t safe = 1 + chain + counts[0];
  const std::uint64_t left = same_left + counts.at(other) - chain;
  const std::string end = left == 0
                              ? "No stone is left then, so Bob wins"
                              : fmt::format("Then only {}s are left, and {} must take one and lose",
                                            same_left > counts.at(other) ? opening : other,
                                            safe % 2 == 0 ? "Alice" : "Bob");
  return fmt::format(
      "If Alice opens with a {0}, the safe order is {0}, {0}, {1}, {0}, {1}, ... It lasts for {2}; "
      "with the zeros that is {3}.\n  {4}.\n",
      opening, other, counted(1 + chain, "stone"), counted(safe, "safe move"), end);
}

std::shared_ptr<StonesWords> restore(const Json& input, const Json& options) {
  const Json& residues = as_array(member(input, "residues"));
  const Json& counts = as_array(member(input, "counts"));
  Stones::Counts stones;
  for (std::size_t at = 0; at < std::min(residues.size(), counts.size()); ++at) {
    stones[as_count(residues[at])] = as_count(counts[at]);
  }
  if (stones.size() != residues.size() || stones.size() != counts.size()) {
    throw Error("each residue must be listed once, with one count");
  }
  return std::make_shared<StonesWords>(
      Stones::from_counts(stones, as_count(member(options, "modulus"))));
}

}  // namespace

const Names& stones_names() {
  static const Names names{.game = "stones",
                           .players = {"alice", "bob"},
                           .subjects = {"Alice", "Bob"},
                           .title = "Stone Game IX"};
  return names;
}

std::optional<std::string> StonesWords::action(const Position& position, const Move& move) const {
  return fmt::format("takes a {} (the sum becomes {})", move,
                     (position.sum + move) % game.modulus());
}

std::string StonesWords::describe(const Position& position) const {
  std::string text = fmt::format("sum {} modulo {}; stones left:", position.sum, game.modulus());
  for (std::size_t kind = 0; kind < position.left.size(); ++kind) {
    text += fmt::format("{} {} of residue {}", kind > 0 ? "," : "", position.left[kind],
                        game.residues()[kind]);
  }
  return text;
}

std::string StonesWords::ending(const Position& position) const {
  if (position.sum != 0) return "No stone is left, so Bob wins.";
  return fmt::format("{} has made the sum a multiple of {}, and so has lost.",
                     names.subject(opponent(position.turn)), game.modulus());
}

std::string StonesWords::rule(const Position& /*position*/) const {
  return fmt::format("A move names a stone that is left by its residue: its value modulo {}.",
                     game.modulus());
}

std::string StonesWords::rules() const {
  return fmt::format(
      "Alice moves first. In turn, each takes any one stone, and loses if the values of all the "
      "stones taken so far add up to a multiple of {0}. If no stone is left and nobody has lost, "
      "Bob wins.\n"
      "So only a stone's residue matters, which is its remainder on division by {0}. The stones "
      "are "
      "in piles by residue, and a move and the sum go by their residues.",
      game.modulus());
}

std::string StonesWords::reason() const {
  if (game.modulus() != 3) return "";
  ResidueCounts counts{};
  for (std::size_t kind = 0; kind < game.residues().size(); ++kind) {
    counts.at(game.residues()[kind]) = game.start().left[kind];
  }
  return fmt::format(
      "Only the residues modulo 3 matter: {}, {} and {}.\n"
      "Opening with a 0 loses at once; after the opening, a 0 only passes the turn.\n{}{}",
      counted(counts[0], "zero"), counted(counts[1], "one"), counted(counts[2], "two"),
      opening_reason(counts, 1), opening_reason(counts, 2));
}

Snapshot StonesWords::snapshot(const Position& position) const { return position.left; }

std::string StonesWords::position_json(const Position& position) const {
  return fmt::format(R"({{"left":[{}],"sum":{},"turn":"{}"}})", joined(position.left, ','),
                     position.sum, names.player(position.turn));
}

std::string StonesWords::input_json() const {
  return to_line({{"residues", game.residues()}, {"counts", game.start().left}});
}

std::string StonesWords::options_json() const { return to_line({{"modulus", game.modulus()}}); }

std::optional<Claims> stones_claims(const Json& header) {
  return value_claim(header, stones_names(), restore);
}

}  // namespace zugzwang
