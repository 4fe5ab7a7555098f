"""Runs a command line on the file `rules`, which holds a game or a problem."""

import ast
import contextlib
import inspect
import io
import json
import linecache
import os
import re
import sys
import traceback
import types
import warnings
from pathlib import Path
from typing import Any, NoReturn

from zugzwang_host import ask  # type: ignore[import]

import zugzwang
from zugzwang._problem import Definition

FILE = "rules"
MOST_PRINTED = 2000
run_problem = zugzwang.run_problem


class Found(BaseException):
    """Ends the file where it calls `run_problem`, and holds the problem."""


def stop_at_problem(problem: type, args: object = None) -> NoReturn:
    raise Found(problem)


def is_game(thing: object) -> bool:
    return all(callable(getattr(thing, name, None)) for name in ("start", "moves", "play"))


def load() -> Any:
    """Runs the file afresh. Gives its problem, or else its last game or class of games."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    linecache.clearcache()
    vars(zugzwang)["run_problem"] = stop_at_problem
    try:
        exec(compile(Path(FILE).read_bytes(), FILE, "exec"), vars(main))
    except Found as found:
        return found.args[0]
    things = [*vars(main).values()]
    own = [each for each in things if isinstance(each, type) and each.__module__ == "__main__"]
    games = [each for each in things if not isinstance(each, type) and is_game(each)]
    for found_ones in games, [each for each in own if is_game(each)], own:
        if found_ones:
            return found_ones[-1]  # the solver says what the last kind lacks
    raise zugzwang.Error("the file has no game: a class with the methods start, moves and play")


def fresh_definition() -> Definition:
    """For the check that cases share no memo, which elsewhere takes a copy of the process."""
    return Definition(load())


def game_of(found: Any, values: str) -> Any:
    if not isinstance(found, type):
        return found
    signature = inspect.signature(found)
    try:
        # A problem's named values need no commas, so these do not either.
        text_or_gap = r"""("[^"]*"|'[^']*')|(?<=[^,\s])\s+(?=\w+\s*=)"""
        arguments = re.sub(text_or_gap, lambda found: found[1] or ", ", values)
        call = ast.parse(f"game({arguments})", mode="eval").body
        assert isinstance(call, ast.Call)
        given = [ast.literal_eval(value) for value in call.args]
        named = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
        signature.bind(*given, **named)
    except (SyntaxError, ValueError, TypeError, AssertionError):
        given_text = f"“{values.strip()[:60]}”" if values.strip() else "empty"
        wanted = (
            f"it must be the values of {found.__name__}({', '.join(signature.parameters)}), as "
            "Python writes them, such as 3, [1, 2]"
            if signature.parameters
            else f"{found.__name__} has no __init__ that takes values, so it must be empty"
        )
        raise zugzwang.Error(f"the case to solve is {given_text}, but {wanted}") from None
    return found(*given, **named)


def run_game(found: Any, verb: str) -> int:
    if verb not in ("solve", "explain"):
        raise zugzwang.Error(
            "that needs a problem: a class with an `input` that gives the limits of its values, "
            "as in the example Take Away"
        )
    game = game_of(found, Path("input").read_text(encoding="utf-8"))
    if verb == "explain":
        zugzwang.solve(game).write_page("page.html")
    else:
        os.write(1, zugzwang.explain(game).partition("\n\n")[0].encode())
    return 0


def line_of_method(message: str) -> int:
    """Where the first method that the message names is defined, or 0."""
    lines = enumerate(linecache.getlines(FILE), 1)
    defined = {found[1]: at for at, line in lines if (found := re.match(r"\s+def (\w+)", line))}
    names = re.findall(r"^\w+|\w+(?=\()", message)
    return next((defined[name] for name in names if name in defined), 0)


def report(error: BaseException) -> None:
    """Gives the site an error of the rules, with its line."""
    frames = traceback.extract_tb(error.__traceback__, limit=-50)
    own = [frame for frame in frames if frame.filename == FILE]
    is_of_syntax = isinstance(error, SyntaxError) and error.filename == FILE
    line = getattr(error, "lineno") if is_of_syntax else own[-1].lineno if own else 0
    line = line or line_of_method(str(error))
    message = str(error)
    if not isinstance(error, zugzwang.Error):
        message = traceback.format_exception_only(type(error), error)[-1].strip()
    fault = {"message": f"line {line}: {message}" if line else message, "line": line}
    is_past_limit = isinstance(error, zugzwang.LimitError)
    ask("fault", json.dumps(fault if is_past_limit else {**fault, "file": FILE}))


def run(verb: str, words: list[str]) -> int:
    found = load()
    if not isinstance(found, type) or not hasattr(found, "input"):
        return run_game(found, verb)
    if verb == "solve" and not Path("input").read_bytes().strip():
        names = " ".join(f"{each.name}=..." for each in Definition(found).parameters)
        raise zugzwang.Error(f"give the case to solve, as {names}")
    if verb == "pattern":
        words = re.split(r"\s+(?=\w+=|--)", words[0].strip()) if words[0].strip() else []
    return run_problem(found, [verb, *words])


def main(command: str) -> int:
    """What the rules print, and any warning, become notes."""
    verb, *words = json.loads(command)
    printed = io.StringIO()
    with warnings.catch_warnings(record=True) as caught:
        try:
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
                code = run(verb, words)
        except BaseException as error:
            report(error)
            code = 2
    notes = [str(warning.message) for warning in caught]
    if printed.getvalue() and verb != "explain":
        notes.append(f"the rules printed:\n{printed.getvalue()[:MOST_PRINTED].rstrip()}")
    for note in notes:
        ask("note", json.dumps(note))
    return code
