"""Changes one constant, comparison, bound or type in each right solution, for `stress`."""

import ast
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from measure import PROGRAM, ROOT, Command, Table
from own_games import require
from pooled import can_be_pooled, pooled

SOLUTIONS = ROOT / "tests" / "solutions"
COMPARISONS = "<", "<=", ">", ">=", "==", "!="
# What a slip makes of a word: a narrower type, or an infinity that is too near.
NARROWER = {
    ".cpp": {"long long": ["int"], "int": ["short"], "INT_MAX": ["1000"]},
    ".py": {"inf": ["10**4", "10**6"], "//": ["/"]},
}
TOKEN = re.compile(
    r"""(?P<skipped>\"\"\"(?s:.*?)\"\"\"|"[^"\n]*"|'[^'\n]*'|\#.*|^\s*//.*|\ \ //.*|int\ main|int\()
    |(?P<number>\b\d[\d_]*\b)|(?<=\ )(?P<comparison>[<>]=?|[=!]=)(?=\ )
    |(?P<word>\blong\ long\b|\bint\b|\bINT_MAX\b|(?<=-)inf\b|(?<=\ )//(?=\ ))""",
    re.VERBOSE | re.MULTILINE,
)
TIMES_AS_MANY_CASES = 5
FIRST_SECONDS = 8  # nearly each run that refutes a mutant has ended by then
TIMED_OUT = 124  # the exit code of timeout(1)

Change = tuple[int, int, str]  # the text between two places, and what stands there instead


@dataclass
class Solution:
    name: str
    stress: Command
    suffix: str
    code: str


@dataclass
class Mutant:
    solution: Solution
    change: Change

    def code(self) -> str:
        start, end, text = self.change
        return self.solution.code[:start] + text + self.solution.code[end:]

    def __str__(self) -> str:
        line = self.code().splitlines()[self.solution.code.count("\n", 0, self.change[0])]
        return f"{self.solution.name}: {line.strip()}"


def token_changes(code: str, suffix: str) -> Iterator[Change]:
    for match in TOKEN.finditer(code):
        if match["number"]:
            others = [str(int(match[0]) + step) for step in (-1, 1)]
        elif match["comparison"]:
            others = [other for other in COMPARISONS if other != match[0]]
        else:
            others = NARROWER[suffix].get(match["word"], [])
        yield from ((*match.span(), other) for other in others)


def bound_changes(code: str) -> Iterator[Change]:
    """Moves each end of a range or a slice in Python, unless it is a constant."""
    starts = [0, *(match.end() for match in re.finditer("\n", code))]
    for node in ast.walk(ast.parse(code)):
        bounds: list[ast.expr | None] = []
        if isinstance(node, ast.Slice):
            bounds = [node.lower, node.upper]
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "range":
            bounds = [*node.args[:2]]
        for bound in bounds:
            if bound and not re.search(r"(^|[-+] ?)\d+$", ast.unparse(bound)):
                start = starts[bound.lineno - 1] + bound.col_offset
                end = start + len(ast.get_source_segment(code, bound) or "")
                yield from ((start, end, f"({code[start:end]}) {sign} 1") for sign in "+-")


def catalogue_solutions() -> Iterator[Solution]:
    """Each method of catalogue.py in a file of its own, with the helpers that it calls."""
    *top, methods = ast.parse((SOLUTIONS / "catalogue.py").read_text()).body
    assert isinstance(methods, ast.ClassDef)
    listed = subprocess.check_output([PROGRAM, "problems", "--json"], text=True).splitlines()
    numbers = {problem["method"]: problem["number"] for problem in map(json.loads, listed)}
    folded = {str(method).lower(): number for method, number in numbers.items()}
    for method in methods.body:
        assert isinstance(method, ast.FunctionDef)
        own = ast.unparse(ast.ClassDef(**{**vars(methods), "body": [method]}))
        needed = [
            ast.unparse(node)
            for node in top
            if not isinstance(node, ast.FunctionDef) or f"{node.name}(" in own
        ]
        number = str(folded[method.name.lower()])
        yield Solution(number, [PROGRAM, "stress", number], ".py", "\n".join([*needed, own, ""]))


def solutions() -> Iterator[Solution]:
    yield from catalogue_solutions()
    for game, name in ("stones", "stones"), ("cat-mouse", "cat_mouse"), ("cat-mouse-grid", "board"):
        code = (SOLUTIONS / f"{name}.cpp").read_text()
        yield Solution(game, [PROGRAM, "stress", game], ".cpp", code)
    for right in sorted((ROOT / "tests" / "judges").glob("*/right.*")):
        command: Command = [sys.executable, "-B", right.with_name("problem.py"), "stress"]
        yield Solution(right.parent.name, command, right.suffix, right.read_text())


def mutants_of(solution: Solution) -> list[Mutant]:
    changes = list(token_changes(solution.code, solution.suffix))
    if solution.suffix == ".py":
        changes += bound_changes(solution.code)
    return [Mutant(solution, change) for change in changes]


@dataclass
class Report:
    verdict: str
    cases: int = 0
    failure: str = ""  # the case, as `--input` reads it


def stress(solution: Solution, code: str, *options: str, ended_after: int = 0) -> Report:
    """A run that lasts `ended_after` seconds is undecided. With 0 it goes to its own end."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mutant").with_suffix(solution.suffix)
        path.write_text(code)
        command = [*solution.stress, path, "--json", "-o", folder, *options]
        limited: Command = ["timeout", str(ended_after), *command]
        ran = subprocess.run(limited, capture_output=True, check=False)
        failure = "".join(file.read_text() for file in Path(folder).glob("failure.in"))
    if ran.returncode == TIMED_OUT:
        return Report("undecided")
    if not ran.stdout:
        return Report("refused")
    answer = json.loads(ran.stdout)
    return Report(answer["verdict"], answer["cases"], failure)


def fails_on(mutant: Mutant, case: str) -> bool:
    with tempfile.NamedTemporaryFile("w", suffix=".in") as file:
        file.write(case)
        file.flush()
        report = stress(mutant.solution, mutant.code(), "--input", file.name, "--cases", "1")
    return report.verdict not in ("passed", "refused")


def wrong_ones(group: list[Mutant], cases: int, seed: int = 1) -> list[Mutant]:
    """Runs some mutants of one solution as one program, until they have met so many cases."""
    if not group or cases <= 0:
        return []
    solution = group[0].solution
    if len(group) == 1 or can_be_pooled(solution.code, solution.suffix):
        codes = [mutant.code() for mutant in group]
        code = pooled([solution.code, *codes], solution.suffix) if len(group) > 1 else codes[0]
        report = stress(solution, code, "--seed", str(seed), "--seconds", "240")
        if report.verdict == "passed":
            return wrong_ones(group, cases - report.cases, seed + 1)
        if len(group) == 1:
            return group
        if wrong := [each for each in group if report.failure and fails_on(each, report.failure)]:
            return wrong + wrong_ones([each for each in group if each not in wrong], cases, seed)
    # They cannot run together, or are too slow for that.
    half = len(group) // 2
    return wrong_ones(group[:half], cases, seed) + wrong_ones(group[half:], cases, seed)


def fates_of(solution: Solution) -> Counter[str]:
    """A right mutant takes a whole run, so only one that is known to be wrong is given that."""
    fates, undecided = Counter[str](), []
    for mutant in mutants_of(solution):
        verdict = stress(solution, mutant.code(), ended_after=FIRST_SECONDS).verdict
        if verdict in ("passed", "undecided"):
            undecided.append(mutant)
        else:
            fates["refused" if verdict == "refused" else "refuted"] += 1
    if not undecided:
        return fates
    unchanged = stress(solution, solution.code)
    require(solution.name, unchanged.verdict, "passed")
    wrong = wrong_ones(undecided, TIMES_AS_MANY_CASES * unchanged.cases)
    missed = [mutant for mutant in wrong if stress(solution, mutant.code()).verdict == "passed"]
    for mutant in missed:
        print(f"  only a longer run refutes {mutant}", flush=True)
    right = len(undecided) - len(wrong)
    return fates + Counter(refuted=len(wrong) - len(missed), missed=len(missed), right=right)


def mutants(table: Table) -> None:
    with ThreadPoolExecutor(2) as threads:
        fates = sum(threads.map(fates_of, solutions()), Counter[str]())
    share = 100 * fates["refuted"] / (fates["refuted"] + fates["missed"])
    detail = ", ".join(f"{count} {fate}" for fate, count in fates.most_common())
    table.row("wrong mutants that a default run refutes", share, "percent", ">= 99", detail)
