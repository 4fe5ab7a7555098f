"""Wrong solutions that only a rare input refutes."""

import json
from pathlib import Path

from support import IS_SANITIZED, SOLUTIONS, ProgramTest

MISSED = [json.loads(line) for line in (SOLUTIONS / "missed.jsonl").read_text().splitlines()]
PATIENT = ("--seconds", 900, "--time-limit", 60)


class RareInputs(ProgramTest):
    def found(self, game, name, code, *options):
        Path(name).write_text(code)
        return self.answer("stress", game, name, *options, code=1)

    def test_each_wrong_answer_is_found_after_the_same_cases(self):
        # The benchmark finds those of time.
        for each in MISSED:
            if each["verdicts"] != ["wrong"] or (IS_SANITIZED and each["game"] == "1510"):
                continue
            with self.subTest(name=each["name"]):
                once, again = (
                    self.found(each["game"], each["name"], each["text"], *PATIENT) for _ in range(2)
                )
                self.assertEqual(once["verdict"], "wrong")
                self.assertEqual(once, again)

    def test_each_lost_bit_is_found(self):
        (flaw,) = [each for each in MISSED if each["game"] == "810"]
        for bit in range(0, 16, 3):
            code = flaw["text"].replace("0x7fff", f"~{1 << bit}")
            self.assertEqual(self.found(810, "bit.py", code, *PATIENT)["input"], f"[{1 << bit}]")

    def test_a_small_range_is_tried_whole(self):
        right = (SOLUTIONS / "catalogue.py").read_text()
        code = right.replace("return n not in", "return n != 5_431 and n not in")
        found = self.found(1510, "one.py", code, "--size", 9000, *PATIENT)
        self.assertEqual(found["input"], "5431")

    def test_a_slow_case_is_changed_until_it_is_too_slow(self):
        right = (SOLUTIONS / "catalogue.py").read_text()
        start = "def xorGame(self, nums):\n"
        pause = "        time.sleep(len(nums) / 100 if nums[-4:] == [0, 3, 0, 2] else 0)\n"
        code = "import time\n" + right.replace(start, start + pause)
        found = self.found(810, "slow.py", code, "--seconds", 900, "--time-limit", 1)
        self.assertEqual(found["verdict"], "timeout")
        self.assertTrue(found["input"].endswith(",0,3,0,2]"))

    def test_a_crash_among_cases_that_were_sent_together_names_its_case(self):
        code = "def divisorGame(n):\n    assert n != 777\n    return n % 2 == 0"
        self.assert_has(self.found(1025, "a.py", code, *PATIENT), verdict="crash", input="777")
        code = "bool divisorGame(int n) { int some[777]{}; return some[n % 778] + n % 2 == 0; }"
        self.assert_has(self.found(1025, "a.cpp", code, *PATIENT), verdict="crash", input="777")
