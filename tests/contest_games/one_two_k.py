from zugzwang import Number, run_problem


class OneTwoK:
    """Codeforces 1194D: move a chip 1, 2 or k cells to the left."""

    input = Number("n", 0, 10**9), Number("k", 3, 10**9)
    method = "formula"

    def start(self, n, k):
        return n, k

    def moves(self, p):
        return [m for m in (1, 2, p[1]) if m <= p[0]]

    def play(self, p, m):
        return p[0] - m, p[1]

    @staticmethod
    def formula(n, k):
        if k % 3:
            return n % 3 != 0
        return n % (k + 1) == k or n % (k + 1) % 3 != 0


if __name__ == "__main__":
    run_problem(OneTwoK)
