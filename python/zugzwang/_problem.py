"""A problem: a game that is made from a few values, with the verbs of the command."""

import inspect
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Sized
from functools import cached_property, partial
from operator import is_not
from typing import Any, NoReturn, overload

from . import _native
from ._errors import Error, WrongTypeError
from ._input import Parameter, Tests
from ._members import check_members, is_helper, takes
from ._solving import SOLUTIONS, VALUES


class Started:
    """A problem's game, as one whose `start` takes nothing."""

    def __init__(self, game: Any, start: Any) -> None:
        self._game = game
        self._start = start

    def __getattr__(self, name: str) -> Any:
        if name == "rules" and not hasattr(self._game, name) and self._game.__doc__:
            return lambda: " ".join(self._game.__doc__.split())
        return getattr(self._game, name)

    def __repr__(self) -> str:
        return type(self._game).__name__

    def start(self) -> Any:
        return self._start

    def start_of(self, values: list[Any]) -> Any:
        self._start = self._game.start(*values)
        return self._start

    def ask(
        self, member: str, kind: int, fields: Any, moves: Any, value_of: Any, *more: Any
    ) -> Any:
        """Calls `answer` or `accepts`. `value_of` must not outlive this call."""
        types: Any = SOLUTIONS[kind], VALUES[kind]

        def value(position: Any) -> Any:
            if value_of is None:
                raise Error(f"a solution has values only while {member}() is running")
            return types[1](*value_of(position))

        solution = types[0](*fields, moves, Started(self._game, self._start), (None, None))
        vars(solution)["value"] = value
        try:
            return getattr(self._game, member)(solution, *more)
        finally:
            value_of = None


def containers_of(*owners: object) -> dict[str, Sized]:
    """Their attributes that can grow."""
    return {
        name: value
        for owner in owners
        for name, value in getattr(owner, "__dict__", {}).items()
        if isinstance(value, (list, dict, set, bytearray))
    }


def lengths_of(containers: dict[str, Sized]) -> set[tuple[str, int]]:
    return {(name, len(value)) for name, value in containers.items()}


def has_plain_function(problem: type, name: str) -> bool:
    return inspect.isfunction(inspect.getattr_static(problem, name, None))


def is_texts(value: object) -> bool:
    return isinstance(value, (tuple, list)) and all(isinstance(item, str) for item in value)


def optional_member(problem: type, name: str, fits: Callable[[Any], bool], wanted: str) -> Any:
    """One that does not fit may be the game's own data, if its code uses that."""
    value = getattr(problem, name, None)
    if value is None or fits(value):
        return value
    if any(is_helper(owner, name) for owner in problem.__mro__):
        return None
    raise WrongTypeError(f"{name} must be {wanted}")


class Definition:
    """What the compiled part asks of a problem's class."""

    def __init__(self, problem: Any) -> None:
        if not isinstance(problem, type):
            raise WrongTypeError("run_problem takes the problem's class, not an object of it")
        given = getattr(problem, "input", None)
        self.parameters = list(given) if isinstance(given, (tuple, list)) else [given]
        if not all(isinstance(each, Parameter) for each in self.parameters):
            raise WrongTypeError(
                "a problem's input must be a tuple of Number, Numbers, Text, Texts, "
                "Rows, Tree and Edges"
            )
        count = len(self.parameters)
        self.names = names = ", ".join(str(getattr(each, "name")) for each in self.parameters)

        self.problem: Any = problem
        self.class_containers = containers_of(*problem.__mro__)
        self.method = getattr(problem, "method", None) or ""
        self.valid = getattr(problem, "valid", None)
        self.formula = getattr(problem, "formula", None)
        for name in ("valid", "formula"):
            if getattr(self, name) and not takes(getattr(self, name), count):
                raise WrongTypeError(f"{name} must be a @staticmethod that takes ({names})")
        self.constraints = getattr(problem, "constraints", "")
        self.read_judges_members(problem)

        start = getattr(problem, "start", None)
        selves = 1 if has_plain_function(problem, "start") else 0
        self.start_takes_values = takes(start, selves + count) and takes(problem, 0)
        if not self.start_takes_values and not (takes(problem, count) and takes(start, selves)):
            raise WrongTypeError(f"a problem's __init__, or else its start, must take ({names})")

    def read_judges_members(self, problem: type) -> None:
        def is_pair(words: Any) -> bool:
            return is_texts(words) and len(words) == 2

        def is_layout(lines: Any) -> bool:
            return is_texts(lines) or isinstance(lines, str)

        def is_static(function: Any) -> bool:
            return callable(function) and takes(function, 0)

        def is_check(function: Any) -> bool:
            selves = 1 if has_plain_function(problem, "accepts") else 0
            return callable(function) and takes(function, selves + 2)

        member = partial(optional_member, problem)
        self.words = member("words", is_pair, 'two texts, as in "First", "Second"') or ()
        layout = member("layout", is_layout, 'a text for each line, as in "n k", "a"') or ()
        self.layout = [layout] if isinstance(layout, str) else layout
        self.tests = member("tests", lambda tests: isinstance(tests, Tests), "a Tests")
        self.own_cases = member("cases", is_static, "a @staticmethod that takes nothing")
        self.has_accepts = bool(
            member("accepts", is_check, "a method that takes (solution, tokens)")
        )

    def cases(self) -> list[str]:
        """Each as a line of JSON. The only value of a case needs no tuple."""
        count = len(self.parameters)
        lines = []
        for case in self.own_cases() if self.own_cases else ():
            values = case if count > 1 or (isinstance(case, tuple) and len(case) == 1) else (case,)
            if not isinstance(values, (tuple, list)) or len(values) != count:
                raise Error(f"each of cases() must be a tuple of ({self.names}), not {case!r:.60}")
            lines.append(" ".join(json.dumps(value, default=list) for value in values))
        return lines

    @cached_property
    def watched(self) -> tuple[Any, dict[str, Sized]]:
        """A game that is only ever started."""
        game = self.problem()
        return game, self.class_containers | containers_of(game)

    def start_keeps(self, values: list[Any]) -> bool:
        game, containers = self.watched
        attributes = getattr(game, "__dict__", {})
        before, lengths = dict(attributes), lengths_of(containers)
        game.start(*values)
        return (
            lengths != lengths_of(containers)
            or len(attributes) != len(before)
            or any(map(is_not, attributes.values(), before.values()))
        )

    def game_of(self, values: list[Any]) -> Started:
        members = {"answer": "solution", "accepts": "solution, tokens"}
        members |= {"valid": self.names, "formula": self.names}
        # What the class owns outlives a case. It may be filled once, but not by every game.
        for _ in range(2):
            before = lengths_of(self.class_containers)
            game = self.problem() if self.start_takes_values else self.problem(*values)
            check_members(game, members)
            start = game.start(*values) if self.start_takes_values else game.start()
            grown = dict(lengths_of(self.class_containers) - before)
            if not grown:
                return Started(game, start)
        raise Error(
            f"{min(grown)} belongs to the class, and __init__ or start adds to it in every case; "
            f"let __init__ make a new self.{min(grown)}"
        )


@overload
def run_problem(problem: type) -> NoReturn:
    ...


@overload
def run_problem(problem: type, args: Iterable[object]) -> int:
    ...


def run_problem(problem: type, args: Iterable[object] | None = None) -> int:
    """Runs the script's command line, `VERB [CASE] [options]`, and exits with its code.

    Given `args`, such as `["solve", 10]`, it runs those words instead, and returns the code.

    The verbs are solve, explain, play, prove, verify, stress, generate, pattern and guess. It has
    the methods of a game of any kind, and:

        input                    a Number, Numbers, Text, Texts, Rows, Tree or Edges for each value
        __init__, or else start  takes those values. Where start does and stores none of them,
                                 all cases share a table.
        valid(*values)           optional and static: further constraints
        constraints              optional: those in words, for messages
        answer(solution)         optional: a bool, an int or a str, or a list of those. By default
                                 it is the margin of a game for points, and otherwise whether the
                                 first player wins. The solution has `game` and `value(position)`.
        accepts(solution, tokens)  optional: whether an output is right, where several are
        formula(*values)         optional and static: the answer of a case too large for the rules
        method                   optional: the name of the function that a paste defines
        words                    optional: what is printed for true and for false
        layout                   optional: the lines of a judge's file, such as "n k", "a"
        tests                    optional: a Tests, where a file begins with its number of cases
        cases()                  optional and static: cases that are tried first, as tuples
    """
    definition = Definition(problem)
    if isinstance(args, (str, bytes)):
        raise WrongTypeError('args must be a list of words, such as ["solve", 10]')

    def run(words: Iterable[object]) -> int:
        sys.stdout.flush()
        argv = [os.fsencode(str(word)) for word in words]
        return _native.run_problem(definition, argv, "python3")

    if args is not None:
        return run([problem.__name__, *args])
    # Python's own handler would wait until the rules are next called.
    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_usual or threading.current_thread() is not threading.main_thread():
        sys.exit(run(sys.argv))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        sys.exit(run(sys.argv))
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
