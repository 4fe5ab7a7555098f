from zugzwang import Number, Numbers, run_problem


class SwapGame:
    """Codeforces 1747C: lower the first number by 1 and swap it with another; a first
    number of 0 loses."""

    input = Number("n", 2, 10**5), Numbers("a", "n", (1, 10**9))
    method = "formula"

    def start(self, n, a):
        return tuple(a)

    def moves(self, p):
        return list(range(1, len(p))) if p[0] else []

    def play(self, p, m):
        return p[m], *sorted((*p[1:m], p[0] - 1, *p[m + 1 :]))

    @staticmethod
    def formula(n, a):
        return a[0] > min(a)


if __name__ == "__main__":
    run_problem(SwapGame)
