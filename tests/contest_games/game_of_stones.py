from zugzwang import Number, run_problem


class GameOfStones:
    """HackerRank Game of Stones: take 2, 3 or 5 stones."""

    input = (Number("n", 1, 100),)
    method = "formula"

    def start(self, n):
        return n

    def moves(self, p):
        return [m for m in (2, 3, 5) if m <= p]

    def play(self, p, m):
        return p - m

    @staticmethod
    def formula(n):
        return n % 7 > 1


if __name__ == "__main__":
    run_problem(GameOfStones)
