import shutil
import unittest

import test_page
import test_page_boards
from browser import GECKODRIVER, firefox


@unittest.skipUnless(GECKODRIVER and shutil.which("firefox-esr"), "needs Firefox and geckodriver")
class MainFlows(test_page.MainFlows):
    start_browser = staticmethod(firefox)


@unittest.skipUnless(GECKODRIVER and shutil.which("firefox-esr"), "needs Firefox and geckodriver")
class Boards(test_page_boards.Boards):
    start_browser = staticmethod(firefox)
