// In a browser, the process of a solution is a call into JavaScript.

#include "kit/stress/process.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include <zugzwang/error.hpp>

#include "engine/system/whole_file.hpp"
#include "host.hpp"
#include "kit/stress/languages.hpp"
#include "kit/text/fault.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {

void require_tools(const Language& language) {
  if (language.name == "JavaScript" || language.name == "Python") return;
  const std::string message = fmt::format("{} does not run in a browser", language.name);
  throw WithFault<Error>(message, {.kind = Fault::other_language,
                                   .cause = message,
                                   .ending = std::string(language.endings[0])});
}

std::string newest_version_of(std::string_view /*compiler*/) { return ""; }

ScratchFolder::ScratchFolder() : path_("/scratch") { make_folder(path_); }
ScratchFolder::~ScratchFolder() = default;

Process::Process(const Launch& launch)
    : side_channel_(launch.side_channel), memory_(0), unsent_(launch.input) {
  const char* const stage = side_channel_ ? "paste" : launch.folder.empty() ? "build" : "program";
  ask_host("start", {{"stage", stage}, {"words", launch.arguments}});
}

Process::~Process() = default;

Process::Event Process::exchange(std::string_view input, Deadline deadline,
                                 std::size_t /*answer_bytes*/) {
  const std::chrono::duration<double, std::milli> left = deadline - Deadline::clock::now();
  // The host takes a paste's cases one at a time. Each begins with the count of its words.
  unsent_ += input;
  std::int64_t words = -1;
  unsent_.copy(reinterpret_cast<char*>(&words), sizeof words);
  const std::string first = side_channel_ ? unsent_.substr(0, (words + 1) * sizeof words) : unsent_;
  unsent_.erase(0, first.size());
  const Json run = ask_host("exchange", left.count(), first);
  reply_ = run.value(side_channel_ ? "reply" : "output", "");
  log_ = run.value("log", "");
  status_ = run.value("status", 0);
  return run.contains("reply")    ? Event::line
         : run.contains("status") ? Event::exited
                                  : Event::timed_out;
}

}  // namespace zugzwang
