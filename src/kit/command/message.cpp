#include "kit/command/message.hpp"

#include <fmt/format.h>

#include "kit/text/text.hpp"

namespace zugzwang {

void write_message(std::string_view program, std::string_view message,
                   const std::exception* /*error*/) {
  to_standard_error(fmt::format("{}: {}\n", printable(program), printable_lines(message)));
}

}  // namespace zugzwang
