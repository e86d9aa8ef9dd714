"""Runs the examples in the manual's pages that are not about the window."""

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

    def check_arrows(self, name):
        examples = re.findall(r"`([^`]+)`\s→\s`([^`]+)`", (DOCS / name).read_text())
        self.assertTrue(examples)

        for (text, expected), outcome in zip(examples, cli.work_out([text for text, _ in examples])):
            self.assertEqual(cli.describe(outcome), expected, text)

    def test_further_pages(self):
        for name in "functions.md", "statistics.md", "everyday.md", "dates.md":
            self.check_arrows(name)
        for name in "units.md", "bases.md", "complex.md", "names.md", "calculus.md", "money.md":
            self.check_arrows(name)
        for name in "bases.md", "complex.md", "names.md", "money.md", "equations.md":
            self.check_page(name)

    def test_readme(self):
        examples = re.findall(r"^\| `(.+)` \| `(.+)` \|$", (DOCS.parent / "README.md").read_text(), re.M)
        self.assertTrue(examples)

        for text, expected in examples:
            done = subprocess.run([cli.PROGRAM, "--", text], stdout=subprocess.PIPE, text=True)
            self.assertEqual(done.stdout.strip(), expected, text)

    def test_sheet(self):
        """Each sheet is shown as the command line lists it, with the results in the last column."""
        listings = re.findall(r"^```sheet\n(.*?)^```", (DOCS / "sheet.md").read_text(), re.M | re.S)
        self.assertTrue(listings)

        for listing in listings:
            sheet = re.sub(r"  +[\d.]+( [A-Z]+)?$", "", listing, flags=re.M)
            self.assertEqual(cli.run("--sheet", "-", stdin=sheet.encode()).stdout.decode(), listing)

    def test_graphs(self):
        self.check_page("graphs.md")

    def test_accuracy(self):
        self.check_page("accuracy.md")

    def test_command_line(self):
        self.check_page("command-line.md")


if __name__ == "__main__":
    tap.main()
