"""Refuses a member that is nearly right, since the solvers would go on without it."""

import dis
import inspect
from collections.abc import Iterator
from difflib import SequenceMatcher
from types import CodeType
from typing import Any
from weakref import WeakKeyDictionary

from ._errors import WrongTypeError

# The parameters of each optional method.
ANY_KIND = {"turn": "position", "result": "position", "priority": "position, move"}
WITH_TURNS = {"value_range": "position", "moves_to_try": "position"}
FOR_POINTS = {"points": "position, move", "final_points": "position", "points_left": "position"}
IMPARTIAL = {"parts": "position"}
HINTS = "priority", "points_left", *WITH_TURNS
WORDS = "board", "board_style", "describe", "move_cells", "move_name", "player_name", "rules"
# That a name is a slip for another: `pionts` is likely, `pairs` for `parts` is not, and
# `final_point` is certain.
LIKELY, CERTAIN = 0.83, 0.9

# For each class, the attributes with which its objects have passed.
passed: WeakKeyDictionary[type, set[tuple[tuple[str, type], ...]]] = WeakKeyDictionary()


def takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # a function in C need not say
        return True
    return True


def names_read_by(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if isinstance(step.argval, CodeType):
            yield from names_read_by(step.argval)
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            yield step.argval


def is_helper(game: object, name: str) -> bool:
    """Whether the game's own code uses that attribute."""
    members = (
        member
        for owner in (game, *type(game).__mro__)
        for member in getattr(owner, "__dict__", {}).values()
    )
    routines = (member.fget if isinstance(member, property) else member for member in members)
    functions = (inspect.unwrap(each) for each in routines if inspect.isroutine(each))
    return any(
        name in names_read_by(function.__code__)
        for function in functions
        if inspect.isfunction(function)
    )


def refuse_hidden(game: object, name: str) -> None:
    value = getattr(game, name, None)
    if value is None or callable(value):
        return
    found = (getattr(owner, "__dict__", {}).get(name) for owner in type(game).__mro__)
    if any(inspect.isfunction(getattr(member, "__func__", member)) for member in found):
        raise WrongTypeError(
            f"{name} is a {type(value).__name__} that hides the method {name}(); rename one of them"
        )


def likeness(name: str, other: str) -> float:
    """From 0 to 1, whatever their capitals and underscores. Swapped letters count as one slip."""
    name, other = (word.lower().replace("_", "") for word in (name, other))
    ratio = SequenceMatcher(None, name, other).ratio()
    return max(ratio, LIKELY) if sorted(name) == sorted(other) else ratio


def refuse_misspelt(game: object, name: str, parameters: str, others: list[str]) -> None:
    for other in others:
        alike = likeness(name, other)
        # A short name, such as `part`, may well be a helper's.
        if (alike >= CERTAIN and len(name) > len("points")) or (
            alike >= LIKELY
            and takes(getattr(game, other), len(parameters.split()))
            and not is_helper(game, other)
        ):
            raise WrongTypeError(
                f"{other} would be ignored; call it {name}, or _{other} if it is a helper"
            )


def check_members(game: object, more: dict[str, str] | None = None) -> None:
    """`more` has the optional methods of a problem."""
    own = getattr(game, "__dict__", {})
    attributes = tuple((name, type(value)) for name, value in own.items())
    if attributes in passed.get(type(game), ()):
        return

    def has(name: str) -> bool:
        return callable(getattr(game, name, None))

    kind = {} if has("result") else FOR_POINTS if has("turn") else FOR_POINTS | IMPARTIAL
    methods = ANY_KIND | WITH_TURNS | kind | (more or {})
    known = {*methods, *FOR_POINTS, *WORDS, "start", "moves", "play"}
    others = [
        other
        for other in dir(game)
        if other not in known
        and not other.startswith("_")
        and inspect.isroutine(inspect.getattr_static(game, other, None))
    ]
    for name in (*methods, *WORDS):
        refuse_hidden(game, name)
    for name, parameters in methods.items():
        value = getattr(game, name, None)
        if value is None:
            refuse_misspelt(game, name, parameters, others)
            continue
        if callable(value):
            is_wrong = name in HINTS and not takes(value, len(parameters.split()))
        elif name in ("points", "answer"):
            is_wrong = (name == "answer" or has("turn")) and not is_helper(game, name)
        else:
            is_wrong = name == "final_points" and has("turn")
        if is_wrong:
            raise WrongTypeError(f"{name} must be a method that takes ({parameters})")
    if not any(map(callable, own.values())):
        passed.setdefault(type(game), set()).add(attributes)
