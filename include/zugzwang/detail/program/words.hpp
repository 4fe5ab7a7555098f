#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <zugzwang/board.hpp>
#include <zugzwang/detail/rules/kinds.hpp>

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
  /// What a puzzle asks.
  std::string question = "Who wins?";
  /// Whether the words are those of a user's game, whose descriptions must keep their case.
  bool from_user = false;
  /// For a reader, where `game` is for a command line: "Stone Game IX".
  std::string title{};

  /// Whether only the first player moves.
  [[nodiscard]] bool is_solitaire() const { return subjects[1].empty(); }
  [[nodiscard]] const std::string& shown_title() const { return title.empty() ? game : title; }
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

/// The cells that a person clicks for a move, unless the game leaves that to the page.
using MoveCells = std::optional<std::vector<BoardCell>>;

/// A position in a picture: the spot of each piece (`no_node` if it has none), or each pile's size.
using Snapshot = std::vector<std::uint64_t>;

template <class T>
concept Text = std::convertible_to<const T&, std::string_view> || std::same_as<T, char>;

template <class T>
concept Number = std::is_arithmetic_v<T> && !Text<T> && !std::same_as<T, bool>;

/// A string, a character or a number, as itself.
template <class T>
  requires Text<T> || Number<T>
std::string text_of(const T& value) {
  if constexpr (std::same_as<T, char>) {
    return {value};
  } else if constexpr (Text<T>) {
    return std::string(std::string_view(value));
  } else {
    std::array<char, 64> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), +value).ptr};
  }
}

/// A member that has the name of an optional one, but cannot be called as one, is a mistake.
template <Solvable G>
void check_words(const G& game, const typename G::Position* position,
                 const typename G::Move* move) {
  using Position = const typename G::Position&;
  using Move = const typename G::Move&;
  static_assert(
      requires { text_of(game.move_name(*move)); } ||
          requires { text_of(game.move_name(*position, *move)); } ||
          !requires {
            { &G::move_name } -> Misdeclared<std::string, Move>;
            { &G::move_name } -> Misdeclared<std::string, Position, Move>;
          },
      "move_name must be: std::string move_name(const Move&) const, or with a Position first");
  static_assert(
      requires { text_of(game.player_name(Player::first)); } ||
          !requires {
            { &G::player_name } -> Misdeclared<std::string, Player>;
          },
      "player_name must be: std::string player_name(Player) const");
  static_assert(
      requires { text_of(game.describe(*position)); } ||
          !requires {
            { &G::describe } -> Misdeclared<std::string, Position>;
          },
      "describe must be: std::string describe(const Position&) const");
  static_assert(
      requires { game.board(*position); } ||
          !requires {
            { &G::board } -> Misdeclared<void, Position>;
          },
      "board must be: std::vector<std::string> board(const Position&) const");
  static_assert(
      requires { game.move_cells(*position, *move); } ||
          !requires {
            { &G::move_cells } -> Misdeclared<void, Position, Move>;
          },
      "move_cells must be: std::vector<BoardCell> move_cells(const Position&, const Move&) const");
  static_assert(
      requires { BoardStyle(game.board_style()); } ||
          !requires {
            { &G::board_style } -> Misdeclared<BoardStyle>;
          },
      "board_style must be: BoardStyle board_style() const");
}

/// Gives the players the game's own names, if it has any.
template <class G>
void name_players(const G& game, Names& names) {
  if constexpr (requires { game.player_name(Player::first); }) {
    names.subjects = {text_of(game.player_name(Player::first)),
                      text_of(game.player_name(Player::second))};
  }
}

// The program library defines these.

/// A glyph for each character of a row.
std::vector<std::string> glyphs_of(std::string_view row);
/// Empties the cells that hold a dot or a space. Throws Error unless the board is a rectangle.
Board tidied(Board board);
/// A name for each row and for each column, or none at all.
struct Axes {
  std::vector<std::string> rows, columns;
};
Axes axes_of(const Board& board, const BoardStyle& style);
std::string board_drawing(const Board& board, const BoardStyle& style);
std::string usual_ending(const Names& names, Player turn, std::optional<Outcome> result);

/// A game's words. The defaults serve any game, and use its optional members, which program.hpp
/// lists. A built-in game derives from this and overrides what differs.
///
///     describe            sentences, and the page's caption
///     drawing             `play`, the start in `explain`, and a page without a picture
///     board, snapshot     what a picture shows of a position
///
/// `Held` is the game, or a reference to one that outlives this.
template <class Held>
class Words {
 public:
  using Rules = std::remove_cvref_t<Held>;
  using Position = typename Rules::Position;
  using Move = typename Rules::Move;

  /// The names must outlive this.
  Words(Held held, const Names& its_names) : game(std::forward<Held>(held)), names(its_names) {}
  Words(const Words&) = delete;
  Words& operator=(const Words&) = delete;
  virtual ~Words() = default;

  /// Without a name, a move goes by its place among the position's moves.
  [[nodiscard]] virtual std::optional<MoveName> move_name(const Position& position,
                                                          const Move& move) const {
    if constexpr (requires { game.move_name(position, move); }) {
      return name_of(game.move_name(position, move));
    } else if constexpr (requires { game.move_name(move); }) {
      return name_of(game.move_name(move));
    } else if constexpr (Text<Move> || Number<Move>) {
      return name_of(move);
    } else {
      return {};
    }
  }

  /// What a person typed, as `move_name` would write it, where a move has several spellings.
  [[nodiscard]] virtual std::string spelled(const Position& /*position*/, std::string typed) const {
    return typed;
  }

  /// "moves to 6". Without one, a player "plays" the move's name.
  [[nodiscard]] virtual std::optional<std::string> action(const Position& /*position*/,
                                                          const Move& /*move*/) const {
    return {};
  }

  /// "mouse on 1, cat on 2": part of a sentence, or empty.
  [[nodiscard]] virtual std::string describe(const Position& position) const {
    const std::string text = own_description(position);
    return text.find('\n') == std::string::npos ? text : "";
  }

  /// The position in whole lines, for a terminal; or empty.
  [[nodiscard]] virtual std::string drawing(const Position& position) const {
    const std::string text = own_description(position);
    std::string lines = board_drawing(board(position), board_style());
    if (text.find('\n') != std::string::npos) lines += text.ends_with('\n') ? text : text + '\n';
    return lines;
  }

  /// A sentence on why a position without moves ends the game.
  [[nodiscard]] virtual std::string ending(const Position& position) const {
    if constexpr (ScoringGame<Rules>) return "No move is left.";
    return usual_ending(names, turn_in<Rules>(game, position), outcome_in<Rules>(game, position));
  }

  /// A sentence on which moves are legal here, or empty.
  [[nodiscard]] virtual std::string rule(const Position& /*position*/) const { return {}; }

  /// The rules in whole sentences, for a reader who does not know the game. To those of a user's
  /// game, the page adds how a game of its kind ends.
  [[nodiscard]] virtual std::string rules() const {
    if constexpr (requires { text_of(game.rules()); }) return text_of(game.rules());
    return "";
  }

  /// For a small game of two pieces: each pair of their spots, with either to move, whether or not
  /// the start can reach it. The page then shows the backward analysis.
  [[nodiscard]] virtual std::vector<Position> every_position() const { return {}; }

  /// An argument for the start's value, in whole lines, if the game has a short one.
  [[nodiscard]] virtual std::string reason() const { return {}; }

  /// For a picture of cells; empty if the game has none.
  [[nodiscard]] virtual Board board(const Position& position) const {
    Board rows;
    if constexpr (requires { game.board(position); }) {
      static_assert(!Text<std::remove_cvref_t<decltype(game.board(position))>>,
                    "board must give a row for each line: std::vector<std::string>");
      for (const auto& row : game.board(position)) {
        if constexpr (Text<std::remove_cvref_t<decltype(row)>>) {
          rows.push_back(glyphs_of(text_of(row)));
        } else {
          rows.emplace_back();
          for (const auto& cell : row) rows.back().push_back(text_of(cell));
        }
      }
    }
    return tidied(std::move(rows));
  }

  [[nodiscard]] virtual BoardStyle board_style() const {
    if constexpr (requires { BoardStyle(game.board_style()); }) return game.board_style();
    return {};
  }

  [[nodiscard]] virtual MoveCells move_cells(const Position& position, const Move& move) const {
    MoveCells cells;
    if constexpr (requires { game.move_cells(position, move); }) {
      cells.emplace();
      for (const auto& [row, column] : game.move_cells(position, move))
        cells->push_back({static_cast<std::int64_t>(row), static_cast<std::int64_t>(column)});
    }
    return cells;
  }

  /// For a picture of pieces or piles.
  [[nodiscard]] virtual Snapshot snapshot(const Position& /*position*/) const { return {}; }

  /// For a certificate: an object without spaces, which differs from every other position's.
  [[nodiscard]] virtual std::string position_json(const Position& /*position*/) const {
    throw Error("a certificate needs position_json in the game's words");
  }

  const Held game;
  const Names& names;

 private:
  template <class Name>
  static MoveName name_of(const Name& name) {
    return {text_of(name), Text<Name>};
  }

  /// What `describe` and `drawing` share, by whether it has several lines.
  [[nodiscard]] virtual std::string own_description(const Position& position) const {
    if constexpr (requires { game.describe(position); }) {
      return text_of(game.describe(position));
    } else if constexpr ((Text<Position> || Number<Position>) &&
                         !requires { game.board(position); }) {
      return text_of(position);
    } else {
      return {};
    }
  }
};

}  // namespace zugzwang::detail
