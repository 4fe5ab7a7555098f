"""Solves two-player games exactly: who wins, in how many moves, and by which moves.

>>> import zugzwang
>>> zugzwang.solve(zugzwang.Stones([5, 1, 2, 4, 3]))
Solution(outcome='bob', plies=5, best_moves=[1, 2])

The built-in games are CatMouse, CatMouseGrid, Stones, Token and Cops. A game of your own is any
object with the methods of Game, ScoringGame or ImpartialGame.
A ply is one move by one player.
"""

try:
    from ._native import version as _version
except ImportError as error:
    error.msg += (
        ". zugzwang needs the shared libraries of oneTBB, fmt, pugixml, zlib, zstd and libedit, in"
        " the versions that it was built with; on Debian 12, install libtbb12 libfmt9"
        " libpugixml1v5 zlib1g libzstd1 libedit2"
    )
    raise

from ._cops import Capture, cop_number, cop_numbers, fewest_cops
from ._errors import Error, LimitError, WrongTypeError
from ._games import CatMouse, CatMouseGrid, Cops, Stones, Token
from ._input import Edges, Number, Numbers, Rows, Tests, Text, Texts, Tree
from ._kinds import (
    BoardStyle,
    Game,
    ImpartialGame,
    ImpartialValue,
    ScoringGame,
    ScoringValue,
    Value,
    loss_in,
    win_in,
)
from ._positions import CatMousePosition, CopsPosition, StonesPosition, TokenPosition
from ._problem import run_problem
from ._proofs import ProofCheck, prove, verify
from ._search import Search, search
from ._solving import ImpartialSolution, ScoringSolution, Solution, Table, explain, solve, tabulate

__version__ = _version
__all__ = [
    "BoardStyle",
    "Capture",
    "CatMouse",
    "CatMouseGrid",
    "CatMousePosition",
    "Cops",
    "CopsPosition",
    "Edges",
    "Error",
    "Game",
    "ImpartialGame",
    "ImpartialSolution",
    "ImpartialValue",
    "LimitError",
    "Number",
    "Numbers",
    "ProofCheck",
    "Rows",
    "ScoringGame",
    "ScoringSolution",
    "ScoringValue",
    "Search",
    "Solution",
    "Stones",
    "StonesPosition",
    "Table",
    "Tests",
    "Text",
    "Texts",
    "Token",
    "TokenPosition",
    "Tree",
    "Value",
    "WrongTypeError",
    "cop_number",
    "cop_numbers",
    "explain",
    "fewest_cops",
    "loss_in",
    "prove",
    "run_problem",
    "search",
    "solve",
    "tabulate",
    "verify",
    "win_in",
]
