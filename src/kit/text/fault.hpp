#pragma once

#include <cstdint>
#include <string>
#include <utility>

namespace zugzwang {

struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// What a program can act on in an error, without reading its words.
struct Fault {
  enum Kind : std::uint8_t { in_input, no_method, other_language };

  Kind kind;
  /// The message without its place, and without advice that is for a command line.
  std::string cause;
  /// Only of a fault in an input.
  Place place{};
  /// That of a file in the other language, if `stress` knows the language.
  std::string ending{};
};

/// An Error or a LimitError that is also a Fault.
template <class Base>
struct WithFault : Base, Fault {  // NOLINT(misc-multiple-inheritance): Fault is only data
  WithFault(const std::string& message, Fault fault) : Base(message), Fault(std::move(fault)) {}
};

}  // namespace zugzwang
