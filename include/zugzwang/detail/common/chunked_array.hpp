#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include <zugzwang/detail/common/memory.hpp>

namespace zugzwang::detail {

/// An array that grows at its end and never moves an element. Its chunks double from a few KiB
/// up to about 16 MiB: a small one is quick to make, and a large one to free. Each is cut into
/// blocks of one size, so that an index leads to its element without a branch:
///
///     chunks_:  [   ] [       ] [               ]
///     blocks_:   0     1   2     3   4   5   6
template <class T>
class ChunkedArray {
 public:
  ChunkedArray() = default;
  ChunkedArray(ChunkedArray&&) noexcept = default;
  ChunkedArray& operator=(ChunkedArray&&) noexcept = default;
  ChunkedArray(const ChunkedArray&) = delete;  // its blocks would point into the original
  ChunkedArray& operator=(const ChunkedArray&) = delete;
  ~ChunkedArray() = default;

  void push_back(T value) {
    if (size_ == blocks_.size() * block_size) add_chunk();
    chunks_.back().push_back({std::move(value)});
    ++size_;
  }

  const T& operator[](std::size_t index) const {
    return blocks_[index / block_size][index % block_size].value;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  /// Keeps a chunk of `bool` from being a std::vector<bool>.
  struct Element {
    T value;
  };

  static constexpr std::size_t block_size = sizeof(T) <= 64 ? 512 : 32;
  static constexpr std::size_t most_blocks =
      std::max<std::size_t>(1, (16 << 20) / (block_size * sizeof(T)));

  void add_chunk() {
    const std::size_t count = std::min(blocks_.size() + 1, most_blocks);
    std::vector<Element> chunk;
    chunk.reserve(count * block_size);
    prefer_huge_pages(chunk.data(), chunk.capacity() * sizeof(T));
    blocks_.reserve(std::bit_ceil(blocks_.size() + count));
    const Element* const first = chunks_.emplace_back(std::move(chunk)).data();
    for (std::size_t block = 0; block < count; ++block)
      blocks_.push_back(first + block * block_size);
  }

  std::vector<std::vector<Element>> chunks_;
  std::vector<const Element*> blocks_;
  std::size_t size_ = 0;
};

}  // namespace zugzwang::detail
