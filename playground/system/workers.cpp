// One thread does all the work. More would need headers that a static host does not send.

#include "engine/system/workers.hpp"

#include "engine/core/limits.hpp"

namespace zugzwang {

std::optional<unsigned> threads_within_address_limit() { return 1; }
std::shared_ptr<void> allow_threads(unsigned /*threads*/) { return nullptr; }

struct Workers::Arena {};

Workers::Workers(const Settings& settings) : count_(1), stop_(settings.stop) {}
Workers::~Workers() = default;

void Workers::for_each_task(std::size_t tasks,
                            const std::function<void(std::size_t, unsigned)>& run) const {
  for (std::size_t task = 0; task < tasks; ++task) {
    detail::throw_if_stopped(stop_);
    run(task, 0);
  }
}

// NOLINTNEXTLINE(*-to-static, *-unnecessary-value-param): its twin has no such choice
void Workers::start(std::function<void()> work) { work(); }
void Workers::wait() {}

}  // namespace zugzwang
