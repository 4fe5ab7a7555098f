from zugzwang import Text, run_problem


class OrdinaryGame:
    """AtCoder ABC048 D: delete an inner letter, never making equal neighbours."""

    input = (Text("s", (3, 10**5), "abcdefghijklmnopqrstuvwxyz"),)
    method = "formula"

    def start(self, s):
        return s

    def moves(self, p):
        return [i for i in range(1, len(p) - 1) if p[i - 1] != p[i + 1]]

    def play(self, p, m):
        return p[:m] + p[m + 1 :]

    @staticmethod
    def valid(s):
        return all(x != y for x, y in zip(s, s[1:]))

    @staticmethod
    def formula(s):
        return (len(s) % 2 == 1) != (s[0] == s[-1])


if __name__ == "__main__":
    run_problem(OrdinaryGame)
