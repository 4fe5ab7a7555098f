from zugzwang import Text, run_problem


class ColoredPieces:
    """LeetCode 2038: remove a piece of your colour whose two neighbours have it too."""

    input = (Text("s", (1, 10**5), "AB"),)
    method = "formula"

    def start(self, s):
        return s, "A"

    def moves(self, p):
        s, c = p
        return [i for i in range(1, len(s) - 1) if s[i - 1 : i + 2] == c * 3]

    def play(self, p, m):
        s, c = p
        return s[:m] + s[m + 1 :], "B" if c == "A" else "A"

    @staticmethod
    def formula(s):
        threes = [s[i : i + 3] for i in range(len(s))]
        return threes.count("AAA") > threes.count("BBB")


if __name__ == "__main__":
    run_problem(ColoredPieces)
