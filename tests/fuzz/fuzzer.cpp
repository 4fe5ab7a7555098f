#include <cstdint>

#include "read_anything.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  zugzwang::read_anything(ZUGZWANG_PARSER, {reinterpret_cast<const char*>(data), size});
  return 0;
}
