"""A right solution and some typical wrong ones of each problem of the catalogue."""

import json
from pathlib import Path

from support import IS_SANITIZED, SOLUTIONS, ProgramTest

RIGHT = (SOLUTIONS / "catalogue.py").read_text()
FLAWS = json.loads((SOLUTIONS / "catalogue.json").read_text())
# The right solutions of these take seconds in Python at the contest's sizes.
SIZES = {464: 12, 1140: 40, 1406: 2000, 1563: 60, 1690: 120}
PATIENT = ("--seconds", 600, "--time-limit", 60)


class Flaws(ProgramTest):
    def test_each_right_solution_passes(self):
        for number in sorted({flaw["problem"] for flaw in FLAWS}):
            size = ["--size", SIZES[number]] if number in SIZES else []
            if IS_SANITIZED:
                size = ["--size", 12, "--cases", 200]
            answer = self.answer("stress", number, SOLUTIONS / "catalogue.py", *size, *PATIENT)
            self.assertEqual(answer["verdict"], "passed", answer)

    def test_each_flaw_is_found_and_shrunk(self):
        # The benchmark finds those of time, which a busy machine would find in any solution.
        for flaw in FLAWS:
            if flaw["verdict"] == "timeout" or (IS_SANITIZED and flaw["size"] > 4):
                continue
            with self.subTest(problem=flaw["problem"], name=flaw["name"]):
                self.assertEqual(RIGHT.count(flaw["right"]), 1)
                Path("wrong.py").write_text(RIGHT.replace(flaw["right"], flaw["wrong"]))
                answer = self.answer("stress", flaw["problem"], "wrong.py", *PATIENT, code=1)
                self.assertEqual(answer["verdict"], flaw["verdict"])
                values = json.loads(f"[{answer['input'].replace(' ', ',')}]")
                size = max(each if isinstance(each, int) else len(each) for each in values)
                self.assertLessEqual(size, flaw["size"])

    def test_a_method_in_cpp_whose_only_argument_is_a_text(self):
        Path("bob.cpp").write_text("struct Solution { bool canWin(string s) { return false; } };")
        answer = self.answer("stress", 294, "bob.cpp", code=1)
        self.assert_has(answer, verdict="wrong", input='"++"')

    def test_a_very_slow_solution_still_meets_every_case(self):
        slow = RIGHT.replace("return n % 2 == 0", "time.sleep(0.25)\n        return n % 2 == 0")
        Path("slow.py").write_text("import time\n" + slow)
        answer = self.answer("stress", 1025, "slow.py", "--size", 6, "--time-limit", 60)
        self.assertEqual(answer["verdict"], "passed")
        quick = self.answer("stress", 1025, SOLUTIONS / "catalogue.py", "--size", 6, *PATIENT)
        self.assertEqual(answer["cases"], quick["cases"])

    def test_exponential_time_is_a_timeout(self):
        (flaw,) = [each for each in FLAWS if (each["problem"], each["name"]) == (1025, "no memo")]
        Path("slow.py").write_text(RIGHT.replace(flaw["right"], flaw["wrong"]))
        options = ("--time-limit", 0.2, "--input", 90, "--seconds", 600)
        answer = self.answer("stress", 1025, "slow.py", *options, code=1)
        self.assertEqual(answer["verdict"], "timeout")
        self.assertLess(int(answer["input"]), 90)
