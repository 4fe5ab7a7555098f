from zugzwang import Number, run_problem


class GameWithBoard:
    """Codeforces 1841A: from n ones, replace two or more equal numbers by their sum; who
    cannot move wins."""

    input = (Number("n", 2, 100),)
    method = "formula"

    def start(self, n):
        return (1,) * n

    def moves(self, p):
        if not p:
            return []
        real = [(v, k) for v in sorted(set(p)) for k in range(2, p.count(v) + 1)]
        return real or [(0, 0)]  # claim the win

    def play(self, p, m):
        v, k = m
        if not k:
            return ()
        at = p.index(v)
        return tuple(sorted((*p[:at], *p[at + k :], v * k)))

    @staticmethod
    def formula(n):
        return n >= 5


if __name__ == "__main__":
    run_problem(GameWithBoard)
