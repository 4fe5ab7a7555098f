#pragma once

#include <array>
#include <string>
#include <string_view>

#include <zugzwang/game.hpp>

#include "notation/json.hpp"

namespace zugzwang {

/// What a game calls itself, its players and its outcomes.
struct Names {
  std::string_view game;
  /// In options and JSON: "mouse".
  std::array<std::string_view, 2> players;
  /// In sentences: "the mouse".
  std::array<std::string_view, 2> subjects;
  /// In sentences: "the mouse wins".
  std::array<std::string_view, 2> victories;
  /// Endless play, in JSON and in sentences.
  std::string_view draw = "draw";
  std::string_view draw_words = "a draw";

  [[nodiscard]] std::string_view player(Player who) const {
    return players.at(static_cast<std::size_t>(who));
  }
  [[nodiscard]] std::string_view subject(Player who) const {
    return subjects.at(static_cast<std::size_t>(who));
  }
  [[nodiscard]] std::string_view outcome(Outcome which) const {
    return which == Outcome::draw ? draw : players.at(static_cast<std::size_t>(which));
  }

  /// Throws Error, which mentions `where`, unless the word is one of `players`.
  [[nodiscard]] Player player_named(std::string_view word, std::string_view where) const;

  /// "the cat wins in 16 plies".
  [[nodiscard]] std::string words(const Value& value) const;
  /// The same as a sentence, which also says what a draw is.
  [[nodiscard]] std::string sentence(const Value& value) const;

  /// Sets "outcome" and "plies" in an object.
  void write(const Value& value, Json& object) const;
  /// Reads them back. Throws Error if they are missing or of another kind.
  [[nodiscard]] Value read(const Json& object) const;
};

std::string capitalised(std::string_view text);

}  // namespace zugzwang
