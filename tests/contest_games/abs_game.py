from zugzwang import Number, Numbers, run_problem


class AbsGame:
    """AtCoder ABC078 D: draw cards and keep the last; X maximises, Y minimises the hands'
    difference."""

    input = (
        Number("n", 1, 2000),
        Number("z", 1, 10**9),
        Number("w", 1, 10**9),
        Numbers("a", "n", (1, 10**9)),
    )
    method = "formula"

    def start(self, n, z, w, a):
        return tuple(a), z, w, 0

    def moves(self, p):
        return list(range(len(p[0])))

    def play(self, p, m):
        a, x, y, who = p
        return (a[m + 1 :], x, a[m], 0) if who else (a[m + 1 :], a[m], y, 1)

    def turn(self, p):
        return "second" if p[-1] else "first"

    def final_points(self, p):
        return abs(p[1] - p[2]) * (-1 if p[-1] else 1)

    @staticmethod
    def formula(n, z, w, a):
        return max(abs(a[-1] - w), abs(a[-1] - a[-2]) if n > 1 else 0)


if __name__ == "__main__":
    run_problem(AbsGame)
