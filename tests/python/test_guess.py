"""Guessed formulas and rare inputs, for problems of one's own."""

import random

import pytest
from test_judges import JUDGES, PATIENT
from test_problems import answer, run

RANDOM = random.Random(1)


def formula_of(path):
    names = {}
    exec(answer(path, "guess", "--seconds", 30)["formula"], names)
    return names["formula"]


def numbers(least, most):
    return [RANDOM.randint(least, most) for _ in range(RANDOM.randint(1, 9))]


PAIR = "Number('sum', -99, 99), Number('in', 1, 99)", lambda: (
    RANDOM.randint(-99, 99),
    RANDOM.randint(1, 99),
)
LARGE = "Number('x', 1, 10**9)", lambda: (RANDOM.randint(1, 10 ** RANDOM.randint(1, 9)),)
LIST = "Numbers('x', (1, 50), (0, 99))", lambda: (numbers(0, RANDOM.choice([2, 9, 99])),)
TEXT = "Text('s', (1, 50), 'a\"')", lambda: ("".join('a"'[at] for at in numbers(0, 1)),)
ROWS = "Rows('r', (1, 9), 2, (0, 9))", lambda: (
    [[at, RANDOM.randint(0, 9)] for at in numbers(0, 9)],
)


@pytest.mark.parametrize(
    "sort, truth",
    [
        (PAIR, "a // b"),
        (PAIR, "a % b - b"),
        (PAIR, "abs(a - b) > 1 and a % 3 != 1"),
        (PAIR, "'low' if a < b else 'same' if a == b else 'high'"),
        (LARGE, "a % 23 in (1, 5, 6, 20)"),
        (LARGE, "a & (a - 1) == 0"),
        (LARGE, "a // 2 if a % 2 == 0 else (a & -a).bit_length() + 2"),
        (LIST, "2 * max(a) > sum(a) or sum(a) % 2 == 1"),
        (LIST, "sum(sorted(a)[::-2])"),
        (LIST, "a[0] > min(a[1:], default=0)"),
        (LIST, "len(set(a)) % 2 == len(a) % 2"),
        (TEXT, "(a[0] == a[-1]) != (len(a) % 2 == 0)"),
        (TEXT, "min(a.count('a'), a.count('\"')) % 2"),
        (ROWS, "max(x for x, _ in a) > max(y for _, y in a)"),
    ],
)
def test_the_python_means_what_was_checked(problem, sort, truth):
    declared, draw = sort
    function = f"lambda a, b=0: {truth}"
    formula = formula_of(
        problem(f"input = {declared}", f"def answer(self, _): return ({function})(*self.values)")
    )
    for values in (draw() for _ in range(2000)):
        assert formula(*values) == eval(function)(*values)


def test_noise_has_no_formula(problem):
    noise = (
        "def answer(self, _): return __import__('random').Random(str(self.values)).random() < 0.3"
    )
    for declared in LARGE[0], LIST[0], "Number('n', 1, 60)", "Number('n', 1, 20)":
        path = problem(f"input = {declared}", noise)
        assert answer(path, "guess", "--seconds", 2, code=1)["formula"] is None


def test_the_problems_own_formula_is_never_read(problem):
    members = f"input = {LARGE[0]}", "def answer(self, _): return self.values[0] % 3"
    assert formula_of(problem(*members, "formula = staticmethod(lambda x: 1 // 0)"))(11) == 2


def test_variants_of_nim_and_a_chessboard():
    misere = formula_of(JUDGES.parent / "contest_games" / "misere_nim.py")
    zero_move = formula_of(JUDGES / "hackerrank_zero_move_nim" / "problem.py")
    for heaps in (numbers(1, RANDOM.choice([1, 2, 8, 10**5])) + [1] for _ in range(5000)):
        plain = with_passes = 0
        for heap in heaps:
            plain ^= heap
            with_passes ^= heap + 1 if heap % 2 else heap - 1
        assert misere(heaps) is ((plain != 0) == (max(heaps) > 1))
        assert zero_move(len(heaps), heaps) is (with_passes != 0)
    board = formula_of(JUDGES / "hackerrank_a_chessboard_game_1" / "problem.py")
    lost = {(x, y) for x in range(1, 16) for y in range(1, 16) if not board(x, y)}
    assert lost == {
        (x, y) for x in (1, 2, 5, 6, 9, 10, 13, 14) for y in (1, 2, 5, 6, 9, 10, 13, 14)
    }


HALVING = """
from zugzwang import *
class Problem:
    input = Numbers("heaps", (1, 100), (1, 10**18))
    method = "wins"
    def start(self, heaps): return tuple(heaps)
    def parts(self, heaps): return [(heap,) for heap in heaps]
    def moves(self, heaps):
        return [(i, k) for i, h in enumerate(heaps) for k in range(1, (h & -h).bit_length())]
    def play(self, heaps, move):
        return *heaps[: move[0]], heaps[move[0]] >> move[1], *heaps[move[0] + 1 :]
run_problem(Problem)
"""


def test_a_count_of_zeros_in_32_bits_is_refuted(tmp_path):
    (tmp_path / "halving.py").write_text(HALVING)
    (tmp_path / "narrow.py").write_text(
        "def wins(heaps):\n    low = [heap % 2**32 or 2**32 for heap in heaps]\n"
        "    return reduce(xor, ((heap & -heap).bit_length() - 1 for heap in low)) != 0\n"
    )
    found = answer(tmp_path / "halving.py", "stress", tmp_path / "narrow.py", *PATIENT, code=1)
    assert found["verdict"] == "wrong"
    assert "trailing_zeros(x)" in run(tmp_path / "halving.py", "guess", "--seconds", 30).stdout
