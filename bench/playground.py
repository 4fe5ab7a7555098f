"""The playground in Chromium: its size, its start, and its speed beside the command."""

import gzip
import json
import statistics
import sys
import time
import unittest
from typing import Any

import inputs
from measure import PROGRAM, ROOT, Table, input_file, median_run, run
from own_games import require

# Pastes an input and, once the browser has drawn it, presses Solve.
# Gives the answer's text with the time until it shows.
SOLVE = """const [text, done] = arguments, answer = document.querySelector("#solve-result .answer");
    Object.assign(document.getElementById("input"), { value: text }).oninput();
    requestAnimationFrame(() => setTimeout(() => {
      const start = performance.now();
      document.getElementById("solve").click();
      new MutationObserver((_, observer) => {
        observer.disconnect();
        done([answer.textContent, (performance.now() - start) / 1000]);
      }).observe(answer, { childList: true });
    }, 300));"""


def first_answer(table: Table, site: Any) -> None:
    start = time.perf_counter()
    site.open()
    require("the first example", "draw" in site.heading(), True)
    table.row("the playground: to the first answer", time.perf_counter() - start, "s", "<= 2")
    files = [ROOT / "build" / path[1:] for path in site.asked]
    data = [(path / "index.html" if path.is_dir() else path).read_bytes() for path in files]
    packed = sum(len(gzip.compress(each, 6)) for each in data)
    table.row("  downloaded until then, packed", packed / 1e6, "MB", "<= 3")


def first_and_third_solve(site: Any, text: str, options: list[str], right: str) -> list[float]:
    """On a new page. A browser compiles a function at its first use, and again if it is hot."""
    site.open(**{option[2:]: "" for option in options})
    times = []
    for _ in range(3):
        if not options:
            site.heading()  # a page that is still loading would slow the run
        answer, seconds = site.browser.execute_async_script(SOLVE, text)
        require("2,000 sparse nodes", answer, right.splitlines()[0])
        times.append(seconds)
        site.wait()
    return times[::2]


def sparse_graph(table: Table, site: Any) -> None:
    path = input_file("sparse 2000", inputs.edge_list(lambda rng: inputs.sparse(rng, 2000, 2000)))
    ways: dict[str, list[str]] = {"2,000 sparse nodes": [], "from all starts": ["--all-starts"]}
    for work, options in ways.items():
        command = median_run([PROGRAM, "solve", "cat-mouse", path, "--threads", "1", *options])
        runs = [
            first_and_third_solve(site, path.read_text(), options, command.output) for _ in range(5)
        ]
        first, later = (statistics.median(times[at] for times in runs) for at in (0, 1))
        detail = (
            f"{1000 * later:.0f} ms, and {1000 * first:.0f} the first time, "
            f"against {1000 * command.seconds:.1f} ms"
        )
        table.row(
            f"  {work}: time over the command's", later / command.seconds, "times", "<= 4", detail
        )


def flaws(table: Table, site: Any) -> None:
    for ending, most in (("js", 10), ("py", 60)):
        right = (ROOT / "tests" / "solutions" / "languages" / f"all.{ending}").read_text()
        site.open()
        start = time.perf_counter()
        nodes = len(json.loads(site.stress(right.replace("999999", "2 * n"))["Input"]))
        seconds = time.perf_counter() - start
        require(ending, site.result("headline").split(",")[0], "Wrong answer")
        table.row(
            f"  the 2n flaw in a .{ending} paste", seconds, "s", f"<= {most}", f"size {nodes}"
        )


def own_rules(table: Table, site: Any) -> None:
    example = ROOT / "examples" / "northcott.py"
    site.open(tab="write", rules=example.read_text())
    for work, most in ("a game in Python: to its first answer and page", 10), ("  again", 3):
        start = time.perf_counter()
        site.click_and_wait("#solve-rules")
        table.row(work, time.perf_counter() - start, "s", f"<= {most}")
        require(example.name, "wins" in site.heading(), True)


def playground(table: Table) -> None:
    run([ROOT / "scripts" / "playground", "--build"])
    sys.path += [str(ROOT / "tests" / "cli"), str(ROOT / "tests" / "playground")]
    tests: type[unittest.TestCase] = __import__("site_test").SiteTest
    tests.setUpClass()
    try:
        for measure in (first_answer, sparse_graph, flaws, own_rules):
            measure(table, tests())
    finally:
        tests.doClassCleanups()
