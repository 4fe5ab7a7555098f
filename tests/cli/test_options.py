from pathlib import Path

from support import DRAW, ProgramTest

GRAPHS = "E?Bw\nEhEG\n"


class Options(ProgramTest):
    def test_the_spellings_of_an_option(self):
        for words in (
            ["--hole=1", "-oproof"],
            ["--hole", "1", "--out=proof"],
            ["--hole", 1, "-o", "proof"],
            ["-o=proof", "--hole", 1],
        ):
            self.run_program(
                "prove", "--json", "--json", *words, "cat-mouse", "--mouse", 0, "--", DRAW
            )
            self.assertIn('"hole":1,"mouse":0', Path("proof").read_text())
            Path("proof").unlink()
        self.assertIn("Usage", self.run_program("-h").stdout)
        self.assert_refused("--json takes no value", "solve", "stones", "--json=no")
        self.assert_refused("cannot read --json", "solve", "stones", "--", "--json")
        self.assert_refused("'--jso' is no option; did you mean", "solve", "stones", "--jso")
        self.assert_refused("'-hx' is no option", "solve", "stones", "-hx")

    def test_a_case_may_begin_with_a_dash(self):
        for case, answer in ("--++", "true\n"), ("-+-", "false\n"), ("---", "false\n"):
            self.assertEqual(self.run_program("solve", 294, case, "--judge").stdout, answer)
        self.assert_refused("n is -5", "solve", 292, -5)

    def test_the_help_parts_a_long_option_from_its_words(self):
        self.assertIn("|icpc a case", self.run_program("generate", "--help").stdout)

    def test_a_value_may_begin_with_a_dash(self):
        arcs = "-1 --a\n--a b\n"
        self.assert_has(self.answer("solve", "token", "--start", "-1", text=arcs), plies=2)
        self.assert_has(self.answer("solve", "token", "--start=--a", text=arcs), plies=1)

    def test_a_variable_that_is_not_set_costs_no_file(self):
        Path("six.g6").write_text(GRAPHS)
        for message, *words in (
            ("--out needs a value that is not empty", "--out=", "six.g6"),
            ("--out needs a value that is not empty", "-o", "", "six.g6"),
            ("--out needs a value that is not empty", "-o=", "six.g6"),
            ("--out needs a value after it", "six.g6", "-o"),
            ("the option '--surround' follows", "six.g6", "-o", "--surround"),
            ("the option '--surround' follows", "six.g6", "--out=--surround"),
            ("the option '--suround' follows", "six.g6", "-o", "--suround"),
            ("the option '--threads=2' follows", "six.g6", "-o", "--threads=2"),
            ("the option '-otally' follows", "six.g6", "--at-least", 1, "--keep", "-otally"),
            ("would overwrite 'six.g6'", "-o", "six.g6"),
            ("would overwrite 'six.g6'", "--at-least", 1, "--keep", "six.g6"),
        ):
            self.assert_refused(message, "census", "cops", *words)
            self.assertEqual(list(Path().iterdir()), [Path("six.g6")])
            self.assertEqual(Path("six.g6").read_text(), GRAPHS)

    def test_an_empty_part_of_a_census_can_be_counted_again(self):
        for _ in range(2):
            words = ["-o", "tally", "--at-least", 1, "--keep", "kept"]
            self.assert_has(self.answer("census", "cops", *words), graphs=0)
