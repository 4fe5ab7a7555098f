from zugzwang import Text, run_problem


class ZeroOne:
    """Codeforces 1373B: delete two different neighbouring characters."""

    input = (Text("s", (1, 100), "01"),)
    method = "formula"

    def start(self, s):
        return s

    def moves(self, p):
        return [i for i in range(len(p) - 1) if p[i] != p[i + 1]]

    def play(self, p, m):
        return p[:m] + p[m + 2 :]

    @staticmethod
    def formula(s):
        return min(s.count("0"), s.count("1")) % 2 == 1


if __name__ == "__main__":
    run_problem(ZeroOne)
