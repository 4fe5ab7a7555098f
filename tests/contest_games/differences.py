from math import gcd

from zugzwang import Number, Numbers, run_problem


class Differences:
    """Codeforces 346A: add to the set a difference of two members that it lacks."""

    input = Number("n", 2, 100), Numbers("a", "n", (1, 10**9), distinct=True)
    method = "formula"

    def start(self, n, a):
        return tuple(sorted(a))

    def moves(self, p):
        return sorted({y - x for x in p for y in p if y > x} - set(p))

    def play(self, p, m):
        return tuple(sorted((*p, m)))

    @staticmethod
    def formula(n, a):
        return (max(a) // gcd(*a) - n) % 2 == 1


if __name__ == "__main__":
    run_problem(Differences)
