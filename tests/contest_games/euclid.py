from zugzwang import Number, run_problem


class Euclid:
    """Kattis Euclid's Game: subtract a multiple of the lesser from the greater; making 0 wins."""

    input = Number("a", 1, 2**31 - 1), Number("b", 1, 2**31 - 1)
    method = "formula"

    def start(self, a, b):
        return min(a, b), max(a, b)

    def moves(self, p):
        return list(range(1, p[1] // p[0] + 1)) if p[0] else []

    def play(self, p, m):
        return tuple(sorted((p[0], p[1] - m * p[0])))

    @staticmethod
    def formula(a, b):
        a, b = sorted((a, b))
        return a == b or b * b - a * b - a * a > 0


if __name__ == "__main__":
    run_problem(Euclid)
