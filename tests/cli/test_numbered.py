"""The examples that number their positions or their parts."""

import unittest

from support import BUILD, IS_SANITIZED, ProgramTest, output_of


class Numbered(ProgramTest):
    def test_the_longest_mates_are_the_published_ones(self):
        endings = {"KQvK": 10, "KRvK": 16, "KBBvK": 19, "KBNvK": 33, "KQvKR": 35, "KRvKN": 40}
        for ending, moves in list(endings.items())[: 2 if IS_SANITIZED else None]:
            self.use("chess-ending", ending)
            self.assertEqual((self.answer("tabulate")["longest"] + 1) // 2, moves, ending)

    def test_an_ending_has_the_values_of_the_plain_example(self):
        self.use("chess-ending", "KRvK")
        self.run_program("tabulate", "-o", "rook.table")
        self.assertTrue(self.answer("verify", "rook.table")["valid"])
        for position in "Kb6 Rh1 ka8 w", "Kd5 Rh1 kd7 w", "Ka1 Rb2 kc2 b", "Ka1 Rg7 kh8 b":
            self.use("chess-ending", "KRvK")
            ours = self.answer("solve", "--table", "rook.table", "--position", position)
            self.use("king-and-rook")
            plain = self.answer("solve", "--position", position)
            self.assert_has(ours, outcome=plain["outcome"], plies=plain["plies"])

    def test_an_ending_that_it_does_not_take_is_refused(self):
        for ending in "KQRBNvK", "KPvK", "KQK", "QvK":
            self.use("chess-ending", ending)
            self.assertIn("Usage", self.run_program("tabulate", code=2).stderr)
        self.use("chess-ending", "KRvK")
        for position in "Ka1 Rb2 ka2 w", "Ka1 Qb2 kh8 w", "Ka1 Rb2 w", "Ka1 Ra1 kh7 w":
            self.assert_refused("write a legal position", "solve", "--position", position)

    def test_octal_games_have_their_published_periods(self):
        printed = output_of(BUILD / "octal-game", ".77", "500")
        self.assertIn("period 12, and the last exception is 70.", printed)

    @unittest.skipIf(IS_SANITIZED, "it takes a billion options")
    def test_a_period_that_begins_late(self):
        printed = output_of(BUILD / "octal-game", ".127", "50000")
        self.assertIn("period 4, and the last exception is 46577.", printed)
