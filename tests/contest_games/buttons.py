from zugzwang import Number, run_problem


class Buttons:
    """Codeforces 1858A: a buttons are the first player's, b the second's, c anyone's; press one."""

    input = Number("a", 1, 10**9), Number("b", 1, 10**9), Number("c", 1, 10**9)
    method = "formula"

    def start(self, a, b, c):
        return a, b, c

    def moves(self, p):
        return ["own"] * (p[0] > 0) + ["shared"] * (p[2] > 0)

    def play(self, p, m):
        mine, theirs, shared = p
        return (theirs, mine - 1, shared) if m == "own" else (theirs, mine, shared - 1)

    @staticmethod
    def formula(a, b, c):
        return a + c % 2 > b


if __name__ == "__main__":
    run_problem(Buttons)
