"""Tables and work folders whose rules have changed, and the stamps that spare a check."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from support import BUILD, DATA, IS_SANITIZED, ProgramTest

LARGE = ["60000", "19"]
WAYS = (["--table", "game.table"], ["--work", "work"])
# A check lists the moves of every position. The samples at the start list far fewer.
NO_CHECK = ["env", "RING_FAILS=200000"]
# No sample of the rules meets this cell.
TRAP = ["env", "RING_TRAP=30150"]
EDIT = ["env", "RING_EDIT=30150"]

another_large_game = unittest.skipIf(IS_SANITIZED, "the first large game runs the same code")


class Stale(ProgramTest):
    def store(self, *game, before=()):
        self.use(*game)
        self.counts = self.answer("tabulate", "--work", "work", "-o", "game.table", before=before)
        self.solution = self.answer("solve")

    def assert_answers(self, *words, before=()):
        self.assertEqual(self.answer("solve", *words, before=before), self.solution)

    def test_a_small_game_is_checked_each_time(self):
        self.store("ring", "60000", "2")
        for way in WAYS:
            self.assert_answers(*way)
            for verb in ("solve", "explain", "play", "tabulate"):
                result = self.assert_refused("is stale", verb, *way, before=EDIT)
                self.assertEqual(result.stdout, "")
            self.assert_answers(*way, "--unchecked", before=EDIT)
        self.assertEqual(os.listdir(os.environ["XDG_CACHE_HOME"]), [])
        self.assert_refused("needs --table, --work or", "solve", "--unchecked")

    def test_a_large_game_is_checked_once_for_each_executable_and_game(self):
        self.store("ring", *LARGE)
        self.assertGreater(self.counts["positions"], 1_000_000)
        files = [Path("game.table"), Path("work/zugzwang-0.work")]
        stored = [path.read_bytes() for path in files]
        for way in WAYS:
            self.assert_answers(*way, before=NO_CHECK)
            self.assert_refused("is stale", "solve", *way, before=TRAP)

        self.program[0] = shutil.copy(self.program[0], os.path.abspath("ring"))
        for way in WAYS:
            self.assert_answers(*way, "--unchecked", before=EDIT)
            self.assert_refused("is stale", "solve", *way, before=EDIT)
            self.assert_answers(*way)
            self.assert_answers(*way, before=NO_CHECK)

        shutil.copy(BUILD / "ring", "ring")  # built again, in the same place
        for way in WAYS:
            self.assert_refused("is stale", "solve", *way, before=EDIT)
        self.assertTrue([path.read_bytes() for path in files] == stored)

    @another_large_game
    def test_a_stamp_is_for_the_values_and_not_for_their_name(self):
        self.store("ring", *LARGE, before=TRAP)
        self.answer("tabulate", "--work", "other", "-o", "other.table")
        os.rename("game.table", "moved.table")
        self.run_program("solve", "--table", "moved.table", before=TRAP + NO_CHECK)
        shutil.copyfile("other.table", "moved.table")
        shutil.copyfile("other/zugzwang-0.work", "work/zugzwang-0.work")
        for way in (["--table", "moved.table"], ["--work", "work"]):
            self.assert_refused("is stale", "solve", *way, before=TRAP)

    def test_a_rejected_table_leaves_the_game_no_stamp(self):
        self.store("ring", *LARGE)
        self.run_program("verify", "game.table")
        self.assert_answers("--table", "game.table", before=NO_CHECK)
        self.assert_refused("rejected", "verify", "game.table", before=EDIT, code=1)
        for way in WAYS:
            self.assert_refused("is stale", "solve", *way, before=EDIT)

    @another_large_game
    def test_a_game_without_a_hash_has_no_stamp_and_is_told_so(self):
        self.use("ring", *LARGE)
        os.environ["XDG_CACHE_HOME"], own_cache = "/dev/null", os.environ["XDG_CACHE_HOME"]
        self.run_program("tabulate", "-o", "game.table")
        self.assertEqual(self.run_program("solve", "--table", "game.table").stderr, "")
        os.environ["XDG_CACHE_HOME"] = own_cache
        self.use("odd-games", "ring")
        self.assertEqual(self.run_program("solve", *WAYS[0]).stderr.count("hash() const"), 1)
        self.assertEqual(self.run_program("solve", *WAYS[0], "--unchecked").stderr, "")
        self.assertEqual(os.listdir(own_cache), [])

    @another_large_game
    def test_new_cache_folders_are_private(self):
        home = Path("home").absolute()
        home.mkdir(0o755)
        self.store("ring", *LARGE, before=["env", "-u", "XDG_CACHE_HOME", f"HOME={home}"])
        for folder in (home / ".cache", home / ".cache" / "zugzwang"):
            self.assertEqual(folder.stat().st_mode & 0o777, 0o700)

    @another_large_game
    def test_unchecked_work_earns_no_stamp(self):
        self.store("ring", *LARGE, before=TRAP)
        journal = Path("work/zugzwang-0.work")
        os.truncate(journal, journal.stat().st_size - 1000)
        self.answer("tabulate", "--work", "work", "-o", "game.table", "--unchecked")
        for way in WAYS:
            self.assert_refused("is stale", "solve", *way)

    def test_a_run_that_failed_goes_on_without_a_check(self):
        self.use("ring", *LARGE)
        failing = ["env", "RING_FAILS=2300000"]
        self.assert_refused("a rule failed", "tabulate", "--work", "work", before=failing)
        rest = ["env", "RING_FAILS=700000"]
        self.assertEqual(
            self.answer("tabulate", "--work", "work", before=rest), self.answer("tabulate")
        )

    @another_large_game
    def test_a_cache_that_cannot_be_written_costs_only_the_check(self):
        os.environ["XDG_CACHE_HOME"] = "/dev/null"
        self.store("ring", *LARGE)
        self.assert_answers("--table", "game.table")
        self.assert_refused("a rule failed", "solve", "--table", "game.table", before=NO_CHECK)

    def test_a_finished_folder_has_many_readers(self):
        self.store("ring", "60000", "2")
        command = [*self.program, "solve", "--work", "work"]
        readers = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(6)]
        self.assertEqual(len({reader.communicate()[0] for reader in readers}), 1)
        self.assertEqual([reader.returncode for reader in readers], [0] * 6)

    def test_a_folder_of_format_1_opens_whole_and_goes_on(self):
        self.use("ring", "900", "2")
        shutil.copytree(DATA / "format-1" / "ring.work", "work")
        journal = Path("work/zugzwang-0.work")
        stored = journal.read_bytes()
        for size in (len(stored), len(stored) // 2):
            os.truncate(journal, size)
            self.answer("tabulate", "--work", "work", "-o", "game.table")
            self.assertTrue(journal.read_bytes()[:size] == stored[:size])
            self.assertTrue(
                Path("game.table").read_bytes() == (DATA / "format-1" / "ring.table").read_bytes()
            )

    @unittest.skipUnless((BUILD / "ring-mpi").exists() and shutil.which("mpirun"), "it needs MPI")
    def test_ranks_check_too(self):
        ranks = ["mpirun", "--allow-run-as-root", "--oversubscribe", "--timeout", "600", "-n", "2"]
        self.store("ring-mpi", *LARGE, before=ranks)
        self.assert_answers("--table", "game.table", before=NO_CHECK)
        self.assert_answers("--work", "work", before=ranks + NO_CHECK)
        self.assert_refused("is stale", "solve", "--work", "work", before=ranks + TRAP)
        # One rank without its stamp makes all of them check.
        shutil.copy("work/zugzwang-1.work", "copy")
        os.replace("copy", "work/zugzwang-1.work")
        self.assert_refused("is stale", "solve", "--work", "work", before=ranks + EDIT)
        self.assert_answers("--work", "work", before=ranks)
        self.assert_answers("--work", "work", before=ranks + NO_CHECK)
