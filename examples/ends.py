"""The players take turns to take a number from either end of a row, and score it."""

Position = tuple[int, int]  # the row that is left is numbers[left:right]


class Ends:
    def __init__(self, numbers: list[int]) -> None:
        self.numbers = numbers

    def start(self) -> Position:
        return 0, len(self.numbers)

    def turn(self, position: Position) -> str:
        left, right = position
        return "second" if (left + len(self.numbers) - right) % 2 else "first"

    def moves(self, position: Position) -> list[str]:
        left, right = position
        return ["left", "right"] if left < right else []

    def points(self, position: Position, end: str) -> int:
        left, right = position
        return self.numbers[left if end == "left" else right - 1]

    def play(self, position: Position, end: str) -> Position:
        left, right = position
        return (left + 1, right) if end == "left" else (left, right - 1)

    def board(self, position: Position) -> list[list[int | None]]:
        left, right = position
        return [[number if left <= at < right else None for at, number in enumerate(self.numbers)]]

    def rules(self) -> str:
        return "A move takes the number at either end, and scores it."
