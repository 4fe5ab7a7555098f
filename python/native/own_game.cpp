// A game whose rules are the methods of a Python object.

#include <fmt/format.h>

#include <array>

#include "bound_game.hpp"

namespace zugzwang::python {
namespace {

template <class... Arguments>
py::object call(const py::object& method, const Arguments&... arguments) {
  // With a spare place in front, a bound method puts `self` there and copies nothing.
  std::array<PyObject*, sizeof...(arguments) + 1> places{nullptr, arguments.ptr()...};
  return owned(PyObject_Vectorcall(method.ptr(), places.data() + 1,
                                   sizeof...(arguments) | PY_VECTORCALL_ARGUMENTS_OFFSET, nullptr));
}

/// None if the object has no such method.
py::object optional_method(const py::object& rules, const char* name) {
  py::object method = py::getattr(rules, name, py::none());
  return PyCallable_Check(method.ptr()) != 0 ? method : py::none();
}

py::object required_method(const py::object& rules, const char* name) {
  if (py::object method = optional_method(rules, name); !method.is_none()) return method;
  throw WrongType(fmt::format(
      "a game needs the methods start, turn, result, moves and play, and {} has no method {}",
      shown(rules), name));
}

/// Python computes a tuple's hash anew each time, so it is kept.
struct PythonPosition {
  py::object object;
  Py_hash_t python_hash;

  explicit PythonPosition(py::object position)
      : object(std::move(position)), python_hash(checked_hash(object, "a position")) {}

  bool operator==(const PythonPosition& other) const {
    return python_hash == other.python_hash && object.equal(other.object);
  }
  [[nodiscard]] std::uint64_t hash() const { return static_cast<std::uint64_t>(python_hash); }
};

struct PythonMove {
  py::object object;

  bool operator==(const PythonMove& other) const { return object.equal(other.object); }
};

class PythonRules {
 public:
  using Position = PythonPosition;
  using Move = PythonMove;

  PythonRules(const py::object& rules, const Names& names)
      : start_(call(required_method(rules, "start"))),
        turn_(required_method(rules, "turn")),
        result_(required_method(rules, "result")),
        moves_(required_method(rules, "moves")),
        play_(required_method(rules, "play")),
        move_name_(optional_method(rules, "move_name")),
        describe_(optional_method(rules, "describe")),
        board_(optional_method(rules, "board")),
        rules_(optional_method(rules, "rules")),
        outcomes_{interned(names.players[0]), interned(names.players[1]), interned(names.draw)} {}

  [[nodiscard]] Position start() const { return start_; }

  [[nodiscard]] Player turn(const Position& position) const {
    const py::object word = call(turn_, position.object);
    for (const Player player : {Player::first, Player::second}) {
      if (says(word, win_for(player))) return player;
    }
    throw Error(fmt::format("turn({}) must return {} or {}, not {}", shown(position.object),
                            shown(outcomes_[0]), shown(outcomes_[1]), shown(word)));
  }

  [[nodiscard]] std::optional<Outcome> result(const Position& position) const {
    const py::object word = call(result_, position.object);
    if (word.is_none()) return {};
    for (const Outcome outcome : {Outcome::draw, Outcome::first, Outcome::second}) {
      if (says(word, outcome)) return outcome;
    }
    throw Error(fmt::format("result({}) must return {}, {}, {} or None, not {}",
                            shown(position.object), shown(outcomes_[0]), shown(outcomes_[1]),
                            shown(outcomes_[2]), shown(word)));
  }

  [[nodiscard]] std::vector<Move> moves(const Position& position) const {
    const py::object given = call(moves_, position.object);
    // A string of letters is a fair way to list moves.
    const py::object listed = py::isinstance<py::str>(given) ? py::list(given) : given;
    GrowingList copied;
    const bool is_plain = PyList_CheckExact(listed.ptr());
    if (!is_plain) {
      for (const py::handle move : iterator_over(listed, "what moves() returns"))
        copied.add(py::reinterpret_borrow<py::object>(move));
    }
    const py::list all = is_plain ? py::list(listed) : copied.items;
    std::vector<Move> legal;
    legal.reserve(all.size());
    for (const py::handle move : all) legal.push_back({py::reinterpret_borrow<py::object>(move)});
    return legal;
  }

  [[nodiscard]] Position play(const Position& position, const Move& move) const {
    py::object next = call(play_, position.object, move.object);
    if (!next.is_none()) return Position(std::move(next));
    throw Error(fmt::format("play({}, {}) must return the new position, not None",
                            shown(position.object), shown(move.object)));
  }

  [[nodiscard]] std::string move_name(const Move& move) const {
    return text_of(move_name_.is_none() ? move.object : call(move_name_, move.object));
  }

  [[nodiscard]] std::string describe(const Position& position) const {
    if (!describe_.is_none()) return text_of(call(describe_, position.object));
    return board_.is_none() ? text_of(position.object) : "";
  }

  [[nodiscard]] std::string rules() const { return rules_.is_none() ? "" : text_of(call(rules_)); }

  [[nodiscard]] Board board(const Position& position) const {
    Board rows;
    if (board_.is_none()) return rows;
    for (const py::handle row : items_of(call(board_, position.object), "what board() returns")) {
      if (py::isinstance<py::str>(row)) {
        rows.push_back(detail::glyphs_of(text_of(row)));
        continue;
      }
      rows.emplace_back();
      for (const py::handle cell : items_of(row, "a row of the board"))
        rows.back().push_back(cell.is_none() ? "" : text_of(cell));
    }
    return rows;
  }

 private:
  /// So that a literal in the rules is the very same object.
  static py::object interned(const std::string& word) {
    return owned(PyUnicode_InternFromString(word.c_str()));
  }

  [[nodiscard]] bool says(const py::object& word, Outcome outcome) const {
    const py::object& known = outcomes_.at(static_cast<std::size_t>(outcome));
    return word.is(known) ||
           (PyUnicode_Check(word.ptr()) && PyUnicode_Compare(word.ptr(), known.ptr()) == 0);
  }

  Position start_;
  py::object turn_, result_, moves_, play_, move_name_, describe_, board_, rules_;
  std::array<py::object, 3> outcomes_;
};

struct OwnBinding {
  PythonRules game;
  Names own_names;

  [[nodiscard]] const Names& names() const { return own_names; }
  static Pace pace() { return Pace::in_python; }
  [[nodiscard]] auto words() const {
    return std::make_shared<const detail::Words<PythonRules>>(game, own_names);
  }

  static PythonPosition position(py::handle object) {
    return PythonPosition(py::reinterpret_borrow<py::object>(object));
  }
  static py::object position_object(const PythonPosition& here) { return here.object; }
  static PythonMove move(const PythonPosition& /*here*/, py::handle object) {
    return {py::reinterpret_borrow<py::object>(object)};
  }
  static py::object move_object(const PythonPosition& /*here*/, const PythonMove& made) {
    return made.object;
  }
};

}  // namespace

GamePointer own_game(const py::object& rules, const AnyGame* like) {
  Names names = like != nullptr ? like->names() : Names{};
  names.game = text_of(py::type::handle_of(rules).attr("__name__"));
  names.from_user = true;
  if (const py::object name = optional_method(rules, "player_name"); !name.is_none())
    names.subjects = {text_of(name(names.players[0])), text_of(name(names.players[1]))};
  return bound(OwnBinding{{rules, names}, names});
}

}  // namespace zugzwang::python
