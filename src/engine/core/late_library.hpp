#pragma once

#include <dlfcn.h>

namespace zugzwang {

/// A shared library that is loaded at run time, and stays. A run that never needs it starts sooner,
/// and a program links without it.
class LateLibrary {
 public:
  explicit LateLibrary(const char* file) : handle_(dlopen(file, RTLD_LAZY | RTLD_LOCAL)) {}

  [[nodiscard]] bool is_loaded() const { return handle_ != nullptr; }

  template <class T>
  [[nodiscard]] T& find(const char* name) const {
    return *reinterpret_cast<T*>(dlsym(handle_, name));
  }

 private:
  void* handle_;
};

}  // namespace zugzwang

/// Declares a member that stands for the function or variable of that name in `library`.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration
#define ZUGZWANG_LATE(name) decltype(::name)& name = library.find<decltype(::name)>(#name)
