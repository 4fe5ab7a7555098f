// The Grundy value of one heap of an octal game, by a plain loop: textbook-octal .127 50000

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string code = argv[1];
  const int most = static_cast<int>(std::strtol(argv[2], nullptr, 10));
  std::vector<int> values(most + 1);
  std::vector<int> seen_at(2 * most + 2);
  for (int heap = 1; heap <= most; ++heap) {
    for (int taken = 1; taken <= heap && taken < static_cast<int>(code.size()); ++taken) {
      const int digit = code[taken] - '0';
      const int rest = heap - taken;
      if ((digit & (rest == 0 ? 1 : 2)) != 0) seen_at[values[rest]] = heap;
      if ((digit & 4) == 0) continue;
      for (int left = 1; left <= rest / 2; ++left)
        seen_at[values[left] ^ values[rest - left]] = heap;
    }
    while (seen_at[values[heap]] == heap) ++values[heap];
  }
  std::printf("A heap of %d has the Grundy value %d.\n", most, values[most]);
}
