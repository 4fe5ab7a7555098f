from zugzwang import Number, Numbers, run_problem


class Harlequin:
    """AtCoder CADDi 2018 D: eat one or more apples, all of different colours."""

    input = Number("n", 1, 10**5), Numbers("a", "n", (1, 10**9))
    method = "formula"

    def start(self, n, a):
        return tuple(sorted(a))

    def moves(self, p):
        return list(range(1, 1 << len(p)))

    def play(self, p, m):
        return tuple(sorted(filter(None, (x - (m >> i & 1) for i, x in enumerate(p)))))

    @staticmethod
    def formula(n, a):
        return any(x % 2 for x in a)


if __name__ == "__main__":
    run_problem(Harlequin)
