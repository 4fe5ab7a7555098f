"""Runs the commands that the README and docs show after `$`, and compares their output."""

import os
import re
import subprocess
from pathlib import Path

from support import BUILD, IS_SANITIZED, ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Docs(ProgramTest):
    def test_commands_print_what_is_shown(self):
        Path("examples").symlink_to(ROOT / "examples")
        Path("include").symlink_to(ROOT / "include")
        Path("build").mkdir()
        Path("build/release").symlink_to(BUILD)
        path = f"{BUILD}:{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "PYTHONPATH": str(BUILD / "python")}
        has_module = any((BUILD / "python" / "zugzwang").glob("_native*.so"))
        commands = 0
        for page in PAGES:
            for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S):
                if IS_SANITIZED and "$ c++ " in block:  # it links without the sanitizers' runtime
                    continue
                if re.search(r"[$|] python3 ", block) and not has_module:
                    continue
                for step in re.split(r"(?m)^\$ ", block)[1:]:
                    command, shown = step.split("\n", 1)
                    if IS_SANITIZED:  # it multiplies the memory
                        command = re.sub(r" --max-memory \w+", "", command)
                    if IS_SANITIZED and " guess " in command:  # its time might run out
                        continue
                    if ", found after" in shown:  # short of time, it would skip some cases
                        command += " --seconds 900"
                    result = subprocess.run(
                        ["bash", "-c", command],
                        env=environment,
                        input="",
                        stdout=-1,
                        stderr=-2,
                        text=True,
                    )
                    # A line of three dots stands for any lines.
                    pattern = "(?:.*\n)*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", shown)))
                    with self.subTest(page=page.name, command=command):
                        self.assertTrue(re.fullmatch(pattern, result.stdout), result.stdout)
                    commands += 1
        self.assertGreater(commands, 20)

    def test_links_lead_somewhere_and_code_comes_from_the_examples(self):
        examples = "".join(path.read_text() for path in (ROOT / "examples").glob("*.*"))
        for page in PAGES:
            for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
            for code in re.findall(r"```(?:cpp|python)\n(.*?)```", page.read_text(), re.S):
                self.assertIn(" ".join(code.split()), " ".join(examples.split()), page.name)
