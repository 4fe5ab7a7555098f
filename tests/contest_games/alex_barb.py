from zugzwang import Number, run_problem


class AlexBarb:
    """Kattis Alex and Barb: take from m to n of k cards."""

    input = Number("k", 1, 10**9), Number("m", 1, 10**9), Number("n", "m", 10**9)
    method = "formula"

    def start(self, k, m, n):
        return k, m, n

    def moves(self, p):
        return list(range(p[1], min(p[0], p[2]) + 1))

    def play(self, p, m):
        return p[0] - m, p[1], p[2]

    @staticmethod
    def formula(k, m, n):
        return k % (m + n) >= m


if __name__ == "__main__":
    run_problem(AlexBarb)
