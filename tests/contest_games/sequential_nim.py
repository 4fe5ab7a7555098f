from zugzwang import Number, Numbers, run_problem


class SequentialNim:
    """Codeforces 1382B: take stones from the first pile that is not empty."""

    input = Number("n", 1, 10**5), Numbers("a", "n", (1, 10**9))
    method = "formula"

    def start(self, n, a):
        return tuple(a)

    def moves(self, p):
        return list(range(1, p[0] + 1)) if p else []

    def play(self, p, m):
        return p[1:] if m == p[0] else (p[0] - m, *p[1:])

    @staticmethod
    def formula(n, a):
        return next((i for i, x in enumerate(a) if x > 1), n - 1) % 2 == 0


if __name__ == "__main__":
    run_problem(SequentialNim)
