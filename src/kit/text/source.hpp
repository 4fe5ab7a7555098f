#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <zugzwang/error.hpp>

#include "kit/text/fault.hpp"

namespace zugzwang {

// The limits on nodes and edges are those of Graph. docs/input.md lists them all.

/// For the forms that are read by lines. Pasted lists and stones have no such limit.
inline constexpr std::size_t max_line_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_nesting = 100;
inline constexpr std::size_t max_board_cells = 100'000'000;
inline constexpr std::size_t max_residues = 1'000'000;

/// A game is past a limit, and its reader has gone past it and can give the next.
class PassedOver : public LimitError {
 public:
  using LimitError::LimitError;
};

/// Counted from 1; columns are characters.
/// Input as checked UTF-8, read in pieces. Readers see only LF line ends and plain spaces: the
/// byte-order mark, CRs, and no-break, wide and zero-width spaces are dealt with here.
class Source {
 public:
  /// Fills some of the room, and returns how much: 0 at the end.
  using Bytes = std::function<std::size_t(char* into, std::size_t room)>;
  /// Makes the bytes of the text from those of the file.
  using Filter = Bytes (*)(Bytes, const std::string& name);

  /// Throws Error if the file cannot be opened. "-" is standard input.
  static Source from_file(const std::string& path, Filter filter = nullptr);
  static Source from_text(std::string text, std::string name);

  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  /// Called when the input has paused, before the wait for more.
  std::function<void()> on_pause;
  /// Called with a remark on how doubtful input was read.
  std::function<void(const std::string&)> on_note;
  /// Called with the size of the text that is held, each time that a long one grows.
  std::function<void(std::size_t)> on_growth;

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The name's ending in lower case, such as ".csv", past any ".gz".
  [[nodiscard]] std::string ending() const;
  /// The size of a regular file, or 0.
  [[nodiscard]] std::uint64_t known_size() const { return known_size_; }

  /// The text that has been read and not yet taken. A zero byte and 7 more readable bytes follow.
  [[nodiscard]] std::string_view buffered() const { return {next_, end_}; }
  /// Adds to `buffered()`, which moves. False at the end of the input.
  bool read_more();

  /// The byte that far ahead, or 0 past the end of the input.
  char peek(std::size_t ahead = 0) {
    while (ahead >= buffered().size()) {
      if (!read_more()) return 0;
    }
    return next_[ahead];
  }
  /// Waits for no more input than it takes to know.
  bool next_is(std::string_view text);
  /// The next `size` bytes, or all that are left.
  std::string_view peek_bytes(std::size_t size);
  /// The rest of the line without its end, cut at `most` bytes. It starts `ahead` buffered bytes
  /// on.
  std::string_view peek_line_start(std::size_t most, std::size_t ahead = 0);
  /// The rest of the line; nothing at the end of the input. Throws LimitError for a long one.
  std::optional<std::string_view> peek_line();
  /// The start of the next line that is not empty, after the present one.
  std::string peek_line_below(std::size_t most);

  /// Calls `look`, which may take text, and then puts that text back.
  template <class Look>
  auto looking_ahead(const Look& look) {
    const auto [start, line, line_start] = std::tuple(offset(), line_, line_start_);
    const std::uint64_t outer = std::exchange(held_from_, std::min(held_from_, start));
    auto seen = look();
    next_ -= offset() - start;
    line_ = line;
    line_start_ = line_start;
    held_from_ = outer;
    return seen;
  }

  /// Up to that many bytes as they are, of an input of which nothing has been read.
  std::string take_raw(std::size_t most);

  /// Takes buffered ASCII that holds no line end.
  void skip_ascii(std::size_t size) { next_ += size; }
  /// Takes any buffered text.
  void skip(std::size_t size);
  /// Takes `size` buffered bytes that end with the last of `lines` line ends.
  void skip_lines(std::size_t size, std::uint64_t lines) {
    next_ += size;
    line_ += lines;
    line_start_ = offset();
  }
  /// Takes the rest of the line, of any length, and its end.
  void skip_line();
  /// Takes spaces, tabs and line ends, and returns the next byte as `peek` does.
  char skip_space() { return *next_ > ' ' ? *next_ : skip_some_space(); }

  /// Whether a comment, which runs to the end of its line, opens here.
  bool at_comment();
  /// Takes space and comments, and returns the next byte.
  char skip_space_and_comments();

  [[nodiscard]] Place place() const { return {line_, offset() - line_start_ + 1}; }
  /// The place of a view into `buffered()`.
  [[nodiscard]] Place place_of(std::string_view part) const;

  /// "name:line:column: message".
  [[nodiscard]] std::string at(Place place, std::string_view message) const;
  template <class Base>
  [[nodiscard]] WithFault<Base> error_at(Place place, std::string_view message) const {
    return {at(place, message), {Fault::in_input, std::string(message), place}};
  }
  [[noreturn]] void fail(Place place, std::string_view message) const;
  void note(Place place, std::string_view message) const;
  template <class Value, class... Values>
  [[noreturn]] void fail(Place place, fmt::format_string<Value, Values...> format, Value&& value,
                         Values&&... values) const {
    fail(place, fmt::format(format, std::forward<Value>(value), std::forward<Values>(values)...));
  }
  /// Throws LimitError if there are more `things` than the limit.
  void require_at_most(Place place, std::uint64_t count, std::uint64_t limit,
                       std::string_view things) const;

  /// Calls `work`, and puts the place before the message of any Error that it throws.
  template <class Work>
  auto blaming(Place place, const Work& work) const try {
    return work();
  } catch (const LimitError& error) {
    throw error_at<LimitError>(place, error.what());
  } catch (const Error& error) {
    throw error_at<Error>(place, error.what());
  }

 private:
  Source(int descriptor, std::string text, std::string name, Filter filter = nullptr);

  [[nodiscard]] std::uint64_t offset() const {
    return dropped_ + static_cast<std::uint64_t>(next_ - buffer_.data());
  }
  char skip_some_space();
  void make_room();
  std::size_t read_raw(char* into, std::size_t room);
  void accept(std::size_t size);

  int descriptor_;
  std::string text_;  // the input, if there is no descriptor
  std::size_t text_read_ = 0;
  std::string name_;
  std::uint64_t known_size_ = 0;
  Bytes bytes_;

  std::vector<char> buffer_;
  char* next_;
  char* end_;
  std::string undecoded_;  // the start of a character that a read cut in two, or a bad byte
  bool after_carriage_return_ = false;
  bool bad_byte_ = false;
  bool ended_ = false;

  std::uint64_t dropped_ = 0;
  std::uint64_t held_from_ = UINT64_MAX;  // where `looking_ahead` will return to
  std::uint64_t line_ = 1;
  std::uint64_t line_start_ = 0;  // moves up by one for each byte that continues a character
};

}  // namespace zugzwang
