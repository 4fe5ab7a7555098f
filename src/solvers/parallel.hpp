#pragma once

#include <cstddef>
#include <functional>

namespace zugzwang {

/// Runs `work` with at most that many threads beneath it; 0 keeps the present number.
void with_threads(unsigned threads, const std::function<void()>& work);

/// The threads that `for_each_task` may use here.
unsigned worker_count();

/// Calls `run(task, worker)` for each task below `tasks`, in parallel. `worker` is below
/// `worker_count()`, and calls that start no tasks of their own never share it at one time.
void for_each_task(std::size_t tasks, const std::function<void(std::size_t, unsigned)>& run);

/// Splits `count` items that cost `cycles` in all into ranges, and calls `run(begin, end, worker)`
/// for each. Cheap work stays on this thread.
void for_each_range(std::size_t count, double cycles,
                    const std::function<void(std::size_t, std::size_t, unsigned)>& run);

}  // namespace zugzwang
