#include <cerrno>
#include <cmath>
#include <cstdlib>

#include "kit/text/text.hpp"

namespace zugzwang {

template <>
std::optional<double> to_number(std::string_view text) {
  // strtod takes these too, and from_chars does not.
  if (text.empty() || text[0] == '+' ||
      text.find_first_of("xX \t\n\v\f\r") != std::string_view::npos)
    return {};
  const std::string whole(text);
  char* end = nullptr;
  errno = 0;
  const double number = std::strtod(whole.c_str(), &end);
  const bool is_out_of_range = errno == ERANGE && (number == 0 || std::isinf(number));
  if (is_out_of_range || end != whole.c_str() + whole.size()) return {};
  return number;
}

}  // namespace zugzwang
