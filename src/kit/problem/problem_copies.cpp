// Each copy of a problem is in a copy of the process.

#include "kit/problem/problem_copies.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <new>
#include <vector>

namespace zugzwang {
namespace {

/// A copy ends by itself, even if a rule never returns.
void silence_and_limit_this_process() {
  const int nowhere = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (nowhere >= 0) dup2(nowhere, stream);
  }
  static_cast<void>(std::signal(SIGALRM, SIG_DFL));
  alarm(2);
}

}  // namespace

FindingsOfCopies find_in_copies(const detail::AnyProblem& problem, const Finder& find) {
  void* const shared = mmap(nullptr, sizeof(FindingsOfCopies), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc();
  FindingsOfCopies& all = *static_cast<FindingsOfCopies*>(shared);
  std::vector<pid_t> copies;
  for (std::size_t number = 0; number < all.size(); ++number) {
    if (copies.emplace_back(problem.fork != nullptr ? problem.fork() : fork()) != 0) continue;
    silence_and_limit_this_process();
    find(problem, number, all[number]);
    _exit(0);
  }
  for (const pid_t copy : copies) {
    if (copy > 0) waitpid(copy, nullptr, 0);
  }
  const FindingsOfCopies found = all;
  munmap(shared, sizeof found);
  return found;
}

}  // namespace zugzwang
