"""solve and tabulate, and what they give."""

import os
import pickle
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from . import _native
from ._errors import Error, LimitError, WrongTypeError
from ._games import Game, has_own_solver, rules_of

Limits = tuple[int | str | None, int | None]
START: Any = object()
# A notebook asks for the picture unbidden, so that must not start a long solve.
UNBIDDEN_LIMITS: Limits = "128M", None


def can_be_pickled(game: Game | None) -> bool:
    try:
        return has_own_solver(game) or bool(pickle.dumps(game))
    except (pickle.PicklingError, AttributeError, TypeError, RecursionError):
        return False


class Solved:
    """What every answer can also give. Unless it is a Table, each call tabulates the game."""

    game: Game | None
    _limits: Limits

    def _rules(self) -> _native.Game:
        if self.game is None:
            raise Error("this answer was pickled without its game, which could not be pickled")
        return rules_of(self.game)

    def _table(self, limits: Limits) -> _native.Table:
        return self._rules().tabulate(limits)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) if can_be_pickled(self.game) else {**vars(self), "game": None}

    def best_line(self, position: Hashable = START, *, max_moves: int | None = None) -> list[Any]:
        """The moves of one best game. A draw's line ends when a position comes up again."""
        here = self._rules().start() if position is START else position
        return self._table(self._limits).best_line(here, max_moves)

    def svg(self) -> str:
        """A picture of the start and the best line."""
        self._rules().require_picture()
        return self._table(self._limits).svg()

    def _repr_svg_(self) -> str | None:
        try:
            self._rules().require_picture()
        except Error:
            return None
        try:
            return self._table(UNBIDDEN_LIMITS).svg()
        except LimitError:
            return None

    def page(self, *, puzzle: bool = False) -> str:
        """One HTML page, which needs no other file, on which to follow the game or play it.

        A puzzle hides the answer until it is asked for.
        """
        return self._table(self._limits).page(puzzle)

    def write_page(self, path: str | os.PathLike[str], *, puzzle: bool = False) -> None:
        """Saves `page()` in a file."""
        if not isinstance(path, (str, os.PathLike)):
            raise WrongTypeError(f"path must be a string or a Path, not {type(path).__name__}")
        Path(path).write_text(self.page(puzzle=puzzle), encoding="utf-8")


@dataclass(frozen=True)
class Solution(Solved):
    """The answer at the start of a game, where the winner hurries and the loser delays."""

    outcome: str
    """The winner, or "draw"."""
    plies: int | None
    """The moves that the game lasts, by both players; None if nobody is forced to lose."""
    best_moves: list[Any]
    """Every first move that keeps both."""
    game: Game | None = field(repr=False, compare=False)
    _limits: Limits = field(repr=False, compare=False)


class Value(NamedTuple):
    """The outcome and the plies of a position, as in a Solution."""

    outcome: str
    plies: int | None


class Table(Solved):
    """The value of every position that the start can reach. Made by `tabulate`.

    Its `len` is the number of positions stored. For a game of your own those are the reachable
    ones; a built-in game may store more, or none where a formula gives the values.
    """

    def __init__(self, game: Game, limits: Limits) -> None:
        self.game = game
        self._limits = limits
        solved = rules_of(game).tabulate(limits)
        self._solved: _native.Table | None = solved
        self._unpickled: dict[Hashable, Value] | None = None
        self._size = solved.size()

    def _table(self, limits: Limits) -> _native.Table:
        if self._solved is None:
            self._solved = super()._table(limits)
        return self._solved

    def __getstate__(self) -> dict[str, object]:
        # A built-in game is solved again sooner than its values would be read.
        values = None if has_own_solver(self.game) else dict(self.items())
        return {**super().__getstate__(), "_solved": None, "_unpickled": values}

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"<Table of {self._size} positions>"

    def value(self, position: Hashable) -> Value:
        """Raises Error for a position that the table does not hold."""
        if self._unpickled is None:
            return Value(*self._table(self._limits).value(position))
        if position not in self._unpickled:
            raise Error("the start of the game cannot reach this position")
        return self._unpickled[position]

    def best_moves(self, position: Hashable) -> list[Any]:
        """Every move that keeps a position's outcome and plies."""
        return self._table(self._limits).best_moves(position)

    def items(self) -> Iterator[tuple[Any, Value]]:
        """Each position that the start can reach, with its value."""
        if self._unpickled is not None:
            return iter(self._unpickled.items())
        rows = self._table(self._limits).rows()
        return ((position, Value(outcome, plies)) for position, outcome, plies in rows)


def solve(
    game: Game, *, max_memory: int | str | None = None, threads: int | None = None
) -> Solution:
    """Who wins a game, in how many plies, and by which first moves.

    `max_memory` is in bytes, or such as "512M"; by default it is what is available. Past it, the
    solver raises LimitError. `threads` is all cores by default. Neither changes a result.
    """
    limits = max_memory, threads
    return Solution(*rules_of(game).solve(limits), game, limits)


def tabulate(
    game: Game, *, max_memory: int | str | None = None, threads: int | None = None
) -> Table:
    """The value of every position of a game. The keywords are those of `solve`."""
    return Table(game, (max_memory, threads))
