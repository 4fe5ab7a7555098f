"""Solves two-player games exactly: who wins, in how many moves, and by which moves.

>>> import zugzwang
>>> zugzwang.solve(zugzwang.Stones([5, 1, 2, 4, 3]))
Solution(outcome='bob', plies=5, best_moves=[1, 2])

The built-in games are CatMouse, CatMouseGrid, Stones, Token and Cops. A game of your own is any
object with the five methods of Game. A ply is one move by one player.
"""

try:
    from ._native import version as _version
except ImportError as error:
    error.msg += (
        ". zugzwang needs the shared libraries of oneTBB, fmt, pugixml and zlib, in the versions"
        " that it was built with; on Debian 12, install libtbb12 libfmt9 libpugixml1v5 zlib1g"
    )
    raise

from ._cops import Capture, cop_number, cop_numbers, fewest_cops
from ._errors import Error, LimitError, WrongTypeError
from ._games import CatMouse, CatMouseGrid, Cops, Game, Stones, Token
from ._positions import CatMousePosition, CopsPosition, StonesPosition, TokenPosition
from ._solving import Solution, Table, Value, solve, tabulate

__version__ = _version
__all__ = [
    "Capture",
    "CatMouse",
    "CatMouseGrid",
    "CatMousePosition",
    "Cops",
    "CopsPosition",
    "Error",
    "Game",
    "LimitError",
    "Solution",
    "Stones",
    "StonesPosition",
    "Table",
    "Token",
    "TokenPosition",
    "Value",
    "WrongTypeError",
    "cop_number",
    "cop_numbers",
    "fewest_cops",
    "solve",
    "tabulate",
]
