from zugzwang import Text, run_problem


class SubstringRemoval:
    """Codeforces 1398B: delete equal consecutive characters, a point for each 1; give
    Alice's score."""

    input = (Text("s", (1, 100), "01"),)
    method = "formula"

    def start(self, s):
        return s, 0

    def moves(self, p):
        s = p[0]
        return [(i, j) for j in range(len(s) + 1) for i in range(j) if len(set(s[i:j])) == 1]

    def play(self, p, m):
        return p[0][: m[0]] + p[0][m[1] :], 1 - p[1]

    def turn(self, p):
        return "second" if p[-1] else "first"

    def points(self, p, m):
        return (
            0 if p[1] else p[0][m[0] : m[1]].count("1")
        )  # the total is fixed, so count only Alice's

    @staticmethod
    def formula(s):
        return sum(sorted(map(len, s.split("0")), reverse=True)[::2])


if __name__ == "__main__":
    run_problem(SubstringRemoval)
