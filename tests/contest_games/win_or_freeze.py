from math import isqrt

from zugzwang import Number, run_problem


class WinOrFreeze:
    """Codeforces 150A: replace the number by a nontrivial divisor; who cannot move wins."""

    input = (Number("q", 1, 10**13),)
    method = "formula"

    def start(self, q):
        return q

    def moves(self, p):
        if not p:
            return []
        real = {e for d in range(2, isqrt(p) + 1) if p % d == 0 for e in (d, p // d)}
        return sorted(real) or [0]  # claim the win

    def play(self, p, m):
        return m

    @staticmethod
    def formula(q):
        def least(x):
            return next((d for d in range(2, isqrt(x) + 1) if x % d == 0), x)

        rest = q // least(q)
        return rest == 1 or least(rest) != rest


if __name__ == "__main__":
    run_problem(WinOrFreeze)
