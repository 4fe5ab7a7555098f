"""Runs the built program for the tests in this folder."""

import json
import os
import subprocess
import tempfile
import time
import unittest
import unittest.mock
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ZUGZWANG_BUILD", ROOT / "build" / "release"))
PROGRAM = str(BUILD / "zugzwang")
# The sanitizers look for faults of memory, which a smaller input shows as well, and much sooner.
IS_SANITIZED = BUILD.name == "sanitize"
DATA = ROOT / "tests" / "data"
SOLUTIONS = ROOT / "tests" / "solutions"
# The module is built for the Python in this folder. Besides, the tests of stress start thousands
# of Pythons, and a version manager's python3 is a slow script.
os.environ["PATH"] = f"{BUILD / 'tests' / 'bin'}:{os.environ['PATH']}"

DRAW = "[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]"
CAT_IN_8 = "[[3,4],[5,6],[3],[0,2,4],[0,3,5,6],[1,4,6],[1,4,5]]"
BOARD = 'grid = ["####F","#C...","M...."], catJump = 1, mouseJump = 2'
SQUARE = "[[1,3],[0,2],[1,3],[0,2]]"


limits_memory = unittest.skipIf(IS_SANITIZED, "AddressSanitizer multiplies the memory")


def path_edges(nodes):
    return f"{nodes} {nodes - 1}\n" + "".join(f"{node} {node + 1}\n" for node in range(nodes - 1))


def output_of(*command, text=None):
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def wait_until(condition):
    """The limit only keeps a broken run from hanging."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class ProgramTest(unittest.TestCase):
    """Each test runs in a new, empty folder, and has no stamps yet."""

    program = [PROGRAM]

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        cache = tempfile.TemporaryDirectory()
        self.addCleanup(cache.cleanup)
        os.environ["XDG_CACHE_HOME"] = cache.name

    def run_program(self, *words, text="", code=0, before=()):
        data = text if isinstance(text, bytes) else text.encode()
        result = subprocess.run(
            [*before, *self.program, *map(str, words)], input=data, capture_output=True
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode(
            errors="replace"
        )
        self.assertEqual(result.returncode, code, f"{words} {text[:200]}: {result.stderr}")
        return result

    def use(self, program, *words):
        self.program = [str(BUILD / program), *words]
        if program.endswith("-mpi"):
            # Open MPI leaks from plug-ins that it has unloaded, which no suppression can name.
            options = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
            self.enterContext(unittest.mock.patch.dict(os.environ, ASAN_OPTIONS=options))

    def answers(self, *words, **how):
        return [
            json.loads(line)
            for line in self.run_program(*words, "--json", **how).stdout.splitlines()
        ]

    def answer(self, *words, **how):
        (only,) = self.answers(*words, **how)
        return only

    def assert_has(self, answer, /, **fields):
        self.assertEqual({key: answer[key] for key in fields}, fields)

    def assert_refused(self, message, *words, code=2, **how):
        result = self.run_program(*words, code=code, **how)
        self.assertRegex(result.stderr, message)
        return result
