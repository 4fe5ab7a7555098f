// What differs where the Python module runs in Pyodide. sandbox/rules.js supplies its host.

#include <chrono>

#include "../../python/native/any_game.hpp"
#include "../system/host.hpp"
#include "kit/problem/problem_copies.hpp"
#include "kit/verbs/verbs.hpp"

namespace {

namespace py = pybind11;

py::object of_runner(const char* name) { return py::module_::import("zugzwang_rules").attr(name); }

}  // namespace

/// A hunt that is played back needs the clock of its journal, and not Pyodide's.
std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept {
  const py::error_scope pending;
  static PyObject* const host = PyImport_ImportModule("zugzwang_host");
  const auto reading = py::reinterpret_steal<py::object>(PyObject_CallMethod(host, "now", nullptr));
  const chrono::duration<double, milli> time(PyFloat_AsDouble(reading.ptr()));
  return time_point(duration_cast<duration>(time));
}

namespace zugzwang {

std::string call_host(const char* name, const std::string& request, std::string_view bytes) {
  return py::str(py::module_::import("zugzwang_host")
                     .attr("ask")(name, request, py::bytes(bytes.data(), bytes.size())));
}

bool report_error_of_rules(const std::exception& error) {
  const auto* const raised = dynamic_cast<const py::error_already_set*>(&error);
  if (raised != nullptr) of_runner("report")(raised->value());
  return raised != nullptr;
}

// There is no fork, so the reader's file is run again for each.
FindingsOfCopies find_in_copies(const detail::AnyProblem& /*problem*/, const Finder& find) {
  FindingsOfCopies found{};
  for (std::size_t number = 0; number < found.size(); ++number)
    find(*python::own_problem(of_runner("fresh_definition")()), number, found[number]);
  return found;
}

// The site has no terminal, so it never asks for this one.
Verb play_verb() {
  return {.name = "play", .usage = "", .summary = "", .options = {}, .takes = nullptr, .run = {}};
}

}  // namespace zugzwang
