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


def stress(solution: Solution, code: str, *options: str) -> Report:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mutant").with_suffix(solution.suffix)
        path.write_text(code)
        command = [*solution.stress, path, "--json", *options]
        output = subprocess.run(command, capture_output=True, check=False).stdout
    if not output:
        return Report("refused")
    return Report(json.loads(output)["verdict"], json.loads(output)["cases"])


def survive_together(group: list[Mutant], cases: int) -> bool:
    """Runs with other seeds, and with the time for all their cases, until they have met so many."""
    solution = group[0].solution
    codes = [mutant.code() for mutant in group]
    code = pooled([solution.code, *codes], solution.suffix) if len(group) > 1 else codes[0]
    seed = 1
    while cases > 0:
        seed += 1
        report = stress(solution, code, "--seed", str(seed), "--seconds", "240")
        if report.verdict != "passed":
            return False
        cases -= report.cases
    return True


def refuted_later(group: list[Mutant], cases: int) -> list[Mutant]:
    """Of some mutants of one solution. A group that fails, if only by its time, is halved."""
    if not group:
        return []
    may_run = len(group) == 1 or can_be_pooled(group[0].solution.code, group[0].solution.suffix)
    if may_run and survive_together(group, cases):
        return []
    if len(group) == 1:
        return group
    half = len(group) // 2
    return refuted_later(group[:half], cases) + refuted_later(group[half:], cases)


def fates_of(solution: Solution) -> Counter[str]:
    reports = [(mutant, stress(solution, mutant.code())) for mutant in mutants_of(solution)]
    survivors = [mutant for mutant, report in reports if report.verdict == "passed"]
    cases = max((report.cases for _, report in reports if report.verdict == "passed"), default=0)
    missed = refuted_later(survivors, TIMES_AS_MANY_CASES * cases)
    for mutant in missed:
        print(f"  only a longer run refutes {mutant}", flush=True)
    refused = sum(report.verdict == "refused" for _, report in reports)
    return Counter(
        refuted=len(reports) - len(survivors) - refused,
        missed=len(missed),
        right=len(survivors) - len(missed),
        refused=refused,
    )


def mutants(table: Table) -> None:
    with ThreadPoolExecutor(2) as threads:
        fates = sum(threads.map(fates_of, solutions()), Counter[str]())
    share = 100 * fates["refuted"] / (fates["refuted"] + fates["missed"])
    detail = ", ".join(f"{count} {fate}" for fate, count in fates.most_common())
    table.row("wrong mutants that a default run refutes", share, "percent", ">= 99", detail)
