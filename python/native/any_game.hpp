#pragma once

#include <memory>
#include <string>

#include <zugzwang/detail/problem/any_problem.hpp>

#include "kit/explain/picture/picture.hpp"
#include "objects.hpp"

// A game and its table, whatever their kind, on Python's positions and moves.

namespace zugzwang::python {

class AnyTable {
 public:
  AnyTable() = default;
  AnyTable(const AnyTable&) = delete;
  AnyTable& operator=(const AnyTable&) = delete;
  virtual ~AnyTable() = default;

  [[nodiscard]] virtual std::uint64_t size() const = 0;
  /// The outcome, and the plies, margin or Grundy value.
  [[nodiscard]] virtual py::tuple value(py::handle position) const = 0;
  [[nodiscard]] virtual py::list best_moves(py::handle position) const = 0;
  [[nodiscard]] virtual py::list best_line(py::handle position, py::handle max_moves) const = 0;
  /// Each position that the start can reach, with the two parts of its value.
  [[nodiscard]] virtual py::list rows() const = 0;
  /// None if there is no win with plies.
  [[nodiscard]] virtual py::object longest_win() const = 0;
  [[nodiscard]] virtual py::str explain() const = 0;
  [[nodiscard]] virtual py::str svg() const = 0;
  [[nodiscard]] virtual py::str page(py::handle puzzle) const = 0;
};

class AnySearch {
 public:
  AnySearch() = default;
  AnySearch(const AnySearch&) = delete;
  AnySearch& operator=(const AnySearch&) = delete;
  virtual ~AnySearch() = default;

  [[nodiscard]] virtual std::string winner(py::handle position) = 0;
  [[nodiscard]] virtual py::tuple value(py::handle position) = 0;
  [[nodiscard]] virtual py::list best_moves(py::handle position) = 0;
};

/// A game's words and picture, for a variant of it to borrow.
struct Looks {
  std::string rules;
  std::function<std::optional<Picture>()> picture;
  std::function<Snapshot(py::handle position)> snapshot;
  std::function<std::string(py::handle position)> describe;
  /// Throws Error for a move of a kind that the game does not have.
  std::function<std::optional<std::string>(py::handle position, py::handle move)> action;
};

class AnyGame {
 public:
  AnyGame() = default;
  AnyGame(const AnyGame&) = delete;
  AnyGame& operator=(const AnyGame&) = delete;
  virtual ~AnyGame() = default;

  [[nodiscard]] virtual const Names& names() const = 0;
  /// The number of its detail::Kind.
  [[nodiscard]] virtual int kind() const = 0;
  [[nodiscard]] virtual py::object start() const = 0;
  [[nodiscard]] virtual std::string turn(py::handle position) const = 0;
  [[nodiscard]] virtual py::object result(py::handle position) const = 0;
  [[nodiscard]] virtual py::list moves(py::handle position) const = 0;
  [[nodiscard]] virtual py::object play(py::handle position, py::handle move) const = 0;

  /// The two parts of the start's value, and the best moves.
  [[nodiscard]] virtual py::tuple solve(const py::tuple& limits) const = 0;
  [[nodiscard]] virtual py::str explain(const py::tuple& limits) const = 0;
  /// `starts` is None, or for a game that is written in Python a list of positions.
  [[nodiscard]] virtual std::unique_ptr<AnyTable> tabulate(const py::tuple& limits,
                                                           py::handle starts) const = 0;
  /// Null for a game with a solver of its own.
  [[nodiscard]] virtual std::unique_ptr<AnySearch> search(const py::tuple& limits) const = 0;
  /// Both give the fields of a ProofCheck.
  [[nodiscard]] virtual py::tuple prove(const std::string& path, const py::tuple& limits) const = 0;
  [[nodiscard]] virtual py::tuple verify(const std::string& path,
                                         const py::tuple& limits) const = 0;
  /// Throws Error if the game has no picture, or LimitError if it is too large; it solves nothing.
  virtual void require_picture() const = 0;
  [[nodiscard]] virtual Looks looks() const = 0;
};

using GamePointer = std::unique_ptr<AnyGame>;

/// The rules of a Python object, whose methods tell its kind. A game that changes a built-in one is
/// `like` it, or else that is None. It keeps that game's words for the players, and its looks if it
/// keeps its kind of position.
GamePointer own_game(const py::object& rules, const py::object& like);

/// Of a `Definition`, which _problem.py has.
std::unique_ptr<detail::AnyProblem> own_problem(const py::object& definition);

/// Runs the command line of such a problem, and returns its exit code.
int run_problem(const py::object& definition, const py::list& argv, const std::string& interpreter);

}  // namespace zugzwang::python
