"""A visitor's own game or problem, in Python."""

from selenium.webdriver.support.ui import Select

from browser import firefox
from site_test import SiteTest
from support import ROOT, wait_until

TAKE_AWAY = (ROOT / "examples" / "take_away.py").read_text()
ENDS = (ROOT / "examples" / "ends.py").read_text()

SHARED_MEMO = """from zugzwang import Number, run_problem
known = {}
class Takes:
    input = Number("n", 0, 20), Number("take", 1, 3)
    def __init__(self, n, take): self.n, self.take = n, take
    def start(self): return self.n
    def moves(self, n): return known.setdefault(n, [self.take] if n >= self.take else [])
    def play(self, n, take): return n - take
run_problem(Takes)
"""

NIM = """from zugzwang import Number, run_problem
class Nim:
    input = Number("n", 1, 1000)
    method = "firstWins"
    def start(self, n): return n
    def moves(self, n): return range(1, min(n, 3) + 1)
    def play(self, n, take): return n - take
run_problem(Nim)
"""


class Rules(SiteTest):
    def solve_rules(self, code, values=""):
        self.paste_code("#rules-code", code)
        self.paste("#values", values)
        self.click_and_wait("#solve-rules")

    def start_from(self, index):
        before = self.code("#rules-code")
        Select(self.all("#starters")[0]).select_by_index(index)
        wait_until(lambda: self.code("#rules-code") != before)

    def test_each_example_gets_its_answer_and_its_page(self):
        self.open(tab="write")
        wait_until(lambda: self.code("#rules-code") == TAKE_AWAY)
        answers = []
        for index in 2, 3, 4, 5, 6, 1:
            self.start_from(index)
            self.click_and_wait("#solve-rules")
            answers.append(self.result("answer"))
            self.assertEqual(self.heading() + ".", answers[-1])
            with self.in_page():
                self.assertGreater(len(self.all("#moves li")), 1)
                if index == 4:
                    self.assertIn("knocks down", self.shown("#rules"))
                    self.assertNotIn("(0, ", self.shown("#play"))
        self.assertEqual(answers[0], "The first player wins, at a Grundy value of 2.")
        self.assertEqual(answers[2], "The first player wins, at a Grundy value of 4 = 2 xor 6.")
        self.assertEqual(answers[4], "The first player wins by 7.")
        self.paste("#ranges", "n=0:55 takes=[1, 3, 4]")
        self.click_and_wait("#pattern")
        self.assertIn("The period is 7", self.result("text"))
        self.paste("#ranges", "n=-1:5 takes=[1]")
        self.click_and_wait("#pattern")
        self.assertIn("in the cases of the pattern, n is -1", self.result("error"))

    def test_a_formula_is_guessed_and_a_solution_is_tested(self):
        self.open(tab="write", rules=NIM)
        self.click_and_wait("#guess")
        self.assertIn("return n % 4 != 0", self.result("text"))
        self.click("#own-test summary")
        self.paste_code(
            "#own-solution", "var firstWins = (n) => { while (n == 9); return n & 3; };"
        )
        self.click_and_wait("#test-own")
        self.assertEqual((self.result("headline")[:7], self.facts()["Input"]), ("Timeout", "9"))
        self.paste_code("#own-solution", "n = int(input())\nprint(n % 4 != 0 or n == 12)")
        self.click_and_wait("#test-own")
        self.assertEqual((self.facts()["Input"], self.facts()["Got"]), ("12\n", "true"))
        self.click_and_wait("#write-result .play")
        self.assertIn("second player wins", self.heading())

    def test_an_error_selects_its_line(self):
        self.open(tab="write", rules=NIM)
        for old, new, cause in (
            ("n - take", "n - taek", "line 7: NameError"),
            ("return n\n", "return n +\n", "line 5: SyntaxError"),
            ("import Number", "import Nubmer", "line 1: ImportError"),
            ("def moves(self, n)", "def moves(n)", "line 6: TypeError"),
            ("return n - take", "return self.play(n, take)", "line 7: RecursionError"),
        ):
            self.solve_rules(NIM.replace(old, new), "9")
            self.assertIn(cause, self.result("error"))
            self.assertIn(new.strip(), self.selected_code("#rules-code"))
        for code, values, cause in (
            (NIM, "1001", "n is 1001, but n must be a number from 1 to 1000"),
            (NIM.replace("def moves", "def move"), "9", "moves"),
            (SHARED_MEMO, "9 2", "depends on the cases before it"),
            (NIM, " ", "as n=..."),
            (ENDS, "", "is empty, but it must be the values of Ends(numbers)"),
            (ENDS, "3,9", "is “3,9”, but it must be the values of Ends(numbers)"),
            ("x = 1", "", "has no game"),
        ):
            self.solve_rules(code, values)
            self.assertIn(cause, self.result("error"))
        self.solve_rules(
            ENDS.replace("numbers: list[int]", "unused, numbers"), "unused=0 numbers=[3]"
        )
        self.assertIn("wins by 3", self.result("answer"))
        self.solve_rules(f"print('hello')\n{NIM}", "8")
        self.assertIn("second player wins", self.result("answer"))
        self.assertIn("hello", self.result("notes"))

    def test_the_rules_of_a_link_run_only_when_asked_and_replace_nothing_for_good(self):
        self.open(tab="write", rules=NIM, values=5)
        wait_until(lambda: "values=5" in self.browser.current_url)
        self.asked.clear()
        opening = f"request.open('GET', '{self.address}leak', False)"
        lines = "import js", "request = js.XMLHttpRequest.new()", opening, "request.send()"
        self.paste_code("#rules-code", "\n".join(lines))
        wait_until(lambda: "leak" in self.browser.current_url)
        link = self.browser.current_url
        self.paste_code("#rules-code", NIM)
        self.follow(link)
        self.assertIn("leak", self.code("#rules-code"))
        self.assertEqual(self.all("iframe"), [])
        self.click_and_wait("#solve-rules")
        self.assertRegex(self.result("error"), "^line 4: .*NetworkError")
        self.assertEqual([path for path in self.asked if "leak" in path], [])
        self.click("#undo-rules")
        self.assertEqual(self.code("#rules-code"), NIM)

    def test_rules_that_never_end_are_stopped(self):
        self.open(tab="write", rules="while True: pass")
        self.click("#solve-rules")
        wait_until(lambda: self.shown("#progress") == "Working" and self.all(".sandbox"))
        self.click_and_wait("#stop")
        self.assertEqual((self.result("notes"), self.all(".sandbox")), ("Stopped.", []))


class RulesInFirefox(Rules):
    start_browser = staticmethod(firefox)
