from collections import Counter

from zugzwang import Number, Numbers, run_problem


class Conan:
    """Codeforces 914B: remove a card and all cards strictly below it."""

    input = Number("n", 1, 10**5), Numbers("a", "n", (1, 10**5))
    method = "formula"

    def start(self, n, a):
        return tuple(sorted(a))

    def moves(self, p):
        return sorted(set(p))

    def play(self, p, m):
        return p[p.index(m) + 1 :]

    @staticmethod
    def formula(n, a):
        return any(c % 2 for c in Counter(a).values())


if __name__ == "__main__":
    run_problem(Conan)
