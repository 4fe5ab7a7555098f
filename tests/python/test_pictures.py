"""Pictures and pages."""

from xml.etree import ElementTree

import networkx as nx
import pytest
from test_manners import answers
from test_own_game import countdown

import zugzwang as z


def texts_in(svg):
    return [text.strip() for text in ElementTree.fromstring(svg).itertext()]


def test_they_are_those_of_the_command(command, tmp_path):
    graph = {"<b>": ["é", "x"], "é": ["<b>", "x", "y"], "x": ["<b>", "é"], "y": ["é"]}
    files = "--svg", tmp_path / "a.svg", "--html", tmp_path / "a.html"
    nodes = "--hole", "<b>", "--mouse", "y", "--cat", "x"
    command("explain", "cat-mouse", *nodes, *files, text=repr(graph))
    solution = z.solve(z.CatMouse(graph, "<b>", "y", "x"))
    solution.write_page(tmp_path / "b.html")
    assert solution._repr_svg_() == (tmp_path / "a.svg").read_text()
    assert (tmp_path / "b.html").read_text() == (tmp_path / "a.html").read_text()
    assert "<b>" in texts_in(solution.svg())


def test_every_answer_has_a_page_and_a_picture_unless_its_game_has_no_board():
    for answer in answers():
        assert answer.page().startswith("<!DOCTYPE html>")
        assert any(" win" in text or "draw" in text for text in texts_in(answer._repr_svg_()))
    without_a_board = z.solve(countdown(5))
    assert without_a_board.page().startswith("<!DOCTYPE html>")
    assert without_a_board._repr_svg_() is None


def test_a_game_of_ones_own_is_drawn_from_its_board():
    game = countdown(
        5,
        board=lambda position: ["o" * position[0] + "." * (5 - position[0]), [None, 1, 2, 3, "&"]],
        player_name={"first": "Ann", "second": "Ben"}.get,
        move_name=lambda taken: f"minus {taken}",
    )
    solution = z.solve(game)
    assert {"Ann wins in 3 plies", "&"} <= set(texts_in(solution.svg()))
    assert "plays minus 3" in solution.page()
    with pytest.raises(z.Error, match="no picture"):
        z.solve(countdown()).svg()


def test_a_variant_keeps_the_picture_and_the_words():
    class Leaping(z.CatMouse):
        def moves(self, position):
            return [0, "pass"] if position.turn == "cat" else [4]

        def play(self, position, move):
            if position.turn == "mouse":
                return position._replace(mouse=move, turn="cat")
            return position._replace(cat=position.cat if move == "pass" else 4, turn="mouse")

    class Worded(z.Stones):
        def rules(self):
            return "My own words."

    solution = z.solve(Leaping(nx.path_graph(5)))
    assert {"The cat wins in 2 plies", "hole"} <= set(texts_in(solution.svg()))
    for words in ("moves to 4", "plays pass", "Mouse on 1, cat on 2", "a variant of"):
        assert words in solution.page()
    assert "My own words." in z.solve(Worded([1, 2])).page()
    assert z.solve(Worded([1, 2]))._repr_svg_() is None


def test_a_notebook_gets_no_picture_of_a_large_game():
    solution = z.solve(z.CatMouse(nx.path_graph(501)))
    assert solution._repr_svg_() is None
    with pytest.raises(z.LimitError, match="501 nodes in a picture"):
        solution.svg()


def test_a_page_with_the_line_alone_says_so(tmp_path):
    solution = z.solve(z.Stones([1, 2, 3] * 999))
    with pytest.warns(UserWarning, match="best line alone"):
        solution.write_page(tmp_path / "page.html")
    with pytest.raises(z.LimitError, match="too large for a puzzle"):
        solution.page(puzzle=True)
