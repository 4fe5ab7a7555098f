"""A page's board tells a newcomer why the game was won. test_firefox.py runs this again."""

from browser import LONG, PageTest
from support import wait_until


class Boards(PageTest):
    def centre(self, element):
        box = self.box(element)
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def test_kalah_has_stores_and_sides_and_counts_the_final_points(self):
        self.use("kalah", "2x2")
        self.open()
        self.assertLessEqual({"North", "South"}, set(self.texts("#picture text")))
        self.click("#end")
        self.assertEqual(self.texts("#totals span"), ["South 3", "North 5"])
        self.assertEqual(self.texts(".store"), ["3", "5"])
        self.assertIn("North wins by 2", self.shown("#status"))
        self.assertNotIn("leads", self.shown("#figure"))

    def test_totals_count_the_moves_before_the_page(self):
        self.open(1406, "[1,2,3,-9,5]", "--moves", "2 1")
        self.assertEqual(self.texts("#totals span"), ["Alice 3", "Bob 3"])

    def test_in_kalah_only_the_movers_holes_are_ringed(self):
        self.use("kalah", "3x2")
        self.open("--moves", "1 1")
        while "Game over" not in self.shown("#status"):
            is_south = "South is to move" in self.shown("#status")
            middle = self.centre(self.all(".store")[0])[1]
            rings = self.all(".target")
            self.assertEqual({self.centre(ring)[1] > middle for ring in rings}, {is_south})
            first_move = self.texts("#moves span:first-child")[0]
            self.click_on(rings[0])
            self.assertIn(first_move, self.shown("#status"))

    def test_stone_game_v_is_played_alone_by_the_stones_that_are_kept(self):
        self.open(1563, "[6,2,3,4,5,5]")
        self.assertEqual(self.shown("h1"), "Alice scores 18")
        self.assertEqual(self.shown("#name"), "Stone Game V")
        self.assertFalse(self.all("#play-second")[0].is_displayed())
        self.assertFalse(self.all("#line-only")[0].is_displayed())
        self.click("#play-first")
        self.click_spot(0)
        self.assertEqual(self.texts(".glyph"), ["6", "", "", "", "", ""])
        self.assertIn("Alice scores 6. More was possible.", self.shown("#status"))
        self.assert_refused("only Alice moves", "play", 1563, "[1,2]", "--as", "second")

    def test_a_move_of_several_clicks_may_end_early(self):
        self.open("cses-2208", "[1,2,3]")
        self.click_spot(0)
        self.click_spot(1)
        self.click("#stay")
        self.assertEqual(self.texts(".glyph"), ["0", "1", "3"])

    def test_the_sum_game_shows_its_halves(self):
        self.open(1927, "25?1")
        self.assertLessEqual({"left", "right"}, set(self.texts("#picture text")))
        self.assertIn("left half adds up to 7, and the right to 1", self.shown("#position"))

    def test_dots_and_boxes_has_dots_axes_and_owners(self):
        self.use("dots-and-boxes", "2x1")
        self.open()
        self.assertEqual(len(self.all("#picture > circle")), 6)
        self.assertEqual("".join(self.texts("#picture > text")).replace(" ", ""), "12abc")
        self.click_spot(1)
        self.assertIn("plays a1b1", self.shown("#status"))
        self.click("#end")
        owners = self.texts(".cell.owner-0 .box + text"), self.texts(".cell.owner-1 .box + text")
        totals = [int(total.split()[-1]) for total in self.texts("#totals span")]
        self.assertEqual(owners, (["F"] * totals[0], ["S"] * totals[1]))
        self.assertEqual(sum(totals), 2)

    def test_hex_is_a_rhombus_of_hexagons(self):
        self.use("hex", "3")
        self.open()
        corner, beside, _, below = map(self.centre, self.all("#picture polyline")[:4])
        self.assertAlmostEqual(below[0], (corner[0] + beside[0]) / 2, delta=1)
        self.click_spot(4)
        self.assertIn("Blue plays b2", self.shown("#status"))
        self.assertEqual(self.texts(".cell.owner-0"), ["B\n"])

    def test_back_does_not_show_an_answer_that_is_hidden(self):
        self.open("cat-mouse", LONG)
        for _ in range(2):
            self.click("#moves .best")
        self.click("#restart")
        self.click("#puzzle")
        self.browser.back()
        wait_until(lambda: self.browser.execute_script("return history.state.index") == 0)
        self.assertEqual((self.shown("h1"), self.ply()), ("Who wins?", 0))
        self.assertIn("#puzzle", self.browser.current_url)
        self.browser.forward()
        wait_until(lambda: self.browser.execute_script("return history.state.index") == 1)
        self.assertEqual((self.shown("h1"), self.ply()), ("Who wins?", 0))
