from zugzwang import Number, Numbers, run_problem


class WarriorArcher:
    """Codeforces 594A: ban positions until two are left; the first minimises their distance."""

    input = Number("n", 2, 200_000), Numbers("a", "n", (0, 10**9), distinct=True)
    method = "formula"

    def start(self, n, a):
        return tuple(sorted(a)), 0

    def moves(self, p):
        return list(range(len(p[0]))) if len(p[0]) > 2 else []

    def play(self, p, m):
        return p[0][:m] + p[0][m + 1 :], 1 - p[1]

    def turn(self, p):
        return "second" if p[-1] else "first"

    def final_points(self, p):
        return (p[0][1] - p[0][0]) * (1 if p[1] else -1)

    def answer(self, solution):
        return -solution.margin

    @staticmethod
    def valid(n, a):
        return n % 2 == 0

    @staticmethod
    def formula(n, a):
        a = sorted(a)
        return min(y - x for x, y in zip(a, a[n // 2 :]))


if __name__ == "__main__":
    run_problem(WarriorArcher)
