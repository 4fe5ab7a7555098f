#pragma once

#include <cstdio>
#include <string>

/// Reads a whole file at once, and gives its numbers and characters.
class Scanner {
 public:
  explicit Scanner(const char* path) {
    std::FILE* const file = std::fopen(path, "rb");
    if (file == nullptr) return;
    std::string block(1 << 16, '\0');
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file))
      text_.append(block, 0, size);
    static_cast<void>(std::fclose(file));
  }

  [[nodiscard]] char peek() const { return text_[at_]; }
  char take() { return text_[at_++]; }

  /// Moves past the next such character. False if there is none.
  bool skip_past(char c) {
    const std::size_t found = text_.find(c, at_);
    at_ = found == std::string::npos ? text_.size() : found + 1;
    return found != std::string::npos;
  }

  int number() {
    while (peek() != '\0' && (peek() < '0' || peek() > '9')) ++at_;
    int value = 0;
    while (peek() >= '0' && peek() <= '9') value = 10 * value + (take() - '0');
    return value;
  }

 private:
  std::string text_;
  std::size_t at_ = 0;
};
