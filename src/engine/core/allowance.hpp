#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// What the system lets this process use. Tests give another root for /proc and /sys.

namespace zugzwang {

/// The least of the free memory, each control group's room and the room under `ulimit`. Cached
/// files count as room, since the system drops them when it must.
std::uint64_t memory_allowance(const std::filesystem::path& root = "/");

/// The bytes that the process holds and no file backs, which leaves out its code.
double resident_memory();

/// The cores that the control groups' CPU quotas pay for, rounded up, if there is a quota.
std::optional<unsigned> cpu_allowance(const std::filesystem::path& root = "/");

}  // namespace zugzwang
