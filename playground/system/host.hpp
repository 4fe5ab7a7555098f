#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "kit/text/json.hpp"

namespace zugzwang {

/// Calls that function of the JavaScript which runs the engine; site/command.js lists them.
/// Throws Error if the reply has an "error".
Json ask_host(const char* name, const Json& request, std::string_view bytes = {});

// engine/ and python/ each define these two.

/// The same, in the text of JSON.
std::string call_host(const char* name, const std::string& request, std::string_view bytes);

/// Gives the host an error that the reader's rules have raised. False for any other.
bool report_error_of_rules(const std::exception& error);

}  // namespace zugzwang
