#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "kit/formats/digits.hpp"
#include "kit/text/source.hpp"

// Text as people paste it from a problem page or from code.

namespace zugzwang {

/// Finds the values in a paste, past `Example 1:`, `Input:` and `name =`, and past the output and
/// explanation of each example. It also steps into JSON objects.
class Paste {
 public:
  /// `key` is the name of the game's main value, such as "graph". In a JSON object, only it and
  /// the keys that end in `other_keys` are values; the rest are skipped.
  Paste(Source& source, std::string_view key, std::string_view other_keys = {})
      : source_(source), key_(key), other_keys_(other_keys) {}

  /// Whether a line opens with a label or a `name =`.
  static bool opens_with_label(std::string_view line);

  /// Moves to the next value, and returns its name in lower case, which may be empty. Returns
  /// nothing at the end of the input. The caller takes the value. An object is a value itself if
  /// `is_value` says so.
  std::optional<std::string> next_value(const std::function<bool()>& is_value = {});

  [[nodiscard]] bool is_in_object() const { return object_.has_value(); }

 private:
  std::optional<std::string> next_in_object();
  [[nodiscard]] bool is_key(std::string_view name) const;
  bool opens_object();
  void skip_prose();

  Source& source_;
  std::string_view key_;
  std::string_view other_keys_;
  std::optional<Place> object_;
  bool object_had_key_ = false;
};

/// Throws Error that names what was `expected` and what stands there instead.
[[noreturn]] void refuse_next(Source& source, std::string_view expected);

/// Takes any JSON or Python value, up to the comma or bracket after it.
void skip_value(Source& source);

/// Takes a string in single, double or curly quotes, with the escapes of JSON and Python.
std::string read_quoted(Source& source);

std::int64_t read_any_integer(Source& source);

/// Takes a whole number, which must fit in 64 bits.
inline std::int64_t read_integer(Source& source) {
  const char* const text = source.buffered().data();
  const auto [value, length] = leading_digits(text);
  const char after = text[length];
  if (length == 0 || (after != ',' && after != ']' && after != ' ' && after != '\n')) {
    return read_any_integer(source);
  }
  source.skip_ascii(length);
  return value;
}

/// After an item: takes a comma if there is one, and returns the next byte.
char skip_separator(Source& source);
[[noreturn]] void refuse_open_list(Source& source, Place opened, char closer);

/// Takes the bracket that comes next, up to `closer`, and calls `read_item` at each item. Commas
/// are optional.
template <class ReadItem>
// NOLINTNEXTLINE(misc-no-recursion): a caller that nests limits its depth
void read_items(Source& source, char closer, const ReadItem& read_item) {
  const Place opened = source.place();
  source.skip_ascii(1);
  for (char next = source.skip_space(); next != closer;) {
    if (next == '#' && source.at_comment()) {
      next = source.skip_space_and_comments();
      continue;
    }
    if (next == 0 || next == ']' || next == '}') refuse_open_list(source, opened, closer);
    read_item();
    next = *source.buffered().data();
    if (next == ',') {
      source.skip_ascii(1);
      next = source.skip_space();
    } else if (next != closer) {
      next = skip_separator(source);
    }
  }
  source.skip_ascii(1);
}

/// Takes a list in `[]` or `{}`.
template <class ReadItem>
void read_list(Source& source, std::string_view example, const ReadItem& read_item) {
  const char opener = source.skip_space();
  if (opener != '[' && opener != '{') refuse_next(source, example);
  read_items(source, opener == '[' ? ']' : '}', read_item);
}

}  // namespace zugzwang
