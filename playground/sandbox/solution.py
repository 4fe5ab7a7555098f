"""Runs a solution in Pyodide.

A browser's stack has room for only some hundreds of calls that pass through C, and for any number
that do not. So this keeps the usual ways of recursing out of C.
"""

import ast
import atexit
import contextlib
import functools
import gc
import importlib
import json
import os
import sys
import threading
import traceback
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

CACHE_IN_C = vars(functools)["_lru_cache_wrapper"]
# Each takes all of its first argument, so a list gives it the same result as a generator.
TAKE_ALL = {"max", "min", "sum", "sorted", "set", "frozenset", "list"}
USUAL_DEPTH = 1000


def cache_in_python(function: Callable[..., Any], size: Any, typed: bool, info: Any) -> Any:
    """Stands for functools' wrapper. Its own in Python takes twice as long as this."""
    if typed or size == 0:
        return CACHE_IN_C(function, size, typed, info)
    known: Any = OrderedDict() if size else {}
    hits = misses = 0

    def cached(*values: Any, **named: Any) -> Any:
        nonlocal hits, misses
        key = (*values, cached, *named.items()) if named else values
        result = known.get(key, known)
        if result is known:
            misses += 1
            result = known[key] = function(*values, **named)
            if size and len(known) > size:
                known.popitem(last=False)
            return result
        hits += 1
        if size:
            known.move_to_end(key)  # so the first is the least recently used
        return result

    def clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        known.clear()

    vars(cached)["cache_clear"] = clear
    vars(cached)["cache_info"] = lambda: info(hits, misses, size, len(known))
    return cached


@functools.cache
def compiled(text: str, path: str, mode: str, flags: int = 0) -> CodeType:
    """As `compile`, but `max(x for ...)` becomes `max([x for ...])`, whose loop is not in C."""
    tree = ast.parse(text, path)
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), [ast.GeneratorExp(item, loops) as generator, *_]):
                if name in TAKE_ALL - own:
                    node.args[0] = ast.copy_location(ast.ListComp(item, loops), generator)
    code: CodeType = compile(tree, path, mode, flags, dont_inherit=True)
    return code


def answerer(path: str, method: str, types: str) -> Any:
    driver = importlib.import_module("driver")
    vars(driver)["compile"] = compiled
    return driver.answerer(path, method, types)


def check(path: str) -> CodeType:
    return compiled(Path(path).read_text(encoding="utf-8"), path, "exec")


def open_streams(input_path: str, output_path: str) -> None:
    """A program may use the descriptors themselves, and close them."""
    for stream, path, flags in (0, input_path, 0), (1, output_path, os.O_CREAT | os.O_TRUNC):
        opened = os.open(path, os.O_RDWR | flags)
        if opened != stream:
            os.dup2(opened, stream)
            os.close(opened)
    vars(sys)["stdin"] = vars(sys)["__stdin__"] = open(0, encoding="utf-8", closefd=False)
    vars(sys)["stdout"] = vars(sys)["__stdout__"] = open(1, "w", encoding="utf-8", closefd=False)


@functools.cache
def modules_of(text: str) -> list[tuple[ModuleType, dict[str, Any]]]:
    """Those that a program imports, each with its globals from before the first run."""
    names = {"sys", "builtins"}
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.Import(aliases):
                names.update(alias.name for alias in aliases)
            case ast.ImportFrom(str(name)):
                names.add(name)
    modules = []
    for name in sorted(names):
        with contextlib.suppress(ImportError):
            modules.append(importlib.import_module(name))
    return [(module, dict(vars(module))) for module in modules]


def run(path: str, input_path: str, output_path: str) -> int:
    """Runs a whole program as a new process would, and gives its exit code."""
    text = Path(path).read_text(encoding="utf-8")
    for module, first_globals in modules_of(text):
        vars(module).update(first_globals)
    open_streams(input_path, output_path)
    sys.setrecursionlimit(USUAL_DEPTH)
    names = {"__name__": "__main__", "__file__": path}
    try:
        exec(compiled(text, path, "exec"), names)
    except SystemExit as ending:
        if ending.code:
            return ending.code if isinstance(ending.code, int) else 1
    finally:
        atexit._run_exitfuncs()
        for stream in sys.stdout, sys.__stdout__:
            with contextlib.suppress(OSError, ValueError, AttributeError):
                stream.flush()
        # A file of the program's must be closed now, and not under the next run.
        names.clear()
        gc.collect(0)
    return 0


def report() -> str:
    """Of the last error, as the JSON of a Report in solution.js."""
    error = vars(sys)["last_exc"]
    if isinstance(error, ImportError):
        error = type(error)(error.msg).with_traceback(error.__traceback__)  # drops Pyodide's advice
    frames = traceback.extract_tb(error.__traceback__, limit=-20)
    own = [frame for frame in frames if frame.filename.endswith("zugzwang_submission.py")]
    text = "".join(traceback.format_list(own[-3:]) + traceback.format_exception_only(error))
    line = error.lineno if isinstance(error, SyntaxError) else own[-1].lineno if own else 0
    return json.dumps({"text": text, "line": line, "isTooDeep": "Stack overflow" in str(error)})


vars(functools)["_lru_cache_wrapper"] = cache_in_python
# Programs start a thread only for its larger stack, and there are no threads here.
setattr(threading.Thread, "start", lambda thread: thread.run())
setattr(threading.Thread, "join", lambda thread, timeout=None: None)
vars(threading)["stack_size"] = lambda size=0: 0
vars(os)["_exit"] = sys.exit
