#include "kit/command/message.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "kit/text/text.hpp"

namespace zugzwang {

// There is nowhere to report a failure to write a report.
void write_message(std::string_view program, std::string_view message,
                   const std::exception* /*error*/) {
  const std::string line = fmt::format("{}: {}\n", printable(program), printable_lines(message));
  static_cast<void>(std::fwrite(line.data(), 1, line.size(), stderr));
}

}  // namespace zugzwang
