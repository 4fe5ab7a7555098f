"""Solutions that a visitor pastes, and their verdicts."""

from selenium.webdriver.common.keys import Keys

from browser import firefox
from site_test import SiteTest
from support import ROOT, wait_until

RIGHT_NIM = "var canWinNim = (n) => n % 4 != 0;"

RECURSIVE_1510 = """class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        @cache
        def wins(n):
            return n > 0 and max(not wins(n - k * k) for k in range(1, isqrt(n) + 1))
        return wins(n)
"""
RECURSIVE_1406 = """var stoneGameIII = function (values) {
  const known = [];
  function margin(at) {
    if (at === values.length) return 0;
    if (known[at] !== undefined) return known[at];
    let best = -Infinity;
    for (let end = at, sum = 0; end < Math.min(at + 3, values.length); end++)
      best = Math.max(best, (sum += values[end]) - margin(end + 1));
    return (known[at] = best);
  }
  return margin(0) > 0 ? "Alice" : margin(0) < 0 ? "Bob" : "Tie";
};
"""

# Each solves cses-1730, and has a way of its own to read and print.
NIM_PROGRAMS = [
    """const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\\n");
    for (let at = 2; at < lines.length; at += 2)
      console.log(lines[at].split(" ").reduce((a, b) => a ^ b, 0) ? "first" : "second");""",
    """const lines = [];
    require("node:readline").createInterface({ input: process.stdin })
      .on("line", (line) => lines.push(line))
      .on("close", () => {
        for (const line of lines.filter((_, at) => at > 0 && at % 2 == 0))
          process.stdout.write(line.split(" ").reduce((a, b) => a ^ b) != 0 ? "first " : "second ");
        process.exit(0);
      });""",
    """for (let count = +readline(); count > 0; count--) {
      readline();
      print(readline().split(" ").reduce((a, b) => a ^ b, 0) ? "first" : "second");
    }""",
    """const parts = [];
    Object.defineProperty(Array.prototype, "last", { get: () => 0 });
    Object.defineProperties(globalThis, { first: { get: () => 0 } });
    process.stdin.on("data", (part) => parts.push(part)).on("close", () => {
      const lines = String(Buffer.concat(parts)).trim().split(require("os").EOL);
      process.on("exit", () => lines.forEach((line, at) => at > 0 && at % 2 == 0 &&
        console.log("%s", line.split(" ").reduce((a, b) => a ^ b) != 0 ? "first" : "second")));
    });""",
    """import functools, operator, sys, threading
def main():
    for line in open(0).readlines()[2::2]:
        print("first" if functools.reduce(operator.xor, map(int, line.split())) else "second")
    sys.exit()
threading.stack_size(1 << 27)
threading.Thread(target=main).start()""",
    """import atexit, fileinput, io, sys
held = sys.stdout = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(held.getvalue()))
lines = fileinput.input()
for _ in range(int(next(lines))):
    next(lines)
    print("first" if eval("^".join(next(lines).split())) else "second")""",
]


def nim_in_python(*lines):
    body = "".join(f"        {line}\n" for line in lines)
    return f"class Solution:\n    def canWinNim(self, n: int) -> bool:\n{body}"


class Solutions(SiteTest):
    def test_the_verdicts_in_javascript(self):
        self.open(game=292)
        self.stress("var canWinNim = (n) => _.last(new Queue([n]).toArray()) % 4 > 0;", cases=300)
        self.assertIn("Passed 300 cases", self.result("headline"))
        self.assertFalse(self.is_shown(".play"))
        self.stress("class Solution {\n  canWinNim(n) { return n % 4 != 0; }\n}")
        self.assertIn("Passed 300 cases", self.result("headline"))
        facts = self.stress(
            "function canWinNim(n) {\n  console.log('at', n);\n  return n > 6 ? n.a.b : n != 4;\n}"
        )
        self.assertEqual(facts["Input"], "7")
        self.assertRegex(facts["Why"], r"(?s)at 7.*TypeError.*solution:3")
        self.assertIn("n.a.b", self.selected_code("#solution"))
        self.stress("var canWinNim = (n) => (globalThis.last = globalThis.last ?? n) % 4 != 0;")
        self.assertIn("State is kept", self.result("headline"))
        self.stress("var canWinNim = (n) => (n % 4 != 0) != (!Math.seen && (Math.seen = true));")
        self.assertIn("Unstable", self.result("headline"))
        self.assertIn("Another run got this case right", self.result("notes"))

    def test_a_syntax_error_is_on_a_line_of_the_solution(self):
        self.open(game=292)
        self.stress("var canWinNim = function (n) {\n  return n %% 4;\n};")
        self.assertRegex(self.result("error"), "(?s)does not load.*SyntaxError.*solution:2")
        self.stress("var canWinNim = function (n) {\n  if (n) {\n    return n % 4;\n};\n\n")
        self.assertRegex(self.result("error"), "(?s)before a bracket is closed.*solution:4")
        self.assertEqual(self.selected_code("#solution"), "};")

    def test_the_verdicts_in_python(self):
        self.open(game=292)
        facts = self.stress(nim_in_python("return Counter([n % 4])[0] == 0 or 1 // (n - 8) > 9"))
        self.assertEqual(facts["Input"], "8")
        self.assertRegex(facts["Why"], '(?s)"solution", line 3.*ZeroDivisionError')
        facts = self.stress(nim_in_python("while n == 5: pass", "return n % 4 != 0"), time_limit=1)
        self.assertEqual(
            facts, {"Input": "5", "Expected": "true", "Why": "It was still running after 1 s."}
        )

    def test_a_cached_function_may_recurse_deeply(self):
        self.open(game=292)
        code = nim_in_python(
            "f = cache(lambda k, step=1: k and step + f(k - 1, step=step))",
            "deep = lru_cache(2)(lambda k: k and 1 + max(deep(j) for j in [k - 1]))",
            "some = cache(lambda k: k == 0 or any(some(j) for j in [k - 1]))",
            "sums = deep(50000), some(50000), f(5), f(5, step=2), f(5), f.cache_info()[:2]",
            "return str([*sums, deep.cache_info()[3], f.cache_clear(), f.cache_info()[:2]])",
        )
        got = '"[50000, True, 5, 10, 5, (1, 12), 2, None, (0, 0)]"'
        self.assertEqual(self.stress(code)["Got"], got)

    def test_a_right_recursive_solution_passes(self):
        self.open(game=1510)
        self.stress(RECURSIVE_1510, size=3000, seconds=3)
        self.assertRegex(self.result("headline"), r"^Passed \d+ cases up to size 3000")
        self.pick("stone-game-iii")
        self.assertEqual(self.shown("#test-summary"), "Options")
        self.stress(RECURSIVE_1406)
        self.assertRegex(self.result("headline"), r"^Passed \d+ cases( up to size \d{4,5})?\.")
        is_whole = "size" not in self.result("headline")
        self.assertEqual(is_whole, "deeper than a browser" not in self.result("notes"))

    def test_endless_recursion_is_a_crash_with_its_line(self):
        self.open(game=1406)
        for code in (
            "var stoneGameIII = (values) => {\n  return stoneGameIII(values) + 1;\n};",
            "def stoneGameIII(values):\n  return max(map(stoneGameIII, [values]))",
        ):
            self.assertEqual(self.stress(code)["Input"], "[0]")
            self.assertIn("Crash", self.result("headline"))
            self.assertIn("  return", self.selected_code("#solution"))

    def test_whole_programs(self):
        self.open(game="cses-1730")
        for code in NIM_PROGRAMS:
            self.stress(code, cases=200)
            self.assertIn("Passed 200 cases", self.shown("#results"), code)
        facts = self.stress(NIM_PROGRAMS[0].replace("a ^ b", "a | b"))
        self.assertEqual((facts["Input"], facts["Expected"]), ("1\n2\n1 1\n", "second"))
        self.stress("(async () => { for await (const part of process.stdin) console.log(part) })()")
        self.assertIn("awaits its input", self.result("error"))
        self.stress(f"process.hrtime();\n{NIM_PROGRAMS[0]}")
        self.assertIn("without process.hrtime", self.result("error"))
        self.stress("import numpy\nprint(input())")
        self.assertIn("numpy", self.result("error"))
        self.assertNotIn("micropip", self.result("error"))
        self.pick("cses-1099")
        wrong = ROOT / "examples" / "wrong_stairs.py"
        right = self.answer("stress", "cses-1099", wrong, "--cases", 9000, code=1)
        self.assertEqual(self.stress(wrong.read_text())["Input"], right["stdin"])

    def test_an_endless_loop_is_a_timeout_and_the_page_stays_alive(self):
        self.open(game=292)
        endless = "var canWinNim = (n) => { while (n >= 9); return n % 4 != 0; };"
        self.assertEqual(self.stress(endless, time_limit=0.5)["Input"], "9")
        self.assertIn("Timeout", self.result("headline"))
        self.paste("#test-options [name='time-limit']", "600")
        self.click("#test")
        wait_until(lambda: self.all(".sandbox"))
        self.click_and_wait("#stop")
        self.assertEqual(self.all(".sandbox"), [])
        self.stress(RIGHT_NIM, cases=10)
        self.assertIn("Passed 10 cases", self.result("headline"))

    def test_a_loop_that_allocates_is_a_crash(self):
        self.open(game=292)
        for code in (
            "var canWinNim = (n) => { for (const all = []; ; ) all.push(Array(1e5).fill(n)); };",
            "def canWinNim(n):\n  all = []\n  while True: all.append([n] * 10**6)",
        ):
            self.assertIn("memory limit was 1 GiB", self.stress(code, time_limit=600)["Why"])

    def test_a_solution_runs_only_when_asked_and_reaches_nothing(self):
        self.open(game=292, tab="test", solution=RIGHT_NIM)
        self.assertEqual((self.code("#solution"), self.is_shown(".verdict")), ("", False))
        facts = self.stress(
            f"""var canWinNim = () => {{
              const request = new XMLHttpRequest();
              request.open("GET", "{self.address}leak", false);
              const tries = [() => request.send(), () => importScripts("{self.address}leak"),
                () => document, () => parent, () => localStorage];
              const works = (each) => {{ try {{ each(); return true; }} catch {{}} }};
              return origin + tries.filter(works).length;
            }};"""
        )
        self.assertEqual(facts["Got"], '"null0"')
        self.assertEqual([path for path in self.asked if "leak" in path], [])

    def test_a_host_may_forbid_frames_and_is_told_if_it_forbids_the_sandbox(self):
        self.addCleanup(self.headers.clear)
        self.headers["X-Frame-Options"] = "DENY"
        self.follow(f"{self.address}?denied#game=292")
        self.stress(RIGHT_NIM, cases=10)
        self.assertIn("Passed 10 cases", self.result("headline"))
        self.headers["Content-Security-Policy"] = "worker-src 'self'"
        self.follow(f"{self.address}?no-workers#game=292")
        self.stress(RIGHT_NIM)
        self.assertIn("sandbox for your code did not start", self.result("error"))

    def test_another_language_gets_the_command(self):
        self.open(game=292)
        for code, file in (
            ("class Solution { public: bool canWinNim(int n) { return n % 4; } };", "solution.cpp"),
            ("func canWinNim(n int) bool { return n%4 != 0 }", "solution.go"),
            ("class Solution { fun canWinNim(n: Int): Boolean = n % 4 != 0 }", "--command"),
        ):
            self.stress(code)
            self.assertIn(f"zugzwang stress nim-game {file}", self.result("error"))
        self.stress("var divisorGame = (n) => n % 2 == 0;")
        self.assertRegex(self.result("error"), "has no canWinNim.*another problem")
        self.assertNotIn("--", self.result("error"))

    def test_no_button_moves_when_the_editor_comes(self):
        self.open(game=486, tab="test")
        wait_until(lambda: self.all("#solution .cm-editor"))
        place = self.box(self.all("#test")[0])
        self.browser.execute_script("document.getElementById('solution').replaceChildren()")
        self.assertEqual(self.box(self.all("#test")[0]), place)

    def test_the_editor_indents_and_its_code_is_kept(self):
        self.open(game=486, tab="test")
        self.paste_code("#solution", "")
        self.click("#solution .cm-content")
        self.press("a", Keys.ENTER, Keys.TAB, "b")
        self.assertEqual(self.code("#solution"), "a\n    b")
        self.click_and_wait("#flawed")
        self.reload()
        self.assertIn("predictTheWinner", self.code("#solution"))
        self.click("#undo-solution")
        self.assertEqual(self.code("#solution"), "a\n    b")


class SolutionsInFirefox(Solutions):
    start_browser = staticmethod(firefox)
