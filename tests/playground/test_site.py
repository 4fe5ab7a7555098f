"""What a visitor does to solve a game, in two browsers and at two sizes."""

import gzip
import json
import tempfile
from pathlib import Path

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select

from browser import firefox
from site_test import SiteTest
from support import CAT_IN_8, DRAW, path_edges, wait_until

PETERSEN = "IheA@GUAo"


class MainFlows(SiteTest):
    def assert_fits_the_width(self):
        script = "const page = document.documentElement; return page.scrollWidth - page.clientWidth"
        self.assertLessEqual(self.browser.execute_script(script), 0)

    def assert_on_screen_in_page(self, selector):
        top = self.box(self.all(".result:not([hidden]) iframe")[0])["top"]
        with self.in_page():
            box = self.box(self.all(selector)[0])
        self.assertGreater(box["height"], 0)
        self.assertGreaterEqual(top + box["top"], -1)
        self.assertLessEqual(top + box["bottom"], self.browser.execute_script("return innerHeight"))

    def test_it_opens_on_an_answer_and_a_board_and_solves_a_paste(self):
        self.asked.clear()
        self.open()
        self.assertEqual(self.shown("#game"), "Cat and Mouse LeetCode 913")
        self.assertIn("draw", self.result("answer"))
        self.assertIn("The problem's answer: 0", self.result("reasons"))
        self.assert_on_screen_in_page("#picture")
        self.solve(f"Input: graph = {CAT_IN_8}")
        self.assertIn("cat wins in 8 plies", self.result("answer"))
        with self.in_page():
            self.assertEqual(len(self.all(".node circle")), 7)
            self.click("#end")
            self.browser.execute_script("document.getElementById('moves').scrollIntoView(false)")
        self.browser.execute_script("scrollTo(0, 9999)")
        self.assert_on_screen_in_page("#ending")
        self.assert_fits_the_width()
        unneeded = "pyodide", "editor", "["
        self.assertEqual([path for path in self.asked if any(map(path.count, unneeded))], [])

    def test_a_game_is_found_by_its_title_or_number(self):
        self.open()
        self.click("#game")
        for typed, first in {
            "LeetCode 1406": "stone-game-iii",
            "Stone Game IX": "stones",
            "stone game 2": "stone-game-ii",
            "Stone Game": "stone-game",
            "877. Stone Game": "stone-game",
            "https://leetcode.com/problems/cat-and-mouse-ii/description/": "cat-mouse-grid",
            "cses.fi/problemset/task/1730": "cses-1730",
            "grundy's ga": "cses-2207",
        }.items():
            self.paste("#find", typed)
            self.assertEqual(self.value("#games button"), first, typed)
        for typed in "LeetCode 1407", "Stone Game X":
            self.paste("#find", typed)
            self.assertIn("No game here fits", self.shown("#no-game"))
            self.press(Keys.ENTER)
        self.assertEqual(self.texts("#game-title"), ["Cat and Mouse"])
        self.paste("#find", "")
        self.press("Can I Win", Keys.ENTER)
        self.wait()
        self.assertEqual((self.shown("#game-title"), self.value("#input")), ("Can I Win", "10 11"))
        self.assertIn("maxChoosableInteger", self.texts("#limits")[0])
        self.assert_fits_the_width()

    def test_options_have_controls_and_the_address_holds_the_game(self):
        self.open(game="cat-mouse", input=DRAW)
        self.click("#solve-summary")
        self.assertNotIn("--", self.shown("#solve-options"))
        self.paste("[name='mouse']", "4")
        Select(self.all("[name='first']")[0]).select_by_visible_text("cat")
        self.click("[name='cat-enters-hole']")
        self.click_and_wait("#solve")
        self.assertIn("cat wins in 1 ply", self.heading())
        self.assert_fits_the_width()
        shared = self.browser.current_url
        self.browser.back()
        wait_until(lambda: self.value("[name='mouse']") == "")
        self.wait()
        self.assertIn("draw", self.heading())
        self.follow(shared)
        summary = "Options: mouse 4, first to move cat, cat enters hole"
        self.assertEqual(self.shown("#solve-summary"), summary)
        self.assertIn("cat wins in 1 ply", self.heading())

    def drag(self, start, end):
        (canvas,) = self.all("#canvas")
        pointer = self.pointer().move_to_element_with_offset(canvas, *start).click_and_hold()
        pointer.move_to_element_with_offset(canvas, *end).release().perform()

    def test_a_graph_is_drawn_and_its_pieces_are_placed(self):
        self.open()
        self.click("#draw")
        wait_until(lambda: len(self.all("#canvas circle")) == 6)
        self.assertTrue(self.is_on_screen("#canvas"))
        self.click("#clear-drawing")
        (canvas,) = self.all("#canvas")
        places = [(-100, -50), (100, -50), (100, 50), (-100, 50)]
        for node in (0, 1, 2, 0, 1, 0, 2, 2, 0):
            self.click_on(canvas, *places[node])
        self.drag(places[1], places[2])
        self.drag(places[2], places[3])
        self.assertEqual(self.value("#input"), "[[1],[0,2],[1,3],[2]]")
        self.assertEqual(self.texts("#canvas .mark"), ["hole", "mouse", "cat"])
        self.click("#tools [value='mouse']")
        self.click_on(canvas, *places[3])
        self.click("#tools [value='erase']")
        self.click_on(canvas, *places[1])
        self.assertEqual(self.value("#input"), "[[],[2],[1]]")
        self.assertEqual(self.shown("#solve-summary"), "Options: mouse 2, cat 1")
        self.click("#undo-setup")
        self.click_and_wait("#solve")
        self.assertIn("cat wins in 1 ply", self.heading())

    def test_the_canvas_begins_from_the_input(self):
        self.open(game="cat-mouse", input="a b\nb c\nc d\n", hole="d", mouse="a", cat="c")
        self.click("#draw")
        wait_until(lambda: self.texts("#canvas .mark") == ["mouse", "cat", "hole"])
        self.assertEqual(self.value("#input"), "a b\nb c\nc d\n")
        self.click_on(self.all("#canvas circle")[0])
        self.click_on(self.all("#canvas circle")[3])
        self.assertEqual(self.value("#input"), "[[1,3],[0,2],[1,3],[0,2]]")
        self.assertEqual(self.shown("#solve-summary"), "Options: hole 3, mouse 0")

    def test_a_shared_puzzle_is_on_the_screen_and_shows_no_answer(self):
        self.open(game=913, input=CAT_IN_8, puzzle="")
        self.assertEqual((self.result("answer"), self.heading()), ("Who wins?", "Who wins?"))
        self.assertNotIn("wins in", self.texts("#results")[0])
        self.assert_on_screen_in_page("#picture")

    def test_a_long_solve_shows_progress_and_stops(self):
        self.open(game="stones", modulus=11)
        self.paste("#input", json.dumps([1 + stone % 11 for stone in range(55)]))
        self.click("#solve")
        wait_until(lambda: "positions" in self.shown("#progress"))
        self.assertTrue(self.is_on_screen("#progress") and self.is_on_screen("#stop"))
        self.click_and_wait("#stop")
        self.assertEqual(self.shown("#results"), "Stopped.")
        self.click_and_wait("#example")
        self.assertIn("Bob wins", self.heading())

    def test_a_flaw_is_found_and_played_under_its_verdict(self):
        self.open()
        self.click("#tab-test")
        self.click_and_wait("#flawed")
        self.click_and_wait("#test")
        case = self.facts()["Input"]
        self.assertEqual(len(json.loads(case)), 8)
        self.assertTrue(self.is_on_screen("#test-result .headline"))
        self.assert_fits_the_width()
        self.click_and_wait("#test-result .play")
        self.assertIn("Wrong answer", self.result("headline"))
        loser = "second" if self.answer("solve", 913, case)["outcome"] == "mouse" else "first"
        with self.in_page():
            self.assertEqual(self.all(f"#play-{loser}")[0].get_attribute("aria-pressed"), "true")
        self.assertNotIn("catMouseGame", self.browser.current_url)


class OnADesktop(MainFlows):
    def test_each_example_has_a_page_with_its_title(self):
        self.open()
        self.click("#game")
        games = [button.get_property("value") for button in self.all("#games button")]
        self.click("#close-picker")
        self.assertEqual(len(games), 30)
        for game in games:
            self.pick(game)
            title = self.shown("#game-title")
            self.assertRegex(title, "^[A-Z]")
            with self.in_page():
                self.assertEqual(self.texts("#name"), [title])
                self.assertGreater(len(self.texts("#rules")[0]), 40)
        answers = []
        for at in range(3):
            self.click("#game")
            self.all("#samples a")[at].click()
            wait_until(lambda: self.shown("#game-title") != title)
            self.wait()
            title = self.shown("#game-title")
            answers.append(self.result("answer"))
        self.assertRegex("\n".join(answers), r"Who wins\?\nBob wins in 5.*\n.*cop number is 2")

    def test_the_answer_is_the_one_that_was_asked_for(self):
        self.open(game="cops", input=PETERSEN)
        self.assertIn("cop number is 3", self.result("answer"))
        self.assertNotIn("2 cops", self.shown("#main"))
        self.open(game=1140)
        self.assertIn("The problem's answer: 10", self.result("reasons"))
        self.paste("#input", "[1,2]")
        self.assertEqual(self.shown("#results"), "Press Solve for the answer.")
        self.open(game=913, input=DRAW, hole=5)
        self.assertNotIn("hole is 0", self.shown("#main"))
        with self.in_page():
            self.assertIn("hole is 5", self.shown("#rules"))

    def test_a_hidden_answer_is_not_shared(self):
        self.open(game=913, input=CAT_IN_8)
        self.click("#solve-result .puzzle")
        wait_until(lambda: self.heading() == "Who wins?")
        self.assertFalse(self.is_shown("#solve-result .save"))
        self.browser.execute_script("navigator.clipboard.writeText = (text) => (self.link = text)")
        self.click("#copy-link")
        self.assertEqual(self.shown("#copy-link"), "Copied")
        self.follow(self.browser.execute_script("return self.link"))
        self.assertEqual((self.result("answer"), self.result("reasons")), ("Who wins?", ""))
        self.click("#solve-result .puzzle")
        wait_until(lambda: "cat wins" in self.heading())
        self.assertNotIn("puzzle", self.browser.current_url)
        self.open(game=292, input=2**31 - 1, puzzle="")
        self.assertNotIn("true", self.texts("#results")[0])

    def test_no_input_is_lost(self):
        self.open()
        self.paste("#input", "[1,2,3,6]")
        self.pick("stone-game-iii")
        self.assertIn("Tie", self.result("reasons"))
        self.pick("nim-game")
        self.assertEqual(self.value("#input"), "4")
        self.pick("stone-game-iii")
        self.click_and_wait("#example")
        self.assertEqual(self.value("#input"), "[1,2,3,7]")
        self.click("#undo-setup")
        self.assertEqual(self.value("#input"), "[1,2,3,6]")
        self.paste("#input", "[8,9]")
        wait_until(lambda: "[8,9]" in self.browser.current_url)
        self.reload()
        self.assertEqual(self.value("#input"), "[8,9]")

    def test_an_error_points_at_its_line(self):
        self.open()
        self.solve("[[1,2],\n [0,2],\n [0;1]]")
        self.assertRegex(
            self.texts("#solve-result .error")[0], r"^Line 3, .*\n\n \[0;1\]\]\n   \^$"
        )
        self.assertEqual(self.all("#input")[0].get_property("selectionStart"), 19)
        self.assertEqual(self.all("iframe"), [])
        self.open(game=913, first="dog")
        self.assertRegex(self.result("error"), "^“First to move” takes .*dog")
        self.open(game="chess")
        self.assertIn("'chess' is no game", self.result("error"))

    def test_a_file_is_opened_and_stays_for_another_game(self):
        self.open(game="token")
        ring = "\ufeffsource,target\r\na,b\r\nb,c\r\nc,d\r\nd,a\r\n".encode()
        for name, data in (("-a ring.csv", ring), ("ring.csv.gz", gzip.compress(ring))):
            Path(name).write_bytes(data)
            self.all("#file")[0].send_keys(str(Path(name).resolve()))
            wait_until(lambda: name in self.shown("#opened"))
            self.wait()
            self.pick("cops")
            self.assertIn(name, self.shown("#opened"))
            with self.in_page():
                self.assertEqual(sorted(self.texts(".node text")), ["a", "b", "c", "d"])
        self.assertIn("link cannot hold", self.result("notes"))

    def test_the_text_of_users_stays_text(self):
        name = "<img/src=x/onerror=document.title=1>"
        self.open(game="token", input=f"a {name}\n{name} b\n", start=name)
        with self.in_page():
            self.assertEqual(self.all("img"), [])
            self.assertIn(name, self.texts("#position")[0])
        for fields in ({"game": name}, {"game": 913, "hole": name}, {"game": 913, "first": name}):
            self.open(**fields)
            self.assertIn(name, self.result("error"))
            self.assertEqual(self.all("img"), [])
        self.open(game=292)
        self.assertIn(name, self.stress(f"var canWinNim = () => '{name}';")["Got"])
        self.assertEqual(self.all("img"), [])

    def test_a_game_past_the_memory_is_refused_and_the_next_one_works(self):
        self.open()
        self.solve(path_edges(200000))
        self.assertRegex(self.result("error"), r"needs .* of memory, and the limit is [\d.]+ GiB")
        self.solve(CAT_IN_8)
        self.assertIn("cat wins", self.heading())

    def test_each_game_of_an_input_has_its_number(self):
        self.open(game="cses-1730", input="2\n1\n5\n2\n4 4\n")
        self.assertRegex(self.result("answer"), "^Game 1: .*(Alice|first player) wins")
        self.assertIn("Game 2:", self.result("reasons"))
        self.assertIn("this input has several", self.result("notes"))

    def test_an_answer_stays_where_there_is_no_page(self):
        self.open(game=292, input=2**31 - 1)
        self.assertIn("true", self.result("answer"))
        self.assertIn("There is no board", self.result("notes"))


class OnADesktopInFirefox(OnADesktop):
    start_browser = staticmethod(firefox)


class OnAPhone(MainFlows):
    def setUp(self):
        super().setUp()
        self.on_a_phone()


class OnAPhoneInFirefox(MainFlows):
    @classmethod
    def start_browser(cls):
        """Only a style sheet in the profile lets its window be as narrow as a phone."""
        profile = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (profile / "chrome").mkdir()
        (profile / "chrome" / "userChrome.css").write_text(":root { min-width: 0 !important; }")
        (profile / "user.js").write_text(
            'user_pref("toolkit.legacyUserProfileCustomizations.stylesheets", true);'
        )
        return firefox("-profile", str(profile))

    def setUp(self):
        super().setUp()
        self.browser.set_window_size(360, 780)
        self.assertEqual(self.browser.execute_script("return innerWidth"), 360)


del MainFlows
