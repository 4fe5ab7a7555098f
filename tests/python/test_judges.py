"""Problems as judges have them: their files, their words, and programs that read those."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from test_problems import EXAMPLES, answer, run

JUDGES = Path(__file__).resolve().parents[1] / "judges"
SAMPLES = [json.loads(line) for line in (JUDGES / "samples.jsonl").read_text().splitlines()]
NAMES = [sample["id"].replace("-", "_") for sample in SAMPLES]
STAIRS = EXAMPLES / "stair_game.py"
# These need every case that the rules reach.
PATIENT = "--seconds", 600, "--time-limit", 60


def program(name, which):
    (path,) = (JUDGES / name).glob(f"{which}.*")
    return path


@pytest.mark.parametrize("name, sample", zip(NAMES, SAMPLES), ids=NAMES)
def test_a_judges_problem(name, sample):
    problem = JUDGES / name / "problem.py"
    typed = sample["input"].replace("\n", " \r\n")
    printed = run(problem, "solve", "--judge", "--from", "contest", text=typed).stdout
    assert printed.split() == sample["output"].split()
    right = answer(problem, "stress", program(name, "right"), "--cases", 25, *PATIENT)
    assert right["verdict"] == "passed"
    # A large flaw takes a run at its usual pace.
    wrong = answer(problem, "stress", program(name, "wrong"), "--time-limit", 60, code=1)
    assert wrong["verdict"] in ("wrong", "crash", "state")
    assert len(wrong["input"]) < 80 or name == "atcoder_abc148_f"


def test_a_graph_with_two_equal_components_is_tried(tmp_path):
    name, wrong = "atcoder_abc398_g", tmp_path / "wrong.py"
    wrong.write_text(program(name, "right").read_text().replace("uneven <= 2", "uneven < 2"))
    found = answer(JUDGES / name / "problem.py", "stress", wrong, "--size", 6, *PATIENT, code=1)
    assert found["input"].startswith("6 4 ")


def test_rare_outcomes_are_sought_for_as_long_as_they_keep_coming(tmp_path):
    name, wrong = "cses_2207", tmp_path / "wrong.py"
    wrong.write_text(program(name, "right").read_text().replace("heap > LAST", "heap >= LAST"))
    found = answer(JUDGES / name / "problem.py", "stress", wrong, *PATIENT, code=1)
    assert found["input"].split()[-1] == "1222"


EVERY_SORT = """input = (
        Number('n', 1, 9), Numbers('p', 'n', (1, 'n'), distinct=True),
        Texts('grid', (1, 5), 'n', '.#'), Rows('rows', 'n-1', 2, (-9, 'n+1')), Tree('tree', 'n', 0),
        Edges('dag', 'n', (0, 20), directed=True, acyclic=True))"""
EVERY_FILE = "3 2 1\n2 3 1\n.#.\n###\n-9 4\n0 0\n0 1\n2 1\n3 1\n"


def test_each_sort_of_value_in_both_forms(problem, tmp_path):
    path = problem(EVERY_SORT)
    values = "(3,[2,3,1],['.#.','###'],[[-9,4],[0,0]],[(0,1),(2,1)],[(3,1)])\n"
    assert run(path, "solve", "--judge", text=EVERY_FILE).stdout == values
    line = '3 [2,3,1] [".#.","###"] [[-9,4],[0,0]] [(0,1),(2,1)] [[3,1]]'
    assert run(path, "solve", "--judge", line).stdout == values
    for form in ("list", "contest"):
        run(path, "generate", "-o", tmp_path / form, "--to", form, "--cases", 12)
        for case in (tmp_path / form).glob("*.in"):
            printed = run(path, "solve", "--judge", "--from", form, case).stdout
            assert printed == case.with_suffix(".out").read_text()


@pytest.mark.parametrize(
    "good, bad, message",
    [
        ("3 2 1", "3 6 1", ":1:3: .* length of 6"),
        ("2 3 1\n", "2 3 2\n", r":2:1: p\[2\] repeats p\[0\]"),
        ("2 3 1\n", "2 4 1\n", r":2:1: p\[1\] is 4"),
        ("2 3 1\n", "2 3\n1\n", ":2:1: .* has 2 here"),
        ("###", "##", r":4:1: grid\[1\] has 2 letters"),
        ("###", "#x#", ":4:1: .* is 'x'"),
        ("0 0\n", "0 5\n", r":6:1: rows\[1\]\[1\] is 5"),
        ("0 0\n", "0 0 0\n", ":6:1: .* more than 2 numbers"),
        ("0 1\n2 1", "0 1\n1 0", r":8:1: tree\[1\] repeats"),
        ("2 1\n3 1\n", "2 1\n3 3\n", ":9:1: .*loop"),
        ("2 1\n3 1\n", "2 1\n", "ends before dag"),
        ("2 1\n3 1\n", "2 1\n3 1\n7\n", ":10:1: .* goes on with '7'"),
    ],
)
def test_a_judges_file_is_read_strictly(problem, good, bad, message):
    text = EVERY_FILE.replace(good, bad, 1)
    result = run(problem(EVERY_SORT), "solve", "--judge", "--from", "contest", text=text, code=2)
    assert re.search(message, result.stderr), result.stderr


SOME_TESTS = "input = Numbers('a', (1, 6), (0, 9))", "tests = Tests(3, total={'a': 8})"


def test_the_limits_of_a_file_are_read_and_kept(problem, tmp_path):
    path = problem(*SOME_TESTS)
    for text, message in (
        ("4\n" + "1\n1\n" * 4, "from 1 to 3"),
        ("2\n1\n1\n", "ends after 1"),
        ("2\n" + "5\n1 1 1 1 1\n" * 2, ":4:1: .* more than 8"),
    ):
        assert re.search(message, run(path, "solve", "--judge", text=text, code=2).stderr)
    strict = f"{sys.executable} -B {path} solve --judge --from contest"
    assert answer(path, "stress", "--command", strict, "--cases", 30, *PATIENT)["cases"] == 30
    run(path, "generate", "-o", tmp_path / "suite", "--cases", 20)
    files = list((tmp_path / "suite").glob("*.in"))
    assert "3" in {case.read_text().split()[0] for case in files}
    for case in files:
        assert run(path, "solve", "--judge", case).stdout == case.with_suffix(".out").read_text()


@pytest.mark.parametrize(
    "member, message",
    [
        ("layout = 'n'", "'a' is missing"),
        ("layout = 'a', 'n'", "must come after n"),
        ("layout = 'n', 'a b'", "'b' is no value"),
        ("words = 'yes', 'yes'", "must differ"),
        ("tests = Tests(5, total={'m': 9})", "'m' must be a value"),
        ("input = Numbers('a', 'n', (0, 9))", "must name an earlier Number"),
        ("def accepts(self, solution, tokens): return False", "refuses its own answer"),
        ("cases = staticmethod(lambda: [(2, [1])])", "a has 1 number"),
    ],
)
def test_a_slip_in_a_member_is_named(problem, member, message):
    path = problem("input = Number('n', 1, 9), Numbers('a', 'n', (0, 9))", member)
    assert message in run(path, "stress", "--command", "true", code=2).stderr


def test_only_its_own_words_pass_and_nothing_before_them(problem):
    members = "input = Number('n', 1, 3)", "def answer(self, solution): return True"
    for command in ("echo yes", "echo WIN", "echo 1; echo Win"):
        path = problem(*members, "words = 'Win', 'Loss'")
        assert answer(path, "stress", "--command", command, code=1)["expected"] == "Win"
    assert answer(path, "stress", "--command", "echo ' Win'")["verdict"] == "passed"
    assert answer(problem(*members), "stress", "--command", "echo 0; echo yes")["cases"] >= 3


def test_a_program_that_expects_a_count_gets_that_hint(problem):
    path = problem("input = Number('n', 1, 99)", "def answer(self, _): return self.values[0]")
    found = answer(path, "stress", "--command", "tail -n +2", code=1)
    assert "--multitest" in found["detail"]
    assert "detail" not in answer(path, "stress", "--command", "echo 0", code=1)


def test_a_run_that_missed_the_large_cases_is_no_pass(problem):
    members = [
        "input = Numbers('a', (1, 200), (1, 10**6))",
        "valid = staticmethod(lambda a: all(x == at * at + 1 for at, x in enumerate(a)))",
        "def answer(self, solution): return 0",
    ]
    stress = "stress", "--command", "echo 0"
    assert "valid()" in run(problem(*members), *stress, code=2).stderr
    own = "cases = staticmethod(lambda: [([at * at + 1 for at in range(200)],)])"
    assert answer(problem(*members, own), *stress)["verdict"] == "passed"


@pytest.fixture
def stairs(tmp_path):
    """The example without its formula."""
    path = tmp_path / "stairs.py"
    path.write_text(STAIRS.read_text().replace("formula", "_unused"))
    return path


def test_a_case_far_beyond_the_rules_never_reaches_them(stairs):
    case = "2 [0,1000000000]"
    assert "far beyond" in run(stairs, "solve", case, "--max-memory", "900M", code=3).stderr
    assert answer(STAIRS, "solve", case, "--max-memory", "900M")["by_formula"]


def test_a_reference_answers_what_the_rules_cannot(stairs, tmp_path):
    right, wrong = program("cses_1099", "right"), program("cses_1099", "wrong")
    narrow = tmp_path / "narrow.py"
    narrow.write_text(
        "for _ in range(int(input())):\n    input()\n    total = 0\n"
        "    for count in input().split()[1::2]: total ^= int(count) % 10**9\n"
        "    print('first' if total else 'second')\n"
    )
    small = "--size", 4, "--time-limit", 60
    assert answer(stairs, "stress", narrow, *small)["unjudged"] > 0
    found = answer(stairs, "stress", narrow, "--reference", right, *small, code=1)
    assert "1000000000" in found["input"]
    failed = run(stairs, "stress", right, "--reference", wrong, *small, code=2)
    assert "the reference fails" in failed.stderr
    suite = tmp_path / "suite"
    summary = answer(stairs, "generate", "-o", suite, "--cases", 8, "--reference", right)
    assert summary["by_reference"] > 0
    assert any("1\n200000\n" in case.read_text()[:9] for case in suite.glob("*.in"))


def test_a_package(tmp_path):
    (tmp_path / "problem.yaml").write_text("name: Mine\n")
    right, wrong = program("cses_1099", "right"), program("cses_1099", "wrong")
    options = "--to", "icpc", "--cases", 6, "--size", 3, "--seconds", 5
    against = "--against", wrong, "--against", right
    result = run(STAIRS, "generate", "-o", tmp_path, *options, *against, code=1)
    assert str(right) in result.stderr and str(wrong) not in result.stderr
    assert "formula" in result.stdout
    assert (tmp_path / "problem.yaml").read_text() == "name: Mine\n"
    samples, secrets = (list(tmp_path.glob(f"data/{part}/*.in")) for part in ("sample", "secret"))
    assert (len(samples), len(secrets)) == (2, 5)
    for case in samples + secrets:
        printed = subprocess.check_output([sys.executable, right], input=case.read_bytes())
        assert printed == case.with_suffix(".ans").read_bytes()
    assert "already exists" in run(STAIRS, "generate", "-o", tmp_path, *options, code=2).stderr


def test_a_pattern_over_a_list():
    found = answer(STAIRS, "pattern", "balls=[0,0:3,7,0:3,0,0:3]", "--losing")["losing"]
    assert found == [[a, b, a ^ b] for a in range(4) for b in range(4)]
    assert answer(STAIRS, "pattern", "balls=[5,0:2]")["values"] == [0, 1, 2]
    words = answer(JUDGES / "cf_1472D" / "problem.py", "pattern", "a=[2,1:3]", "--answer")
    assert words["values"] == ["Alice", "Alice", "Tie"]
    assert "--losing" in run(STAIRS, "pattern", "balls=[0:1,0:1,0:1]", code=2).stderr


def test_a_grid_or_a_graph_is_drawn(problem):
    grid = run(problem("input = Texts('g', 1, 2, '<x')"), "explain", '["<x"]', "--svg", "-")
    assert ">&#60;<" in grid.stdout and ">x<" in grid.stdout
    tree = run(problem("input = Tree('t', 2, first=41)"), "explain", "[[41,42]]", "--svg", "-")
    assert ">41<" in tree.stdout and ">42<" in tree.stdout


def suite_of(path, tmp_path):
    """Each case of a suite, as its values and its answer."""
    run(path, "generate", "-o", tmp_path / "suite", "--to", "list")
    return [
        (
            [json.loads(value) for value in case.read_text().split()],
            case.with_suffix(".out").read_text(),
        )
        for case in (tmp_path / "suite").glob("*.in")
    ]


def test_a_suite_has_each_answer_among_its_largest_cases(problem, tmp_path):
    rare = "def answer(self, solution): return sum(self.values[0]) % 41 == 7"
    cases = suite_of(problem("input = Numbers('a', (1, 900), (0, 999))", rare), tmp_path)
    assert {said for (row,), said in cases if len(row) > 500} == {"true\n", "false\n"}


def test_a_suite_has_long_sorted_orders_and_alternating_ends(problem, tmp_path):
    members = (
        "input = Number('n', 1, 900), Numbers('p', 'n', (1, 'n'), True), Rows('r', 'n', 2, (0, 9))",
        "def answer(self, solution): return 0",
    )
    cases = [values for values, _ in suite_of(problem(*members), tmp_path) if values[0] > 500]
    falls = [sum(a > b for a, b in zip(p, p[1:])) for _, p, _ in cases]
    assert 1 in falls
    assert any(rows == [[0, 9]] * n for n, _, rows in cases)


def test_a_range_within_rows_is_refused_by_name(problem):
    path = problem("input = Number('n', 1, 9), Rows('r', 1, 2, (0, 9))")
    assert "an item of a Numbers" in run(path, "pattern", "n=1", "r=[[0:3,1]]", code=2).stderr
