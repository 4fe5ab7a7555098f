#pragma once

// The whole library. Each of these headers also stands alone. Names in `zugzwang::detail` are not
// part of the interface.

#include <zugzwang/board.hpp>
#include <zugzwang/error.hpp>
#include <zugzwang/game.hpp>
#include <zugzwang/games/cat_mouse.hpp>
#include <zugzwang/games/cat_mouse_grid.hpp>
#include <zugzwang/games/cops.hpp>
#include <zugzwang/games/stones.hpp>
#include <zugzwang/games/token.hpp>
#include <zugzwang/graph.hpp>
#include <zugzwang/numbering.hpp>
#include <zugzwang/prove.hpp>
#include <zugzwang/search.hpp>
#include <zugzwang/settings.hpp>
#include <zugzwang/solve.hpp>
#include <zugzwang/table.hpp>
#include <zugzwang/table_file.hpp>
#include <zugzwang/time_limit.hpp>
#include <zugzwang/value.hpp>
#include <zugzwang/verify.hpp>
