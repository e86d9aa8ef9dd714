"""Tables of known values, and the rows of the function table against mpmath.

GLASS_TEST_SUMS and GLASS_TEST_SEED make the random runs longer or different."""

import os
import random
import re
import unittest
from pathlib import Path

import cli
import mpmath
import tap

N_SUMS = int(os.environ.get("GLASS_TEST_SUMS", "200"))
SEED = int(os.environ.get("GLASS_TEST_SEED", "1"))
HERE = Path(__file__).parent

mpmath.mp.dps = 120


class Tables(unittest.TestCase):
    def check(self, name):
        lines = (HERE / name).read_text().splitlines()
        rows = [line.split("\t") for line in lines if not line.startswith("#")]

        for options in sorted({row[0] for row in rows}):
            run = [row for row in rows if row[0] == options]
            outcomes = cli.work_out([row[1] for row in run], *options.split())
            for (_, text, expected), outcome in zip(run, outcomes):
                with self.subTest(text, options=options):
                    self.assertEqual(cli.describe(outcome), expected.removeprefix("error:"))

    def test_binders(self):
        self.check("binders.tsv")

    def test_functions(self):
        self.check("functions.tsv")

    def test_quantities(self):
        self.check("quantities.tsv")


class AgainstMpmath(cli.ValueTest):
    def setUp(self):
        self.rand = random.Random(f"{SEED} {self.id()}")

    def make_number(self, is_complex):
        """Gives a text and its value."""
        real, imaginary = (f"{self.rand.uniform(-9, 9):.3f}e{self.rand.randint(-9, 1)}" for _ in range(2))
        if is_complex:
            return f"{real} + {imaginary} * i", mpmath.mpc(real, imaginary)
        return real, mpmath.mpf(real)

    def test_every_formula_and_arb_row(self):
        """Each is compared with mpmath's function of the same name."""
        table = next((HERE.parent.parent / "src").rglob("glass-function-table.h")).read_text()
        rows = re.findall(r'^ROW \(\w+, "(\w+)", (\d+),((?:.*\n)(?: .*\n)*)', table, re.MULTILINE)
        rows = [(name, int(count)) for name, count, rest in rows if re.search(r"\b(FORMULA|ARB) \(", rest)]
        self.assertLessEqual({("sec", 1), ("hypot", 2), ("erf", 1)}, set(rows))

        cases = []
        for name, count in rows:
            for index in range(N_SUMS // 5):
                is_complex = count == 1 and index % 2 == 1
                texts, values = zip(*(self.make_number(is_complex) for _ in range(count)))
                cases.append((f"{name}({'; '.join(texts)})", getattr(mpmath, name)(*values)))
        self.check(cases, "--angle=rad")


if __name__ == "__main__":
    tap.main()
