"""Northcott's game. Each row has a counter of each player, which slides but cannot jump."""

Row = tuple[int, int]  # the first player's cell, and the second's, which is to its right
Position = tuple[tuple[Row, ...], str]
Move = tuple[int, Row]


class Northcott:
    def start(self) -> Position:
        return ((0, 5), (0, 3), (1, 3)), "first"

    def turn(self, position: Position) -> str:
        return position[1]

    def result(self, position: Position) -> str | None:
        return None  # a player with no move has lost

    def moves(self, position: Position) -> list[Move]:
        rows, turn = position
        return [
            (at, (cell, right) if turn == "first" else (left, cell))
            for at, (left, right) in enumerate(rows)
            for cell in (range(right) if turn == "first" else range(left + 1, 6))
            if cell not in (left, right)
        ]

    def play(self, position: Position, move: Move) -> Position:
        (rows, turn), (at, row) = position, move
        return (*rows[:at], row, *rows[at + 1 :]), "second" if turn == "first" else "first"
