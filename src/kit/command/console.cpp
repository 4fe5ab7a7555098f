#include "kit/command/console.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <utility>
#include <vector>

#include <zugzwang/detail/common/memory.hpp>
#include <zugzwang/detail/common/solver_run.hpp>

#include "engine/system/descriptor.hpp"
#include "kit/command/message.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// "12.3M".
std::string in_short(double count) {
  return count < 1e4   ? fmt::format("{:.0f}", count)
         : count < 1e6 ? fmt::format("{:.0f}k", count / 1e3)
                       : fmt::format("{:.1f}M", count / 1e6);
}

}  // namespace

std::string status_text(const SolverStatus& status) {
  using Phase = SolverStatus::Phase;
  constexpr std::array phases{"exploring", "solving", "cycles", "saving", "verifying", "searching"};
  const std::string done = status.phase == Phase::exploring || status.phase == Phase::searching
                               ? ""
                               : in_short(static_cast<double>(status.done)) + " of ";
  // What is proved says more than the rate and the memory, and a terminal has no room for all.
  std::vector<std::string> rest;
  if (status.first_moves > 0) rest.push_back(detail::first_moves_text(status));
  if (!status.proved.empty()) rest.push_back(status.proved);
  if (rest.empty())
    rest = {in_short(status.rate) + "/s", detail::format_bytes(static_cast<double>(status.bytes))};
  return fmt::format(": {}, {}{} positions, {}", phases.at(static_cast<std::size_t>(status.phase)),
                     done, in_short(static_cast<double>(status.positions)), fmt::join(rest, ", "));
}

// A line that wraps could not be written over.
std::string progress_line(std::chrono::steady_clock::duration time, std::string_view details) {
  winsize terminal{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal);
  return fmt::format("working for {} s{}", time / std::chrono::seconds(1), details)
      .substr(0, terminal.ws_col > 0 ? terminal.ws_col - 1 : std::string::npos);
}

Console::Console(std::string name) : name_(std::move(name)) {
  if (isatty(STDERR_FILENO) == 0) return;
  try {
    ticker_ = std::thread([this] { tick(); });
  } catch (const std::system_error&) {
    lacks_ticker_ = true;
  }
}

Console::~Console() { stop_progress(); }

void Console::print(std::string_view text) {
  constexpr std::size_t enough = 1 << 16;
  const std::scoped_lock lock(mutex_);
  if (escapes_output_) {
    buffer_ += printable_lines(text);
  } else {
    buffer_ += text;
  }
  if (buffer_.size() >= enough) write_buffer();
}

void Console::flush() {
  const std::scoped_lock lock(mutex_);
  write_buffer();
}

void Console::write_buffer() {
  if (buffer_.empty()) return;
  erase_progress();
  write_all(STDOUT_FILENO, std::exchange(buffer_, {}), "standard output");
}

void Console::tell(std::string_view message, const std::exception* error) {
  const std::scoped_lock lock(mutex_);
  erase_progress();
  write_message(name_, message, error);
}

void Console::progress(const SolverStatus& status) {
  {
    const std::scoped_lock lock(mutex_);
    status_ = status;
    status_time_ = std::chrono::steady_clock::now();
  }
  if (lacks_ticker_) show_progress_if_due();
}

std::optional<std::uint64_t> Console::positions_found() {
  const std::scoped_lock lock(mutex_);
  return is_status_fresh() ? std::optional(status_->positions) : std::nullopt;
}

// Reports come five times a second, so an older one is of work that is over.
bool Console::is_status_fresh() const {
  return status_ && std::chrono::steady_clock::now() - status_time_ < std::chrono::seconds(2);
}

void Console::stop_progress() {
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    erase_progress();
  }
  stopping_.notify_all();
  if (ticker_.joinable()) ticker_.join();
}

void Console::tick() {
  std::unique_lock lock(mutex_);
  while (!stopping_.wait_until(lock, next_showing_, [this] { return stopped_; })) show_progress();
}

void Console::show_progress_if_due() {
  const std::scoped_lock lock(mutex_);
  if (!stopped_ && std::chrono::steady_clock::now() >= next_showing_) show_progress();
}

void Console::show_progress() {
  using namespace std::chrono_literals;
  const auto now = std::chrono::steady_clock::now();
  const char* const unit = unit_;
  const std::string details = is_status_fresh() ? status_text(*status_)
                              : unit == nullptr ? ""
                                                : fmt::format(": {} {}", count_.load(), unit);
  to_standard_error(fmt::format("\r{}\x1b[K", progress_line(now - start_, details)));
  showing_ = true;
  next_showing_ = now + 250ms;
}

void Console::erase_progress() {
  if (std::exchange(showing_, false)) to_standard_error("\r\x1b[K");
}

}  // namespace zugzwang
