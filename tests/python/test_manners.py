"""The module as a guest in the interpreter: signals, threads, processes and odd arguments."""

import copy
import multiprocessing
import pickle

import networkx as nx
import pytest
from northcott import Northcott
from test_own_game import countdown

import zugzwang as z

# Each would run for minutes.
LONG = """
import itertools, types, zugzwang as z
def ring(n, *steps): return [[(v + s) % n for d in steps for s in (d, -d)] for v in range(n)]
def endless(**changes):
    rules = dict(start=int, turn={}.get, result={}.get, moves=lambda _: [1], play=int.__add__)
    return types.SimpleNamespace(**rules | {"turn": lambda _: "first"} | changes)
tail = {**{v: [v - 1, v + 1] for v in range(1, 1999)}, 0: [1, 1999], 1999: [0, 1998]}
tail[0].append(7), tail[7].append(0)
works = [
    lambda: z.solve(z.Cops(tail, 2, zombies=True)),
    lambda: list(z.cop_numbers(itertools.repeat("IheA@GUAo"))),
    lambda: z.tabulate(z.Stones(counts=[60] * 5, modulus=5)),
    lambda: z.solve(endless()),
    lambda: z.solve(endless(moves=itertools.repeat)),
    lambda: z.Token({0: itertools.repeat(0)}),
    lambda: z.solve(z.Stones(counts=[10**18, 1, 5])).best_line(),
]
"""


def test_ctrl_c_stops_each_kind_of_work(script):
    code = """
import signal
signal.signal(signal.SIGALRM, signal.default_int_handler)
for work in works:
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    try:
        work()
    except KeyboardInterrupt:
        print("stopped")
print(z.cop_number(ring(20, 1)))
"""
    assert script(LONG + code).split() == ["stopped"] * 7 + ["2"]


def test_other_threads_run_during_a_solve_and_may_exit(script):
    code = """
import threading, time
solver = threading.Thread(target=works[0], daemon=True)
solver.start()
for _ in range(20):
    time.sleep(0.01)
print(solver.is_alive())
"""
    assert script(LONG + code) == "True"


def test_no_argument_crashes_the_interpreter(script):
    code = """
import itertools, zugzwang as z
class Shrinking:
    def __index__(self):
        rows.clear()
        return 0
class Liar(list):
    __len__ = lambda self: 10**15
rows = [[Shrinking()] * 50] * 50
loop = []
loop.append(loop)
odd = [None, True, -1, 0, 3, 2**32, 2**64, -2**200, 10**5000, 1.5, float("nan"), 1j]
odd += ["", "\\ud800", "~~~~~~~~", ":~~~~~~~~", ">>", ">>graph6<<", ";a", b"\\xff", "\\0"]
odd += [[], [[]], [None], loop, rows, [[0] * 10**5] * 10**5, ["MCF" + "." * 10**6] * 10**6]
odd += [[Liar()], {0: 0}, {(): [()]}, (0, 0, "cat"), ((), None, "robber"), ((0,) * 9, 9, "cops")]
odd += [range(10**18), object(), dict, z.Stones([1])]
square = [[1, 3], [0, 2], [1, 3], [0, 2]]
variant = dict.fromkeys(["lazy", "active", "zombies", "surround", "directed", "robber_speed"], 0)
variant["robber_speed"] = 1
limits = dict(max_memory=None, threads=None)
games = [
    (z.CatMouse, dict(graph=square, hole=0, mouse=1, cat=2, first="cat", directed=False)),
    (z.CatMouseGrid, dict(rows=["M.CF"], cat_jump=1, mouse_jump=1)),
    (z.Stones, dict(values=[1, 2], modulus=3)),
    (z.Stones, dict(counts=[1, 2, 3])),
    (z.Token, dict(graph=square, start=0)),
    (z.Cops, dict(graph=square, cops=1, placement=None, **variant)),
]
calls = [(lambda make=make, **words: z.solve(make(**words)), words) for make, words in games]
calls += [(call, dict(graph=square, **variant, **limits)) for call in (z.cop_number, z.fewest_cops)]
calls += [(call, dict(game=z.Token(square), **limits)) for call in (z.solve, z.tabulate)]
calls.append((lambda graphs: list(z.cop_numbers(graphs)), dict(graphs=[])))
for make, words in games:
    game = make(**words)
    table, start = z.tabulate(game), game.start()
    for call in (game.turn, game.result, game.moves, table.value, table.best_moves):
        calls.append((call, dict(position=start)))
        calls.append((lambda call=call, **fields: call(tuple(fields.values())), start._asdict()))
    calls.append((game.play, dict(position=start, move=game.moves(start)[0])))
    calls.append((table.best_line, dict(position=start, max_moves=1)))
refused = 0
for call, words in calls:
    call(**words)
    for name, value in itertools.product(words, odd):
        try:
            call(**{**words, name: value})
        except z.Error:
            refused += 1
print(refused)
"""
    assert int(script(code)) > 5000


def answers():
    grid = nx.grid_2d_graph(3, 3)
    yield z.fewest_cops(grid, lazy=True)
    for game in [
        z.CatMouse(grid, (0, 0), (2, 1), (0, 2)),
        z.CatMouseGrid(["M.#F", "...C"], 1, 2),
        z.Stones([1, 2, 2, 6], 4),
        z.Token("&BP_", 1),
        z.Cops(grid, placement=[(1, 1)], zombies=True),
        Northcott(),
    ]:
        yield z.solve(game)
        yield z.tabulate(game)


@pytest.mark.parametrize("again", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_answers_can_be_pickled(again):
    for answer in answers():
        twin = again(again(answer))
        if isinstance(answer, z.Table):
            assert len(twin) == len(answer) and dict(twin.items()) == dict(answer.items())
        else:
            assert twin == answer
        assert twin.best_line() == answer.best_line()
    assert again(z.LimitError("too large", 4)).at_least == 4


def test_a_game_that_cannot_be_pickled_is_left_behind():
    solution, table = pickle.loads(pickle.dumps((z.solve(countdown()), z.tabulate(countdown()))))
    assert solution == z.solve(countdown())
    assert table.value((10, "first")) == ("first", 5)
    with pytest.raises(z.Error, match="without its game"):
        solution.best_line()


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing_after_threads_have_run(method):
    games = [z.Cops(nx.grid_2d_graph(6, side), 2) for side in range(5, 9)] + [Northcott()]
    expected = list(map(z.solve, games))
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(z.solve, games) == expected
        with pytest.raises(z.Error, match="no node"):
            pool.map(z.cop_number, [[]])
