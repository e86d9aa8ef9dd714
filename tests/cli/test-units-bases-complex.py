"""Units, bases, lists, money and complex numbers: a table, and random sums against Python's own.

GLASS_TEST_SUMS and GLASS_TEST_SEED make the random runs longer or different."""

import os
import random
import statistics
from fractions import Fraction
from pathlib import Path

import cli
import mpmath
import tap

N_SUMS = int(os.environ.get("GLASS_TEST_SUMS", "200"))
SEED = int(os.environ.get("GLASS_TEST_SEED", "1"))

mpmath.mp.dps = 120

COMPLEX_FUNCTIONS = """sqrt exp ln log10 sin cos tan sinh cosh tanh asin acos atan asinh acosh atanh
                       conj re im arg gamma""".split()


def make_complex(rand, depth):
    """Gives a sum and its value."""
    if depth == 0:
        a, b = (rand.choice([0, 0, 1, -1, 2, -3, 0.5, -0.25, 1.75]) for _ in range(2))
        return f"({a}+{b}i)", mpmath.mpc(a, b)

    text, z = make_complex(rand, depth - 1)
    if not 1e-30 < abs(z) < 50:
        raise ValueError

    # What should be zero must not fall on the wrong side of a branch cut.
    z = mpmath.chop(z, 1e-90)
    if rand.random() < 0.6:
        name = rand.choice(COMPLEX_FUNCTIONS)
        return f"{name}({text})", mpmath.mpc(getattr(mpmath, name)(z))

    other, w = make_complex(rand, rand.randrange(depth))
    sign = rand.choice("+-*/^")
    if sign == "^" and (abs(w) > 50 or z.imag == 0 and z.real < 0):
        raise ValueError
    results = {"+": lambda: z + w, "-": lambda: z - w, "*": lambda: z * w, "/": lambda: z / w,
               "^": lambda: z**w}
    return f"({text}{sign}{other})", mpmath.mpc(results[sign]())


class UnitsBasesComplex(cli.ValueTest):
    def setUp(self):
        self.rand = random.Random(SEED)

    def test_table(self):
        lines = (Path(__file__).parent / "units-bases-complex.tsv").read_text().splitlines()
        rows = [line.split("\t") for line in lines if not line.startswith("#")]
        outcomes = cli.work_out([row[2] for row in rows], "--digits=30")

        for (_, _, text, expected), outcome in zip(rows, outcomes):
            self.assertEqual(cli.describe(outcome), expected.removeprefix("error:"), text)

    def test_columns_have_no_units(self):
        for text in "1\n2 m", "1\n2 or 3", "1\ni", "1\nc", "1\nsum 2", "1\n2 per 3", "1\n2 in 3":
            self.assertEqual(cli.run(text).returncode, 1, text)
        for heading in "m", "kg", "i", "c", "Sum", "Rate", "in", "km to mi", "Mean (s)":
            self.assertEqual(cli.run(f"{heading}\n1\n2").stdout, b"3\n", heading)

    def test_long_run_of_letters_and_digits(self):
        """Looking to the end of the run from each unit would take minutes."""
        outcomes = cli.work_out(["1m1ft" * 100_000 + " to m"])
        self.assertEqual(cli.describe(outcomes[0]), "130480 m")

    def test_calls_that_multiply(self):
        lines = ["f0(x) = x+1"] + [f"f{n + 1}(x) = f{n}(x) + f{n}(x)" for n in range(40)]
        outcomes = cli.work_out(lines + ["f10(1)", "f40(1)"])
        self.assertEqual([cli.describe(outcome) for outcome in outcomes[-2:]], ["2048", "limit"])

    def test_complex(self):
        cases = []
        while len(cases) < N_SUMS:
            try:
                text, value = make_complex(self.rand, self.rand.randint(1, 3))
            except (ValueError, ZeroDivisionError):
                continue
            if abs(value) < 1e20:
                cases.append((text, value))
        self.check(cases, "--angle=rad")

    def test_bits(self):
        signs = {"and": "&", "or": "|", "xor": "^", "<<": "<<", ">>": ">>", "+": "+", "*": "*"}
        cases = []
        for _ in range(N_SUMS):
            ours = theirs = self.rand.choice([hex, oct, bin, str])(self.rand.randint(-(2**70), 2**70))
            for sign in self.rand.sample(sorted(signs), 4):
                operand = self.rand.randint(0, 12)
                ours += f" {sign} {operand}"
                theirs += f" {signs[sign]} {operand}"
            cases.append((f"{ours} to hex", hex(eval(theirs)).upper().replace("X", "x")))

        for (text, expected), outcome in zip(cases, cli.work_out([text for text, _ in cases])):
            self.assertEqual(cli.describe(outcome), expected, text)

    def test_statistics(self):
        cases = []
        for count in range(2, 24):
            numbers = [Fraction(self.rand.randint(1, 99), 4) for _ in range(count)]
            listed = "; ".join(map(str, numbers))
            roots = "; ".join(f"sqrt({number})" for number in numbers)
            cases += [
                (f"mean({listed})", statistics.mean(numbers)),
                (f"median({listed})", statistics.median(numbers)),
                (f"var({listed})", statistics.variance(numbers)),
                (f"stdevp({listed})", mpmath.sqrt(statistics.pvariance(numbers))),
                (f"median({roots})", statistics.median(map(mpmath.sqrt, numbers))),
            ]
        self.check(cases)

    def test_money(self):
        """Each function undoes pmt, which is checked by paying off the loan."""
        cases = []
        for _ in range(N_SUMS // 5):
            rate = Fraction(self.rand.choice([0, self.rand.randint(-20, 300)]), 1200)
            count, early = self.rand.randint(2, 120), self.rand.randint(0, 1)
            loan, left = self.rand.randint(10**5, 10**6), -self.rand.randint(0, 100)

            owed, per_payment = Fraction(loan), 0
            for _ in range(count):
                owed *= 1 + rate
                per_payment = (per_payment + early) * (1 + rate) + 1 - early

            pmt = f"pmt({rate}; {count}; {loan}; {left}; {early})"
            cases += [
                (pmt, -(owed + left) / per_payment),
                (f"pv({rate}; {count}; {pmt}; {left}; {early})", loan),
                (f"fv({rate}; {count}; {pmt}; {loan}; {early})", left),
                (f"nper({rate}; {pmt}; {loan}; {left}; {early})", count),
                (f"rate({count}; {pmt}; {loan}; {left}; {early})", rate),
            ]
        self.check(cases)


if __name__ == "__main__":
    tap.main()
