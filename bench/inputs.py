"""The benchmark's inputs. Each is the same on every run."""

import itertools
import json
import random
import subprocess
from collections.abc import Callable, Iterable, Iterator

Edge = tuple[int, int]
Shape = Callable[[random.Random], Iterable[Edge]]


def around_hole(edges: list[Edge]) -> Iterator[str]:
    """An `n m` list of edges or arcs, shuffled but for node 0."""
    rng = random.Random(1)
    nodes = 1 + max(max(edge) for edge in edges)
    names = [0, *rng.sample(range(1, nodes), nodes - 1)]
    yield f"{nodes} {len(edges)}\n"
    yield from (f"{names[one]} {names[other]}\n" for one, other in rng.sample(edges, len(edges)))


def edge_list(shape: Shape) -> Iterator[str]:
    """An `n m` edge list, with the nodes and the edges shuffled."""
    rng = random.Random(1)
    edges = sorted({(min(edge), max(edge)) for edge in shape(rng) if edge[0] != edge[1]})
    names = list(range(1 + max(high for _, high in edges)))
    rng.shuffle(names)
    rng.shuffle(edges)
    yield f"{len(names)} {len(edges)}\n"
    yield from (f"{names[low]} {names[high]}\n" for low, high in edges)


def tree(rng: random.Random, nodes: int, reach: int = 10**9) -> list[Edge]:
    """Each node joins one of the `reach` nodes before it."""
    return [(rng.randrange(max(0, node - reach), node), node) for node in range(1, nodes)]


def sparse(rng: random.Random, nodes: int, extra: int) -> set[Edge]:
    edges = set(tree(rng, nodes))
    while len(edges) < nodes - 1 + extra:
        low, high = sorted(rng.sample(range(nodes), 2))
        edges.add((low, high))
    return edges


def uniform_tree(rng: random.Random, nodes: int) -> Iterator[Edge]:
    """Any numbered tree with equal chance, by a random walk. It is far deeper than `tree`."""
    seen, node = {0}, 0
    while len(seen) < nodes:
        step = rng.randrange(nodes)
        if step not in seen:
            seen.add(step)
            yield node, step
        node = step


def path(nodes: int, first: int = 0) -> list[Edge]:
    return [(node, node + 1) for node in range(first, first + nodes - 1)]


def grid(height: int, width: int, wrap: bool = False) -> Iterator[Edge]:
    for row, column in itertools.product(range(height), range(width)):
        if wrap or column + 1 < width:
            yield row * width + column, row * width + (column + 1) % width
        if wrap or row + 1 < height:
            yield row * width + column, (row + 1) % height * width + column


def legs(lengths: Iterable[int], spine: bool) -> Iterator[Edge]:
    """Paths that hang from one node, or each from the root of the one before."""
    root, first = 0, 1
    for length in lengths:
        yield root, first
        yield from path(length, first)
        root, first = first if spine else 0, first + length


def subdivided(edges: Iterable[Edge], nodes: int, pieces: int) -> Iterator[Edge]:
    for low, high in sorted(edges):
        yield from [(low, nodes), *path(pieces, nodes), (nodes + pieces - 1, high)]
        nodes += pieces


def long_ladder(nodes: int) -> list[Edge]:
    """The longest known game, of docs/cat-mouse.md, for an even size."""
    tip, corner = nodes - 2, nodes - 1
    rungs = [(node, node + 1) for node in range(0, tip, 2)]
    rails = [(node, node + 2) for node in range(2, tip - 2)]
    return [*rungs, *rails, (tip, tip - 1), (tip, tip - 2), (corner, 3), (corner, 5)]


def wheel(nodes: int) -> list[Edge]:
    """A ring of pairs. Hub 2 joins the second node of each pair, and hub 3 joins both."""
    edges = [(0, 1), (4, 6), (4, 8)]
    pairs = [(node, node + 1) for node in range(4, nodes, 2)]
    for (first, second), (next_first, next_second) in zip(pairs, pairs[1:] + pairs[:1]):
        edges += [(second, other) for other in (first, next_first, next_second, 2, 3)]
        edges += [(first, next_second), (first, 3)]
    return edges


def ambush(nodes: int) -> list[Edge]:
    """Arcs: round a ring; to each of its nodes from a post with a loop, and from seven hubs."""
    ring = (nodes - 8) // 2
    arcs = [(0, 1)]
    for node in range(1, ring + 1):
        arcs += [(node, node % ring + 1), (ring + node, node), (ring + node, ring + node)]
        arcs += [(hub, node) for hub in range(2 * ring + 1, nodes)]
    return arcs


def chains(nodes: int) -> list[Edge]:
    """Arcs: along two paths to a dead end, and from each of their nodes to one with a loop."""
    end, sink = nodes - 2, nodes - 1
    along = [(node, min(node + 2, end)) for node in range(1, end)]
    return [(0, 1), *along, *((node, sink) for node in range(1, nodes) if node != end)]


def kite(nodes: int) -> list[Edge]:
    """A cycle of four with a long tail."""
    return [*path(nodes), (0, 3)]


# The shapes that came nearest to being slow in a search for the solver's worst case.
AWKWARD: dict[str, Shape] = {
    "a uniform random tree": lambda rng: uniform_tree(rng, 4000),
    "a deep random tree": lambda rng: tree(rng, 4000, 6),
    "a comb": lambda rng: legs([63] * 63, spine=True),
    "a comb with uneven teeth": lambda rng: legs([rng.randint(1, 30) for _ in range(250)], True),
    "a spider with uneven legs": lambda rng: legs(range(1, 90), spine=False),
    "a broom": lambda rng: [*path(2000), *((0, leaf) for leaf in range(2000, 4000))],
    "a ladder": lambda rng: grid(2, 2000),
    "a lollipop": lambda rng: [*itertools.combinations(range(300), 2), *path(1700, 299)],
    "a random graph with a long tail": lambda rng: [*sparse(rng, 2000, 2000), *path(2000, 1999)],
    "a random graph with long edges": lambda rng: subdivided(sparse(rng, 60, 40), 60, 40),
    "a cycle with 20 chords": lambda rng: [
        *path(4000),
        (0, 3999),
        *((rng.randrange(4000), rng.randrange(4000)) for _ in range(20)),
    ],
    "a cycle of 1,001 nodes": lambda rng: [*path(1001), (0, 1000)],
    "a deep tree of 1,001 nodes": lambda rng: tree(rng, 1001, 4),
    "1,002 nodes in pairs": lambda rng: [(node, node + 1) for node in range(0, 1002, 2)],
    "a complete graph of 1,001 nodes": lambda rng: itertools.combinations(range(1001), 2),
}


def lists(count: int, nodes: int, extra: int) -> Iterator[str]:
    rng = random.Random(1)
    for _ in range(count):
        names = rng.sample(range(nodes), nodes)
        rows: list[list[int]] = [[] for _ in names]
        for low, high in sparse(rng, nodes, extra):
            rows[names[low]].append(names[high])
            rows[names[high]].append(names[low])
        yield str([sorted(row) for row in rows]).replace(" ", "") + "\n"


def boards(count: int, side: int, longest_jump: int) -> Iterator[str]:
    rng = random.Random(1)
    for _ in range(count):
        cells = list("MCF" + "#" * (side * side // 5))
        cells += "." * (side * side - len(cells))
        rng.shuffle(cells)
        rows = ",".join('"' + "".join(row) + '"' for row in zip(*[iter(cells)] * side))
        jumps = rng.randint(1, longest_jump), rng.randint(1, longest_jump)
        yield f"grid = [{rows}], catJump = {jumps[0]}, mouseJump = {jumps[1]}\n"


def arcs(nodes: int, count: int) -> Iterator[str]:
    """Random arcs that all go one way in a hidden order, so that every node is decided."""
    rng = random.Random(1)
    names = rng.sample(range(nodes), nodes)
    yield f"{nodes} {count}\n"
    for _ in range(count):
        one, other = int(rng.random() * nodes), int(rng.random() * (nodes - 1))
        low, high = (other, one) if other < one else (one, other + 1)
        yield f"{names[low]} {names[high]}\n"


def stones(millions: int) -> Iterator[str]:
    rng = random.Random(1)
    block = ",".join(str(rng.randint(1, 10_000)) for _ in range(1_000_000))
    yield from ("[" + block, *["," + block] * (millions - 1), "]\n")


def chain(form: str, edges: int) -> Iterator[str]:
    """A directed path in one of the forms. A matrix has 25 entries for each of `edges`."""
    links = [(node, node + 1) for node in range(edges)]
    if form == "list":
        yield "[" + "".join(f"[{to}]," for _, to in links) + "[]]"
    elif form == "matrix":
        side = int((25 * edges) ** 0.5)
        yield from ("0 " * row + "1" + " 0" * (side - row - 1) + "\n" for row in range(side))
    elif form == "graph6":
        yield subprocess.check_output(["nauty-genspecialg", "-q", f"-p{edges + 1}"], text=True)
    elif form == "metis":
        yield f"{edges + 1} {edges}\n2\n"
        yield from (f"{node} {node + 2}\n" for node in range(1, edges))
        yield f"{edges}\n"
    elif form == "node-link":
        ends = [{"source": low, "target": high} for low, high in links]
        nodes = [{"id": node} for node in range(edges + 1)]
        yield json.dumps({"directed": True, "nodes": nodes, "links": ends})
    else:
        market = (
            f"%%MatrixMarket matrix coordinate pattern general\n{edges + 1} {edges + 1} {edges}\n"
        )
        opening, line, closing = {
            "adjacency": ("", "{}: {}\n", ""),
            "dict": ("{", "{}: [{}], ", "}"),
            "mtx": (market, "{} {}\n", ""),
            "graphml": (
                '<graphml><graph edgedefault="directed"><node id="1"/>\n',
                '<node id="{1}"/><edge source="{0}" target="{1}"/>\n',
                "</graph></graphml>",
            ),
            "edges": ("", "{} {}\n", ""),
            "names": ("", "n{},n{}\n", ""),
            "dimacs": (f"p edge {edges + 1} {edges}\n", "a {} {}\n", ""),
            "dot": ("digraph {\n", "{} -> {}\n", "}"),
        }[form]
        yield from (opening, *(line.format(low + 1, high + 1) for low, high in links), closing)
