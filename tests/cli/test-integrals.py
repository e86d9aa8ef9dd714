"""Integrals: a table of cases, and random ones against mpmath.

GLASS_TEST_SUMS and GLASS_TEST_SEED make it a longer or a different run."""

import os
import random
from fractions import Fraction
from pathlib import Path

import cli
import mpmath
import tap
from mpmath import mpf

N_SUMS = int(os.environ.get("GLASS_TEST_SUMS", "16"))
SEED = int(os.environ.get("GLASS_TEST_SEED", "1"))

mpmath.mp.dps = 30

# Each is defined for every x, and stays of an ordinary size.
SMOOTH = {
    "sin({})": mpmath.sin,
    "cos(2*{})": lambda x: mpmath.cos(2 * x),
    "atan({})": mpmath.atan,
    "exp(-({})^2/4)": lambda x: mpmath.exp(-(x**2) / 4),
    "sqrt(2+({})^2)": lambda x: mpmath.sqrt(2 + x**2),
    "ln(2+({})^2)": lambda x: mpmath.ln(2 + x**2),
    "(1/(2+({})^2))": lambda x: 1 / (2 + x**2),
    "asinh({})": mpmath.asinh,
    "tanh({})": mpmath.tanh,
    "erf({})": mpmath.erf,
    "normcdf({})": mpmath.ncdf,
    "({}+{})": lambda x, y: x + y,
    "({}*{})": lambda x, y: x * y,
}

# Functions of t with a corner, a jump or a singularity wherever t is whole, or only at t = 0.
BROKEN = {
    "abs({})": abs,
    "floor({})": mpmath.floor,
    "ceil({})": mpmath.ceil,
    "sign({})": mpmath.sign,
    "({} mod 1)": mpmath.frac,
    "max({}; 0)": lambda t: max(t, 0),
    "sqrt(abs({}))": lambda t: mpmath.sqrt(abs(t)),
    "cbrt({})": lambda t: mpmath.sign(t) * mpmath.cbrt(abs(t)),
    "ln(abs({}))": lambda t: mpmath.ln(abs(t)),
    "abs({})^(-1/4)": lambda t: abs(t) ** -0.25,
}


def make_smooth(rand, depth):
    """Gives an expression in x, and a Python function for it."""
    if depth == 0:
        shift = f"{rand.uniform(0.1, 2):.2f}"
        return f"(x/3+{shift})", lambda x: x / 3 + mpf(shift)

    pattern, outer = rand.choice(list(SMOOTH.items()))
    texts, inner = zip(*(make_smooth(rand, depth - 1) for _ in range(pattern.count("{}"))))
    return pattern.format(*texts), lambda x: outer(*(part(x) for part in inner))


def describe(outcome):
    """Marks a value that is exact with "=", and one that is not proven with "?"."""
    mark = "= " if outcome.get("exact") else "? " if outcome.get("proven") is False else ""
    return mark + cli.describe(outcome)


class Integrals(cli.ValueTest):
    def setUp(self):
        self.rand = random.Random(f"{SEED} {self.id()}")

    def make_limit(self):
        return f"{self.rand.uniform(-3, 3):.2f}"

    def test_table(self):
        lines = (Path(__file__).parent / "integrals.tsv").read_text().splitlines()
        rows = [line.split("\t") for line in lines if not line.startswith("#")]

        for options in sorted({row[0] for row in rows}):
            run = [row for row in rows if row[0] == options]
            outcomes = cli.work_out([row[1] for row in run], *options.split())
            for (_, text, expected), outcome in zip(run, outcomes):
                with self.subTest(text, options=options):
                    if expected.startswith("error:"):
                        error = outcome["error"]
                        self.assertRegex(f"error:{error['code']} {error['message']}", expected)
                    else:
                        self.assertEqual(describe(outcome), expected)

    def test_smooth_functions_agree_with_mpmath(self):
        cases = []
        for _ in range(N_SUMS):
            text, function = make_smooth(self.rand, self.rand.randint(1, 3))
            a, b = self.make_limit(), self.make_limit()
            value = mpmath.quad(function, mpmath.linspace(mpf(a), mpf(b), 5), method="gauss-legendre")
            cases.append((f"integrate({text}; {a}; {b})", value))
        self.check(cases, "--angle=rad")

    def test_broken_functions_agree_with_mpmath(self):
        cases = []
        for _ in range(N_SUMS // 2):
            text, function = make_smooth(self.rand, 1)
            pattern, broken = self.rand.choice(list(BROKEN.items()))
            shift = self.make_limit()
            value = mpmath.quad(lambda t: broken(t) * function(t + mpf(shift)), [-0.75, 0, 1, 1.5])
            product = f"{pattern.format(f'(x-({shift}))')}*{text}"
            cases.append((f"integrate({product}; {shift}-0.75; {shift}+1.5)", value))
        self.check(cases, "--angle=rad")

    def test_integral_of_derivative_is_difference_of_ends(self):
        cases = []
        for _ in range(N_SUMS):
            text, function = make_smooth(self.rand, self.rand.randint(1, 3))
            a, b = self.make_limit(), self.make_limit()
            value = function(mpf(b)) - function(mpf(a))
            cases.append((f"integrate(derivative({text}; x = t); t = {a}..{b})", value))
        self.check(cases, "--angle=rad")

    def test_no_peak_is_missed(self):
        cases = []
        for _ in range(N_SUMS // 3):
            place = f"{self.rand.uniform(-9, 9):.3f}e{self.rand.randint(-3, 15)}"
            width = f"1e{self.rand.randint(-12, 3)}"
            peak = f"exp(-((x-({place}))/{width})^2)/{width}"
            cases.append((f"integrate(1/(1+x^2) + {peak}; -inf; inf)", mpmath.pi + mpmath.sqrt(mpmath.pi)))
        self.check(cases)

    def test_polynomials_are_exact(self):
        texts = []
        for _ in range(N_SUMS):
            factors = [Fraction(self.rand.randint(-99, 99), 7) for _ in range(self.rand.randint(1, 9))]
            a, b, last = Fraction(self.make_limit()), Fraction(self.make_limit()), self.rand.randint(99, 400)
            text = "+".join(f"({factor})*x^{n + 1}" for n, factor in enumerate(factors))
            area = sum(factor * (b ** (n + 2) - a ** (n + 2)) / (n + 2) for n, factor in enumerate(factors))
            total = sum(f * sum(k ** (n + 1) for k in range(-3, last + 1)) for n, f in enumerate(factors))
            texts += [f"integrate({text}; {a}; {b}) - ({area})", f"sum({text}; x = -3..{last}) - ({total})"]

        for text, outcome in zip(texts, cli.work_out(texts)):
            self.assertEqual(describe(outcome), "= 0", text)

    def test_many_digits(self):
        texts = "integrate(4/(1+x^2); 0; 1)", "integrate(exp(-x^2); -inf; inf)^2", "pi"
        values = [outcome["value"] for outcome in cli.work_out(texts, "--digits=150")]
        self.assertEqual(values, [values[-1]] * len(texts))


if __name__ == "__main__":
    tap.main()
