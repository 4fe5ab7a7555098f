#pragma once

#include <span>

#include "catalog/arguments.hpp"

namespace zugzwang {

/// Sorts the words of a command line into the known options and the rest. Unknown options stay
/// among the operands, and `literal` counts the last operands, which came after `--`.
/// Throws Error if an option lacks its value or is given twice.
Arguments sort_words(std::span<const char* const> words, std::span<const Option> known,
                     std::size_t& literal);

}  // namespace zugzwang
