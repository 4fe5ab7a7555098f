#pragma once

#include <string>

#include "explain/picture/picture.hpp"

namespace zugzwang {

/// One self-contained HTML page on which the game can be followed and played. It holds every
/// reachable position with its value and moves, and no rules. Throws LimitError for too many.
std::string html_page(const SolvedMatch& game, const Picture& picture);

}  // namespace zugzwang
