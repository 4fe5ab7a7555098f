#include "engine/core/allowance.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>
#include <vector>

namespace zugzwang {
namespace {

using Path = std::filesystem::path;

constexpr std::uint64_t kibibyte = 1024;
constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// The number after the word `key` in a file, or the file's first word if that is a number.
std::optional<std::uint64_t> number_in(const Path& path, std::string_view key = {}) {
  std::ifstream file;
  file.imbue(std::locale::classic());  // the program's own locale may group digits with spaces
  file.open(path);
  for (std::string word; word != key && file >> word;) {
  }
  std::uint64_t number = 0;
  const bool negative = file.peek() == '-';
  return !negative && file >> number ? std::optional(number) : std::nullopt;
}

std::uint64_t room(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

struct Group {
  Path folder;
  bool version_2;
};

/// The process's own groups for a controller, and all above them, whose limits bind it too.
std::vector<Group> groups_of(const Path& root, const std::string& controller) {
  std::vector<Group> groups;
  std::ifstream file(root / "proc/self/cgroup");
  // A line is "4:cpu,cpuacct:/a/b" in version 1, and "0::/a/b" in version 2.
  for (std::string number, controllers, own; std::getline(file, number, ':') &&
                                             std::getline(file, controllers, ':') &&
                                             std::getline(file, own);) {
    const bool version_2 = controllers.empty();
    if (!version_2 && ("," + controllers + ",").find("," + controller + ",") == std::string::npos) {
      continue;
    }
    Path folder = root / "sys/fs/cgroup" / (version_2 ? "" : controller);
    groups.push_back({folder, version_2});
    for (const Path& name : Path(own).relative_path())
      groups.push_back({folder /= name, version_2});
  }
  return groups;
}

std::uint64_t room_in(const Group& group) {
  const auto& [folder, version_2] = group;
  const auto limit = number_in(folder / (version_2 ? "memory.max" : "memory.limit_in_bytes"));
  if (!limit) return unlimited;
  std::uint64_t used =
      number_in(folder / (version_2 ? "memory.current" : "memory.usage_in_bytes")).value_or(0);
  for (const std::string cache : {"active_file", "inactive_file", "slab_reclaimable"}) {
    const std::string key = version_2 ? cache : "total_" + cache;
    used = room(used, number_in(folder / "memory.stat", key).value_or(0));
  }
  return room(*limit, used);
}

std::uint64_t room_under(decltype(RLIMIT_AS) resource, const Path& status, std::string_view key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return unlimited;
  return room(limit.rlim_cur, number_in(status, key).value_or(0) * kibibyte);
}

}  // namespace

std::uint64_t memory_allowance(const Path& root) {
  const auto free = number_in(root / "proc/meminfo", "MemAvailable:");
  const Path status = root / "proc/self/status";
  std::uint64_t least =
      std::min({free ? *free * kibibyte : unlimited, room_under(RLIMIT_AS, status, "VmSize:"),
                room_under(RLIMIT_DATA, status, "VmData:")});
  for (const Group& group : groups_of(root, "memory")) least = std::min(least, room_in(group));
  return least;
}

double resident_memory() {
  double mapped = 0;
  double resident = 0;
  double from_files = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident >> from_files;
  return (resident - from_files) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

std::optional<unsigned> cpu_allowance(const Path& root) {
  std::optional<unsigned> least;
  for (const auto& [folder, version_2] : groups_of(root, "cpu")) {
    // Without a quota, these files open with "max" and "-1".
    const auto quota = number_in(folder / (version_2 ? "cpu.max" : "cpu.cfs_quota_us"));
    if (!quota) continue;
    const auto period = version_2 ? number_in(folder / "cpu.max", std::to_string(*quota))
                                  : number_in(folder / "cpu.cfs_period_us");
    if (period.value_or(0) == 0) continue;
    const std::uint64_t cores = (*quota + *period - 1) / *period;
    least = static_cast<unsigned>(std::clamp<std::uint64_t>(cores, 1, least.value_or(UINT32_MAX)));
  }
  return least;
}

}  // namespace zugzwang
