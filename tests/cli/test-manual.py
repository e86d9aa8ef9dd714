"""Runs the examples in the manual's pages on accuracy and on the command line."""

import os
import re
import subprocess
import unittest
from pathlib import Path

import cli
import tap

DOCS = Path(__file__).parent.parent.parent / "docs"


class Examples(unittest.TestCase):
    def check_page(self, name):
        blocks = re.findall(r"^```console\n(.*?)^```", (DOCS / name).read_text(), re.M | re.S)
        examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.M)
        path = f"{Path(cli.PROGRAM).resolve().parent}:{os.environ['PATH']}"
        self.assertTrue(examples)

        for command, expected in examples:
            done = subprocess.run(
                command,
                shell=True,
                env={**os.environ, "PATH": path},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            self.assertEqual(done.stdout.decode(), expected, command)

    def test_accuracy(self):
        self.check_page("accuracy.md")

    def test_command_line(self):
        self.check_page("command-line.md")


if __name__ == "__main__":
    tap.main()
