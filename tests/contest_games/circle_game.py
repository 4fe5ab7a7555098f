from math import isqrt

from zugzwang import Number, run_problem


class CircleGame:
    """Codeforces 1451D: add k to x or y, staying within d of the origin."""

    input = Number("d", 1, 10**5), Number("k", 1, "d")
    method = "formula"

    def start(self, d, k):
        return 0, 0, d, k

    def moves(self, p):
        x, y, d, k = p
        return [(a, b) for a, b in ((x + k, y), (x, y + k)) if a * a + b * b <= d * d]

    def play(self, p, m):
        return *m, *p[2:]

    @staticmethod
    def formula(d, k):
        z = isqrt(d * d // (2 * k * k))
        return (z * z + (z + 1) ** 2) * k * k <= d * d


if __name__ == "__main__":
    run_problem(CircleGame)
