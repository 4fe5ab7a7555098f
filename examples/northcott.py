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

    def board(self, position: Position) -> list[list[str]]:
        counters = [{left: "X", right: "O"} for left, right in position[0]]
        return [[row.get(cell, ".") for cell in range(6)] for row in counters]

    def player_name(self, player: str) -> str:
        return "X" if player == "first" else "O"

    def move_name(self, move: Move) -> str:
        at, (left, right) = move
        return f"row {at + 1} with X on {left + 1} and O on {right + 1}"

    def rules(self) -> str:
        return "A move slides one of your counters along its row, but not past the other."
