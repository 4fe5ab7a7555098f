#include "kit/stress/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <span>

#include "engine/system/whole_file.hpp"
#include "kit/stress/keeper.hpp"

namespace zugzwang {
namespace {

struct Ends {
  Descriptor reading;
  Descriptor writing;
};

Ends new_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_with_errno("make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor file_holding(std::string_view text) {
  Descriptor file(memfd_create("input", MFD_CLOEXEC));
  if (file.number() < 0) fail_with_errno("make a file for the input");
  write_at(file.number(), 0, std::as_bytes(std::span(text)), "the input");
  return file;
}

/// A new folder for each run would take longer than a small program does.
void make_empty_folder(const std::filesystem::path& folder) {
  make_folder(folder);
  std::error_code error;
  for (const auto& left : std::filesystem::directory_iterator(folder, error))
    std::filesystem::remove_all(left, error);
}

Descriptor without_waiting(Descriptor descriptor) {
  fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

pid_t checked_fork() {
  const pid_t child = fork();
  if (child < 0) fail_with_errno("start a process");
  return child;
}

/// A program that stops reading must not end this one.
ssize_t write_without_signal(int descriptor, std::string_view text) {
  const auto handler = std::signal(SIGPIPE, SIG_IGN);
  const ssize_t written = write(descriptor, text.data(), text.size());
  std::signal(SIGPIPE, handler);
  return written;
}

void keep_start_and_end(std::string& log) {
  constexpr std::size_t kept = 32 << 10;
  constexpr std::string_view gap = "\n[...]\n";
  if (log.size() > 2 * kept + gap.size()) log.replace(kept, log.size() - 2 * kept, gap);
}

/// A program fills at most some tens of megabytes in that time.
constexpr std::chrono::milliseconds between_weighings{10};

}  // namespace

Process::Process(const Launch& launch)
    : side_channel_(launch.side_channel),
      memory_(launch.memory),
      next_weighing_(Deadline::clock::now() + between_weighings) {
  if (!launch.folder.empty()) make_empty_folder(launch.folder);
  Ends cases = side_channel_ ? new_pipe() : Ends();
  Ends replies = new_pipe();
  // At its exit, Node drops the output that a pipe has no room for.
  fcntl(replies.reading.number(), F_SETPIPE_SZ, 1 << 20);
  Ends logs = new_pipe();
  const Descriptor input = file_holding(launch.input);
  std::array<int, 2> lifeline{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, lifeline.data()) != 0) {
    fail_with_errno("make a pipe");
  }
  keeper_ = Descriptor(lifeline[0]);
  const Descriptor keepers_end(lifeline[1]);

  std::vector<std::string> words = launch.arguments;
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t at = 0; at < words.size(); ++at) arguments[at] = words[at].data();
  const int in = input.number();
  const int out = replies.writing.number();
  const int log = logs.writing.number();
  const KeeperOrders orders{arguments.data(),
                            launch.folder.c_str(),
                            side_channel_ ? std::array{in, log, log, cases.reading.number(), out}
                                          : std::array{in, out, log, -1, -1},
                            keepers_end.number(),
                            memory_ > 0,
                            side_channel_};
  keeper_id_ = checked_fork();
  if (keeper_id_ == 0) keep_program(orders);
  cleanup_.emplace(keeper_.number(), keeper_id_);
  if (side_channel_) input_ = without_waiting(std::move(cases.writing));
  replies_ = without_waiting(std::move(replies.reading));
  logs_ = without_waiting(std::move(logs.reading));
}

Process::~Process() {
  keeper_.release();
  if (cleanup_) cleanup_->undo();
}

Process::Event Process::exchange(std::string_view input, Deadline deadline,
                                 std::size_t answer_bytes) {
  // A right answer may be padded. All of a flood would pass this process's own limit on memory.
  const std::size_t padded = 32 * answer_bytes;
  const std::size_t kept = padded + (4 << 20);
  reply_.clear();
  if (!input.empty()) log_.clear();
  unsent_ += input;
  if (takes_a_line()) return Event::line;
  for (std::size_t printed = 0; printed <= max_output + padded;) {
    send_some();
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now());
    std::array<pollfd, 4> events{{{replies_.number(), POLLIN, 0},
                                  {logs_.number(), POLLIN, 0},
                                  {keeper_.number(), POLLIN, 0},
                                  {unsent_.empty() ? -1 : input_.number(), POLLOUT, 0}}};
    poll(events.data(), events.size(),
         static_cast<int>(std::clamp(left, {}, between_weighings).count()));
    const bool ended = events[2].revents != 0;
    std::size_t received = 0;
    if (events[0].revents != 0 || ended) received += receive(replies_, unread_);
    if (events[1].revents != 0 || ended) received += receive(logs_, log_);
    keep_start_and_end(log_);
    const bool has_line = takes_a_line();
    if (reply_.size() > kept + kept / 2) reply_.erase(0, reply_.size() - kept);
    printed += received;
    if (is_past_its_memory()) return Event::out_of_memory;
    if (has_line) return Event::line;
    if (ended && received == 0) {
      int status = 0;
      const bool told = read(keeper_.number(), &status, sizeof status) == sizeof status;
      if (status < 0) {  // the keeper could not fork, which is no crash of the program
        errno = -status;
        fail_with_errno("start a process");
      }
      status_ = !told ? -SIGKILL : WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
      return Event::exited;
    }
    if (!ended && left.count() <= 0) return Event::timed_out;
  }
  return Event::flooded;
}

bool Process::is_past_its_memory() {
  if (memory_ == 0 || Deadline::clock::now() < next_weighing_) return false;
  const bool is_past = descendants_use_more_than(memory_, keeper_id_);
  next_weighing_ = Deadline::clock::now() + between_weighings;
  return is_past;
}

void Process::send_some() {
  if (unsent_.empty()) return;
  const ssize_t written =
      write_without_signal(input_.number(), std::string_view(unsent_).substr(sent_));
  if (written >= 0) sent_ += static_cast<std::size_t>(written);
  if (sent_ < unsent_.size() && (written >= 0 || errno == EAGAIN || errno == EINTR)) return;
  unsent_.clear();
  sent_ = 0;
}

bool Process::takes_a_line() {
  const std::size_t end = side_channel_ ? unread_.find('\n') : std::string::npos;
  const std::size_t size = end == std::string::npos ? unread_.size() : end + 1;
  reply_.append(unread_, 0, size);
  unread_.erase(0, size);
  return end != std::string::npos;
}

std::size_t Process::receive(Descriptor& from, std::string& into) {
  std::array<char, 1 << 16> buffer;  // left unset: clearing it would cost more than a small case
  const ssize_t size = read(from.number(), buffer.data(), buffer.size());
  if (size == 0) from = Descriptor();
  if (size <= 0) return 0;
  into.append(buffer.data(), static_cast<std::size_t>(size));
  return static_cast<std::size_t>(size);
}

ScratchFolder::ScratchFolder() {
  std::error_code error;
  path_ =
      std::filesystem::absolute(std::filesystem::temp_directory_path(error) / "zugzwang-XXXXXX");
  errno = error.value();
  if (error || mkdtemp(path_.data()) == nullptr) fail_with_errno("make a temporary folder");
  Ends lifeline = new_pipe();
  const pid_t keeper = checked_fork();
  if (keeper == 0) keep_folder(path_.c_str(), lifeline.reading.number());
  cleanup_.emplace(lifeline.writing.release(), keeper);
}

ScratchFolder::~ScratchFolder() {
  if (cleanup_) cleanup_->undo();
}

}  // namespace zugzwang
