#pragma once

#include <functional>
#include <string_view>

#include "formats/source.hpp"
#include "notation/solved_match.hpp"

namespace zugzwang {

/// A game between a person, whose lines come from `typed`, and perfect play. It returns when the
/// game is over, the person quits, or the lines end.
void play_match(const SolvedMatch& game, Player person, Source& typed,
                const std::function<void(std::string_view)>& say);

}  // namespace zugzwang
