#pragma once

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <exception>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include <zugzwang/detail/memory.hpp>
#include <zugzwang/settings.hpp>

#include "solvers/parallel.hpp"

namespace zugzwang {

/// Works on jobs in parallel while the caller goes on reading, and finishes them in their order on
/// the caller's thread. At most two batches wait at once.
template <class Job>
class InOrder {
 public:
  /// `work` shares the memory limit with the other threads. If it throws, it is called
  /// again on the same job, alone. If it throws again, the job is finished and the error passed on.
  InOrder(Settings settings, std::size_t batch_size,
          std::function<void(Job&, const Settings&)> work, std::function<void(Job&)> finish)
      : settings_(std::move(settings)),
        batch_size_(batch_size),
        work_(std::move(work)),
        finish_(std::move(finish)) {}
  InOrder(const InOrder&) = delete;
  InOrder& operator=(const InOrder&) = delete;
  ~InOrder() {
    if (group_) group_->wait();
  }

  void add(Job job) {
    waiting_.push_back({std::move(job)});
    if (waiting_.size() == batch_size_) start_batch();
  }

  /// Finishes every job that has been added.
  void drain() {
    if (waiting_.size() > 1) start_batch();
    finish_batch();
    for (Slot& slot : std::exchange(waiting_, {})) finish(slot);
  }

 private:
  struct Slot {
    Job job;
    bool worked = false;
  };

  void start_batch() {
    std::vector<Slot> next = std::exchange(waiting_, {});
    finish_batch();
    running_ = std::move(next);
    if (!group_) {
      group_.emplace();
      const std::uint64_t limit =
          settings_.max_memory != 0 ? settings_.max_memory : detail::available_memory();
      shared_.max_memory = std::max<std::uint64_t>(limit / worker_count(), 1);
    }
    group_->run([this] {
      for_each_task(running_.size(), [this](std::size_t at, unsigned /*worker*/) {
        try {
          // A thread that waits within a job must not start another, and with it a second share.
          tbb::this_task_arena::isolate([&] { work_(running_[at].job, shared_); });
          running_[at].worked = true;
        } catch (const std::exception&) {
          running_[at].worked = false;  // `finish` does it again, where the error can be reported
        }
      });
    });
  }

  void finish_batch() {
    if (group_) group_->wait();
    for (Slot& slot : std::exchange(running_, {})) finish(slot);
  }

  void finish(Slot& slot) {
    try {
      if (!slot.worked) work_(slot.job, settings_);
    } catch (...) {
      waiting_.clear();
      finish_(slot.job);
      throw;
    }
    finish_(slot.job);
  }

  Settings settings_;
  Settings shared_;
  std::size_t batch_size_;
  std::function<void(Job&, const Settings&)> work_;
  std::function<void(Job&)> finish_;
  std::vector<Slot> waiting_;
  std::vector<Slot> running_;
  std::optional<tbb::task_group> group_;
};

}  // namespace zugzwang
