"""How soon `guess` finds a formula, and for how many contest games."""

import json
import subprocess
import sys
from collections import Counter

from measure import PROGRAM, ROOT, Command, Table, input_file, run

CONTEST_GAMES = ROOT / "tests" / "contest_games"
JUDGES = ROOT / "tests" / "judges"


def guesses(table: Table) -> None:
    """The tests put these formulas to cases at the real limits."""
    games = "stones 292 810 877 1025 cses-1098 cses-1099 cses-1730 cses-2208".split()
    commands: dict[str, Command] = {game: [PROGRAM, "guess", game] for game in games}
    for name, path in (
        ("misère Nim", CONTEST_GAMES / "misere_nim.py"),
        ("Zero-Move Nim", JUDGES / "hackerrank_zero_move_nim" / "problem.py"),
        ("the chessboard game", JUDGES / "hackerrank_a_chessboard_game_1" / "problem.py"),
    ):
        commands[name] = [sys.executable, "-B", path, "guess"]
    for name, command in commands.items():
        found = run([*command, "--json"])
        detail = f"checked on {json.loads(found.output)['checked']} cases"
        table.row(f"the formula of {name}", found.seconds, "s", "<= 10", detail)
    for game in "486", "1510", "cses-1097":
        seconds = run([PROGRAM, "guess", game], exit_code=1).seconds
        table.row(f"no formula for {game}", seconds, "s", "<= 21")
    contest_games(table)


def contest_games(table: Table) -> None:
    """Each has its known formula, which `stress` holds the guess against."""
    fates: Counter[str] = Counter()
    guessed = input_file("flaw", []).with_name("guessed.py")
    for path in sorted(CONTEST_GAMES.glob("*.py")):
        program: Command = [sys.executable, "-B", path]
        found = subprocess.run([*program, "guess"], capture_output=True, check=False)
        guessed.write_bytes(found.stdout)
        if found.returncode == 0:
            run([*program, "stress", guessed, "--seconds", "10"])
        fates["right" if found.returncode == 0 else "with none"] += 1
    share = 100 * fates["right"] / fates.total()
    detail = ", ".join(f"{count} {fate}" for fate, count in fates.items())
    table.row("contest games whose formula is found", share, "percent", ">= 62.5", detail)
