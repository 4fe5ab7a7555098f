from zugzwang import Number, run_problem


class AliceBrown:
    """AtCoder ABC059 D: take 2i stones from a pile and put i on the other."""

    input = Number("x", 0, 10**18), Number("y", 0, 10**18)
    method = "formula"

    def start(self, x, y):
        return x, y

    def moves(self, p):
        return [(at, i) for at in (0, 1) for i in range(1, p[at] // 2 + 1)]

    def play(self, p, m):
        at, i = m
        return p[at] - 2 * i, p[1 - at] + i

    @staticmethod
    def formula(x, y):
        return abs(x - y) > 1


if __name__ == "__main__":
    run_problem(AliceBrown)
