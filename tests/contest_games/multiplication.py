from zugzwang import Number, run_problem


class Multiplication:
    """Kattis A Multiplication Game: from 1, multiply by 2 to 9; whoever reaches n wins."""

    input = (Number("n", 2, 4294967294),)
    method = "formula"

    def start(self, n):
        return 1, n

    def moves(self, p):
        return list(range(2, 10)) if p[0] < p[1] else []

    def play(self, p, m):
        return p[0] * m, p[1]

    @staticmethod
    def formula(n):
        while n > 18:
            n = (n + 17) // 18
        return n <= 9


if __name__ == "__main__":
    run_problem(Multiplication)
