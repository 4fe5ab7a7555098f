#pragma once

#include "named_graph.hpp"

// The questions that look for a team. `variant` is as `variant_of` takes it, and `limits` as
// `settings_of` does.

namespace zugzwang::python {

std::uint32_t cop_number(py::handle graph, const py::tuple& variant, const py::tuple& limits);

/// The capture time and the placement.
py::tuple fewest_cops(const NamedGraph& graph, const py::tuple& variant, const py::tuple& limits);

/// Takes up to `most` graphs, solves them on all cores, and adds their numbers to the list. Before
/// an error, it adds those of the graphs before the one at fault.
void add_cop_numbers(const py::list& numbers, const py::iterator& graphs, std::size_t most,
                     const py::tuple& variant, const py::tuple& limits);

}  // namespace zugzwang::python
