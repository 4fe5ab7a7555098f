"""Games for points, impartial games and many starts."""

import itertools
import json
import pickle
import random
from functools import cache
from types import SimpleNamespace

import pytest
from ends import Ends
from kayles import Kayles

import zugzwang as z


def changed(game, **methods):
    own = {name: getattr(game, name) for name in dir(game) if not name.startswith("_")}
    return SimpleNamespace(**own | methods)


def test_margins_are_those_of_the_usual_table():
    rng = random.Random(1)
    for length in range(21):
        row = [rng.randint(-(10**12), 10**12) for _ in range(length)]

        @cache
        def margin(left, right, row=row):
            if left == right:
                return 0
            return max(
                row[left] - margin(left + 1, right), row[right - 1] - margin(left, right - 1)
            )

        table = z.tabulate(Ends(row))
        assert len(table) == (length + 1) * (length + 2) // 2
        for (left, right), value in table.items():
            assert value.margin == margin(left, right) * (-1) ** (left + length - right)
        assert z.solve(Ends(row)).margin == margin(0, length)


def test_outcomes_and_final_points():
    assert z.solve(Ends([1, 5, 2])).outcome == "second"
    tie = z.solve(Ends([3, 3]))
    assert (tie.outcome, tie.margin, tie.best_moves) == ("draw", 0, ["left", "right"])
    assert z.solve(changed(Ends([3]), final_points=lambda position: 10)).margin == -7
    assert z.solve(changed(Ends([3]), final_points=lambda position: 10, points=None)).margin == -10


def test_a_game_with_a_result_is_won_or_lost_whatever_else_it_has():
    assert z.solve(changed(Ends([1, 5, 2]), result=lambda position: None)).plies == 3


def test_a_sum_is_the_same_in_parts_and_whole():
    start = changed(Kayles(), start=lambda: (4, 6))
    in_parts, whole = z.tabulate(start), z.tabulate(changed(start, parts=None))
    assert len(in_parts) == 6 < len(whole)
    for position, value in whole.items():
        assert in_parts.value(position) == value
        assert in_parts.best_moves(position) == whole.best_moves(position)


def test_many_starts():
    table = z.tabulate(Kayles(), starts=((pins,) for pins in range(200)))
    values = [table.value((pins,)).grundy for pins in range(200)]
    assert values[71:188] == values[83:] and values[70] != values[82]
    game = z.Token([[1], [], [0], [2]])
    table = z.tabulate(game, starts=[(3, "second")])
    assert (len(table), table.longest_win()) == (4, (3, "second"))
    assert table.value((3, "second")) == ("second", 3)
    assert {type(position) for position, _ in table.items()} == {z.TokenPosition}


def test_parts_that_do_not_split_fully():
    whole = changed(Kayles(), start=lambda: (3, 4, 6))
    halves = changed(whole, parts=lambda rows: [part for part in (rows[:1], rows[1:]) if part])
    assert z.solve(halves).best_line() == z.solve(whole).best_line()


@pytest.mark.parametrize("ask", [z.solve, z.explain, z.tabulate])
@pytest.mark.parametrize("parts", [lambda rows: [], lambda rows: [(1,)] * sum(rows)])
def test_wrong_parts_are_refused(ask, parts):
    with pytest.raises(z.Error, match=r"XOR of a position's parts\(\)"):
        ask(changed(Kayles(), start=lambda: (2,), parts=parts))


@pytest.mark.parametrize(
    "game, error, message",
    [
        (
            changed(Ends([1]), points=lambda *_: 0.5),
            TypeError,
            r"points\(\) returns must be an int",
        ),
        (Ends([2**63]), z.LimitError, "64 bits"),
        (Ends([2**62, -(2**62), 2**62, -(2**62)]), z.LimitError, "64 bits"),
        (changed(Ends([1]), play=lambda position, _: position), z.Error, "can repeat"),
        (changed(Ends([1]), turn=None), TypeError, "no method turn"),
        (changed(Ends([1]), points=None), TypeError, "no method result.*points or final_points"),
        (changed(Kayles(), play=lambda position, _: position), z.Error, "as a Game"),
        (changed(Kayles(), parts=lambda position: 3), TypeError, r"parts\(\) returns"),
        (changed(Kayles(), parts=lambda position: [[1]]), TypeError, "hashable"),
    ],
)
def test_a_mistake_in_the_rules_is_named(game, error, message):
    with pytest.raises(error, match=message):
        z.solve(game)


def test_bad_starts():
    for starts, message in (([], "no position"), (5, "iterable"), ([[1]], "hashable")):
        with pytest.raises(z.Error, match=message):
            z.tabulate(Kayles(), starts=starts)
    with pytest.raises(z.LimitError):
        z.tabulate(Kayles(), starts=itertools.repeat((1,), 10**6), max_memory="1M")


def test_explain_says_each_value_in_its_own_words():
    named = changed(Ends([9, 1]), player_name={"first": "Alice", "second": "Bob"}.get)
    text = z.explain(named)
    assert text.startswith("Alice wins by 8.\n") and "plays left and scores 9" in text
    assert z.solve(named).explain() == text
    assert "Grundy value of 4 = 2 xor 6" in z.explain(Kayles())
    assert z.explain(z.Token([[1], []])).startswith("The first player wins in 1 ply.\n")


def test_answers_can_be_pickled_and_drawn():
    for game, position in ((Ends([4, 9, 2]), (1, 3)), (Kayles(), (3, 5))):
        solution, table = pickle.loads(pickle.dumps((z.solve(game), z.tabulate(game))))
        assert solution == z.solve(game)
        assert table.value(position) == z.tabulate(game).value(position)
    board = changed(Kayles(), start=lambda: (4,), board=lambda rows: [str(sum(rows))])
    assert "</svg>" in z.solve(board).svg() and "Grundy" in z.solve(board).page()


def test_a_board_has_its_style_and_the_clicks_of_each_move():
    style = z.BoardStyle("hexagons", rows="<top>", columns="a b c d")
    game = changed(Ends([4, 9, 2]), board_style=lambda: style)
    game.move_cells = lambda position, end: [(0, position[0] if end == "left" else position[1] - 1)]
    solution = z.solve(game)
    assert "  <top>  4 9 2\n          a b c\n" in solution.explain()
    assert "<polyline" in solution.svg() and "<top>" not in solution.page()
    first_moves = json.loads(solution.page().split('id="data">')[1].split("</")[0])["positions"][0][
        7
    ]
    assert [move[6] for move in first_moves] == [[0], [2]]


@pytest.mark.parametrize(
    "member, message",
    [
        ({"move_cells": lambda position, end: [(1, 0)]}, r"move_cells\(\) gives row 1 .* 1 row"),
        ({"move_cells": lambda position, end: [(0, -1)]}, "column -1"),
        ({"move_cells": lambda position, end: (0, 1)}, r"a cell that move_cells\(\) returns"),
        ({"board_style": lambda: "hexagons"}, "must be a BoardStyle"),
        ({"board_style": lambda: z.BoardStyle("round")}, "squares, hexagons, dots or pits"),
        ({"board_style": lambda: z.BoardStyle(rows=[1, 2])}, "parted by spaces"),
    ],
)
def test_a_slip_in_the_looks_of_a_board_is_named(member, message):
    with pytest.raises(z.Error, match=message):
        z.solve(changed(Ends([4, 9, 2]), **member)).page()
