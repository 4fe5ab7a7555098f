#pragma once

#include <exception>
#include <string_view>

namespace zugzwang {

/// A line on standard error. `error` is null unless the message is of one that ends the command.
void write_message(std::string_view program, std::string_view message, const std::exception* error);

}  // namespace zugzwang
