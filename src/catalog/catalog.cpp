#include "catalog/catalog.hpp"

#include <array>

#include "catalog/entries.hpp"

namespace zugzwang {

std::span<const Entry> catalog() {
  static const std::array entries{cat_mouse_entry(), stones_entry(), cat_mouse_grid_entry(),
                                  token_entry(), cops_entry()};
  return entries;
}

}  // namespace zugzwang
