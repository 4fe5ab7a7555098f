"""The tests of the site at a desktop's size, and of the page's boards, in WebKit."""

import test_answers
import test_page_boards
import test_rules
import test_site
import test_solutions
from browser import webkit


class InWebKit:
    start_browser = staticmethod(webkit)


class Answers(InWebKit, test_answers.Answers):
    pass


class Boards(InWebKit, test_page_boards.Boards):
    pass


class OnADesktop(InWebKit, test_site.OnADesktop):
    pass


class Rules(InWebKit, test_rules.Rules):
    pass


class Solutions(InWebKit, test_solutions.Solutions):
    pass
