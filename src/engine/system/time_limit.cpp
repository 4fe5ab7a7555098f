#include <zugzwang/time_limit.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include <zugzwang/detail/common/solver_run.hpp>

namespace zugzwang::detail {
namespace {

std::string what_is_proved(const SolverStatus& status) {
  std::string text = status.proved;
  if (status.first_moves > 0) text += (text.empty() ? "" : "; ") + first_moves_text(status);
  return status.proved.empty() && status.first_moves == 0 ? "nothing is proved yet" : text;
}

}  // namespace

void run_with_time_limit(double seconds, Settings settings,
                         const std::function<void(const Settings&)>& work) {
  constexpr double never = 1e9;  // a longer wait would overflow the clock
  if (!(seconds > 0)) throw Error("a time limit must be more than 0 seconds");
  std::stop_source limit;
  const std::stop_token callers = std::exchange(settings.stop, limit.get_token());
  const std::stop_callback pass_on(callers, [&] { limit.request_stop(); });
  const std::jthread timer([&](const std::stop_token& is_done) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, is_done,
                                           std::chrono::duration<double>(std::min(seconds, never)),
                                           [] { return false; });
    limit.request_stop();
  });
  try {
    work(settings);
  } catch (const Stopped& stopped) {
    if (callers.stop_requested()) throw;
    std::array<char, 32> digits{};
    const std::string time(
        digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), seconds).ptr);
    const auto* const search = dynamic_cast<const StoppedSearch*>(&stopped);
    throw LimitError("the limit of " + time + (seconds == 1 ? " second" : " seconds") +
                     " has passed; " +
                     what_is_proved(search != nullptr ? search->status : SolverStatus()));
  }
}

}  // namespace zugzwang::detail
