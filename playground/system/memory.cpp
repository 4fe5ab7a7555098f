// Memory in a browser: one heap, which grows up to a limit that is set in CMakeLists.txt.

#include <emscripten/heap.h>
#include <malloc.h>

#include <cstring>
#include <new>

#include "engine/core/limits.hpp"
#include "engine/core/zeroed_array.hpp"

namespace zugzwang {
namespace {

constexpr std::align_val_t cache_line{64};

}  // namespace

double resident_memory() {
  return static_cast<double>(*emscripten_get_sbrk_ptr() - mallinfo().fordblks);
}

MemoryAllowance memory_allowance(const std::filesystem::path& /*root*/) {
  const std::uint64_t limit = emscripten_get_heap_max();
  return {limit - static_cast<std::uint64_t>(resident_memory()), limit};
}

detail::ZeroedBlock detail::allocate_zeroed(std::size_t bytes) {
  return {std::memset(::operator new(bytes, cache_line), 0, bytes), {bytes}};
}

void detail::ZeroedBlockDeleter::operator()(void* block) const {
  ::operator delete(block, cache_line);
}

// The heap has no pages to choose or to give back.
std::size_t in_huge_pages(std::size_t bytes) { return bytes; }
void detail::release_pages(void* /*first*/, std::size_t /*bytes*/) {}
void detail::prefer_huge_pages(void* /*block*/, std::size_t /*bytes*/) {}

}  // namespace zugzwang
