"""Kayles. A ball knocks down one pin or two neighbours, which may split a row in two."""

Rows = tuple[int, ...]
Move = tuple[int, int, int]  # a row, and the pins that stay on its left and on its right


class Kayles:
    def start(self) -> Rows:
        return 7, 11

    def moves(self, rows: Rows) -> list[Move]:
        return [
            (at, left, pins - hit - left)
            for at, pins in enumerate(rows)
            for hit in (1, 2)
            for left in range((pins - hit) // 2 + 1)
        ]

    def play(self, rows: Rows, move: Move) -> Rows:
        at, *pieces = move
        return *rows[:at], *filter(None, pieces), *rows[at + 1 :]

    def parts(self, rows: Rows) -> list[Rows]:
        return [(pins,) for pins in rows]

    def rules(self) -> str:
        return "A move knocks down one pin or two neighbours, which may split a row in two."

    def describe(self, rows: Rows) -> str:
        return "Pins: " + (", ".join(f"{'I' * pins} ({pins})" for pins in rows) or "none")

    def move_name(self, move: Move) -> str:
        at, left, right = move
        return f"row {at + 1} into {left} and {right}"
