#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include <zugzwang/settings.hpp>

namespace zugzwang {

/// The details of a line of progress.
std::string status_text(const SolverStatus& status);
/// No wider than the terminal.
std::string progress_line(std::chrono::steady_clock::duration time, std::string_view details);

/// The standard streams: answers on one; notes, and on a terminal progress, on the other.
/// Any thread may use it.
class Console {
 public:
  /// `name` opens each message.
  explicit Console(std::string name);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  /// Both throw Error if standard output cannot be written.
  void print(std::string_view text);
  void flush();

  /// From now on `print` shows control characters as escapes, as it must for a user's own words.
  void escape_output() { escapes_output_ = true; }

  /// A line on standard error, after the program's name. `error` is one that ends the command.
  void tell(std::string_view message, const std::exception* error = nullptr);

  /// Says how far the work has come; `unit` must be a literal.
  void progress(std::uint64_t count, const char* unit) {
    count_.store(count, std::memory_order_relaxed);
    unit_.store(unit, std::memory_order_relaxed);
    if (lacks_ticker_) show_progress_if_due();
  }

  /// The general solver's own report, which is shown in place of that.
  void progress(const SolverStatus& status);
  /// The positions that the last such report had found.
  [[nodiscard]] std::optional<std::uint64_t> positions_found();

  /// No progress shows from now on, as while a person types.
  void stop_progress();

 private:
  [[nodiscard]] bool is_status_fresh() const;
  void write_buffer();
  void tick();
  void show_progress_if_due();
  void show_progress();
  void erase_progress();

  std::string name_;
  bool escapes_output_ = false;
  std::string buffer_;
  std::atomic<std::uint64_t> count_ = 0;
  std::atomic<const char*> unit_ = nullptr;

  std::mutex mutex_;
  std::condition_variable stopping_;
  std::optional<SolverStatus> status_;
  std::chrono::steady_clock::time_point status_time_;
  bool stopped_ = false;
  bool showing_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point next_showing_ = start_ + std::chrono::seconds(1);
  std::thread ticker_;
  /// With no thread to spare, as in a browser, progress shows when the work reports it.
  bool lacks_ticker_ = false;
};

}  // namespace zugzwang
