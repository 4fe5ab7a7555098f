"""Games that number their positions or their parts, beside solvers that are written for them."""

import json
import os
import tempfile
from pathlib import Path

from measure import BUILD, Run, Table, median_run, run, run_with_peak
from own_games import require


def beside_peer(table: Table, work: str, ours: Run, theirs: Run | None, most: float) -> None:
    if theirs is None:
        print(f"{work}: {ours.seconds:.1f} s; skipped its peer")
        return
    detail = f"{ours.seconds:.1f} s against {theirs.seconds:.1f} s"
    ratio = ours.seconds / theirs.seconds
    table.row(f"{work}: time over the peer's", ratio, "times", f"<= {most}", detail)


def numbered_dobutsu(table: Table) -> None:
    """DOBUTSU_PEER is gentb, from clausecker/dobutsu."""
    ours, peak = run_with_peak([BUILD / "dobutsu", "tabulate", "--json", "--threads", "2"])
    counts = dict(positions=246_803_167, wins=196_773_087, loses=47_347_380, draws=2_682_700)
    published = dict(game="dobutsu", outcome="second", plies=77, longest=172, **counts)
    answer = json.loads(ours.output)
    require("Dobutsu shogi", {key: answer[key] for key in published}, published)
    peer = os.environ.get("DOBUTSU_PEER")
    with tempfile.TemporaryDirectory() as folder:
        theirs = run([peer, "-j", "2", Path(folder, "table")]) if peer else None
    beside_peer(table, "Dobutsu shogi", ours, theirs, 1)
    table.row("  its memory", peak, "MB", "<= 600")


def numbered_kalah(table: Table) -> None:
    """KALAH_PEER is the folder of generator and kalah-s, from girving/kalah."""
    ours = run([BUILD / "kalah", "6x4", "solve", "--json"])
    require("Kalah (6, 4)", json.loads(ours.output)["margin"], 10)
    peer = os.environ.get("KALAH_PEER")
    both = 'cd "$1" && printf "4\\nc 16\\nq\\n" | "$0/generator" && "$0/kalah-s" -t 24 -e 16 s 4'
    with tempfile.TemporaryDirectory() as folder:
        theirs = run(["sh", "-c", both, peer, folder]) if peer else None
    beside_peer(table, "Kalah (6, 4)", ours, theirs, 0.5)


def numbered_parts(table: Table) -> None:
    ours, theirs = (
        median_run([BUILD / program, ".127", "50000"])
        for program in ("octal-game", "textbook-octal")
    )
    require("the octal game .127", ours.output.splitlines()[0], theirs.output.strip())
    detail = f"{ours.seconds:.2f} s against {theirs.seconds:.2f} s"
    work = "the octal game .127 to 50,000: time over a mex loop's"
    table.row(work, ours.seconds / theirs.seconds, "times", "<= 10", detail)


def five_pieces(table: Table) -> None:
    solved, peak = run_with_peak([BUILD / "chess-ending", "KRBvKR", "tabulate", "--json"])
    answer = json.loads(solved.output)
    require("KRB against KR", (answer["longest"] + 1) // 2, 65)
    detail = f"{answer['positions']:,} positions in {solved.seconds:.0f} s"
    table.row("KRB against KR, from every position", peak, "MB", "<= 1000", detail)
