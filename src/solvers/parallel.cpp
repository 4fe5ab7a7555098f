#include "solvers/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace zugzwang {

void with_threads(unsigned threads, const std::function<void()>& work) {
  if (threads == 0) {
    work();
    return;
  }
  // Asking for more than the process allows would make oneTBB print a warning.
  const std::size_t allowed =
      tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  tbb::task_arena(static_cast<int>(std::min<std::size_t>(threads, allowed))).execute(work);
}

unsigned worker_count() { return static_cast<unsigned>(tbb::this_task_arena::max_concurrency()); }

void for_each_task(std::size_t tasks, const std::function<void(std::size_t, unsigned)>& run) {
  if (tasks == 1) {
    run(0, 0);
    return;
  }
  tbb::parallel_for(
      std::size_t{0}, tasks,
      [&](std::size_t task) {
        run(task, static_cast<unsigned>(tbb::this_task_arena::current_thread_index()));
      },
      tbb::simple_partitioner());
}

void for_each_range(std::size_t count, double cycles,
                    const std::function<void(std::size_t, std::size_t, unsigned)>& run) {
  constexpr double cycles_a_task = 40'000;
  constexpr double tasks_a_worker = 8;
  if (count == 0) return;
  if (cycles < 2 * cycles_a_task) {
    run(0, count, 0);
    return;
  }
  const auto tasks = static_cast<std::size_t>(std::min(
      {static_cast<double>(count), cycles / cycles_a_task, tasks_a_worker * worker_count()}));
  for_each_task(tasks, [&](std::size_t task, unsigned worker) {
    run(count * task / tasks, count * (task + 1) / tasks, worker);
  });
}

}  // namespace zugzwang
