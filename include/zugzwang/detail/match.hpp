#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <zugzwang/game.hpp>
#include <zugzwang/settings.hpp>
#include <zugzwang/table.hpp>

namespace zugzwang::detail {

/// What a game calls itself, its players and its outcomes.
struct Names {
  std::string game;
  /// In options and JSON: "mouse".
  std::array<std::string, 2> players{"first", "second"};
  /// In sentences: "the mouse".
  std::array<std::string, 2> subjects{"the first player", "the second player"};
  /// In sentences, where it is not the subject and "wins": "the cops win".
  std::array<std::string, 2> victories{};
  /// A draw, in JSON and in sentences.
  std::string draw = "draw";
  std::string draw_words = "a draw";
  /// Whether the words are those of a user's game, whose descriptions must keep their case.
  bool from_user = false;

  [[nodiscard]] const std::string& player(Player who) const {
    return players.at(static_cast<std::size_t>(who));
  }
  [[nodiscard]] const std::string& subject(Player who) const {
    return subjects.at(static_cast<std::size_t>(who));
  }
  [[nodiscard]] const std::string& outcome(Outcome which) const {
    return which == Outcome::draw ? draw : players.at(static_cast<std::size_t>(which));
  }
};

/// A move as a person types it. Unless it is a string, the text is its JSON: `4` or `[2,0]`.
struct MoveName {
  std::string text;
  bool is_string = false;
};

/// A glyph for each cell, row by row. An empty cell has none.
using Board = std::vector<std::vector<std::string>>;

/// A position in a picture: the spot of each piece (`no_node` if it has none), or each pile's size.
using Snapshot = std::vector<std::uint64_t>;

class Match;
using MatchPointer = std::shared_ptr<const Match>;

/// A game of any kind at one of its positions, with its words and values. The verbs are written
/// against this alone. A move is its place among the position's moves. One thread at a time.
class Match {
 public:
  /// Told of a position, and of the number of the position after each of its moves.
  using Visit = std::function<void(const Match&, std::span<const std::uint32_t>)>;

  Match() = default;
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  virtual ~Match() = default;

  [[nodiscard]] virtual Player turn() const = 0;
  [[nodiscard]] virtual std::optional<Outcome> result() const = 0;
  /// 0 if the game is over.
  [[nodiscard]] virtual std::size_t move_count() const = 0;
  [[nodiscard]] virtual MatchPointer after(std::size_t move) const = 0;
  /// `other` must be of the same game.
  [[nodiscard]] virtual bool same_position(const Match& other) const = 0;
  [[nodiscard]] virtual std::uint64_t hash() const = 0;
  /// Visits each position that can be reached from here, nearest first; that order numbers them
  /// from 0. Throws LimitError when they outgrow the memory limit.
  virtual void walk(const Settings& settings, const Visit& visit) const = 0;
  /// The same, with the words' `every_position` after this one. False, and no visit, if that is
  /// empty.
  [[nodiscard]] virtual bool walk_every_position(const Settings& settings,
                                                 const Visit& visit) const = 0;

  /// Only in a game that is solved. A move's plies count from before it.
  [[nodiscard]] virtual Value value() const = 0;
  [[nodiscard]] virtual Value value_of(std::size_t move) const = 0;
  [[nodiscard]] virtual Summary summary() const = 0;

  // The game's words, each as the member of that name in words.hpp describes it.
  [[nodiscard]] virtual const Names& names() const = 0;
  [[nodiscard]] virtual MoveName move_name(std::size_t move) const = 0;
  [[nodiscard]] virtual std::string spelled(std::string typed) const = 0;
  [[nodiscard]] virtual std::string action(std::size_t move) const = 0;
  [[nodiscard]] virtual std::string describe() const = 0;
  [[nodiscard]] virtual std::string ending() const = 0;
  [[nodiscard]] virtual std::string rule() const = 0;
  [[nodiscard]] virtual std::string rules() const = 0;
  [[nodiscard]] virtual std::string reason() const = 0;
  [[nodiscard]] virtual std::string drawing() const = 0;
  [[nodiscard]] virtual Board board() const = 0;
  [[nodiscard]] virtual Snapshot snapshot() const = 0;
  [[nodiscard]] virtual std::string position_json() const = 0;
};

}  // namespace zugzwang::detail
