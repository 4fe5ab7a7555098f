"""The site's engine prints what the command does."""

import gzip
import json
import re
import shlex
import subprocess
from pathlib import Path

from browser import firefox
from site_test import SiteTest
from support import DATA, DRAW, PROGRAM, ROOT, path_edges


def cases_in(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def without_need(messages):
    """A game needs a little less memory where a pointer has 32 bits."""
    return re.sub(r"needs [\d.]+ ", "needs ", messages)


def messages_of(outcome, job):
    """As the command prints them."""
    lines = [f"note: {note}" for note in outcome["notes"]]
    if fault := outcome.get("fault"):
        place = f"{job['words'][2]}:{fault['line']}:{fault['column']}: " if "line" in fault else ""
        lines.append(place + fault["message"])
    return "".join(f"zugzwang: {line}\n" for line in lines)


class Answers(SiteTest):
    def assert_same(self, runs):
        """A run is a file's name and content, a verb, a game, and any options."""
        jobs, expected = [], []
        for name, content, verb, game, *options in runs:
            data = content if isinstance(content, bytes) else content.encode()
            words = [verb, str(game), name, *map(str, options)]
            jobs.append({"words": words, "files": {name: list(data)}})
            Path(name).write_bytes(data)
            result = subprocess.run([PROGRAM, *words], capture_output=True, text=True)
            expected.append((result.returncode, result.stdout, without_need(result.stderr)))
        self.open()
        results = self.run_jobs(jobs)
        self.assertEqual(len(results), len(jobs), results)
        for job, result, right in zip(jobs, results, expected):
            found = (result["code"], result["output"], without_need(messages_of(result, job)))
            self.assertEqual(found, right, job["words"])
        return [code for code, *_ in expected]

    def test_the_hard_cases(self):
        codes = self.assert_same(
            ("input", case["input"], verb, case["game"], "--json")
            for case in cases_in("hard.jsonl")
            for verb in ("solve", "explain")
        )
        self.assertEqual(set(codes), {0})

    def test_a_case_of_each_problem(self):
        runs = []
        for line in self.run_program("problems").stdout.splitlines():
            # A problem of another judge has no number and no method.
            number, *_, example = line.split(maxsplit=1 if line[3] == " " else 3)
            runs += [("input", " ".join(shlex.split(example)), "explain", number)]
        runs += [
            ("input", one["case"], "solve", one["problem"]) for one in cases_in("problems.jsonl")
        ]
        runs += [("input", "2147483647", "solve", 292), ("input", "100000", "solve", 1510)]
        self.assertEqual(set(self.assert_same(runs)), {0})
        self.assertEqual(len({str(run[3]) for run in runs}), 28)

    def test_each_form_of_file(self):
        runs = [
            (case["name"], case["text"], "solve", *case["args"]) for case in cases_in("files.jsonl")
        ]
        for sample in sorted((DATA / "samples").iterdir()):
            runs += [(sample.name, sample.read_bytes(), "solve", "cops")]
            runs += [(sample.name + ".gz", gzip.compress(sample.read_bytes()), "solve", "token")]
        runs += [("bad.dot", "graph {\na -- ; }", "solve", "cops")]
        runs += [("cut.gz", gzip.compress(DRAW.encode())[:-9], "solve", "cops")]
        for weight in (
            "1.5",
            "+1.5",
            "0x1p3",
            "1e999",
            "1e-999",
            "1e-320",
            "nan",
            "-inf",
            ".",
            "1e",
        ):
            runs += [("weights.txt", f"a b {weight}\nb c {weight}\n", "solve", "cops")]
        self.assertEqual(set(self.assert_same(runs)), {0, 2})

    def test_large_games_and_numbers_past_32_bits(self):
        torus = json.dumps(
            [
                [
                    (y + down) % 7 * 7 + (x + right) % 7
                    for down, right in ((0, 1), (0, 6), (1, 0), (6, 0))
                ]
                for y in range(7)
                for x in range(7)
            ]
        )
        deep = self.answer("generate", "cat-mouse", "--deepest", "--size", 300, "--seconds", 1)
        limit = ["--max-memory", "1G", "--threads", 1]
        codes = self.assert_same(
            [
                ("input", deep["input"], "solve", "cat-mouse", "--all-starts"),
                ("input", path_edges(3000), "solve", "cat-mouse", "--all-starts"),
                ("input", torus, "solve", "cops", "--number-only"),
                ("input", torus, "solve", "cops", "--cops", 3),
                ("input", torus, "solve", "cops", "--lazy", "--number-only"),
                ("input", json.dumps(list(range(1, 30))), "solve", "stones", "--modulus", 7),
                ("input", "4294967297 4294967296\n0 1\n", "solve", "token", "--header", "yes"),
                ("input", "Graph 1, order 4294967298.\n01\n10\n", "solve", "cops"),
                ("input", path_edges(70000), "solve", "cat-mouse", *limit),
                ("input", path_edges(300), "solve", "cops", "--cops", 9, *limit),
            ]
        )
        self.assertEqual(set(codes), {0, 2, 3})

    def test_stress_has_the_cases_and_the_shrinking_of_the_command(self):
        for game, name in ((913, "move_limit.js"), (486, "wrong_greedy.py")):
            right = self.answer("stress", game, ROOT / "examples" / name, "--seconds", 900, code=1)
            self.open(game=game)
            facts = self.stress((ROOT / "examples" / name).read_text(), seconds=900)
            self.assertEqual(
                self.result("headline"), f"Wrong answer, found after {right['cases']} cases."
            )
            self.assertEqual(
                facts, {key: right[key.lower()] for key in ("Input", "Expected", "Got")}
            )


class AnswersInFirefox(Answers):
    start_browser = staticmethod(firefox)
