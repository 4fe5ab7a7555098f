// A problem that is written in Python, for the verbs that a problem in C++ has.

#include <unistd.h>

#include <deque>
#include <exception>

#include <zugzwang/problem.hpp>

#include "bound_game.hpp"
#include "games/common/graph_picture.hpp"
#include "own_words.hpp"

namespace zugzwang::python {
namespace {

using detail::CaseValues;
using detail::Parameter;
using detail::ProblemAnswer;

py::object cells_object(const Parameter& parameter, std::span<const std::int64_t> cells) {
  if (parameter.has_letters()) return py::str(std::string(cells.begin(), cells.end()));
  py::list numbers;
  for (const std::int64_t number : cells) numbers.append(number);
  if (parameter.form == Parameter::Form::number) return numbers[0];
  return parameter.is_graph() ? py::object(py::tuple(numbers)) : py::object(numbers);
}

py::list values_object(std::span<const Parameter> input, const CaseValues& values) {
  py::list objects;
  for (std::size_t at = 0; at < input.size(); ++at) {
    if (!input[at].has_wide_items()) {
      objects.append(cells_object(input[at], values[at]));
      continue;
    }
    py::list items;
    for (const auto item : detail::items_of(input[at], values[at], values))
      items.append(cells_object(input[at], item));
    objects.append(items);
  }
  return objects;
}

detail::AnswerItem answer_item_in(py::handle item, std::string_view what) {
  if (py::isinstance<py::bool_>(item)) return item.cast<bool>();
  if (py::isinstance<py::str>(item)) return text_of(item);
  if (PyIndex_Check(item.ptr()) == 0)
    refuse_type(item, what, "a bool, an int or a str, or a list of those");
  return signed_number(item, what);
}

ProblemAnswer answer_in(const py::object& answer, std::string_view what) {
  if (!py::isinstance<py::list>(answer) && !py::isinstance<py::tuple>(answer))
    return answer_item_in(answer, what);
  ProblemAnswer list;
  list.is_list = true;
  for (const py::handle item : answer) list.items.push_back(answer_item_in(item, what));
  return list;
}

std::vector<std::string> texts_in(py::handle objects) {
  std::vector<std::string> texts;
  for (const py::handle text : objects) texts.push_back(text_of(text));
  return texts;
}

Picture picture_of_graph(const Graph& graph, std::int64_t first) {
  return graph_picture(graph, Labels(first, graph.size()), {});
}

#ifdef HAVE_FORK
int fork_python() {
  PyOS_BeforeFork();
  const pid_t copy = fork();
  (copy == 0 ? PyOS_AfterFork_Child : PyOS_AfterFork_Parent)();
  return copy;
}
#else
constexpr std::nullptr_t fork_python = nullptr;
#endif

template <class Rules>
class OwnKeyedRules final : public detail::KeyedRulesOf<Rules> {
 public:
  OwnKeyedRules(const py::object& rules, const Names& names, std::span<const Parameter> input)
      : detail::KeyedRulesOf<Rules>(
            std::make_shared<OwnWords<Rules>>(Rules(rules, names), names, rules, std::nullopt)),
        rules_(rules),
        names_(names),
        input_(input) {}

  detail::PositionKey start_of(const CaseValues& values) override {
    return this->key_of(PythonPosition(rules_.attr("start_of")(values_object(input_, values))));
  }

 private:
  using CaseSolution = detail::CaseSolution<Rules>;

  [[nodiscard]] std::optional<ProblemAnswer> answer_for(
      const CaseSolution& solution) const override {
    if (optional_method(rules_, "answer").is_none()) return {};
    return answer_in(ask("answer", solution, py::tuple()), "what answer() returns");
  }

  [[nodiscard]] bool accepts_for(const CaseSolution& solution,
                                 const std::vector<std::string>& tokens) const override {
    py::list words;
    for (const std::string& token : tokens) words.append(as_utf8(token));
    return py::bool_(ask("accepts", solution, py::make_tuple(words)));
  }

  [[nodiscard]] py::object ask(const char* member, const CaseSolution& solution,
                               const py::tuple& more) const {
    const auto fields_of = [&](const detail::ValueOf<Rules>& value) {
      const auto& [outcome, measure] = value;
      return py::make_tuple(names_.outcome(outcome), measure_object(measure));
    };
    py::list moves;
    for (const PythonMove& move : solution.best_moves) moves.append(move.object);
    const auto& [outcome, measure, best] = static_cast<const Solution<Rules>&>(solution);
    // An exception of the budget must pass through the author's code, and arrive as it was.
    std::exception_ptr failure;
    const py::cpp_function value([&](const py::object& position) {
      try {
        return fields_of(solution.value(PythonPosition(position)));
      } catch (...) {
        failure = std::current_exception();
        throw Error("this position has no value");
      }
    });
    py::object reply;
    try {
      reply = rules_.attr("ask")(member, static_cast<int>(this->kind),
                                 fields_of({outcome, measure}), moves, value, *more);
    } catch (const py::error_already_set&) {
      if (!failure) throw;
    }
    if (failure) std::rethrow_exception(failure);
    return reply;
  }

  py::object rules_;
  const Names& names_;
  std::span<const Parameter> input_;
};

class OwnProblem final : public detail::AnyProblem {
 public:
  explicit OwnProblem(const py::object& definition) : definition_(definition) {
    constexpr int times_as_slow = 10;  // as rules in C++, for the same count of work
    for (const py::handle each : definition.attr("parameters")) input.push_back(parameter_of(each));
    detail::find_names(input);
    words = texts_in(definition.attr("words"));
    layout = texts_in(definition.attr("layout"));
    if (const py::object tests = definition.attr("tests"); !tests.is_none()) {
      most_tests = signed_number(tests.attr("most"), "the most tests");
      for (const auto [name, most] : py::dict(tests.attr("total")))
        totals.emplace_back(text_of(name), signed_number(most, "a total of the tests"));
    }
    has_accepts = definition.attr("has_accepts").cast<bool>();
    constraints = text_of(definition.attr("constraints"));
    method = text_of(definition.attr("method"));
    has_formula = !definition.attr("formula").is_none();
    start_takes_values = definition.attr("start_takes_values").cast<bool>();
    work_a_second /= times_as_slow;
    draw_graph = picture_of_graph;
    fork = fork_python;
  }

  [[nodiscard]] bool valid(const CaseValues& values) const override {
    const py::object rule = definition_.attr("valid");
    return rule.is_none() || py::bool_(rule(*values_object(input, values)));
  }

  [[nodiscard]] ProblemAnswer formula(const CaseValues& values) const override {
    return answer_in(definition_.attr("formula")(*values_object(input, values)),
                     "what formula() returns");
  }

  [[nodiscard]] std::vector<std::string> cases() const override {
    return texts_in(definition_.attr("cases")());
  }

  [[nodiscard]] bool start_keeps(const CaseValues& values) const override {
    return py::bool_(definition_.attr("start_keeps")(values_object(input, values)));
  }

  [[nodiscard]] std::unique_ptr<detail::KeyedRules> rules(const CaseValues& values,
                                                          Names& names) const override {
    const py::object game = game_of(values);
    name_players(game, names);
    return with_kind_of(game, [&]<class Rules>(std::type_identity<Rules> /*kind*/) {
      return std::unique_ptr<detail::KeyedRules>(
          std::make_unique<OwnKeyedRules<Rules>>(game, names, input));
    });
  }

 private:
  /// A slip that the package has named needs no traceback.
  [[nodiscard]] py::object game_of(const CaseValues& values) const try {
    return definition_.attr("game_of")(values_object(input, values));
  } catch (const py::error_already_set& error) {
    if (!error.matches(py::module_::import("zugzwang._errors").attr("Error"))) throw;
    throw Error(text_of(error.value()));
  }

  detail::Limit limit_of(py::handle limit) {
    return py::isinstance<py::str>(limit)
               ? detail::Limit(kept(limit))
               : detail::Limit(signed_number(limit, "a limit of the input"));
  }

  detail::Limits limits_of(py::handle each, const char* name) {
    const py::object limits = each.attr(name);
    if (py::isinstance<py::str>(limits) || PyIndex_Check(limits.ptr()) != 0)
      return limit_of(limits);
    const py::tuple ends = items_of(limits, name, 2);
    return {limit_of(ends[0]), limit_of(ends[1])};
  }

  Parameter parameter_of(py::handle each) {
    const auto form = static_cast<Parameter::Form>(each.attr("form").cast<int>());
    const std::string_view name = kept(each.attr("name"));
    const auto flag = [&](const char* option) { return py::bool_(each.attr(option)).cast<bool>(); };
    if (form < Parameter::Form::tree) {
      return {form,
              name,
              limits_of(each, "count"),
              limits_of(each, "values"),
              kept(each.attr("letters")),
              limits_of(each, "width"),
              flag("distinct"),
              flag("ascending")};
    }
    const detail::Limit nodes = limit_of(each.attr("nodes"));
    const std::int64_t first = signed_number(each.attr("first"), "the first node");
    if (form == Parameter::Form::tree) return Tree(name, nodes, first);
    return Edges(name, nodes, limits_of(each, "count"),
                 {first, flag("directed"), flag("connected"), flag("acyclic")});
  }

  std::string_view kept(py::handle text) { return texts_.emplace_back(text_of(text)); }

  py::object definition_;
  std::deque<std::string> texts_;
};

}  // namespace

std::unique_ptr<detail::AnyProblem> own_problem(const py::object& definition) {
  return std::make_unique<OwnProblem>(definition);
}

int run_problem(const py::object& definition, const py::list& argv,
                const std::string& interpreter) {
  std::vector<const char*> words;
  for (const py::handle word : argv) words.push_back(PyBytes_AsString(word.ptr()));
  return detail::run_any_problem(own_problem(definition), words, interpreter);
}

}  // namespace zugzwang::python
