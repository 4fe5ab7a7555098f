#include <zugzwang/detail/memory.hpp>

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <limits>
#include <optional>

#include <zugzwang/error.hpp>

namespace zugzwang::detail {
namespace {

constexpr std::uint64_t kibibyte = 1024;
constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// The number after `key` in a file, or the file's first number if the key is empty.
std::optional<std::uint64_t> number_in(const std::string& path, std::string_view key = {}) {
  std::ifstream file(path);
  for (std::string word; word != key && file >> word;) {
  }
  std::uint64_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

std::uint64_t room(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

struct GroupFiles {
  std::string_view line_mark, root, limit, used, reclaimable;
};

constexpr std::array<GroupFiles, 2> group_versions{{
    {"0::", "/sys/fs/cgroup", "/memory.max", "/memory.current", "inactive_file"},
    {":memory:", "/sys/fs/cgroup/memory", "/memory.limit_in_bytes", "/memory.usage_in_bytes",
     "total_inactive_file"},
}};

/// A limit on any group above the process's own binds it too.
std::uint64_t room_in_group(const GroupFiles& files, std::string group) {
  std::uint64_t least = unlimited;
  while (true) {
    const std::string folder = std::string(files.root) + group;
    if (const auto limit = number_in(folder + std::string(files.limit))) {
      const std::uint64_t used =
          room(number_in(folder + std::string(files.used)).value_or(0),
               number_in(folder + "/memory.stat", files.reclaimable).value_or(0));
      least = std::min(least, room(*limit, used));
    }
    const std::size_t slash = group.rfind('/');
    if (slash == std::string::npos) return least;
    group.resize(slash);
  }
}

std::uint64_t room_in_control_groups() {
  std::uint64_t least = unlimited;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    for (const GroupFiles& files : group_versions) {
      const std::size_t mark = line.find(files.line_mark);
      if (mark == std::string::npos) continue;
      least = std::min(least, room_in_group(files, line.substr(mark + files.line_mark.size())));
    }
  }
  return least;
}

std::uint64_t room_under(decltype(RLIMIT_AS) resource, std::string_view usage_key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return unlimited;
  return room(limit.rlim_cur, number_in("/proc/self/status", usage_key).value_or(0) * kibibyte);
}

}  // namespace

std::uint64_t available_memory() {
  const auto free = number_in("/proc/meminfo", "MemAvailable:");
  return std::min({free ? *free * kibibyte : unlimited, room_in_control_groups(),
                   room_under(RLIMIT_AS, "VmSize:"), room_under(RLIMIT_DATA, "VmData:")});
}

std::string format_bytes(double bytes) {
  constexpr std::array units{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  if (!std::isfinite(bytes)) return "over 1e308 bytes";
  std::size_t unit = 0;
  for (; bytes >= kibibyte && unit + 1 < units.size(); ++unit) bytes /= kibibyte;
  std::array<char, 32> text{};
  const int length = std::snprintf(text.data(), text.size(), "%.4g ", bytes);
  return std::string(text.data(), static_cast<std::size_t>(length)) + units.at(unit);
}

bool MemoryBudget::allows(double bytes) {
  constexpr double not_worth_asking = 4 << 20;
  if (limit_ == 0) {
    if (bytes < not_worth_asking) return true;
    limit_ = std::max<std::uint64_t>(available_memory(), 1);
  }
  return bytes <= static_cast<double>(limit_);
}

void MemoryBudget::require(double bytes, std::string_view need) {
  if (allows(bytes)) return;
  throw LimitError(std::string(need) + " " + format_bytes(bytes) + " of memory, and the limit is " +
                   format_bytes(static_cast<double>(limit_)));
}

}  // namespace zugzwang::detail
