"""Right solutions that use what the contest's toolchains have, and this machine's may lack."""

import json
import shutil
import subprocess
from pathlib import Path

from support import DATA, SOLUTIONS, ProgramTest

TOOLS = {".go": "go", ".java": "javac", ".js": "node", ".py": "python3", ".rs": "rustc"}


class Toolchains(ProgramTest):
    def write(self, name, text):
        tool = TOOLS[Path(name).suffix]
        if not shutil.which(tool):
            self.skipTest(f"it needs {tool}")
        Path(name).write_text(text)

    def assert_passes(self, name, text, *options):
        self.write(name, text)
        answer = self.answer("stress", "stones", name, *(options or ("--cases", 30)))
        self.assert_has(answer, verdict="passed", unconfirmed=0)

    def test_each_known_solution_gets_a_fair_verdict(self):
        lines = (DATA / "solutions.jsonl").read_text().splitlines()
        for line in lines:
            case = json.loads(line)
            with self.subTest(name=case["name"]):
                self.write(case["name"], case["text"])
                patient = ("--seconds", "600", "--time-limit", "30", "--json")
                command = [*self.program, "stress", case["game"], case["name"], *patient]
                result = subprocess.run(command, capture_output=True, text=True)
                if result.returncode == 2:
                    self.assertIn("exit 2", case["verdicts"], result.stderr)
                    self.assertIn("it needs the package node-lodash", result.stderr)
                else:
                    self.assertIn(json.loads(result.stdout)["verdict"], case["verdicts"])

    def test_what_is_newer_is_supplied(self):
        """Each file checks the values that its language defines, and then solves the game."""
        for path in sorted((SOLUTIONS / "newer").iterdir()):
            with self.subTest(name=path.name):
                self.assert_passes(path.name, path.read_text())

    def test_a_wrong_solution_with_closures_in_a_loop_is_still_wrong(self):
        self.write("a.go", (SOLUTIONS / "newer" / "loops.go").read_text().replace("> 2", "> 3"))
        self.assert_has(self.answer("stress", "stones", "a.go", code=1), verdict="wrong")

    def test_endless_recursion_through_a_cache_is_still_a_crash(self):
        self.write("a.py", "@cache\ndef f(n): return f(n + 1)\ndef stoneGameIX(s): return f(0)")
        answer = self.answer("stress", "stones", "a.py", "--time-limit", 60, code=1)
        self.assert_has(answer, verdict="crash", input="[1]")

    def test_what_is_not_supplied_is_named(self):
        for name, text, cause in [
            ("a.js", "var stoneGameIX = (s) => new MinHeap();", "datastructures-js"),
            ("a.js", "var stoneGameIX = (s) => new DoublyLinkedList();", "datastructures-js"),
            ("a.go", "func stoneGameIX(s []int) bool { return treemap.X }", "library gods"),
        ]:
            with self.subTest(text=text):
                self.write(name, text)
                self.assert_refused(cause, "stress", "stones", name)

    def test_a_name_of_a_later_python_is_no_crash(self):
        self.write("a.py", "def stoneGameIX(s): return Placeholder is None or fma(1, 1, 1) < 0")
        command = [*self.program, "stress", "stones", "a.py", "--cases", "1"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertTrue(result.returncode == 0 or "needs a later Python" in result.stderr, result)

    def test_rust_of_either_edition(self):
        right = (SOLUTIONS / "languages" / "all.rs").read_text()
        self.assert_passes("a.rs", right + "fn gen() {}")
        chain = (
            "fn first(s: &[i32]) -> i32 { if let Some(&x) = s.first() && x > 0 { x } else { 0 } }"
        )
        self.write("b.rs", chain)
        probe = ["rustc", "--edition", "2024", "--crate-type", "lib", "--emit", "metadata", "b.rs"]
        if subprocess.run(probe, capture_output=True).returncode == 0:
            self.assert_passes("b.rs", right + chain)
        else:
            self.write("b.rs", right + chain)
            self.assert_refused("needs a later Rust", "stress", "stones", "b.rs")

    def test_another_language_is_named_by_its_ending_or_its_code(self):
        for language, ending, text in [
            ("Kotlin", "kt", "class Solution {\n fun stoneGameIX(stones: IntArray): Boolean {}}"),
            ("C#", "cs", "public class Solution {\n public bool StoneGameIX(int[] stones) {}}"),
            ("Swift", "swift", "class Solution {\n func stoneGameIX(_ stones: [Int]) -> Bool {}}"),
            ("Ruby", "rb", "def stone_game_ix(stones)\n  true\nend"),
            ("PHP", "php", "class Solution {\n function stoneGameIX($stones) {}}"),
            ("Scala", "scala", "object Solution {\n def stoneGameIX(stones: Array[Int]) = true }"),
            ("Dart", "dart", "class Solution {\n bool stoneGameIX(List<int> stones) {}}"),
            ("Elixir", "ex", "defmodule Solution do\n def stone_game_ix(stones) do\n end\nend"),
            ("Erlang", "erl", "-spec stone_game_ix(Stones :: [integer()]) -> boolean()."),
            ("Racket", "rkt", "(define/contract (stone-game-ix stones)\n)"),
        ]:
            for name in (f"a.{ending}", "paste.txt"):
                Path(name).write_text(text)
                self.assert_refused(
                    f"{name} is in {language}, .*--command", "stress", "stones", name
                )
