#pragma once

#include <functional>
#include <optional>

#include <zugzwang/settings.hpp>

#include "objects.hpp"

// How a solver runs inside the interpreter.

namespace zugzwang::python {

/// From the keywords `max_memory` and `threads`, each of which may be None.
Settings settings_of(const py::tuple& limits);

enum class Pace : std::uint8_t {
  /// It ends within a millisecond or so, and a thread would cost more than it does.
  quick,
  /// It may take long. It runs without the GIL, and stops when a signal's handler raises.
  slow,
  /// It calls Python, and so stays on this thread.
  in_python
};

void run_solver(Pace pace, Settings settings, const std::function<void(const Settings&)>& work);

template <class Work>
auto solver_result(Pace pace, const Settings& settings, const Work& work) {
  std::optional<decltype(work(settings))> result;
  run_solver(pace, settings, [&](const Settings& given) { result.emplace(work(given)); });
  return std::move(result).value();
}

}  // namespace zugzwang::python
