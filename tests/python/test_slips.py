"""An author's slip gets the right answer or a refusal that names it, and never a wrong answer."""

import json
import re
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
from ends import Ends
from kayles import Kayles
from test_problems import answer, run

import zugzwang as z

# Each player takes the next number. The gaps are for `start`, and for where `points` looks.
IN_TURN = """
import zugzwang

class InTurn:
    input = zugzwang.Numbers("a", (1, 6), (0, 9))
    {}
    def turn(self, at): return ("first", "second")[at[0] % 2]
    def moves(self, at): return [0] if at[0] < at[1] else []
    def play(self, at, move): return at[0] + 1, at[1]
    def points(self, at, move): return {}[at[0]]

zugzwang.run_problem(InTurn)
"""
START = "def start(self, a):\n        {}\n        return 0, len(a)"


def in_turn(folder, members, stored):
    path = folder / "in_turn.py"
    path.write_text(IN_TURN.format("\n    ".join(members), stored))
    return path


def margin(numbers):
    return sum(numbers[::2]) - sum(numbers[1::2])


@pytest.mark.parametrize(
    "members, stored",
    [
        ([START.format("self.a = a")], "self.a"),
        (["def __init__(self): self.a = []", START.format("self.a.extend(a)")], "self.a"),
        (["def __init__(self): self.a = [0] * 6", START.format("self.a[: len(a)] = a")], "self.a"),
        ([START.format("InTurn.a = a")], "InTurn.a"),
        ([START.format("global A; A = a")], "A"),
    ],
)
def test_a_start_that_stores_its_case(tmp_path, members, stored):
    script = in_turn(tmp_path, members, stored)
    cases = "[1]\n[9]\n[1,2,3,4,5,6]\n[1,2,3,4,5,0]"
    assert run(script, "solve", "--judge", text=cases).stdout.split() == ["1", "9", "-3", "3"]
    run(script, "generate", "-o", tmp_path / "suite", "--size", 2, "--cases", 20)
    cases = list(tmp_path.glob("suite/*.in"))
    assert len(cases) == 20
    for case in cases:
        assert int(case.with_suffix(".out").read_text()) == margin(json.loads(case.read_text()))


def test_a_list_of_the_class_that_every_case_adds_to(tmp_path):
    script = in_turn(tmp_path, ["a = []", START.format("self.a.extend(a)")], "self.a")
    refusal = run(script, "solve", "--judge", text="[1]\n[9]", code=2)
    assert "a belongs to the class" in refusal.stderr and refusal.stdout == ""


@pytest.mark.parametrize(
    "memo, stored",
    [
        ("memo = {}", "self.memo.setdefault(at, self.a)"),
        ("memo = [None] * 6", "self.filled(at[0])"),
        ("def kept(self, at, memo={}): return memo.setdefault(at, self.a)", "self.kept(at)"),
        ("global MEMO; MEMO = {}", "MEMO.setdefault(at, self.a)"),
    ],
)
def test_a_memo_that_all_cases_share(tmp_path, memo, stored):
    members = [
        memo,
        "def __init__(self, a): self.a = a",
        "def start(self): return 0, len(self.a)",
        "def filled(self, at): self.memo[at] = self.memo[at] or self.a; return self.memo[at]",
    ]
    script = in_turn(tmp_path, members, stored)
    for verb in (["solve", "--judge"], ["generate", "-o", tmp_path / "suite"]):
        refusal = run(script, *verb, text="[1]\n[9]", code=2)
        assert "depends on the cases before it" in refusal.stderr and refusal.stdout == ""


def test_a_memo_that_holds_in_every_case_may_be_shared(tmp_path):
    members = ["memo = {}", START.format("self.a = a")]
    script = in_turn(tmp_path, members, "self.memo.setdefault(tuple(self.a), self.a)")
    assert run(script, "solve", "--judge", text="[1]\n[9]").stdout.split() == ["1", "9"]


def test_cases_share_a_table_where_start_stores_nothing(heap):
    script = heap(
        "asked = 0",
        "def play(self, n, take):",
        "    Heap.asked += 1",
        "    assert Heap.asked < 10**5",
        "    return n - take",
    )
    assert answer(script, "pattern", "n=0:5000")["period"] == 3


def test_an_answer_sees_the_start_of_its_own_case(heap):
    script = heap("def answer(self, found): return found.game.start() + len(found.best_line())")
    assert run(script, "solve", "--judge", text="1\n3\n7").stdout.split() == ["2", "5", "12"]


def test_the_cases_before_do_not_decide_whether_the_rules_answer(heap):
    script = heap("formula = staticmethod(lambda n: n % 3 != 0)")

    def by_formula(*cases):
        words = "solve", "--json", "--max-memory", "64M"
        lines = run(script, *words, text="\n".join(map(str, cases))).stdout.splitlines()
        return ["by_formula" in json.loads(line) for line in lines]

    sizes = range(5000, 40_000, 5000)
    assert by_formula(*sizes) == by_formula(*reversed(sizes))[::-1]
    assert by_formula(*sizes)[::6] == [False, True]


def test_a_formula_is_compared_as_far_as_the_rules_reach(heap, tmp_path):
    script = heap("formula = staticmethod(lambda n: n % 3 != 0 or n >= 20_000)")
    (tmp_path / "right.py").write_text("def firstWins(n): return n % 3 != 0")
    for words in (
        ["solve", "--judge", 3 * 10**17],
        ["stress", tmp_path / "right.py"],
        ["generate", "-o", tmp_path / "suite"],
    ):
        refusal = run(script, *words, code=2)
        assert re.search(r"formula gives true for the case 2\d{4}, but", refusal.stderr)
        assert refusal.stdout == "" and not list(tmp_path.glob("suite/*"))


def test_a_reported_case_is_put_to_the_rules(heap, tmp_path):
    script = heap(
        "input = zugzwang.Number('n', 0, 40_000)",
        "formula = staticmethod(lambda n: n % 3 != 0 or n == 30_003)",
    )
    (tmp_path / "right.py").write_text("def firstWins(n): return n % 3 != 0")
    for words in (
        ["solve", "--judge", 30_003],
        ["stress", tmp_path / "right.py", "--input", 30_003],
    ):
        assert "formula gives true for the case 30003" in run(script, *words, code=2).stderr


class RowsInASet(Kayles):
    def parts(self, rows):
        return set(super().parts(rows))


def test_a_broken_promise_is_named_with_a_position():
    for solver in (z.solve, z.tabulate, lambda game: z.search(game).winner((7, 11))):
        with pytest.raises(z.Error, match=r"parts\(\).*shows at \(\d"):
            solver(RowsInASet())
    short = type("Short", (Ends,), {"points_left": lambda self, at: 8})
    with pytest.raises(z.Error, match=r"points_left\(\) is wrong: it gives 8.*shows at \(1, "):
        z.tabulate(short([3, 9, 1, 2]))


def test_a_problem_checks_its_parts(heap):
    script = heap(
        "def start(self, n): return (n,)",
        "def moves(self, heaps): return [",
        "    (at, cut) for at, n in enumerate(heaps) for cut in range(1, n // 2 + 1)]",
        "def play(self, heaps, move):",
        "    at, cut = move",
        "    return heaps[:at] + (cut, heaps[at] - cut) + heaps[at + 1 :]",
        "def parts(self, heaps): return {(n,) for n in heaps}",
    )
    for words in (["solve", 30], ["pattern", "n=1:30"]):
        assert "parts()" in run(script, *words, code=2).stderr


def ends_with(**members):
    return type("Game", (Ends,), members)([3, 9, 1, 2])


def bonus(self, position):
    return 5


@pytest.mark.parametrize(
    "game, message",
    [
        (ends_with(final_point=bonus), "final_point would be ignored; call it final_points"),
        (ends_with(finalPoints=bonus), "finalPoints would be ignored"),
        (ends_with(fianl_points=staticmethod(abs)), "fianl_points would be ignored"),
        (ends_with(final_points=5), r"final_points must be a method that takes \(position\)"),
        (ends_with(final_points=property(lambda self: 5)), "final_points must be a method"),
        (ends_with(final_points=bonus, points=[1, 2]), "points is a list that hides the method"),
        (ends_with(final_points=bonus, points=None, point=Ends.points), "point would be ignored"),
        (ends_with(pointsLeft=bonus), "pointsLeft would be ignored"),
        (ends_with(priority=bonus), r"priority must be a method that takes \(position, move\)"),
        (ends_with(points_left=lambda self: 15), "points_left must be a method"),
        (type("Game", (Kayles,), {"parts": None, "Parts": Kayles.parts})(), "Parts would be"),
    ],
)
def test_a_member_that_is_nearly_right_is_named(game, message):
    for solver in (z.solve, z.tabulate, z.search):
        with pytest.raises(TypeError, match=message):
            solver(game)


def test_an_attribute_that_hides_a_rule_is_named_in_each_object():
    game = ends_with(final_points=bonus)
    assert z.solve(game).margin == 12
    game.points = [1, 2]
    with pytest.raises(z.Error, match="hides the method points"):
        z.solve(game)


def test_helpers_and_data_of_such_names_are_no_slip():
    class Last:
        """Whoever cannot move gets what the list has for that heap."""

        board, priority, result = 8, [2, 1], None

        def __init__(self):
            self.points = [4, 0, 0]

        def start(self):
            return 2

        def turn(self, left):
            return ("first", "second")[left % 2]

        def moves(self, left):
            return [1] if left else []

        def play(self, left, taken):
            return left - taken

        def point(self, left, times):
            return self.points[left] * times

        def final_points(self, left):
            return sum(self.point(left, times) for times in (1, 2))

        def _final_point(self, left):
            return 0

    assert z.solve(Last()).margin == 12
    rules = dict(start=lambda: 4, moves=lambda n: [1] * (n > 0), play=lambda n, take: n - take)
    assert z.solve(SimpleNamespace(**rules, pairs=abs, points=3)).grundy == 0


@pytest.mark.parametrize(
    "member, message",
    [
        ("def anwser(self, solution): return 1", "anwser would be ignored; call it answer"),
        ("is_valid = staticmethod(lambda n: n > 5)", "is_valid would be ignored; call it valid"),
        ("Formula = staticmethod(lambda n: True)", "Formula would be ignored"),
        ("answer = 1", r"answer must be a method that takes \(solution\)"),
    ],
)
def test_a_problems_member_that_is_nearly_right_is_named(heap, member, message):
    assert re.search(message, run(heap(member), "solve", 4, code=2).stderr)


def test_a_notebook_runs_a_problem_and_keeps_its_signals(capfd):
    class Heap(Kayles):
        input = z.Number("n", 0, 20)

        def start(self, n):
            return (n,)

    def actions():
        """Which of the 31 standard signals are ignored, and which are caught."""
        masks = re.findall(r"Sig(?:Ign|Cgt):\s*(\w+)", Path("/proc/self/status").read_text())
        return [int(mask, 16) % 2**31 for mask in masks]

    before = actions()
    assert z.run_problem(Heap, ["solve", 4, "--judge"]) == 0
    assert z.run_problem(Heap, ["solve", 21]) == 2
    assert capfd.readouterr().out == "true\n"
    with pytest.raises(SystemExit):
        z.run_problem(Heap)
    assert actions() == before
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)


def test_a_shared_memo_is_found_where_the_first_and_the_last_case_store_alike(tmp_path):
    members = [
        "input = Number('n', 0, 20), Number('take', 1, 3)",
        "known = {}",
        "def __init__(self, n, take): self.n, self.take = n, take",
        "def start(self): return self.n",
        "def moves(self, n): return self.known.setdefault(n, [self.take] * (n >= self.take))",
        "def play(self, n, take): return n - take",
    ]
    script = tmp_path / "takes.py"
    body = "".join(f"    {member}\n" for member in members)
    script.write_text(f"from zugzwang import *\nclass Takes:\n{body}run_problem(Takes)")
    assert "depends on the cases before it" in run(script, "solve", 9, 2, code=2).stderr
