from zugzwang import Number, Numbers, run_problem


class CandyPiles:
    """AtCoder AGC002 E: eat the largest pile, or one candy of each pile; who eats the
    last loses."""

    input = Number("n", 1, 10**5), Numbers("a", "n", (1, 10**9))
    method = "formula"

    def start(self, n, a):
        return tuple(sorted(a))

    def moves(self, p):
        return [m for m in ("largest", "each") if self.play(p, m)]  # eating the last only loses

    def play(self, p, m):
        return p[:-1] if m == "largest" else tuple(x - 1 for x in p if x > 1)

    @staticmethod
    def formula(n, a):
        a = sorted(a, reverse=True)
        i = max(j for j in range(n) if a[j] > j)
        return (a[i] - i) % 2 == 0 or (sum(x > i for x in a) - i) % 2 == 0


if __name__ == "__main__":
    run_problem(CandyPiles)
