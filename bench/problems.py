"""The catalogue's largest cases, the flaws that `stress` must find in it, and `pattern`."""

import json
import random
import sys

from measure import (
    BUILD,
    PROGRAM,
    ROOT,
    Command,
    Table,
    input_file,
    median_run,
    medians_in_turn,
    run,
)
from own_games import require

SOLUTIONS = ROOT / "tests" / "solutions"

KAYLES_PROBLEM = """
import zugzwang
from kayles import Kayles

class Problem(Kayles):
    input = zugzwang.Number("n", 0, 1000)
    def start(self, n): return (n,)

zugzwang.run_problem(Problem)
"""

KAYLES_LOOP = """
from kayles import Kayles

game, values = Kayles(), {}
for n in range(1001):
    reached = set()
    for move in game.moves((n,)):
        total = 0
        for part in game.parts(game.play((n,), move)):
            total ^= values[part]
        reached.add(total)
    values[n,] = next(value for value in range(len(reached) + 1) if value not in reached)
print(list(values.values()))
"""


WITH_CYCLES = """
import zugzwang

class Problem:
    input = zugzwang.Number("n", 0, 10**6)
    def start(self, n): return n, 0
    def turn(self, at): return ("first", "second")[at[1]]
    def result(self, at): return None
    def moves(self, at): return [at[0] - 1, at[0]] if at[0] else []
    def play(self, at, to): return to, 1 - at[1]

zugzwang.run_problem(Problem)
"""


def largest_cases() -> dict[int | str, str]:
    rng = random.Random(1)

    def row(count: int, least: int, most: int) -> list[int]:
        return [rng.randint(least, most) for _ in range(count)]

    def text(count: int, letters: str) -> str:
        return json.dumps("".join(rng.choices(letters, k=count)))

    cases: dict[int | str, object] = {
        292: 2**31 - 1,
        294: json.dumps((("+" * 20 + "-") * 3)[:60]),
        464: "20 210",
        486: row(20, 0, 10**7),
        810: row(999, 0, 2**16 - 1),
        877: [2 * pile for pile in row(499, 1, 250)] + [1],
        1025: 1000,
        1140: row(100, 1, 10**4),
        1406: row(50_000, -1000, 1000),
        1510: 100_000,
        1563: [10**6] * 500,
        1686: f"{row(100_000, 1, 100)} {row(100_000, 1, 100)}",
        1690: row(1000, 1, 1000),
        1872: row(100_000, -(10**4), 10**4),
        1927: text(100_000, "0123456789?"),
        2038: text(100_000, "AB"),
        "cses-1097": row(5000, -(10**9), 10**9),
        "cses-1098": row(200_000, 1, 10**9),
        "cses-1099": row(200_000, 0, 10**9),
        "cses-1729": f"{10**6} {[1, *rng.sample(range(2, 1000), 99)]}",
        "cses-1730": row(200_000, 1, 10**9),
        "cses-2207": 10**6,
        "cses-2208": row(200_000, 1, 10**9),
        "dp-k": f"100 100000 {sorted(rng.sample(range(1, 1000), 100))}",
        "dp-l": row(3000, 1, 10**9),
    }
    return {number: str(case) for number, case in cases.items()}


def problems(table: Table) -> None:
    for number, case in largest_cases().items():
        solved = median_run([PROGRAM, "solve", str(number), input_file(f"case {number}", [case])])
        how = "by its formula" if "formula" in solved.output else "by its rules"
        table.row(f"the largest case of problem {number}", solved.seconds, "s", "<= 1", how)


def problem_flaws(table: Table) -> None:
    right = (SOLUTIONS / "catalogue.py").read_text()
    path = input_file("flaw", []).with_name("catalogue.py")
    for flaw in json.loads((SOLUTIONS / "catalogue.json").read_text()):
        path.write_text(right.replace(flaw["right"], flaw["wrong"]))
        found = run([PROGRAM, "stress", str(flaw["problem"]), path, "--json"], exit_code=1)
        answer = json.loads(found.output)
        work = f"{flaw['problem']}: {flaw['name']}"
        require(work, answer["verdict"], flaw["verdict"])
        table.row(work, found.seconds, "s", "<= 15", answer["input"][:40])


def rare_inputs(table: Table) -> None:
    for line in (SOLUTIONS / "missed.jsonl").read_text().splitlines():
        flaw = json.loads(line)
        path = input_file("flaw", []).with_name(flaw["name"])
        path.write_text(flaw["text"])
        found = run([PROGRAM, "stress", flaw["game"], path, "--json"], exit_code=1)
        answer = json.loads(found.output)
        require(flaw["name"], answer["verdict"], flaw["verdicts"][0])
        detail = f"after {answer['cases']} cases"
        table.row(f"a default run refutes {flaw['name']}", found.seconds, "s", "<= 70", detail)


def pattern(table: Table) -> None:
    python: Command = [
        "env",
        f"PYTHONPATH={BUILD / 'python'}:{ROOT / 'examples'}",
        "/usr/bin/python3",
        "-Bc",
    ]
    ours, theirs = medians_in_turn(
        [*python, KAYLES_PROBLEM, "pattern", "n=0:1000", "--json"], [*python, KAYLES_LOOP]
    )
    if json.loads(ours.output)["values"] != json.loads(theirs.output):
        sys.exit("the pattern of Kayles is not that of the plain loop")
    detail = f"{ours.seconds:.2f} s against {theirs.seconds:.2f} s"
    work = "Kayles to 1,000 in Python: time over a mex loop's"
    table.row(work, ours.seconds / theirs.seconds, "times", "<= 2", detail)
    short, long = (
        median_run([*python, WITH_CYCLES, "pattern", f"n=0:{most}", "--json"])
        for most in (40_000, 160_000)
    )
    work = "a pattern with cycles: time for 4 times the starts"
    table.row(work, long.seconds / short.seconds, "times", "<= 5", f"{long.seconds:.2f} s")
