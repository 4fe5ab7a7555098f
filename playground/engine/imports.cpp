#include <cstdlib>
#include <memory>

#include "../system/host.hpp"

/// In imports.js. The caller frees the reply.
extern "C" char* zugzwang_ask_host(const char* name, const char* request, const char* bytes,
                                   std::size_t size);

namespace zugzwang {

std::string call_host(const char* name, const std::string& request, std::string_view bytes) {
  const std::unique_ptr<char, void (*)(void*)> reply(
      zugzwang_ask_host(name, request.c_str(), bytes.data(), bytes.size()), std::free);
  return reply.get();
}

bool report_error_of_rules(const std::exception& /*error*/) { return false; }

}  // namespace zugzwang
