import json
import os
import shlex
import signal
import subprocess
from pathlib import Path

from support import CAT_IN_8, PROGRAM, ROOT, SOLUTIONS, ProgramTest, wait_until

RIGHT_STONES = """
class Solution:
    def stoneGameIX(self, stones: List[int]) -> bool:
        {}
        count = Counter(stone % 3 for stone in stones)
        return abs(count[1] - count[2]) > 2 if count[0] % 2 else count[1] and count[2]
"""


def is_running(pid):
    return Path(f"/proc/{pid}").exists()


class Stress(ProgramTest):
    def stress(self, name, code, *options, game="stones", exit_code=1):
        Path(name).write_text(code)
        return self.answer("stress", game, name, *options, code=exit_code)

    def test_a_wrong_solution_gets_a_small_case_and_its_explanation(self):
        words = ("stress", "cat-mouse", ROOT / "examples" / "wrong_solution.py", "-o", "kept")
        long_game = (
            "[[5],[2,3,7],[1,4,6,8],[1,5,7],[2,5,6],[0,3,4,7],[2,4,7,8],[1,3,5,6,8],[2,6,7]]"
        )
        text = self.run_program(*words, "--input", long_game, code=1).stdout
        self.assertRegex(
            text, r"(?s)after 1 case.*Expected: 2 \(the cat wins in \d+ plies\)\nGot: +0\n"
        )
        self.assertIn(
            "The cat wins", self.run_program(*shlex.split(text.splitlines()[-1])[1:]).stdout
        )
        self.assertIn(Path("kept/failure.in").read_text(), text)
        self.assertEqual(Path("kept/failure.out").read_text(), "2\n")

    def test_a_failure_is_shrunk(self):
        code = RIGHT_STONES.format("if len(stones) > 2: return False")
        answer = self.stress("s.py", code, "--input", str([1000, 2000] * 40))
        self.assert_has(answer, verdict="wrong", cases=1, expected="true", got="false")
        self.assertEqual(len(json.loads(answer["input"])), 3)

    def test_prints_and_odd_file_names_do_no_harm(self):
        code = RIGHT_STONES.format(
            "print(bisect.bisect([], random.randint(0, 1)), pow(2, 3, 5), end=''); "
            "self.calls = getattr(self, 'calls', 0) + 1; assert self.calls == 1"
        )
        answer = self.stress(
            'it\'s "$(my)" file.py', code, "--cases", 500, "--seed", 9, exit_code=0
        )
        self.assert_has(answer, verdict="passed", cases=500, seed=9)
        code = (SOLUTIONS / "stones.c").read_text().replace(
            "  int counts", '\u00a0 puts("x"); int counts'
        ) + "int main() {}"
        self.assert_has(
            self.stress('a "b\\.txt', code, "--cases", 500, exit_code=0), verdict="passed"
        )

    def test_c_functions_of_each_game(self):
        code = (
            "int catMouseGame(int** g, int n, int* sizes) { "
            "return g[1][0] == 0 && sizes[n - 1] ? 1 : 7; }"
        )
        self.assert_has(
            self.stress("a.c", code, game="cat-mouse"),
            verdict="wrong",
            got="7",
            input="[[2],[2],[0,1]]",
        )
        code = (
            "bool canMouseWin(char** g, int n, int c, int "
            'm) { return strstr(g[0], "MF") && c && m; }'
        )
        self.assert_has(
            self.stress("a.c", code, game="cat-mouse-grid"), verdict="wrong", got="false"
        )

    def test_a_compile_error_names_the_users_line(self):
        Path("my file.c").write_text("bool stoneGameIX(int* s, int n) {\n  return oops;\n}")
        self.assert_refused("my file.c:2:10: error", "stress", "stones", "my file.c")
        Path("my.py").write_text("class Solution:\n  def stoneGameIX(self, s:\n")
        self.assert_refused('"my.py", line 2', "stress", "stones", "my.py")
        self.assert_refused("has no catMouseGame", "stress", "cat-mouse", "my.py")

    def test_misbehaviour_is_a_verdict(self):
        for body, verdict, detail, seconds in [
            ("return *(volatile int*)0;", "crash", "signal 11", 60),
            ("exit(0);", "crash", "code 0", 60),
            ("for (;;) {}", "timeout", "still running", 0.2),
            ('for (;;) printf("%9999d", n);', "crash", "printed more than", 60),
            ("for (;;) *(volatile char*)malloc(1 << 24) = 1;", "crash", "memory limit", 60),
        ]:
            answer = self.stress(
                "a.c", f"bool stoneGameIX(int* s, int n) {{ {body} }}", "--time-limit", seconds
            )
            self.assert_has(answer, verdict=verdict, input="[1]", expected="false", got="")
            self.assertIn(detail, answer["detail"])

    def test_a_failure_that_a_fresh_process_does_not_repeat_is_only_noted(self):
        Path("s.py").write_text(
            "seen = []" + RIGHT_STONES.format("seen.append(1); assert len(seen) < 20")
        )
        self.assertIn(
            "fresh process", self.run_program("stress", "stones", "s.py", "--cases", 50).stderr
        )

    def test_commands(self):
        for game, form in (
            ("cat-mouse", "contest"),
            ("stones", "contest"),
            ("cat-mouse-grid", "list"),
        ):
            command = f"echo thinking; {shlex.quote(PROGRAM)} solve {game} --judge"
            # A build with sanitizers maps terabytes.
            options = ("--to", form, "--cases", 30, "--max-memory", "1000T")
            self.assert_has(
                self.answer("stress", game, "--command", command, *options),
                verdict="passed",
            )
        self.assert_has(
            self.answer("stress", "stones", "--command", "echo false", code=1),
            verdict="wrong",
            input="[1,2]",
        )
        self.assert_refused("could not start", "stress", "stones", "--command", "./missing")
        self.assert_refused(
            "constraints", "stress", "cat-mouse", "--command", "true", "--input", "[[2],[],[0]]"
        )

    def test_no_process_is_left_behind(self):
        escaping = "setsid sh -c 'echo $$ >pid.new; mv pid.new pid; exec sleep 500' & "
        self.answer(
            "stress",
            "cat-mouse",
            "--command",
            escaping + "until [ -f pid ]; do :; done; echo 2",
            "--cases",
            1,
            "--input",
            CAT_IN_8,
            "--time-limit",
            60,
        )
        self.assertFalse(is_running(int(Path("pid").read_text())))
        for ending in (signal.SIGINT, signal.SIGKILL):
            os.remove("pid")
            Path("s.py").write_text(
                RIGHT_STONES.format(f"import os; os.system({escaping + 'sleep 500'!r})")
            )
            with subprocess.Popen(
                [PROGRAM, "stress", "stones", "s.py", "--time-limit", "99"],
                env=os.environ | {"TMPDIR": os.getcwd()},
            ) as process:
                wait_until(Path("pid").exists)
                process.send_signal(ending)
            wait_until(
                lambda: not is_running(int(Path("pid").read_text()))
                and sorted(os.listdir()) == ["pid", "s.py"]
            )


class Generate(ProgramTest):
    def suite(self, folder, game, *options):
        self.run_program("generate", game, "-o", folder, *options)
        return {path.name: path.read_text() for path in Path(folder).iterdir()}

    def test_a_seed_fixes_the_suite_and_its_answers_are_right(self):
        for game, size in (("cat-mouse", 7), ("stones", 40), ("cat-mouse-grid", 3)):
            options = ("--cases", 40, "--size", size, "--to", "contest")
            files = self.suite(f"{game}/a", game, *options)
            self.assertEqual(
                len(set(files.values()) - {"0\n", "1\n", "2\n", "true\n", "false\n"}), 40
            )
            self.assertEqual(files, self.suite(f"{game}/b", game, *options, "--threads", 1))
            self.assertNotEqual(files, self.suite(f"{game}/c", game, *options, "--seed", 2))
            for name in [name for name in files if name.endswith(".in")][:15]:
                self.assertEqual(
                    self.run_program("solve", game, "--judge", text=files[name]).stdout,
                    files[name[:-2] + "out"],
                )

    def test_nothing_is_overwritten_unasked(self):
        name = min(self.suite("a", "stones", "--cases", 2))
        Path("a", name).write_text("mine")
        self.assert_refused("--force", "generate", "stones", "-o", "a")
        self.assertEqual((Path("a", name).read_text(), len(os.listdir("a"))), ("mine", 4))
        self.assertNotEqual(self.suite("a", "stones", "--cases", 2, "--force")[name], "mine")

    def test_deepest(self):
        for game, size, plies in (
            ("cat-mouse", 7, 12),
            ("stones", 100, 100),
            ("cat-mouse-grid", 2, 2),
        ):
            case = self.run_program("generate", game, "--deepest", "--size", size).stdout
            self.assert_has(self.answer("solve", game, text=case), plies=plies)
        cut = self.run_program("generate", "cat-mouse", "--deepest", "--seconds", 0.01).stdout
        self.assertLessEqual(len(json.loads(cut)), 50)
