"""What bounds and symmetry bring within a memory limit, and streams that go on past one."""

import json

from support import ProgramTest, path_edges
from test_cops import PETERSEN, special


class Bounds(ProgramTest):
    def test_a_large_team_that_dominates_needs_no_table(self):
        answer = self.answer("solve", "cops", "--cops", 39, text=path_edges(40))
        self.assert_has(answer, capture_time=1, placement=[0] * 26 + list(range(2, 39, 3)))

    def test_the_number_alone_needs_no_table_where_corners_settle_it(self):
        options = ("--number-only", "--max-memory", "100M")
        self.assert_has(
            self.answer("solve", "cops", *options, text=path_edges(99999)), cop_number=1
        )
        answer = self.answer("solve", "cops", *options, "--cops", 5, text=path_edges(99999))
        self.assert_has(answer, outcome="cops")

    def test_the_first_generalised_petersen_graphs_that_need_four(self):
        sizes = [(n, k) for n in range(24, 29) for k in range(1, (n + 1) // 2)]
        graphs = "".join(special(f"-P{n},{k}") for n, k in sizes)
        answers = self.answers("solve", "cops", "--cops", 3, "--number-only", text=graphs)
        lost = [size for size, each in zip(sizes, answers) if each["outcome"] == "robber"]
        self.assertEqual(lost, [(25, 7), (26, 10), (27, 6), (28, 6), (28, 8)])

    def test_symmetry_fits_a_torus_in_little_memory(self):
        answer = self.answer("solve", "cops", "--max-memory", "40M", text=special("-G16,16"))
        self.assert_has(answer, cop_number=3)

    def test_a_refusal_names_the_bound_and_the_team(self):
        words = ("solve", "cops", "--max-memory", "16M")
        self.assert_refused(
            "a team of 9 on 400 .*at least 1$", *words, "--cops", 9, text=path_edges(400), code=3
        )
        self.assert_refused(
            "to the team of 30, a team of .*at least 2$",
            *words,
            "--cops",
            30,
            "--surround",
            text=special("-c2000"),
            code=3,
        )

    def test_one_large_graph_does_not_end_a_stream(self):
        too_many_nodes = ":~~?~~~~~\n"
        text = "Cl\n" + special("-G-40,-41") + too_many_nodes + PETERSEN + "\n"
        options = ("cops", "--max-memory", "16M", "--keep-going")
        result = self.run_program("solve", *options, "--json", text=text, code=3)
        first, large, unread, last = map(json.loads, result.stdout.splitlines())
        self.assertEqual((first["cop_number"], last["cop_number"], last["index"]), (2, 3, 4))
        self.assert_has(large, index=2, at_least=2)
        for refused, line in ((large, 2), (unread, 3)):
            self.assertIn(f"<stdin>:{line}:", refused["error"])
            self.assertIn(refused["error"], result.stderr)
        tally = self.answer("census", *options, "-o", "tally", text=text, code=3)
        self.assert_has(tally, graphs=2, skipped=2)
        self.assert_has(self.answer("census", "cops", "--merge", "tally"), graphs=2, skipped=2)
        kept = self.run_program("filter", *options, "--cop-number", "1:", text=text, code=3)
        self.assertEqual(kept.stdout.split(), ["Cl", PETERSEN])
        self.assert_has(self.answer("census", *options, text="Cl"), skipped=0)
        self.assertEqual(len(self.answers("solve", *options[:3], text=text, code=3)), 1)
