#pragma once

#include <sys/types.h>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/system/cleanup.hpp"
#include "engine/system/descriptor.hpp"

namespace zugzwang {

/// Another program, run under limits. When this ends, or this whole process does in any way, the
/// program and everything that it started are killed.
class Process {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  struct Launch {
    std::vector<std::string> arguments;
    /// The bytes that it and its children may really use; 0 for no limit.
    std::uint64_t memory = 0;
    /// If set, the talk goes through descriptors 3 and 4, and standard output joins the log.
    /// Otherwise the reply is its standard output.
    bool side_channel = false;
    /// Its standard input, which is a real file, as on a judge.
    std::string input{};
    /// Where it runs, if not in the user's folder. This is made or emptied first.
    std::string folder{};
  };

  enum class Event : std::uint8_t { line, exited, timed_out, flooded, out_of_memory };

  /// The most that one exchange may print, apart from its answer.
  static constexpr std::size_t max_output = std::size_t{64} << 20;

  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Sends the text on the side channel and waits for a line, or else waits for the program's end.
  /// The text may hold several cases; a call without any then gives the next line.
  /// `answer_bytes` is the length of the right reply.
  Event exchange(std::string_view input, Deadline deadline, std::size_t answer_bytes = 0);

  /// Of the last exchange: the end of what it received, with ample room for the right reply, and
  /// the start and end of what it logged since any text was sent.
  [[nodiscard]] const std::string& reply() const { return reply_; }
  [[nodiscard]] const std::string& log() const { return log_; }
  /// After `exited`: the exit code, or the signal's number negated. 127 if it could not start.
  [[nodiscard]] int status() const { return status_; }

 private:
  [[nodiscard]] bool is_past_its_memory();
  void send_some();
  bool takes_a_line();
  static std::size_t receive(Descriptor& from, std::string& into);

  bool side_channel_;
  std::uint64_t memory_;
  Deadline next_weighing_;
  pid_t keeper_id_ = 0;
  Descriptor input_;
  Descriptor replies_;
  Descriptor logs_;
  Descriptor keeper_;  // closing it ends the program; the status comes back through it
  std::optional<Cleanup> cleanup_;
  std::string unsent_;
  std::size_t sent_ = 0;
  /// What came after the last line that was given.
  std::string unread_;
  std::string reply_;
  std::string log_;
  int status_ = 0;
};

/// A new folder that is removed, with all in it, when this or the whole process ends in any way.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::optional<Cleanup> cleanup_;
};

/// Whether the descendants of a process really use more memory than that. What they have only
/// reserved, as runtimes and threads do by the gigabyte, does not count.
bool descendants_use_more_than(std::uint64_t bytes, pid_t ancestor);

}  // namespace zugzwang
