#pragma once

#include "kit/explain/page/page.hpp"

namespace zugzwang {

/// Whether the game has few enough positions and moves for a page to hold them all.
bool fits_on_a_page(const Page& page, const Settings& settings);

/// The JSON that game.js describes: of the whole game, or of its line.
void write_page_data(const Page& page, bool whole, const Settings& settings, const Writer& write);

}  // namespace zugzwang
