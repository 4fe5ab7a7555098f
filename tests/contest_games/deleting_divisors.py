from math import isqrt

from zugzwang import Number, run_problem


class DeletingDivisors:
    """Codeforces 1537D: subtract a divisor other than 1 and the number itself."""

    input = (Number("n", 1, 10**9),)
    method = "formula"

    def start(self, n):
        return n

    def moves(self, p):
        return sorted({e for d in range(2, isqrt(p) + 1) if p % d == 0 for e in (d, p // d)})

    def play(self, p, m):
        return p - m

    @staticmethod
    def formula(n):
        return n % 2 == 0 and not (n & (n - 1) == 0 and n.bit_length() % 2 == 0)


if __name__ == "__main__":
    run_problem(DeletingDivisors)
