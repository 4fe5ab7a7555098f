#pragma once

#include <memory>
#include <string>

#include "kit/command/command.hpp"
#include "kit/text/source.hpp"

namespace zugzwang {

/// The call's one input. Its notes go to the console.
class Input {
 public:
  explicit Input(const Call& call);

  Source source;
  bool is_standard_input;
};

/// The games of the call's input.
class Instances {
 public:
  explicit Instances(const Call& call);

  /// Null at the end. Throws Error if the input holds no game at all.
  std::unique_ptr<Instance> next();
  /// The first game. Throws Error, which says that `user` takes one, if another follows.
  std::unique_ptr<Instance> only(std::string_view user);

  /// The number of the last game given or passed over, from 1.
  [[nodiscard]] std::uint64_t count() const { return count_; }

  /// Calls `work`, and puts the instance's place before the message of a LimitError.
  template <class Work>
  auto working_on(const Instance& instance, const Work& work) const try {
    return work();
  } catch (const LimitError& error) {
    if (has_no_input_) throw;
    throw input.source.error_at<LimitError>(instance.place, error.what());
  }

  [[nodiscard]] std::string with_place(const Instance& instance, const Error& error) const {
    return has_no_input_ ? error.what() : input.source.at(instance.place, error.what());
  }

  Input input;

 private:
  bool has_no_input_;
  InstanceReader reader_;
  std::uint64_t count_ = 0;
};

/// A JSON answer: "game", "index", "graph" where there is one, and the given fields.
std::string answer_line(const Entry& entry, const std::string& graph6, std::uint64_t index,
                        std::string_view fields);

/// What parts a text answer from the one before, and names it.
std::string answer_heading(const Instance& instance, std::uint64_t index);

}  // namespace zugzwang
