import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "examples"))
HEAP = """
import zugzwang

class Heap:
    "Take 1 or 2 <stones>."
    input = zugzwang.Number("n", 0, 10**18)
    method = "firstWins"
    def start(self, n): return n
    def moves(self, n): return range(1, min(n, 2) + 1)
    def play(self, n, take): return n - take
    {}

zugzwang.run_problem(Heap)
"""


@pytest.fixture
def command():
    """The answers of the zugzwang command, as JSON."""

    def answers(*words, text=""):
        program = Path(os.environ.get("ZUGZWANG_BUILD", ROOT / "build/release")) / "zugzwang"
        output = subprocess.check_output([program, *map(str, words), "--json"], input=text.encode())
        return [json.loads(line) for line in output.splitlines()]

    return answers


@pytest.fixture
def script():
    """Runs code in an interpreter of its own, and gives what it prints."""

    def output(code):
        run = subprocess.run(
            [sys.executable, "-c", code], capture_output=True, text=True, timeout=300
        )
        assert (run.returncode, run.stderr) == (0, "")
        return run.stdout.strip()

    return output


@pytest.fixture
def heap(tmp_path):
    def with_members(*lines):
        path = tmp_path / "my heap.py"
        path.write_text(HEAP.format("\n    ".join(lines)))
        return path

    return with_members


@pytest.fixture(autouse=True)
def quick_python(monkeypatch):
    """Some start thousands of Pythons, and a version manager's python3 is a slow script."""
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")


@pytest.fixture
def problem(tmp_path):
    """Writes a problem whose game is over at once, with these further members."""

    def write(*members):
        path = tmp_path / "problem.py"
        usual = (
            "def __init__(self, *values): self.values = values",
            "def start(self): return 0",
            "def moves(self, position): return []",
            "def play(self, position, move): return position",
            "def answer(self, solution): return repr(self.values).replace(' ', '')",
        )
        lines = "\n    ".join(("class Problem:", *usual, *members))
        path.write_text(f"from zugzwang import *\n{lines}\nrun_problem(Problem)\n")
        return path

    return write
