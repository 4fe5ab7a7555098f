"""The positions of the built-in games. A plain tuple of the same fields serves as well."""

from typing import Any, NamedTuple


class CatMousePosition(NamedTuple):
    """Two nodes, or on a board two cells (row, column); and "mouse" or "cat" to move."""

    mouse: Any
    cat: Any
    turn: str


class StonesPosition(NamedTuple):
    """The stones left of each of the game's `residues`, the sum's residue, and "alice" or "bob"."""

    left: tuple[int, ...]
    sum: int
    turn: str


class TokenPosition(NamedTuple):
    """The token's node, and "first" or "second" to move."""

    node: Any
    turn: str


class CopsPosition(NamedTuple):
    """The cops' nodes, the robber's, and "cops" or "robber" to move.

    Until they are placed, `cops` is empty and `robber` is None.
    """

    cops: tuple[Any, ...]
    robber: Any
    turn: str
