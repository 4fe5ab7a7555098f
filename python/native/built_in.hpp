#pragma once

#include <zugzwang/games/cops.hpp>

#include "any_game.hpp"
#include "named_graph.hpp"

// The built-in games, from the arguments of their Python classes. `kind` is the class of positions.

namespace zugzwang::python {

/// The options are the hole, mouse, cat, first, directed and cat_enters_hole.
GamePointer cat_mouse_game(const py::object& kind, const NamedGraph& graph,
                           const py::tuple& options);
GamePointer cat_mouse_grid_game(const py::object& kind, py::handle rows, py::handle cat_jump,
                                py::handle mouse_jump);
GamePointer stones_game(const py::object& kind, const py::dict& counts, py::handle modulus,
                        py::handle values);
GamePointer token_game(const py::object& kind, const NamedGraph& graph, py::handle start);
GamePointer cops_game(const py::object& kind, const NamedGraph& graph, py::handle cops,
                      py::handle placement, const py::tuple& variant);

/// From lazy, active, zombies, surround, directed and robber_speed.
CopsVariant::Options variant_of(const py::tuple& variant);

}  // namespace zugzwang::python
