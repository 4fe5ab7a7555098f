"""Formulas that are guessed from the rules, at the real limits of their problems."""

import json
from pathlib import Path

from support import IS_SANITIZED, ProgramTest

WITH_ONE = "stones", 292, 810, 877, 1025, "cses-1098", "cses-1099", "cses-1730", "cses-2208"
PATIENT = ("--seconds", 60)


class Guess(ProgramTest):
    def test_each_formula_is_right_on_a_suite(self):
        for game in ["cses-1099"] if IS_SANITIZED else WITH_ONE:
            with self.subTest(game=game):
                found = self.answer("guess", game, *PATIENT)
                self.assertGreater(found["checked"], 500)
                names = {}
                exec(found["formula"], names)
                self.run_program("generate", game, "-o", game, "--to", "list", "--cases", 30)
                for case in Path(str(game)).glob("*.in"):
                    lines = case.read_text().splitlines()
                    answers = case.with_suffix(".out").read_text().split()
                    for line, answer in list(zip(lines[::-1], answers[::-1]))[:500]:
                        is_won = names["formula"](json.loads(line))
                        self.assertIs(is_won, answer in ("true", "first"), line[:200])

    def test_all_that_it_prints_is_python(self):
        printed = self.run_program("guess", 1025, *PATIENT).stdout
        self.assertIn("checked, not proved", printed)
        names = {}
        exec(printed, names)
        self.assertEqual([names["formula"](n) for n in (1, 2)], [False, True])

    def test_a_game_that_needs_a_table_has_none(self):
        for game in 486, 1510, "cses-1097", "cses-2207", "cses-1729":
            found = self.answer("guess", game, "--seconds", 2, code=1)
            self.assert_has(found, formula=None, checked=0)
        self.assertIn("no formula", self.run_program("guess", "cses-1729", code=1).stdout)

    def test_it_takes_a_problem_and_nothing_more(self):
        self.run_program("guess", "cat-mouse", code=2)
        self.assertIn("no input", self.run_program("guess", 292, 4, code=2).stderr)

    def test_a_pattern_points_to_it(self):
        self.assertIn("zugzwang guess nim-game", self.run_program("pattern", 292, "n=1:9").stdout)
