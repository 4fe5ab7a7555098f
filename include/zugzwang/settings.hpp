#pragma once

#include <cstdint>
#include <functional>

namespace zugzwang {

/// What a solver may use. No setting changes a result.
struct Settings {
  /// Bytes. 0 stands for the memory available to the process.
  std::uint64_t max_memory = 0;
  /// The most threads to use. 0 stands for all cores.
  unsigned threads = 0;
  /// Told, now and then and from any thread, how many plies deep a long solve has come.
  std::function<void(std::uint64_t plies)> on_progress{};
};

}  // namespace zugzwang
