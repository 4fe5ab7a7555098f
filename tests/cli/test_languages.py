"""Pastes in each language. Those without their toolchain are skipped; .ci/run installs all."""

import json
import os
import re
import shutil
from pathlib import Path

from support import IS_SANITIZED, SOLUTIONS, ProgramTest

FLAWS = json.loads((SOLUTIONS / "languages" / "flaws.json").read_text())
WIDE_CASES = f"""{10**17 - 1} [{-(10**16) - 7},{2**32}] "x'$" -9 [1,-8]\n0 [] "" 0 [0]"""
MOST_STONES = str([1] * 50_000 + [2] * 49_999 + [3])
ONE_ROW = '2 [[1,-100000000000000000]] ["b"] [[1,2]]'


def without_last_brace(code):
    return code[: code.rindex("}")].rstrip()


class Forms:
    """The signatures of other problems, and whole programs."""

    def test_a_paste_with_a_value_of_each_type(self):
        self.use("every-type")
        paste = SOLUTIONS / "signatures" / f"paste.{self.ending}"
        answer = self.answer("stress", paste, "--input", WIDE_CASES, "--cases", 200)
        self.assert_has(answer, verdict="passed", cases=200)

    def test_a_paste_with_rows_words_and_edges(self):
        self.use("wide-types")
        paste = SOLUTIONS / "signatures" / f"wide.{self.ending}"
        if self.ending == "c":
            answer = self.answer("stress", paste, "--input", ONE_ROW, code=1)
            self.assert_has(answer, verdict="wrong", input='2 [[0,0]] ["a"] [[1,2]]', got="101")
        else:
            answer = self.answer("stress", paste, "--input", ONE_ROW, "--cases", 300)
            self.assert_has(answer, verdict="passed", cases=300)

    def test_a_whole_program_of_many_cases(self):
        program = SOLUTIONS / "programs" / f"nim.{self.ending}"
        options = ("--multitest", "--cases", 15, "--time-limit", 60)
        self.assert_has(self.answer("stress", 292, program, *options), verdict="passed", cases=15)


class Language(Forms):
    """What every language must do. `kept` are right solutions as repositories hold them."""

    def setUp(self):
        if not all(map(shutil.which, self.tools)):
            self.skipTest(f"it needs {' and '.join(self.tools)}")
        if IS_SANITIZED and self.ending not in ("c", "py"):
            self.skipTest("one code runs every language, and the rest is the toolchain's time")
        super().setUp()
        self.right = (SOLUTIONS / "languages" / f"all.{self.ending}").read_text()

    def stress(self, text, *options, game="stones", name=None, code=0):
        name = name or f"my $file.{self.ending}"
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.run_program("stress", game, name, "--json", *options, code=code)

    def verdict(self, *words, **how):
        return json.loads(self.stress(*words, **how).stdout)

    def test_a_right_and_a_wrong_solution_of_each_game(self):
        for game, flaw in FLAWS.items():
            if IS_SANITIZED and game != "stones" and self.ending != "c":
                continue  # the games' cases are the same in every language
            with self.subTest(game=game):
                size = ("--size", flaw["size"], "--seconds", 600)
                answer = self.verdict(self.right, *size, game=game)
                self.assert_has(answer, verdict="passed", cut_short=False, unconfirmed=0)
                wrong = self.right.replace(flaw["right"], flaw["wrong"])
                answer = self.verdict(wrong, *size, game=game, code=1)
                self.assertEqual(answer["verdict"], "wrong")
                if game != "cat-mouse-grid":
                    self.assertEqual(len(json.loads(answer["input"])), flaw["least"])

    def test_deep_recursion_in_a_file_of_no_known_ending_or_encoding(self):
        Path("most").write_text(MOST_STONES)
        comment = b"# caf\xe9\r\n" if self.ending == "py" else b"// caf\xe9\r\n"
        text = comment + self.right.replace("\n", "\r\n").encode()
        answer = self.verdict(text, "--input", "most", "--cases", 1, name="paste.txt")
        self.assertEqual(answer["verdict"], "passed")

    def test_files_from_repositories(self):
        for form in self.kept[:1] if IS_SANITIZED else self.kept:
            with self.subTest(form=form):
                text = form.replace("@", self.right)
                self.assertEqual(self.verdict(text, "--cases", 60)["verdict"], "passed")

    def test_errors_show_the_users_file_and_line(self):
        place = rf"my \$file\.{self.ending}(:|\(|\", line )"
        stderr = self.stress("\n\n) (\n" + self.right, code=2).stderr
        self.assertRegex(stderr, place + "3")
        self.assertNotIn("zugzwang_submission", stderr)
        answer = self.verdict(self.crashes_on_line_3, code=1)
        self.assert_has(answer, verdict="crash", input="[1]")
        self.assertRegex(answer["detail"], place + "3")

    def test_a_missing_brace_is_on_a_line_of_the_file(self):
        unclosed = (
            self.right.rstrip() + "\nx = {"
            if self.ending == "py"
            else without_last_brace(self.right)
        )
        stderr = self.stress(unclosed, code=2).stderr
        lines = re.findall(rf'file\.{self.ending}(?::|\(|", line )(\d+)', stderr)
        self.assertLessEqual(max(map(int, lines)), len(unclosed.splitlines()), stderr)

    def test_a_missing_toolchain_is_named(self):
        Path(f"a.{self.ending}").write_text(self.right)
        no_tools = ["env", f"PATH={os.getcwd()}"]
        self.assert_refused(
            f"install the package {self.package}$",
            *("stress", "stones", f"a.{self.ending}"),
            before=no_tools,
        )


class C(Language, ProgramTest):
    ending, tools, package = "c", ["cc"], "gcc"
    kept = ["#include <stdio.h>\n@int main(void) { return 1; }"]
    crashes_on_line_3 = "bool stoneGameIX(int* s, int n) {\n\n  return s[n] == 12345;\n}"

    def test_uthash(self):
        if not Path("/usr/include/uthash.h").exists():
            self.skipTest("it needs uthash-dev")
        text = self.right + "struct entry { int key; UT_hash_handle hh; };"
        self.assertEqual(self.verdict(text, "--cases", 1)["verdict"], "passed")

    def test_what_only_the_sanitizers_see(self):
        for body, detail in [
            ("int big = INT_MAX; return big + n == 7;", "signed integer overflow"),
            ("int* t = malloc(4); *t = 0; free(t); return *t == 7;", "heap-use-after-free"),
            ("int* volatile t = malloc(400); return t[50] == (int)0xbebebebe;", "never set"),
        ]:
            answer = self.verdict(f"bool stoneGameIX(int* s, int n) {{ {body} }}", code=1)
            self.assertIn(detail, answer["detail"])

    def test_time_and_leaks_are_not_judged_under_the_sanitizers(self):
        slow = "\n#ifdef __SANITIZE_ADDRESS__\nsleep(n == 1 ? 1 : 9);\n#endif\nmalloc(9);"
        text = "#include <unistd.h>\n" + self.right.replace("int counts", slow + "int counts")
        options = ("--time-limit", 0.5, "--input", "[1] [1,2]", "--cases", 2)
        self.assert_has(self.verdict(text, *options), verdict="passed", unconfirmed=0)


class Cpp(Forms, ProgramTest):
    """Its other games are in test_flaws."""

    right = (SOLUTIONS / "stones.cpp").read_text()
    ending = "cpp"
    stress, verdict = Language.stress, Language.verdict

    def test_a_right_and_a_wrong_solution(self):
        Path("own.hpp").write_text("#include <thread>\n")
        threads = "vector<jthread> all(4); for (auto& one : all) one = jthread([] {}); array"
        text = '#include "own.hpp"\n' + self.right.replace("array", threads) + "int main() {}"
        self.assertEqual(self.verdict(text, "--cases", 300)["verdict"], "passed")
        self.assertEqual(self.verdict(self.right.replace("> 2", "> 3"), code=1)["verdict"], "wrong")

    def test_a_read_past_the_end_of_a_function_that_needs_the_whole_library(self):
        text = "bool stoneGameIX(vector<int>& s) {\n  mt19937 r; s.reserve(9);\n"
        text += "  return s[s.size()] == 7;\n}"
        answer = self.verdict(text, code=1)
        self.assert_has(answer, verdict="crash", input="[1]")
        self.assertIn("at my $file.cpp:3", answer["detail"])

    def test_a_newer_compiler_is_used_or_named(self):
        down = "auto f = [](this auto&& f, int n) -> int { return n ? f(n - 1) : 0; }; f(3); array"
        text = self.right.replace("array", down)
        if shutil.which("clang++-19"):
            self.assertEqual(self.verdict(text, "--cases", 50)["verdict"], "passed")
        if shutil.which("g++-12"):
            for tool, real in {"c++": "g++-12", "as": "as", "ld": "ld"}.items():
                os.symlink(shutil.which(real), tool)
            Path("a.cpp").write_text(text)
            only_old = ["env", f"PATH={os.getcwd()}"]
            self.assert_refused("needs g\\+\\+ 14", "stress", "stones", "a.cpp", before=only_old)


class Python(Language, ProgramTest):
    ending, tools, package = "py", ["python3"], "python3"
    kept = [
        "from __future__ import annotations\n@\nif __name__ == '__main__': raise SystemExit(1)",
        "@\nmaxsize, findall, loads, median, StringIO, timedelta, inf, deque, cache, List\n"
        "sys.path, re.sub, json.dumps, statistics.mean, io.BytesIO, datetime.date, pow(2, 3, 5)",
    ]
    crashes_on_line_3 = "class Solution:\n def stoneGameIX(self, s):\n  return s[9]"

    def test_what_python_lacks_is_no_crash(self):
        for body, cause in [
            ("return sum(xrange(3)) < 0", "it is Python 2"),
            ("print 'x'", "it is Python 2"),
            ("return any({}.iteritems())", "it is Python 2"),
            ("return s[len(s) / 2] < 0", "it is Python 2"),
            ("import no_such_package", "this Python lacks"),
        ]:
            text = f"class Solution(object):\n def stoneGameIX(self, s):\n  {body}"
            self.assertIn(cause, self.stress(text, code=2).stderr)
        self.assert_refused("Python 2", "stress", "stones", "--command", "python3 -c 'xrange(1)'")


class Java(Language, ProgramTest):
    ending, tools, package = "java", ["javac", "java"], "default-jdk-headless"
    kept = [
        "package a.b;\nimport java.util.List;\npublic class P2029 {\n@\n"
        "public static void main(String[] words) { new Pair<>(1, 2).getKey(); } }",
        "package 博弈;\nimport common.ListNode;\nimport javafx.util.Pair;\npublic @ class 石 {}",
    ]
    crashes_on_line_3 = "class Solution {\nboolean stoneGameIX(int[] s) {\nreturn s[9] > 0; } }"

    def test_no_class_is_picked_by_chance(self):
        text = "".join(
            f"class {name} {{ boolean stoneGameIX(int[] s) {{ return true; }} }}" for name in "AB"
        )
        self.assertIn("such as A and B", self.stress(text, code=2).stderr)

    def test_garbage_is_not_memory_in_use(self):
        garbage = (
            "for (int at = 0; at < 300; ++at) kept = new int[1 << 20];\nint[] counts = count(s"
        )
        text = self.right.replace("int[] counts = count(stones, 0", garbage + "tones, 0")
        text = text.replace("{", "{ static int[] kept;", 1)
        options = ("--cases", 3, "--max-memory", "200M", "--time-limit", 60)
        self.assert_has(self.verdict(text, *options), verdict="passed", unconfirmed=0)


class JavaScript(Language, ProgramTest):
    ending, tools, package = "js", ["node"], "nodejs"
    kept = [
        "const assert = require('assert');\n@assert(stoneGameIX([1, 2])); module.exports = {};",
        "import assert from 'node:assert';\n@export default stoneGameIX;",
        "@sloppy = new Queue([1]); console.log(sloppy.dequeue());",
    ]
    crashes_on_line_3 = "const stoneGameIX = (s) => {\n\n  return s[9].x;\n};"

    def test_a_file_beside_it_is_named_as_the_cause(self):
        self.assertIn("another file", self.stress(self.right + "require('./x')", code=2).stderr)

    def test_its_code_tells_it_from_other_languages(self):
        right = "class Solution {\n  canWinNim(n) { return n % 4 != 0; }\n}"
        self.assertEqual(self.verdict(right, "--cases", 9, game=292, name="a")["verdict"], "passed")
        program = "const n = readline();\nprint(n % 4 != 0);"
        self.assertEqual(
            self.verdict(program, "--cases", 9, game=292, name="b")["verdict"], "passed"
        )
        self.assertNotIn("--command", self.stress("var f = 1;", game=292, name="c", code=2).stderr)

    def test_node_runs_as_a_command(self):
        command = "node -e 'console.log(false)'"
        answer = self.answer("stress", "stones", "--command", command, "--cases", 1)
        self.assert_has(answer, verdict="passed", unconfirmed=0)


class TypeScript(Language, ProgramTest):
    ending, tools, package = "ts", ["tsc", "node"], "node-typescript"
    kept = ["import assert from 'assert';\n@assert.ok(true); export { stoneGameIX };"]
    crashes_on_line_3 = (
        "type A = any;\nexport const stoneGameIX = (s: A[]) => {\n return s[9].x; };"
    )


class Go(Language, ProgramTest):
    ending, tools, package = "go", ["go"], "golang-go"
    kept = [
        'package p2029\n\nimport (\n\t"fmt"\n\t"sort"\n)\n@func main() { fmt.Println(math.Pi) }\n'
        "func min(a, b int) int { if a < b { return a }; return b }\ntype heap []int"
    ]
    crashes_on_line_3 = "func StoneGameIX(s []int) bool {\n\n\treturn s[9] > 0\n}"


class Rust(Language, ProgramTest):
    ending, tools, package = "rs", ["rustc"], "rustc"
    kept = [
        "#![allow(dead_code)]\npub struct Solution {}\n@fn main() { panic!() }",
        "use crate::Solution;\nuse std::collections::HashMap;\n@"
        "#[cfg(test)]\nmod tests { use super::*; }",
    ]
    crashes_on_line_3 = "pub fn stone_game_ix(s: Vec<i32>) -> bool {\n\n    s[9] > 0\n}"
