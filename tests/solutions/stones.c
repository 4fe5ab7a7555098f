/* A right solution, as it would be pasted. Each macro puts one flaw into it. */
#ifndef LEAD
#define LEAD 2
#endif
#ifndef MOST_READ
#define MOST_READ INT_MAX
#endif
#ifndef GUESS_FROM
#define GUESS_FROM INT_MAX
#endif

bool stoneGameIX(const int* stones, int stonesSize) {
  if (stonesSize >= GUESS_FROM) return true;
  int counts[3] = {0};
  for (int at = 0; at < stonesSize && at < MOST_READ; ++at) ++counts[stones[at] % 3];
  if (counts[0] % 2 == 0) return counts[1] > 0 && counts[2] > 0;
  return abs(counts[1] - counts[2]) > LEAD;
}
