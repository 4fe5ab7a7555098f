#include <gtest/gtest.h>

#include <array>
#include <vector>

#include <zugzwang/detail/common/chunked_array.hpp>

namespace zugzwang {
namespace {

template <std::size_t words>
void expect_elements_stay_in_place(std::size_t count) {
  using Element = std::array<std::size_t, words>;
  detail::ChunkedArray<Element> array;
  std::vector<const Element*> places;
  for (std::size_t at = 0; at < count; ++at) {
    array.push_back({at});
    places.push_back(&array[at]);
  }
  const detail::ChunkedArray<Element> moved = std::move(array);
  ASSERT_EQ(moved.size(), count);
  for (std::size_t at = 0; at < count; ++at) {
    ASSERT_EQ(&moved[at], places[at]);
    ASSERT_EQ(moved[at][0], at);
  }
}

// The last two grow past their largest chunk.
TEST(ChunkedArray, ElementsStayInPlace) {
  expect_elements_stay_in_place<1>(10'000);
  expect_elements_stay_in_place<7>(900'000);
  expect_elements_stay_in_place<1000>(7000);
}

}  // namespace
}  // namespace zugzwang
