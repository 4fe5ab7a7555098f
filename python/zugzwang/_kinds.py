"""What a game of one's own must have, and the value of a position, for each kind of game."""

from collections.abc import Hashable, Iterable
from typing import Any, Literal, NamedTuple, Protocol


class ImpartialGame(Protocol):
    """Both players have the same moves, and whoever cannot move has lost. No position may repeat.

    It may also have `parts(position)`: the positions that are played side by side in that one.

    In every kind of game, positions are hashable values, such as numbers, strings and tuples. For
    pictures and pages a game may also have `board(position)`, `board_style()`,
    `move_cells(position, move)`, `describe(position)`, `move_name(move)`, `player_name(player)` and
    `rules()`.
    """

    def start(self) -> Hashable:
        """The first position."""

    def moves(self, position: Any, /) -> Iterable[Any]:
        """The legal moves of a game that is not over."""

    def play(self, position: Any, move: Any, /) -> Hashable:
        """The position after a move."""


class GameWithTurns(ImpartialGame, Protocol):
    def turn(self, position: Any, /) -> str:
        """Who is to move: "first" or "second"."""


class Game(GameWithTurns, Protocol):
    """A game that is won, lost or drawn: any object with start, turn, result, moves and play.

    A player who has no move has lost. The game may have cycles, and endless play is a draw.
    """

    def result(self, position: Any, /) -> str | None:
        """Once the game is over, "first", "second" or "draw"; until then, None."""


class GameWithPoints(GameWithTurns, Protocol):
    def points(self, position: Any, move: Any, /) -> int:
        """What the player to move gains by that move."""


class GameWithFinalPoints(GameWithTurns, Protocol):
    def final_points(self, position: Any, /) -> int:
        """What the player to move gains where no move is left."""


# A game for points, which ends where no move is left. No position may repeat.
ScoringGame = GameWithPoints | GameWithFinalPoints
# Every kind has at least those three methods.
AnyGame = ImpartialGame


class BoardStyle(NamedTuple):
    """How a game's board is drawn. The names of its rows and columns are parted by spaces."""

    shape: Literal["squares", "hexagons", "dots", "pits"] = "squares"
    rows: str = ""
    columns: str = ""


class Value(NamedTuple):
    """The outcome and the plies of a position, as in a Solution."""

    outcome: str
    plies: int | None


class ScoringValue(NamedTuple):
    """The outcome and the margin of a position, as in a ScoringSolution."""

    outcome: str
    margin: int


class ImpartialValue(NamedTuple):
    """The Grundy value of a position. In its outcome, the player to move there is the first."""

    outcome: str
    grundy: int


def win_in(plies: int) -> int:
    """For `value_range`: what that win is worth to the player to move. A draw is worth 0."""
    return (1 << 61) - plies


def loss_in(plies: int) -> int:
    """For `value_range`: what that loss is worth to the player to move."""
    return -win_in(plies)
