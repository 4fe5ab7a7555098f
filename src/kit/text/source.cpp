#include "kit/text/source.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <system_error>
#include <utility>

#include "engine/core/limits.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

constexpr std::size_t read_size = 64 << 10;
constexpr std::size_t padding = 16;
constexpr std::size_t longest_character = 4;

bool is_plain_ascii(std::string_view text) {
  unsigned char odd = 0;
  for (const char c : text) {
    odd |= static_cast<unsigned char>((static_cast<signed char>(c) <= 0 ? 1 : 0) |
                                      (c == '\r' ? 1 : 0));
  }
  return odd == 0;
}

bool is_wide_space(std::uint32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x205F ||
         code == 0x3000;
}

bool is_invisible(std::uint32_t code) { return code == 0xFEFF || code == 0x200B || code == 0x2060; }

bool ready_within(int descriptor, int milliseconds) {
  pollfd wanted{descriptor, POLLIN, 0};
  return poll(&wanted, 1, milliseconds) > 0;
}

[[noreturn]] void refuse_file(const std::string& name) {
  throw Error(
      fmt::format("cannot read {}: {}", printable(name), std::generic_category().message(errno)));
}

}  // namespace

Source Source::from_file(const std::string& path, Filter filter) {
  if (path == "-") return {STDIN_FILENO, {}, "<stdin>", filter};
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) refuse_file(path);
  return {descriptor, {}, path, filter};
}

Source Source::from_text(std::string text, std::string name) {
  return {-1, std::move(text), std::move(name)};
}

Source::Source(int descriptor, std::string text, std::string name, Filter filter)
    : descriptor_(descriptor),
      text_(std::move(text)),
      name_(std::move(name)),
      bytes_(std::bind_front(&Source::read_raw, this)),
      buffer_(padding),
      next_(buffer_.data()),
      end_(next_) {
  struct stat status{};
  if (descriptor >= 0 && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    known_size_ = static_cast<std::uint64_t>(status.st_size);
  }
  if (filter != nullptr) bytes_ = filter(std::move(bytes_), name_);
}

Source::~Source() {
  if (descriptor_ > STDIN_FILENO) close(descriptor_);
}

std::string Source::ending() const {
  std::filesystem::path path = lower_case(name_);
  if (path.extension() == ".gz") path = path.stem();
  return path.extension().string();
}

bool Source::read_more() {
  const std::size_t before = buffered().size();
  while (buffered().size() == before) {
    if (bad_byte_ || (ended_ && !undecoded_.empty())) {
      fail(place_of(buffered().substr(before)),
           fmt::format("the input is not UTF-8 text (byte 0x{:02X}); save it as UTF-8, or unpack "
                       "it if it is compressed by other than gzip",
                       static_cast<unsigned char>(undecoded_[0])));
    }
    if (ended_) return false;
    make_room();
    const std::size_t held = undecoded_.copy(end_, undecoded_.size());
    const std::size_t size = bytes_(end_ + held, read_size);
    ended_ = size == 0;
    accept(held + size);
  }
  return true;
}

void Source::make_room() {
  const std::size_t behind = offset() - std::min(offset(), held_from_);
  const std::size_t kept = behind + buffered().size();
  if (on_growth && kept > read_size) on_growth(kept);
  dropped_ = offset() - behind;
  if (next_ - behind != buffer_.data()) std::memmove(buffer_.data(), next_ - behind, kept + 1);
  const std::size_t wanted = kept + longest_character + read_size + padding;
  if (buffer_.size() < wanted) buffer_.resize(wanted);
  next_ = buffer_.data() + behind;
  end_ = buffer_.data() + kept;
}

std::size_t Source::read_raw(char* into, std::size_t room) {
  if (descriptor_ < 0) {
    const std::size_t size = text_.copy(into, room, text_read_);
    text_read_ += size;
    return size;
  }
  // A fast writer leaves its pipe empty for moments, which are no pause.
  constexpr int pause_milliseconds = 2;
  if (on_pause && known_size_ == 0 && !ready_within(descriptor_, pause_milliseconds)) on_pause();
  while (true) {
    const ssize_t size = read(descriptor_, into, room);
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno != EINTR && errno != EAGAIN) refuse_file(name_);
    ready_within(descriptor_, -1);
  }
}

// The text ends before a bad byte, so the games before it are read before the error comes.
void Source::accept(std::size_t size) {
  const std::string_view raw(end_, size);
  undecoded_.clear();
  if (!after_carriage_return_ && is_plain_ascii(raw)) {
    end_ += size;
    *end_ = 0;
    return;
  }
  const char* at = raw.data();
  const char* const valid_end = utf8::find_invalid(at, at + std::min(size, raw.find('\0')));
  undecoded_.assign(valid_end, at + size);
  bad_byte_ = undecoded_.size() >= longest_character || undecoded_.starts_with('\0');
  while (at != valid_end) {
    const std::uint32_t code = utf8::unchecked::next(at);
    const bool second_half = std::exchange(after_carriage_return_, code == '\r') && code == '\n';
    if (second_half || is_invisible(code)) continue;
    end_ = utf8::unchecked::append(code == '\r' ? '\n' : is_wide_space(code) ? ' ' : code, end_);
  }
  *end_ = 0;
}

std::string Source::take_raw(std::size_t most) {
  std::string bytes;
  for (std::size_t size = 1; size > 0 && bytes.size() < most;) {
    const std::size_t held = bytes.size();
    bytes.resize(std::min(held + read_size, most));
    size = read_raw(&bytes[held], bytes.size() - held);
    bytes.resize(held + size);
  }
  return bytes;
}

bool Source::next_is(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (peek(at) != text[at]) return false;
  }
  return true;
}

std::string_view Source::peek_bytes(std::size_t size) {
  peek(size - 1);
  return buffered().substr(0, size);
}

std::string_view Source::peek_line_start(std::size_t most, std::size_t ahead) {
  for (std::size_t searched = 0;;) {
    const std::string_view text = buffered().substr(ahead, most);
    const std::size_t end = text.find('\n', searched);
    if (end != std::string_view::npos) return text.substr(0, end);
    searched = text.size();
    if (searched == most || !read_more()) return buffered().substr(ahead, searched);
  }
}

std::optional<std::string_view> Source::peek_line() {
  if (peek() == 0) return {};
  const std::string_view line = peek_line_start(max_line_bytes + 1);
  if (line.size() <= max_line_bytes) return line;
  throw error_at<LimitError>(place(),
                             fmt::format("this line needs more than the limit of {} MiB; check "
                                         "the file's line ends, or use a form with shorter lines",
                                         max_line_bytes >> 20));
}

std::string Source::peek_line_below(std::size_t most) {
  return looking_ahead([&] {
    skip_line();
    skip_space();
    return std::string(peek_line_start(most));
  });
}

void Source::skip(std::size_t size) {
  for (const char* const stop = next_ + size; next_ != stop;) {
    if (*next_ == '\n') {
      skip_lines(1, 1);
    } else if (continues_character(*next_++)) {
      ++line_start_;
    }
  }
}

void Source::skip_line() {
  while (peek() != 0) {
    const std::size_t end = buffered().find('\n');
    if (end != std::string_view::npos) {
      skip_lines(end + 1, 1);
      return;
    }
    skip(buffered().size());
  }
}

char Source::skip_some_space() {
  while (is_blank(peek()) || peek() == '\n') skip(1);
  return peek();
}

bool Source::at_comment() {
  return next_is("//") || peek() == '%' ||
         ((peek() == '#' || peek() == '`') && opens_comment(peek_line_start(longest_fence + 1)));
}

char Source::skip_space_and_comments() {
  while (skip_space() != 0 && at_comment()) skip_line();
  return peek();
}

Place Source::place_of(std::string_view part) const {
  Place found = place();
  for (const char c : buffered().substr(0, static_cast<std::size_t>(part.data() - next_))) {
    if (c == '\n') {
      found = {found.line + 1, 1};
    } else if (!continues_character(c)) {
      ++found.column;
    }
  }
  return found;
}

std::string Source::at(Place place, std::string_view message) const {
  return fmt::format("{}:{}:{}: {}", printable(name_), place.line, place.column, message);
}

void Source::fail(Place place, std::string_view message) const {
  throw error_at<Error>(place, message);
}

void Source::note(Place place, std::string_view message) const {
  if (on_note) on_note(at(place, message));
}

void Source::require_at_most(Place place, std::uint64_t count, std::uint64_t limit,
                             std::string_view things) const {
  if (count <= limit) return;
  blaming(place, [&] { zugzwang::require_at_most(count, limit, things); });
}

}  // namespace zugzwang
