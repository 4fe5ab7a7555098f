#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <zugzwang/detail/program/proofs.hpp>

#include "kit/explain/explanation.hpp"
#include "kit/explain/picture/picture.hpp"
#include "kit/text/names.hpp"
#include "kit/text/source.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {

enum class Style : std::uint8_t { text, json, judge };

/// Where the answer to one instance goes: whole lines of text, or under `Style::json` the fields
/// of one object a call.
struct Report {
  Style style;
  Writer write;
};

/// One game of the input, with the user's options. Only `tabulate` has no default.
class Instance {
 public:
  struct Certificate {
    /// Its first line from "game" on, as JSON without the braces.
    std::string claim;
    /// The solved games that the claim rests on.
    std::vector<ProvedGame> games;
  };

  Instance() = default;
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  virtual ~Instance() = default;

  /// The game, with the value of every position. A program's may find each when it is asked for.
  [[nodiscard]] virtual SolvedGame tabulate(const Settings& settings) const = 0;
  /// The same from each of its starts, if it has several.
  [[nodiscard]] virtual SolvedGame tabulate_all_starts(const Settings& settings) const {
    return tabulate(settings);
  }
  /// Reports the value and the best moves, from what `tabulate` gave.
  virtual void answer(const SolvedGame& game, const Report& report) const;
  /// The same answer, by whichever way is fastest.
  virtual void solve(const Settings& settings, const Report& report) const {
    answer(tabulate(settings), report);
  }
  /// What a JSON answer can still say after `solve` threw that error, each field after a comma.
  [[nodiscard]] virtual std::string refusal_fields(const LimitError& /*error*/) const { return {}; }
  /// Empty if the game has none. Throws LimitError if it would be too large to read.
  [[nodiscard]] virtual std::optional<Picture> picture(const SolvedGame& game) const {
    return cells_picture(game.words->board(*game.start), game.words->board_style());
  }
  /// What `--stats` adds to a JSON answer, each field after a comma.
  [[nodiscard]] virtual std::string count_fields() const { return {}; }

  /// A built-in game has this.
  [[nodiscard]] virtual Certificate certify(const Settings& /*settings*/) const {
    throw Error("this game has no certificate");
  }
  // Any other has these instead.
  [[nodiscard]] virtual const detail::Proofs& proofs() const {
    throw Error("a built-in game has certificates, and no proofs");
  }
  /// The game that `tabulate` would solve.
  [[nodiscard]] virtual DescribedGame unsolved() const { return {}; }
  /// For a problem.
  [[nodiscard]] virtual std::string case_text() const { return {}; }

  Place place;
  /// The input's line, if that was graph6.
  std::string graph6;
  /// About how many numbers it holds. A heavy instance is not kept waiting beside others.
  std::uint64_t weight = 1;
  /// Whether its answer has so many lines that they must go straight out.
  bool streams = false;
};

void report_answer(const Names& names, const Answer& answer, const Report& report);

}  // namespace zugzwang
