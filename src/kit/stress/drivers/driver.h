/* Goes before a pasted C or C++ solution. It reads cases from descriptor 3 and answers on 4, so
 * the solution's own prints disturb nothing. A case is ints: their count; the number of rows; each
 * row's length and items; then the single numbers. The driver says "ready", and then each answer,
 * on a line of its own. */

/* These compile in a third of the time of the whole library, which follows if they are too few. */
#ifdef __cplusplus
#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if !defined(__cplusplus) && __has_include(<uthash.h>)
#include <uthash.h>
#endif

struct zugzwang_case {
  int count;
  int* sizes;
  int** rows;
  char** strings;
  int* numbers;
};

static int zugzwang_call(const struct zugzwang_case* input);

/* No more than was asked for, so that a read past the end is seen. */
static void* zugzwang_allocate(int count, size_t size) {
  void* block = calloc((size_t)count, size);
  if (!block) abort();
  return block;
}

static void zugzwang_answer(const int* next, FILE* answers) {
  struct zugzwang_case input;
  input.count = *next++;
  input.sizes = (int*)zugzwang_allocate(input.count, sizeof(int));
  input.rows = (int**)zugzwang_allocate(input.count, sizeof(int*));
  input.strings = (char**)zugzwang_allocate(input.count, sizeof(char*));
  for (int row = 0; row < input.count; ++row) {
    const int size = input.sizes[row] = *next++;
    input.rows[row] = (int*)zugzwang_allocate(size, sizeof(int));
    input.strings[row] = (char*)zugzwang_allocate(size + 1, 1);
    for (int at = 0; at < size; ++at) {
      input.strings[row][at] = (char)(input.rows[row][at] = *next++);
    }
  }
  input.numbers = (int*)next;
  const int answer = zugzwang_call(&input);
  fflush(stdout);
  fprintf(answers, "%d\n", answer);
  for (int row = 0; row < input.count; ++row) {
    free(input.rows[row]);
    free(input.strings[row]);
  }
  free(input.sizes);
  free((void*)input.rows);
  free((void*)input.strings);
}

int main(void) {
  FILE* cases = fdopen(3, "rb");
  FILE* answers = fdopen(4, "w");
  if (!cases || !answers) return 1;
  fputs("ready\n", answers);
  int length = 0;
  while (fflush(answers) == 0 && fread(&length, sizeof length, 1, cases) == 1) {
    int* words = (int*)zugzwang_allocate(length, sizeof(int));
    if (fread(words, sizeof(int), (size_t)length, cases) != (size_t)length) abort();
    zugzwang_answer(words, answers);
    free(words);
  }
  return 0;
}

/* ZUGZWANG_CALL goes after the solution. These are a C function's arguments. */
#define ZUGZWANG_lists input->rows, input->count, input->sizes
#define ZUGZWANG_list input->rows[0], input->sizes[0]
#define ZUGZWANG_strings input->strings, input->count
#define ZUGZWANG_NUMBERS_0
#define ZUGZWANG_NUMBERS_2 , input->numbers[0], input->numbers[1]

#ifdef __cplusplus
inline std::vector<std::vector<int>> zugzwang_lists(const zugzwang_case* input) {
  std::vector<std::vector<int>> lists(input->count);
  for (int row = 0; row < input->count; ++row) {
    lists[row].assign(input->rows[row], input->rows[row] + input->sizes[row]);
  }
  return lists;
}

inline std::vector<int> zugzwang_list(const zugzwang_case* input) {
  return {input->rows[0], input->rows[0] + input->sizes[0]};
}

inline std::vector<std::string> zugzwang_strings(const zugzwang_case* input) {
  return {input->strings, input->strings + input->count};
}

/* It stays incomplete if the solution is a function, with the method's arguments or those of C. */
class Solution;

#define ZUGZWANG_CALL(method, shape, count)                                     \
  template <class Owner, class Input>                                           \
  static int zugzwang_call_as(const Input* input) {                             \
    auto rows = zugzwang_##shape(input);                                        \
    if constexpr (requires { sizeof(Owner); }) {                                \
      return std::make_unique<Owner>()->method(rows ZUGZWANG_NUMBERS_##count);  \
    } else if constexpr (requires { method(rows ZUGZWANG_NUMBERS_##count); }) { \
      return method(rows ZUGZWANG_NUMBERS_##count);                             \
    } else {                                                                    \
      return method(ZUGZWANG_##shape ZUGZWANG_NUMBERS_##count);                 \
    }                                                                           \
  }                                                                             \
  static int zugzwang_call(const zugzwang_case* input) {                        \
    return zugzwang_call_as<::Solution>(input);                                 \
  }

using namespace std;
#else
#define ZUGZWANG_CALL(method, shape, count)                     \
  static int zugzwang_call(const struct zugzwang_case* input) { \
    return method(ZUGZWANG_##shape ZUGZWANG_NUMBERS_##count);   \
  }
#endif

/* A solution may come with a main of its own. */
#define main zugzwang_unused_main
