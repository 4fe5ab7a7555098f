#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <type_traits>
#include <vector>

#include <zugzwang/detail/rules/promises.hpp>

#include "kit/text/names.hpp"
#include "objects.hpp"

// Games of each kind whose rules are the methods of a Python object.

namespace zugzwang::python {

template <class... Arguments>
py::object call(const py::object& method, const Arguments&... arguments) {
  // With a spare place in front, a bound method puts `self` there and copies nothing.
  std::array<PyObject*, sizeof...(arguments) + 1> places{nullptr, arguments.ptr()...};
  return owned(PyObject_Vectorcall(method.ptr(), places.data() + 1,
                                   sizeof...(arguments) | PY_VECTORCALL_ARGUMENTS_OFFSET, nullptr));
}

/// None if the object has no such method.
inline py::object optional_method(const py::object& rules, const char* name) {
  py::object method = py::getattr(rules, name, py::none());
  return PyCallable_Check(method.ptr()) != 0 ? method : py::none();
}

inline py::object required_method(const py::object& rules, const char* name) {
  if (py::object method = optional_method(rules, name); !method.is_none()) return method;
  throw WrongType(fmt::format(
      "{} has no method {}. Every game needs start, moves and play. One that is won or lost adds "
      "turn and result; "
      "one for points adds turn, and points or final_points; an impartial one has no turn",
      Py_TYPE(rules.ptr())->tp_name, name));
}

/// Whether the object is a number, a string or None, or tuples of those up to `depth` deep. Such an
/// object cannot change, and its `==` leaves nothing out.
template <int depth = 4>
bool is_built_in_value(PyObject* object) {
  if (PyLong_CheckExact(object) || PyUnicode_CheckExact(object) || PyBool_Check(object) ||
      PyBytes_CheckExact(object) || object == Py_None) {
    return true;
  }
  if constexpr (depth > 0) {
    // A named tuple compares as any other.
    if (PyTuple_Check(object) && Py_TYPE(object)->tp_richcompare == PyTuple_Type.tp_richcompare) {
      const std::span items(PySequence_Fast_ITEMS(object), PyTuple_GET_SIZE(object));
      return std::ranges::all_of(items, is_built_in_value<depth - 1>);
    }
  }
  return false;
}

/// About what an object and its tuples hold. It counts what is shared too, and so errs high.
template <int depth = 4>
std::size_t bytes_of_object(PyObject* object) {
  constexpr std::size_t header = 48;
  constexpr std::size_t any_other = 1024;
  if (PyLong_Check(object) || PyFloat_Check(object) || object == Py_None) return header;
  if (PyUnicode_Check(object))
    return 2 * header + PyUnicode_GET_LENGTH(object) * PyUnicode_KIND(object);
  if (PyBytes_Check(object)) return header + PyBytes_GET_SIZE(object);
  if constexpr (depth > 0) {
    if (PyTuple_Check(object)) {
      std::size_t bytes = 2 * header;
      for (PyObject* const item :
           std::span(PySequence_Fast_ITEMS(object), PyTuple_GET_SIZE(object)))
        bytes += sizeof(void*) + bytes_of_object<depth - 1>(item);
      return bytes;
    }
  }
  return any_other;
}

/// Its items and theirs. Where it has many, the first stands for all.
template <int depth = 2>
std::size_t items_in_object(PyObject* object) {
  constexpr std::size_t few = 4;
  if (PyUnicode_Check(object)) return PyUnicode_GET_LENGTH(object) / 8;
  if (PyAnySet_Check(object)) return few * PySet_GET_SIZE(object);
  if (!PyTuple_Check(object)) return 0;
  const std::span items(PySequence_Fast_ITEMS(object), PyTuple_GET_SIZE(object));
  std::size_t count = items.size();
  if constexpr (depth > 0) {
    if (count > few) return count * (1 + items_in_object<depth - 1>(items[0]));
    for (PyObject* const item : items) count += items_in_object<depth - 1>(item);
  }
  return count;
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
  [[nodiscard]] bool has_built_in_equality() const { return is_built_in_value(object.ptr()); }
  [[nodiscard]] std::string key_of_fixed_order() const { return steady_text(object); }
  /// So that a search forgets before the process outgrows its limit.
  [[nodiscard]] std::size_t kept_bytes() const { return bytes_of_object(object.ptr()); }
  /// What it costs to make and to hash, roughly.
  [[nodiscard]] std::size_t items_held() const { return items_in_object(object.ptr()); }
};

struct PythonMove {
  py::object object;

  bool operator==(const PythonMove& other) const { return object.equal(other.object); }
  [[nodiscard]] std::string key_of_fixed_order() const { return steady_text(object); }
  /// It only guides the order of moves, so a move need not be hashable.
  [[nodiscard]] std::uint64_t hash() const {
    const Py_hash_t hash = PyObject_Hash(object.ptr());
    if (hash == -1) PyErr_Clear();
    return static_cast<std::uint64_t>(hash);
  }
};

/// The rules that every kind has. Alone, they are an impartial game.
class PythonRules {
 public:
  using Position = PythonPosition;
  using Move = PythonMove;

  PythonRules(const py::object& rules, const Names& /*names*/)
      : start_(call(required_method(rules, "start"))),
        moves_(required_method(rules, "moves")),
        play_(required_method(rules, "play")),
        priority_(optional_method(rules, "priority")) {
    optional_rules_.priority = !priority_.is_none();
  }

  [[nodiscard]] Position start() const { return start_; }

  [[nodiscard]] detail::OptionalRules optional_rules() const { return optional_rules_; }

  [[nodiscard]] std::vector<Move> moves(const Position& position) const {
    return moves_in(ask("moves", moves_, position), "what moves() returns");
  }

  [[nodiscard]] Position play(const Position& position, const Move& move) const {
    py::object next = ask("play", play_, position, move.object);
    if (!next.is_none()) return Position(std::move(next));
    throw Error(fmt::format("play({}, {}) must return the new position, not None",
                            shown(position.object), shown(move.object)));
  }

  /// For the messages of a solver.
  static std::string describe(const Position& position) { return shown(position.object); }

  [[nodiscard]] double priority(const Position& position, const Move& move) const {
    if (priority_.is_none()) return 0;
    const py::object number = ask("priority", priority_, position, move.object);
    if (PyNumber_Check(number.ptr()) == 0)
      refuse_type(number, "what priority() returns", "a number");
    return py::float_(number);
  }

 protected:
  /// Calls a rule. The solver keeps the position, so a rule that changes it is an Error.
  template <class... More>
  static py::object ask(const char* name, const py::object& rule, const Position& position,
                        const More&... more) {
    py::object answer = call(rule, position.object, more...);
    if (position.has_built_in_equality() || py::hash(position.object) == position.python_hash)
      return answer;
    throw Error(fmt::format(
        "{}() changed the position that it was given; it must leave that as it is, and a shallow "
        "copy shares its lists with it",
        name));
  }

  template <class Item>
  static std::vector<Item> items_as(const py::object& given, std::string_view what) {
    const bool is_plain = PyList_CheckExact(given.ptr()) || PyTuple_CheckExact(given.ptr());
    const py::object all = is_plain ? given : listed(given, what);
    std::vector<Item> items;
    items.reserve(PySequence_Fast_GET_SIZE(all.ptr()));
    // An item's own `__hash__` may change the list, so its size is asked for each time.
    for (Py_ssize_t at = 0; at < PySequence_Fast_GET_SIZE(all.ptr()); ++at)
      items.push_back(
          Item{py::reinterpret_borrow<py::object>(PySequence_Fast_GET_ITEM(all.ptr(), at))});
    return items;
  }

  static std::vector<Move> moves_in(const py::object& given, std::string_view what) {
    // A string of letters is a fair way to list moves.
    return items_as<Move>(py::isinstance<py::str>(given) ? py::list(given) : given, what);
  }

  detail::OptionalRules optional_rules_{};

 private:
  Position start_;
  py::object moves_, play_, priority_;
};

class PythonSum : public PythonRules {
 public:
  PythonSum(const py::object& rules, const Names& names)
      : PythonRules(rules, names), parts_(required_method(rules, "parts")) {}

  [[nodiscard]] std::vector<Position> parts(const Position& position) const {
    return items_as<Position>(ask("parts", parts_, position), "what parts() returns");
  }

 private:
  py::object parts_;
};

class PythonTurns : public PythonRules {
 public:
  PythonTurns(const py::object& rules, const Names& names)
      : PythonRules(rules, names),
        turn_(required_method(rules, "turn")),
        value_range_(optional_method(rules, "value_range")),
        moves_to_try_(optional_method(rules, "moves_to_try")),
        outcomes_{interned(names.players[0]), interned(names.players[1]), interned(names.draw)} {
    optional_rules_.value_range = !value_range_.is_none();
    optional_rules_.moves_to_try = !moves_to_try_.is_none();
  }

  [[nodiscard]] ValueRange value_range(const Position& position) const {
    constexpr const char* what = "what value_range() returns";
    ValueRange range;
    if (value_range_.is_none()) return range;
    const py::tuple ends = items_of(ask("value_range", value_range_, position), what, 2);
    if (!ends[0].is_none()) range.least = signed_number(ends[0], what);
    if (!ends[1].is_none()) range.most = signed_number(ends[1], what);
    return range;
  }

  [[nodiscard]] std::vector<Move> moves_to_try(const Position& position) const {
    if (moves_to_try_.is_none()) return moves(position);
    return moves_in(ask("moves_to_try", moves_to_try_, position), "what moves_to_try() returns");
  }

  [[nodiscard]] Player turn(const Position& position) const {
    const py::object word = ask("turn", turn_, position);
    for (const Player player : {Player::first, Player::second}) {
      if (says(word, win_for(player))) return player;
    }
    throw Error(fmt::format("turn({}) must return {} or {}, not {}", shown(position.object),
                            shown_word(Outcome::first), shown_word(Outcome::second), shown(word)));
  }

 protected:
  [[nodiscard]] bool says(const py::object& word, Outcome outcome) const {
    const py::object& known = outcomes_.at(static_cast<std::size_t>(outcome));
    return word.is(known) ||
           (PyUnicode_Check(word.ptr()) && PyUnicode_Compare(word.ptr(), known.ptr()) == 0);
  }
  [[nodiscard]] std::string shown_word(Outcome outcome) const {
    return shown(outcomes_.at(static_cast<std::size_t>(outcome)));
  }

 private:
  /// So that a literal in the rules is the very same object.
  static py::object interned(const std::string& word) {
    return owned(PyUnicode_InternFromString(word.c_str()));
  }

  py::object turn_, value_range_, moves_to_try_;
  std::array<py::object, 3> outcomes_;
};

class PythonGame : public PythonTurns {
 public:
  PythonGame(const py::object& rules, const Names& names)
      : PythonTurns(rules, names), result_(required_method(rules, "result")) {}

  [[nodiscard]] std::optional<Outcome> result(const Position& position) const {
    const py::object word = ask("result", result_, position);
    if (word.is_none()) return {};
    for (const Outcome outcome : {Outcome::draw, Outcome::first, Outcome::second}) {
      if (says(word, outcome)) return outcome;
    }
    throw Error(fmt::format("result({}) must return {}, {}, {} or None, not {}",
                            shown(position.object), shown_word(Outcome::first),
                            shown_word(Outcome::second), shown_word(Outcome::draw), shown(word)));
  }

 private:
  py::object result_;
};

class PythonScoringGame : public PythonTurns {
 public:
  PythonScoringGame(const py::object& rules, const Names& names)
      : PythonTurns(rules, names),
        points_(optional_method(rules, "points")),
        final_points_(optional_method(rules, "final_points")),
        points_left_(optional_method(rules, "points_left")) {
    optional_rules_.points_left = !points_left_.is_none();
  }

  [[nodiscard]] std::int64_t points_left(const Position& position) const {
    if (points_left_.is_none()) return INT64_MAX;
    return signed_number(ask("points_left", points_left_, position), "what points_left() returns");
  }

  [[nodiscard]] std::int64_t points(const Position& position, const Move& move) const {
    if (points_.is_none()) return 0;
    return signed_number(ask("points", points_, position, move.object), "what points() returns");
  }

  [[nodiscard]] std::int64_t final_points(const Position& position) const {
    if (final_points_.is_none()) return 0;
    return signed_number(ask("final_points", final_points_, position),
                         "what final_points() returns");
  }

 private:
  py::object points_, final_points_, points_left_;
};

/// Calls `use` with the type of the rules that the object's methods make.
template <class Use>
auto with_kind_of(const py::object& rules, const Use& use) {
  const auto has = [&](const char* method) { return !optional_method(rules, method).is_none(); };
  const bool has_points = has("points") || has("final_points");
  if (has("result") || (has("turn") && !has_points)) return use(std::type_identity<PythonGame>());
  if (has_points) return use(std::type_identity<PythonScoringGame>());
  return has("parts") ? use(std::type_identity<PythonSum>())
                      : use(std::type_identity<PythonRules>());
}

}  // namespace zugzwang::python
