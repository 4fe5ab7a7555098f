// In a browser, the process of a solution is a call into JavaScript.

#include "kit/stress/process.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include <zugzwang/error.hpp>

#include "engine/system/whole_file.hpp"
#include "host.hpp"
#include "kit/stress/languages.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {

void require_tools(const Language& language) {
  if (language.name == "JavaScript" || language.name == "Python") return;
  throw Error(fmt::format("{} does not run in a browser; save the solution as solution{}",
                          language.name, language.endings[0]));
}

std::string newest_version_of(std::string_view /*compiler*/) { return ""; }

ScratchFolder::ScratchFolder() : path_("/scratch") { make_folder(path_); }
ScratchFolder::~ScratchFolder() = default;

Process::Process(const Launch& launch) : side_channel_(launch.side_channel), memory_(0) {
  if (!side_channel_)
    throw Error("a browser runs the contest's class or function, but no whole program");
  ask_host("start", launch.arguments);
}

Process::~Process() = default;

Process::Event Process::exchange(std::string_view input, Deadline deadline,
                                 std::size_t /*answer_bytes*/) {
  const std::chrono::duration<double, std::milli> left = deadline - Deadline::clock::now();
  // The host takes one case at a time. Each begins with the count of its words.
  unsent_ += input;
  std::int64_t words = -1;
  unsent_.copy(reinterpret_cast<char*>(&words), sizeof words);
  const std::string first = unsent_.substr(0, (words + 1) * sizeof words);
  unsent_.erase(0, first.size());
  const Json run = ask_host("exchange", left.count(), first);
  reply_ = run.value("reply", "");
  log_ = run.value("log", "");
  status_ = 1;
  return run.contains("reply") ? Event::line
         : run.contains("log") ? Event::exited
                               : Event::timed_out;
}

}  // namespace zugzwang
