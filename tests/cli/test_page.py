"""The page in Chromium. test_firefox.py runs the first class again."""

import json
from pathlib import Path

from selenium.webdriver.common.keys import Keys

from browser import CAT_IN_16, LONG, PageTest
from support import BOARD, CAT_IN_8, DRAW, SQUARE, path_edges, wait_until


class MainFlows(PageTest):
    def test_either_side_plays_to_the_end(self):
        self.open("cat-mouse", CAT_IN_8)
        for side, first, result in (("#play-first", 0, "You lose"), ("#play-second", 1, "You win")):
            self.click(side)  # at the end of a game it begins the next
            for ply in range(first, 8, 2):
                self.wait_for_ply(ply)
                self.click("#moves .best")
            self.wait_for_ply(8)
            self.assertIn(result, self.shown("#status"))
        self.click("#undo")
        self.assertEqual(self.ply(), 7)
        self.assertIn("Your move", self.shown("#status"))

    def test_a_game_for_points_counts_those_so_far(self):
        self.use("dots-and-boxes", "2x1")
        self.open("--moves", "a1b1 a1a2 a2b2")
        self.assertIn("the second player wins by 2", self.shown("#status"))
        self.move_button("plays b1b2 and scores 1").click()
        self.assertEqual(self.texts("#totals span"), ["The first player 0", "The second player 1"])
        self.assertIn("the second player wins by 2", self.shown("#status"))
        self.click("#restart")
        self.move_button("plays b1c1").click()
        self.move_button("plays b1b2 and scores 1").click()
        self.move_button("plays c1c2").click()
        self.click("#next")
        self.assertIn("No move is left. A tie.", self.shown("#status"))

    def test_an_impartial_game_is_played_to_the_end(self):
        self.use("cram", "7x1")
        self.open("--moves", "c1d1")
        self.assertIn("Grundy value of 0 = 1 xor 1", self.shown("#status"))
        self.click("#play-first")
        self.wait_for_ply(1)
        self.click("#moves .best")
        self.assertIn("You win", self.shown("#status"))

    def test_an_illegal_click_is_explained(self):
        self.open("cat-mouse", LONG)
        self.click("#play-second")
        self.wait_for_ply(1)
        self.click_node(0)
        self.assertRegex(self.shown("#notice"), "not a legal move.* may not enter the hole, 0")
        self.click_node(3)
        self.assertIn("2. The cat moves to 3.", self.texts("#history span"))
        self.assertGreaterEqual(self.ply(), 2)

    def test_a_double_click_is_one_move(self):
        for mode, plies in (("#watch", 1), ("#play-first", 2)):
            self.open("cat-mouse", LONG)
            self.click(mode)
            self.pointer().double_click(self.move_button("moves to 6")).perform()
            self.wait_for_ply(plies)
            self.assertIn(f"the mouse wins in {17 - plies} plies", self.shown("#status"))

    def test_the_game_outlasts_home_modes_reload_and_back(self):
        def where():
            return self.ply(), self.shown("#position"), self.texts("#history span")

        self.open("cat-mouse", CAT_IN_16)
        self.move_button("moves to 6").click()
        self.click("#next")
        before = where()
        self.move_button("moves to 7").click()
        self.press(Keys.ARROW_RIGHT)
        kept = where()
        self.assertEqual(kept[0], 4)
        self.press(Keys.HOME)
        self.click("#play-first")
        self.assertEqual(where(), kept)
        self.browser.refresh()
        self.assertEqual(where(), kept)
        link = self.browser.current_url
        self.browser.back()
        wait_until(lambda: where() == before)
        self.visit(link)
        self.assertEqual(where(), kept)
        self.assertIn("Your move", self.shown("#status"))
        self.click("#moves .best")
        self.assertGreaterEqual(self.ply(), 5)

    def test_a_long_game_by_slider_list_and_autoplay(self):
        deepest = self.answer("generate", "cat-mouse", "--deepest", "--size", 30, "--seconds", 0.01)
        self.open("cat-mouse", deepest["input"])
        self.click("#end")
        self.assertEqual(self.ply(), deepest["plies"])
        self.assertIn("Game over", self.shown("#status"))
        self.all("#history button")[349].click()
        self.assertEqual(self.ply(), 350)
        self.click_on(self.all("#ply")[0])
        self.assertAlmostEqual(self.ply(), deepest["plies"] / 2, delta=10)
        self.press(Keys.END, *[Keys.ARROW_LEFT] * 3)
        self.assertEqual(self.ply(), deepest["plies"] - 3)
        self.click("#autoplay")
        self.wait_for_ply(deepest["plies"])
        self.assertEqual(self.shown("#autoplay"), "Autoplay")

    def test_on_a_board_all_of_a_cell_counts(self):
        self.open("cat-mouse-grid", BOARD)
        cell = self.all("#picture > rect")[1 + 2 * 5 + 2]
        corner = int(self.box(cell)["width"] / 2) - 4
        self.click_on(cell, corner, corner)
        self.assertIn("Ply 1: The mouse jumps to [2,2].", self.shown("#status"))
        self.click("#stay")
        self.assertIn("Ply 2: The cat stays on [1,1].", self.shown("#status"))

    def test_a_puzzle_hides_the_answer_until_asked(self):
        self.open("cat-mouse", LONG, "--puzzle")
        self.move_button("moves to 3").click()
        for _ in range(2):
            self.assertNotRegex(self.shown("body") + self.browser.title, r"wins in|mistake|\(best")
            self.assertEqual((self.all(".target.best"), len(self.all("#history li"))), ([], 1))
            self.assertFalse(self.all("#method")[0].is_displayed())
            self.browser.refresh()
        self.move_button("moves to 3").click()  # the best, which the address must not show
        self.assertRegex(self.browser.current_url, r"moves=0\.0_1\.\d&")
        self.click("#undo")
        self.click("#puzzle")
        self.browser.refresh()
        self.assertEqual(self.shown("h1"), "The mouse wins in 17 plies")
        self.assertIn("Ply 1 is a mistake", self.shown("#notice"))

    def test_cops_are_placed_and_moved_one_by_one(self):
        self.open("cops", "[[1,4],[0,2],[1,3],[2,4],[3,0]]")
        for node in (0, 0, 2):  # both cops, and the robber
            self.click_node(node)
        self.assertEqual(self.shown("#position"), "Cops on 0, 0; robber on 2")
        self.click_node(2)
        self.assertIn("not a legal move. Each cop stays, or moves", self.shown("#notice"))
        self.click_node(0)
        self.click_node(4)
        self.assertEqual((self.ply(), self.shown("#stay")), (2, "End the turn"))
        self.click("#stay")
        self.assertIn("Ply 3: The team moves to 0, 4.", self.shown("#status"))

    def test_the_method_fills_the_grid_round_by_round(self):
        self.open("cat-mouse", DRAW)
        self.click("summary")
        wait_until(lambda: self.all("td button"))
        graph = json.loads(DRAW)
        cells = [(m, c, turn) for turn in "MC" for m in range(6) for c in range(1, 6)]
        known = {(m, c, t): "C0" if m == c else "M0" for m, c, t in cells if m in (c, 0)}
        for number in range(1, 99):
            self.assertEqual(self.texts("td button"), [known.get(cell, "") for cell in cells])
            self.click("#round-next")
            before = dict(known)
            for m, c, turn in set(cells) - set(before):
                moves = [(to, c, "C") for to in graph[m]], [(m, to, "M") for to in graph[c] if to]
                winners = {before.get(cell, "?")[0] for cell in moves[turn == "C"]}
                if turn in winners or "?" not in winners:
                    known[m, c, turn] = f"{turn if turn in winners else winners.pop()}{number}"
            if known == before:
                break
        self.assertEqual(self.texts("td button"), [known.get(cell, "=") for cell in cells])
        self.assertIn(f"a draw: {60 - len(known)} of the 60", self.shown("#round-summary"))
        self.all("td button")[cells.index((3, 2, "M"))].click()
        self.assertRegex(self.shown("#reason"), "mouse to move: won for the cat in round 4. Every")
        self.assertEqual(len(self.all("#reason-moves li")), 3)
        self.press(Keys.ARROW_UP, Keys.ARROW_UP)
        self.assertIn("Mouse on 1, cat on 2, the mouse to move: a draw.", self.shown("#reason"))


class Page(PageTest):
    def test_the_rules_follow_the_options(self):
        for words, rule in [
            (("cat-mouse", DRAW), "The hole is 0, and the cat may not enter it"),
            (
                ("cat-mouse", DRAW, "--cat-enters-hole", "--first", "cat"),
                "cat moves first.* may enter",
            ),
            (("cat-mouse-grid", BOARD), "the mouse up to 2 cells, and the cat up to 1 cell"),
            (("stones", "[1,2]", "--modulus", 7), "a multiple of 7"),
            (("token", "[[1],[]]"), "the way that its arrow points"),
            (("cops", SQUARE, "--zombies"), "2 zombies .* nearer to the robber"),
            (
                ("cops", SQUARE, "--surround", "--placement", "0,1"),
                "starts on 0, 1(?s:.*)every neighbour",
            ),
        ]:
            self.open(*words)
            self.assertRegex(self.shown("#rules"), rule)
            self.assertRegex(self.shown("#key"), "a best move\na legal move")

    def test_a_mistake_is_shown_before_the_reply(self):
        self.open("cat-mouse", LONG)
        self.click("#play-first")
        click = "arguments[0].click(); return document.getElementById('messages').innerText"
        at_once = self.browser.execute_script(click, self.move_button("moves to 3"))
        self.assertRegex(at_once, "(?s)Ply 1 is a mistake.* a win.*Ply 1: The mouse moves to 3.")
        self.wait_for_ply(2)
        self.assertIn("Ply 1 is a mistake", self.shown("#notice"))

    def test_a_draw_names_its_repeat_and_stops(self):
        self.open("cat-mouse", DRAW)
        self.press(*[Keys.ARROW_RIGHT] * 8)
        self.assertEqual((self.ply(), len(self.all(".in-round"))), (5, 4))
        self.assertIn("after ply 1, so plies 2 to 5 can go on for ever", self.shown("#status"))
        self.press(Keys.ARROW_LEFT)
        self.assertNotIn("repeats", self.shown("#status"))

    def test_stones_show_their_values_and_any_can_be_taken(self):
        self.open("stones", "[5,1,2,4,3,-7]")
        self.assertEqual(self.texts(".stone text"), ["3", "1", "4", "5", "2", "-7"])
        self.click_on(self.all(".stone")[5])
        self.browser.refresh()
        self.assertEqual(self.texts(".stone text"), ["3", "1", "4", "5", "2", ""])
        self.assertIn(
            "takes the -7, of residue 2 (the sum becomes -7, with the remainder 2).",
            self.shown("#status"),
        )
        self.open("stones", "[1,4]")
        self.click("#end")
        self.assertEqual(self.texts(".pile"), ["residue 1: 0 left"])

    def test_a_pile_that_is_too_large_to_draw_stays_true(self):
        for zeros, left in ((35, 3), (10**18, 32)):
            self.open("stones", "--counts", f"{zeros},2,2")
            self.visit(self.browser.current_url + "#ply=33")
            self.assertIn(f"residue 0: {zeros - 32} left", self.texts(".pile")[0])
            self.assertEqual(self.texts(".stone text").count("0"), left)

    def test_a_phone_shows_legible_nodes_and_the_moves_and_takes_touches(self):
        def touch(kind, *points):
            points = [{"x": x, "y": y} for x, y in points]
            event = {"type": f"touch{kind}", "touchPoints": points}
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)

        def view():
            return [float(n) for n in self.all("#picture")[0].get_dom_attribute("viewBox").split()]

        self.on_a_phone()
        self.open(
            "cat-mouse",
            self.answer("generate", "cat-mouse", "--deepest", "--size", 30, "--seconds", 0.01)[
                "input"
            ],
        )
        self.click("#zoom-in")
        self.click("#zoom-in")
        size = "return 15 * document.querySelector('.node text').getScreenCTM().a"
        self.assertGreaterEqual(self.browser.execute_script(size), 12)
        self.assertLessEqual(self.box(self.all("#moves button")[-1])["bottom"], 700)
        ring = self.box(self.all(".target.best")[0])
        for _ in range(2):
            touch("Start", (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] * 0.7))
            touch("End")
        self.wait_for_ply(1)
        before = view()
        touch("Start", (150, 150), (200, 150))
        touch("Move", (100, 150), (250, 150))
        touch("End")
        wait_until(lambda: view()[2] < before[2] / 2)
        before = view()
        touch("Start", (150, 150))
        touch("Move", (150, 200))
        touch("End")
        wait_until(lambda: view()[1] < before[1])
        self.click("#fit")
        self.assertLessEqual(max(view()[:2]), 0)
        self.assertEqual(self.ply(), 1)

    def test_the_keyboard_alone(self):
        self.open("cat-mouse", LONG)
        while not self.browser.switch_to.active_element.text.startswith("moves to"):
            self.press(Keys.TAB)
        self.press(Keys.TAB, Keys.ENTER, Keys.ENTER)
        self.assertEqual(
            self.texts("#history span:first-child")[:2],
            ["1. The mouse moves to 4.", "2. The cat moves to 3."],
        )
        width = self.box(self.all(".node")[0])["width"]
        self.press("+")
        self.assertGreater(self.box(self.all(".node")[0])["width"], width)
        self.assertEqual(self.ply(), 2)

    def test_each_move_shows_the_solvers_value(self):
        answer = self.open("stones", "[5,1,2,4,3]")
        for move, value in zip(answer["moves"], self.texts("#moves .value"), strict=True):
            self.assertIn(f"{move['outcome']} wins in {move['plies']} pl", value.lower())
            self.assertEqual("(best)" in value, move["move"] in answer["best_moves"])

    def test_a_link_of_another_game_is_refused(self):
        self.open("token", "[[1],[2],[]]")
        for link in ("#moves=0.7&ply=1", "#ply=999999999999", "#moves=x_.&as=cat"):
            self.visit(Path("page.html").resolve().as_uri() + link)
            self.assertIn("not of this game", self.shown("#notice"))

    def test_names_stay_text_and_a_phone_needs_no_sideways_scroll(self):
        self.on_a_phone()
        names = ["</script>", '"&<', "<!--<script>", "{{data}}", "<img/src=x>" + "w" * 80]
        rows = "".join('s,"{}"\n'.format(name.replace('"', '""')) for name in names)
        self.open("token", "--header", "no", "--start", "<img>", text=rows + "<img>,s")
        self.assertIn("starts on <img>", self.shown("#rules"))
        self.click("#next")
        shown = self.texts("#moves span:first-child")
        self.assertEqual(shown, [f"moves to {name}" for name in sorted(names)])
        self.assertEqual((len(self.all("script")), self.all("[src], img")), (2, []))
        width = self.browser.execute_script("return document.documentElement.scrollWidth")
        self.assertLessEqual(width, 360)

    def test_a_large_game_gets_its_best_line(self):
        self.open("token", text=path_edges(501))
        self.assertEqual(self.all("svg"), [])
        for words, ending in [
            (("stones", "--counts", "999,999,999"), "Game over"),
            (("stones", "--counts", "99999,9,9"), "The page stops here"),
        ]:
            answer = self.open(*words)
            self.assertIn("best line alone", self.shown("#line-only"))
            self.assertFalse(self.all("#modes")[0].is_displayed())
            self.click("#end")
            self.assertEqual(self.ply(), len(answer["line"]))
            self.assertIn(ending, self.shown("#status"))

    def test_a_large_game_is_played_against_perfect_play(self):
        self.open("cops", "--cops", 1, str([[(v - 1) % 300, (v + 1) % 300] for v in range(300)]))
        self.assertIn("only play as the robber", self.shown("#line-only"))
        self.assertFalse(self.all("#play-first")[0].is_displayed())
        self.assertIn("only this move", self.shown("#moves-title"))
        self.click("#play-second")
        self.wait_for_ply(1)
        self.click("#moves .best")
        self.wait_for_ply(3)
        self.use("hex", "4")
        self.open("--puzzle")
        self.assertFalse(self.all("#line-only")[0].is_displayed())
        self.click_spot(0)
        self.wait_for_ply(2)
        self.assertEqual((self.shown("h1"), len(self.all(".target"))), ("Who wins?", 14))

    def test_a_board_of_cells_is_played_to_a_tie(self):
        self.use("tic-tac-toe")
        self.open()
        self.assertIn("Three in a line", self.shown("#rules"))
        self.click("#play-first")
        self.assertEqual(len(self.all(".target")), 9)
        self.click_on(self.all(".target")[4], 30, 30)
        self.wait_for_ply(2)
        self.assertEqual(self.texts(".glyph"), ["O", *[""] * 3, "X", *[""] * 4])
        for ply in (4, 6, 8, 9):
            self.click("#moves .best")
            self.wait_for_ply(ply)
        self.assertIn("The game ends in a tie. It is a draw.", self.shown("#status"))

    def test_a_piece_of_a_users_board_is_picked_up_before_it_moves(self):
        self.use("odd-games", "named")
        self.open()
        cells = self.all("#picture > rect")[1:]
        for cell, ply in ((0, 0), (2, 1), (0, 1), (3, 2), (3, 2), (4, 3)):
            self.click_on(cells[cell], 5, 5)
            self.assertEqual(self.ply(), ply, cell)

    def test_a_game_without_a_picture_and_with_endless_extra_turns(self):
        self.use("odd-games", "places")
        self.open()
        self.click("#play-first")
        self.all("#moves button")[2].click()
        wait_until(lambda: "repeats" in self.shown("#status"))
        self.click("#undo")
        self.all("#moves button")[1].click()
        self.wait_for_ply(3)
        self.assertIn("plays <b>tie. Game over", self.shown("#status"))
