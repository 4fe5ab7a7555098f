#include "system/whole_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace zugzwang {
namespace {

bool is_standard_output(const struct stat& file) {
  struct stat output{};
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
         output.st_ino == file.st_ino;
}

}  // namespace

WholeFile::WholeFile(const std::string& path) : name_(path) {
  constexpr mode_t anyone = 0666;
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (path == "-" || (exists && is_standard_output(old))) {
    file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (exists && !S_ISREG(old.st_mode)) {
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  } else if (!exists || access(path.c_str(), W_OK) == 0) {
    // Through a link, the file that it names is replaced and the link stays.
    std::error_code unresolved;
    const std::filesystem::path real = std::filesystem::canonical(path, unresolved);
    const std::filesystem::path target = unresolved ? std::filesystem::path(path) : real;
    target_ = target;
    for (int attempt = 0; attempt == 0 || (file_.number() < 0 && errno == EEXIST); ++attempt) {
      draft_ = target.parent_path() /
               (".zugzwang-" + std::to_string(getpid()) + "-" + std::to_string(attempt));
      file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, anyone));
    }
    if (file_.number() >= 0) cleanup_.emplace(draft_);
    if (file_.number() >= 0 && exists) fchmod(file_.number(), old.st_mode & ALLPERMS);
  }
  if (file_.number() < 0) fail_with_errno("write " + name_);
}

WholeFile::~WholeFile() {
  if (cleanup_) cleanup_->undo();
}

void WholeFile::write(std::string_view text) {
  constexpr std::size_t enough = 1 << 16;
  buffer_ += text;
  if (buffer_.size() >= enough) flush();
}

void WholeFile::flush() {
  write_all(file_.number(), buffer_, name_);
  buffer_.clear();
}

void WholeFile::commit() {
  flush();
  if (!cleanup_) return;
  if (fsync(file_.number()) != 0 || rename(draft_.c_str(), target_.c_str()) != 0) {
    fail_with_errno("write " + name_);
  }
  cleanup_.reset();
}

void write_whole_file(const std::string& path, std::string_view text) {
  WholeFile file(path);
  file.write(text);
  file.commit();
}

}  // namespace zugzwang
