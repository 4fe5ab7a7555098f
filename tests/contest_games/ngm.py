from zugzwang import Number, run_problem


class Ngm:
    """SPOJ NGM: subtract a nonzero digit of the number; whoever writes 0 wins."""

    input = (Number("n", 1, 2 * 10**9),)
    method = "formula"

    def start(self, n):
        return n

    def moves(self, p):
        return sorted({int(c) for c in str(p)} - {0})

    def play(self, p, m):
        return p - m

    @staticmethod
    def formula(n):
        return n % 10 != 0


if __name__ == "__main__":
    run_problem(Ngm)
