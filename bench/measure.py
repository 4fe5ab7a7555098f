"""Times whole processes, and keeps the table of results."""

import hashlib
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
PROGRAM = BUILD / "zugzwang"

Command = list[str | Path]

# On shared virtual machines, a ratio of two times moves by up to this factor from run to run.
NOISE = 1.6
SIZE_UNITS = "bytes", "MB", "as much", "plies", "percent"


@dataclass
class Run:
    seconds: float
    output: str


def input_file(name: str, lines: Iterable[str]) -> Path:
    """Writes an input once for each version of the generators."""
    version = hashlib.sha256((ROOT / "bench" / "inputs.py").read_bytes()).hexdigest()[:8]
    path = ROOT / "build" / "bench" / version / "".join(c if c.isalnum() else "-" for c in name)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        with draft.open("w") as file:
            file.writelines(lines)
        draft.rename(path)
    return path


def run(command: Command, exit_code: int = 0) -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as notes:
        words = [str(word) for word in command]
        actions = [
            (os.POSIX_SPAWN_DUP2, output.fileno(), 1),
            (os.POSIX_SPAWN_DUP2, notes.fileno(), 2),
        ]
        start = time.perf_counter()
        _, status = os.waitpid(
            os.posix_spawnp(words[0], words, os.environ, file_actions=actions), 0
        )
        seconds = time.perf_counter() - start
        if os.waitstatus_to_exitcode(status) != exit_code:
            notes.seek(0)
            sys.exit(
                f"{notes.read()}{' '.join(words)} ended with {os.waitstatus_to_exitcode(status)}"
            )
        output.seek(0)
        return Run(seconds, output.read())


def median_run(command: Command) -> Run:
    """At least 3 runs, and more for as long as a second allows."""
    runs = [run(command) for _ in range(3)]
    while sum(each.seconds for each in runs) < 1:
        runs.append(run(command))
    return Run(statistics.median(each.seconds for each in runs), runs[0].output)


def medians_in_turn(*commands: Command) -> list[Run]:
    """For a close race: each runs 15 times, in turn, so that a slow spell falls on all alike."""
    rounds = [[run(command) for command in commands] for _ in range(15)]
    return [
        Run(statistics.median(each.seconds for each in runs), runs[0].output)
        for runs in zip(*rounds)
    ]


def run_with_peak(command: Command) -> tuple[Run, float]:
    """In megabytes, by GNU time, since a child of this process would start with this one's peak."""
    with tempfile.NamedTemporaryFile("r") as peak:
        return run(["time", "-f", "%M", "-o", peak.name, *command]), int(peak.read()) * 1024 / 1e6


def peak_megabytes(command: Command) -> float:
    return run_with_peak(command)[1]


class Table:
    def __init__(self) -> None:
        self.failed = 0
        self.signature = hashlib.sha256()

    def sign(self, result: str) -> None:
        self.signature.update(result.encode())

    def row(self, work: str, figure: float, unit: str, target: str, detail: str = "") -> None:
        """`target` is such as ">= 100". A time may miss it by the noise, and a size may not."""
        sign, bound = target.split()
        shortfall = float(bound) / figure if sign == ">=" else figure / float(bound)
        is_size = unit in SIZE_UNITS
        verdict = "ok" if shortfall <= 1 else "FAILED" if is_size or shortfall > NOISE else "near"
        self.failed += verdict == "FAILED"
        shown = f"{figure:.0f}" if figure >= 100 else f"{figure:.3g}"
        print(f"{work:<52}{shown:>7} {unit:<9}{target:<9}{verdict:<7}{detail}", flush=True)

    def ratio(self, work: str, ours: Run, theirs: Run, least: float) -> None:
        detail = f"{1000 * ours.seconds:.1f} ms against {1000 * theirs.seconds:.0f} ms"
        self.row(work, theirs.seconds / ours.seconds, "times", f">= {least}", detail)
