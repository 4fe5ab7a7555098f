"""The general solver, on the examples' rules. Its results are checked against published ones."""

import statistics
import sys

from measure import BUILD, Command, Run, Table, run, run_with_peak


def connect_four(way: str, *numbers: int) -> Command:
    return [BUILD / "bench-connect-four", way, *map(str, numbers)]


def require(work: str, got: object, published: object) -> None:
    if got != published:
        sys.exit(f"{work}: {got!r} is not the published {published!r}")


def against_search(
    table: Table, work: str, ours: Command, theirs: Command, output: str, least: float, most: int
) -> None:
    """Three runs of each, in turn. Returns the baseline's seconds."""
    our_runs: list[tuple[Run, float]] = []
    their_runs: list[Run] = []
    for _ in range(3):
        our_runs.append(run_with_peak(ours))
        their_runs.append(run(theirs))
    for each in (our_runs[0][0], their_runs[0]):
        require(work, each.output, output + "\n")
    positions = int(output.split()[0])
    our_time = statistics.median(each.seconds for each, _ in our_runs)
    their_time = statistics.median(each.seconds for each in their_runs)
    table.row(
        work,
        their_time / our_time,
        "times",
        f">= {least}",
        f"{our_time:.1f} s against {their_time:.1f} s",
    )
    peak = max(megabytes for _, megabytes in our_runs)
    table.row(
        "  its memory a position", 1e6 * peak / positions, "bytes", f"<= {most}", f"{peak:.0f} MB"
    )


def own_games(table: Table) -> None:
    against_search(
        table,
        "Connect Four 5 x 5, an ordinary Game",
        connect_four("ordinary", 5, 5),
        connect_four("memoised", 5, 5, 27),
        "69763700 2 0",
        0.6,
        32,
    )
    against_search(
        table,
        "Connect Four 5 x 5, a LargeGame",
        connect_four("large", 5, 5),
        connect_four("memoised-mirrored", 5, 5, 26),
        "34888367 2 0",
        1.6,
        14,
    )

    require("Connect Four 6 x 4", run(connect_four("ordinary", 6, 4)).output, "94910577 1 24\n")
    require("the same, mirrored", run(connect_four("large", 6, 4)).output.split()[1:], ["1", "24"])


def kinds(table: Table) -> None:
    def command(way: str, *numbers: int) -> Command:
        return [BUILD / "bench-kinds", way, *map(str, numbers)]

    ours, theirs = command("dots", 3, 3), command("memoised-dots", 3, 3, 25)
    against_search(table, "Dots and Boxes 3 x 3, a LargeGame", ours, theirs, "16777216 -3", 1.3, 16)
    ours, theirs = command("cram", 4, 7), command("memoised-cram", 4, 7, 20)
    against_search(table, "Cram 4 x 7", ours, theirs, "438668 3", 0.6, 40)


def small_game(table: Table) -> None:
    runs = [run([BUILD / "small-game"]).output.split() for _ in range(9)]
    for line, kind in enumerate(("without cycles", "with cycles")):
        microseconds = statistics.median(float(lines[line]) for lines in runs)
        table.row(f"solving 100 positions {kind}", microseconds, "us", "<= 25")
