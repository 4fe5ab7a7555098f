import zugzwang

Position = tuple[int, tuple[int, ...]]  # the stones, and what a move may take


class TakeAway:
    """A move takes one of the allowed numbers of stones from the heap."""

    input = (
        zugzwang.Number("n", 0, 10_000),
        zugzwang.Numbers("takes", count=(1, 5), values=(1, 20)),
    )
    method = "firstWins"
    constraints = "the takes must all differ"

    @staticmethod
    def valid(n: int, takes: list[int]) -> bool:
        return len(set(takes)) == len(takes)

    def start(self, n: int, takes: list[int]) -> Position:
        return n, tuple(takes)

    def moves(self, position: Position) -> list[int]:
        stones, takes = position
        return [take for take in takes if take <= stones]

    def play(self, position: Position, take: int) -> Position:
        stones, takes = position
        return stones - take, takes

    def describe(self, position: Position) -> str:
        return f"Stones left: {position[0]}"


if __name__ == "__main__":
    zugzwang.run_problem(TakeAway)
