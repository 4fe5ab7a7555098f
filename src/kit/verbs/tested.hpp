#pragma once

#include <memory>
#include <optional>
#include <string>

#include "kit/command/command.hpp"
#include "kit/stress/hunt.hpp"
#include "kit/stress/submission.hpp"

namespace zugzwang {

/// A user's solution or command, ready to run.
class Tested {
 public:
  /// The call must outlive it. It gets that many times the usual time for a case.
  Tested(const Call& call, const std::string& path_or_command, bool is_command = false,
         double times_as_long = 1);

  /// The same program under `--multitest`; or null, if it is a paste or gets a count already.
  [[nodiscard]] std::unique_ptr<Subject> with_a_count_of_cases() const;

  Feed feed;
  std::unique_ptr<Subject> subject;

  Tested(const Tested&) = delete;
  Tested& operator=(const Tested&) = delete;
  /// The subject uses the submission.
  ~Tested() { subject.reset(); }

 private:
  void load(const SolutionCode& code);
  [[nodiscard]] std::unique_ptr<Subject> whole_program(Feed its_feed) const;

  const Call& call_;
  RunLimits limits_;
  std::string command_;
  std::optional<Submission> submission_;
};

/// A hunt on the call's contest, which shows its progress.
HuntResult hunt_for(const Call& call, Subject& subject, Contest::Setup setup, const Effort& effort,
                    const std::vector<Case>& given = {});

/// With any `--reference`, once that has passed on cases that have answers. Throws Error if it
/// fails.
Contest::Setup setup_of(const Call& call);

}  // namespace zugzwang
