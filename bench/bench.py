"""Measures every speed target beside its baseline. Usage: scripts/bench [GROUP...]"""

import json
import random
import shlex
import sys

import inputs
from cops import connected_graphs, long_chases, pipes, research, variants
from guesses import guesses
from judges import judges
from measure import (
    BUILD,
    PROGRAM,
    ROOT,
    Command,
    Table,
    input_file,
    median_run,
    peak_megabytes,
    run,
)
from mutants import mutants
from numbered import five_pieces, numbered_dobutsu, numbered_kalah, numbered_parts
from own_games import kinds, own_games, require, small_game
from playground import playground
from problems import pattern, problem_flaws, problems, rare_inputs
from proofs import checkpoints, large_pages, proofs
from pursuits import PURSUIT, all_starts, awkward, compare, graphs, long_games, streams, tally_text
from python_module import python
from searches import (
    against_peer,
    against_steininger,
    choices,
    dobutsu,
    knowledge,
    published,
    searches,
    unhinted,
)
from tables import tables


def scale(table: Table) -> None:
    def command(nodes: int) -> Command:
        lines = inputs.edge_list(lambda rng: inputs.sparse(rng, nodes, nodes))
        return [PROGRAM, *all_starts(input_file(f"sparse {nodes}", lines))]

    small, large = median_run(command(5000)), median_run(command(50_000))
    table.sign(small.output + large.output)
    detail = f"{large.seconds:.2f} s against {1000 * small.seconds:.1f} ms"
    table.row(
        "50,000 nodes: time over 5,000 nodes",
        large.seconds / small.seconds,
        "times",
        "<= 200",
        detail,
    )
    table.row(
        "50,000 nodes: memory a position", peak_megabytes(command(50_000)) / 5000, "bytes", "<= 0.2"
    )

    few, many = (input_file(f"stones {size}", inputs.stones(size)) for size in (1, 100))
    reading = run([PROGRAM, "solve", "stones", many, "--json"])
    table.sign(reading.output)
    small_peak, peak = (peak_megabytes([PROGRAM, "solve", "stones", path]) for path in (few, many))
    detail = f"{peak:.1f} MB, {reading.seconds:.2f} s"
    table.row(
        "100 million stones: memory over 1 million", peak / small_peak, "as much", "<= 1.25", detail
    )


def reading(table: Table) -> None:
    signed = ("list", "edges", "names", "matrix", "dimacs", "dot", "graph6")
    for form in (*signed, "adjacency", "dict", "node-link", "graphml", "mtx", "metis"):
        paths = [
            input_file(f"{form} {size}", inputs.chain(form, size)) for size in (10**5, 10**6)
        ]
        told = ["--from", form] if form == "metis" else []
        commands: list[Command] = [
            [PROGRAM, "solve", "token", path, *told, "--json"] for path in paths
        ]
        small, large = median_run(commands[0]), run(commands[1])
        if form in signed:
            table.sign(small.output + large.output)
        elif json.loads(large.output)["plies"] != (None if form == "metis" else 10**6):
            sys.exit(f"the path is misread as {form}")
        memory = peak_megabytes(commands[1]) / peak_megabytes(commands[0])
        detail = f"{large.seconds:.2f} s; {memory:.1f} times the memory"
        table.row(
            f"reading {form}: time at ten times the size",
            large.seconds / small.seconds,
            "times",
            "<= 25",
            detail,
        )


def certificate(table: Table) -> None:
    graph = input_file("sparse 720", inputs.edge_list(lambda rng: inputs.sparse(rng, 720, 1440)))
    proof = graph.with_suffix(".jsonl")
    run([PROGRAM, "prove", "cat-mouse", graph, "-o", proof])
    checked = run([PROGRAM, "verify", proof, "--json"])
    table.sign(checked.output)
    table.row(
        f"verify {json.loads(checked.output)['positions']:,} positions",
        checked.seconds,
        "s",
        "<= 10",
    )


def token(table: Table) -> None:
    work = "a token game of 2 million nodes, 8 million edges"
    path = input_file(work, inputs.arcs(2_000_000, 8_000_000))
    ours: Command = ["solve", "token", path, "--all-starts", "--json"]
    compare(table, work, ours, [BUILD / "textbook-token", path], 4, tally_text)
    table.row("  its memory", peak_megabytes([PROGRAM, *ours]), "MB", "<= 150")


def censuses(table: Table) -> None:
    ours = median_run([PROGRAM, "census", "cops", connected_graphs(10), "--json"])
    if json.loads(ours.output)["by_cop_number"] != {"1": 2_258_314, "2": 9_458_256, "3": 1}:
        sys.exit("the cop numbers on 10 nodes are not the published ones")
    table.sign(ours.output)
    table.ratio(
        "census cops on 10 nodes, against geng", ours, median_run(["nauty-geng", "-cq", "10"]), 8
    )
    path = connected_graphs(9)
    census: Command = ["census", "cat-mouse", path, "--json"]
    compare(table, "census cat-mouse on 9 nodes", census, [PURSUIT, "census", path], 70, tally_text)


def cops(table: Table) -> None:
    work = "three cops on the 10 x 10 torus"
    path = input_file(work, inputs.edge_list(lambda rng: inputs.grid(10, 10, wrap=True)))
    ours: Command = ["solve", "cops", path, "--cops", "3", "--json"]
    theirs: Command = [BUILD / "textbook-cops", path]
    compare(
        table, work, ours, theirs, 100, lambda output: f"{json.loads(output)['capture_time']}\n"
    )
    table.row("  its memory", peak_megabytes([PROGRAM, *ours]), "MB", "<= 20")


def limits(table: Table) -> None:
    for line in run([BUILD / "stop-delay"]).output.splitlines():
        work, delay = line.split("\t")
        table.row(f"a stop is seen: {work}", float(delay), "ms", "<= 100")
    path = input_file("a thousand residues", (f"{value}\n" for value in range(1, 1001)))
    refusal = run([PROGRAM, "solve", "stones", path, "--modulus", "1001"], exit_code=3)
    table.row("refusing 1,000 stones modulo 1,001", refusal.seconds, "s", "<= 1")


def stress(table: Table) -> None:
    solutions = ROOT / "tests" / "solutions"
    for flaw in json.loads((solutions / "flaws.json").read_text()):
        code = f"#define {flaw['define']}\n" + (solutions / flaw["file"]).read_text()
        path = input_file("flaw", []).with_name(flaw["file"])
        path.write_text(code)
        found = run([PROGRAM, "stress", flaw["game"], path, "--json"], exit_code=1)
        answer = json.loads(found.output)
        size = len(json.loads(answer["input"])) if answer["input"][0] == "[" else 0
        if answer["verdict"] != "wrong" or size > flaw["most"]:
            sys.exit(f"{flaw['name']}: {found.output[:300]}")
        detail = f"size {size}" if size else f"{answer['plies']} plies"
        table.row(f"stress finds {flaw['name']}", found.seconds, "s", "<= 10", detail)
    passed = run(
        [PROGRAM, "stress", "cat-mouse", solutions / "cat_mouse.cpp", "--size", "7", "--json"]
    )
    rate = json.loads(passed.output)["cases"] / passed.seconds
    table.row("stress: small cases, with the compiler's time", rate, "a second", ">= 2000")


def languages(table: Table) -> None:
    """The draw after 2n plies: pasted in each language, and in a command that takes 0.15 s."""
    folder = ROOT / "tests" / "solutions" / "languages"
    ways: list[tuple[str, Command, int]] = []
    for right in sorted(folder.glob("all.*")):
        path = input_file("flaw", []).with_name(right.name)
        path.write_text(right.read_text().replace("999999", "2 * n"))
        ways.append((f"a {right.suffix} file", [path], 15))
    loop = "for line in sys.stdin: print(Solution().catMouseGame(json.loads(line)))"
    slow = path.with_name("slow.py")
    flawed = path.with_name("all.py").read_text()
    slow.write_text(f"{flawed}\nimport json, sys, time\ntime.sleep(0.15)\n{loop}")
    command: Command = ["--command", shlex.join([sys.executable, str(slow)])]
    ways += [
        ("a slow command", command, 30),
        ("a slow command's batches", [*command, "--batch"], 30),
    ]
    for work, words, most in ways:
        found = run([PROGRAM, "stress", "cat-mouse", *words, "--json"], exit_code=1)
        answer = json.loads(found.output)
        require(work, answer["verdict"], "wrong")
        detail = f"size {len(json.loads(answer['input']))}, after {answer['cases']} cases"
        table.row(f"stress finds the 2n flaw in {work}", found.seconds, "s", f"<= {most}", detail)


def deepest(table: Table) -> None:
    ladder = run([PROGRAM, "generate", "cat-mouse", "--deepest", "--size", "300", "--json"])
    plies, detail = json.loads(ladder.output)["plies"], f"{1000 * ladder.seconds:.0f} ms"
    table.row("the longest win on 300 nodes", plies, "plies", ">= 44102", detail)
    for seed in (1, random.randrange(10**6)):
        options: Command = ["--size", "50", "--seconds", "30", "--seed", str(seed), "--json"]
        found = run([PROGRAM, "generate", "cat-mouse", "--deepest", *options])
        plies = json.loads(found.output)["plies"]
        table.row(
            f"the longest win on 50 nodes, seed {seed}",
            plies,
            "plies",
            ">= 1102",
            f"{found.seconds:.0f} s",
        )


def main() -> None:
    groups = [
        graphs,
        awkward,
        long_games,
        streams,
        token,
        censuses,
        cops,
        scale,
        reading,
        certificate,
    ]
    groups += [research, long_chases, variants, pipes]
    groups += [own_games, kinds, small_game, python, tables, limits, stress, languages, deepest]
    groups += [
        searches,
        published,
        unhinted,
        knowledge,
        against_steininger,
        against_peer,
        choices,
        dobutsu,
    ]
    groups += [numbered_dobutsu, numbered_kalah, numbered_parts, five_pieces]
    groups += [proofs, checkpoints, large_pages]
    groups += [problems, problem_flaws, rare_inputs, judges, pattern, guesses, playground]
    # This one takes hours, so it runs only by its name.
    by_name = {group.__name__: group for group in [*groups, mutants]}
    if not set(sys.argv[1:]) <= set(by_name):
        sys.exit(f"Usage: scripts/bench [GROUP...], where a group is one of: {' '.join(by_name)}")
    table = Table()
    for name in sys.argv[1:] or [group.__name__ for group in groups]:
        by_name[name](table)
    print(f"signature of the results: {table.signature.hexdigest()[:16]}")
    sys.exit(f"{table.failed} rows failed" if table.failed else 0)


main()
