#pragma once

#include <cstdio>
#include <exception>
#include <string_view>

namespace zugzwang {

/// There is nowhere to report a failure to write a report.
inline void to_standard_error(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

/// A line on standard error. `error` is null unless the message is of one that ends the command.
void write_message(std::string_view program, std::string_view message, const std::exception* error);

}  // namespace zugzwang
