#include "host.hpp"

#include <unistd.h>

#include <nlohmann/json.hpp>

#include <zugzwang/error.hpp>

#include "kit/command/message.hpp"
#include "kit/text/fault.hpp"
#include "kit/text/text.hpp"

/// The site shows the line of progress that a terminal would.
extern "C" int isatty(int fd) { return fd == STDERR_FILENO ? 1 : 0; }

namespace zugzwang {
namespace {

/// As site/command.js describes.
Json json_of(const Fault& fault) {
  Json json{{"message", printable_lines(fault.cause)}};
  if (fault.kind == Fault::in_input) {
    json.update({{"file", "input"}, {"line", fault.place.line}, {"column", fault.place.column}});
  } else {
    json["kind"] = fault.kind == Fault::no_method ? "no method" : "other language";
    json["ending"] = fault.ending;
  }
  return json;
}

}  // namespace

Json ask_host(const char* name, const Json& request, std::string_view bytes) {
  Json reply = Json::parse(call_host(name, to_line(request), bytes));
  if (reply.contains("error")) throw Error(reply["error"].get<std::string>());
  return reply;
}

void write_message(std::string_view /*program*/, std::string_view message,
                   const std::exception* error) {
  constexpr std::string_view opening = "note: ";
  if (error == nullptr) {
    ask_host("note",
             printable_lines(message.substr(message.starts_with(opening) ? opening.size() : 0)));
  } else if (const auto* const fault = dynamic_cast<const Fault*>(error)) {
    ask_host("fault", json_of(*fault));
  } else if (!report_error_of_rules(*error)) {
    ask_host("fault", {{"message", printable_lines(message)}});
  }
}

}  // namespace zugzwang
