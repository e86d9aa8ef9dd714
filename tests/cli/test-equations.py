"""Equations: a table of cases, polynomials built from their roots, and random equations against mpmath.

GLASS_TEST_SUMS and GLASS_TEST_SEED make it a longer or a different run."""

import os
import random
import re
import unittest
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

import cli
import mpmath
import tap
from mpmath import mpf

N_SUMS = int(os.environ.get("GLASS_TEST_SUMS", "40"))
SEED = int(os.environ.get("GLASS_TEST_SEED", "1"))
DIGITS = 30

mpmath.mp.dps = 80

FUNCTIONS = {
    "sin({})": mpmath.sin,
    "cos({})": mpmath.cos,
    "tan({})": mpmath.tan,
    "atan({})": mpmath.atan,
    "exp(({})/4)": lambda x: mpmath.exp(x / 4),
    "ln({})": lambda x: mpmath.ln(x) if x > 0 else mpmath.nan,
    "sqrt({})": lambda x: mpmath.sqrt(x) if x >= 0 else mpmath.nan,
    "abs({})": abs,
    "({})^2": lambda x: x**2,
    "(1/({}))": lambda x: 1 / x,
    "({}+{})": lambda x, y: x + y,
    "({}-{})": lambda x, y: x - y,
    "({}*{})": lambda x, y: x * y,
}


def print_line(outcome):
    """Gives what the command line prints without --json."""
    if "error" in outcome:
        return "error:" + outcome["error"]["code"]
    if len(outcome.get("solutions", [])) == 1:
        return f"{outcome['solutions'][0]['name']} = {cli.describe(outcome)}"
    return cli.describe(outcome)


def drop_zeros(line):
    return re.sub(r"(\.\d*?)0+(?!\d)", r"\1", line).replace(". ", " ").replace(".e", "e").rstrip(".")


def multiply(first, second):
    product = [0] * (len(first) + len(second) - 1)
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            product[i + j] += a * b
    return product


def make_polynomial(rand):
    """Gives an expanded equation, its real roots and its other roots."""
    coefficients, real, others = [1], {}, {}
    for _ in range(rand.randint(1, 6)):
        shift = Fraction(rand.randint(-30, 30), rand.randint(1, 9))
        shift *= Fraction(10) ** rand.choice([0, 0, -9, 9])
        power, size = rand.choice([1, 1, 2, 2, 3, 4]), rand.choice([-7, -2, 2, 3, 5])
        size = size if power > 1 else rand.choice([0, Fraction(1, 10**12)])

        # (x − shift)^power = size
        factor = [1]
        for _ in range(power):
            factor = multiply(factor, [-shift, 1])
        factor[0] -= size
        for _ in range(rand.choice([1, 1, 2, 3])):
            coefficients = multiply(coefficients, factor)
        for k in range(power):
            exact = shift + size if power == 1 else shift
            root = mpf(exact.numerator) / exact.denominator
            root += mpmath.root(size, power, k) if power > 1 else 0
            is_real = abs(root.imag) < 1e-60
            key = mpmath.nstr(mpmath.chop(root, 1e-60) + 0j, 50)
            (real if is_real else others)[key] = root.real if is_real else root
    text = "+".join(f"({value})*x^{power}" for power, value in enumerate(coefficients)) + "=0"
    return text, sorted(real.values()), list(others.values())


def make_function(rand, depth):
    """Gives an expression in x, and a Python function for it."""
    if depth == 0:
        factor, shift = (f"{rand.uniform(-2, 2):.3f}" for _ in range(2))
        return f"({factor}*x+{shift})", lambda x: mpf(factor) * x + mpf(shift)

    pattern, outer = rand.choice(list(FUNCTIONS.items()))
    texts, inner = zip(*(make_function(rand, depth - 1) for _ in range(pattern.count("{}"))))
    return pattern.format(*texts), lambda x: outer(*(part(x) for part in inner))


def get_roots(outcome):
    return [cli.read_complex(solution["value"]) for solution in outcome.get("solutions", [])]


class Equations(unittest.TestCase):
    def test_table(self):
        runs = defaultdict(list)
        for row in Path(__file__).with_name("equations.tsv").read_text().splitlines():
            if not row.startswith("#"):
                text, expected, note = (row + "\t").split("\t")[:3]
                options = tuple(re.findall(r"--\S+", text))
                lines = text.split(" ", len(options))[-1].split(" ⏎ ")

                # A case that may define a name has a run of its own.
                defines = len(lines) > 1 or re.match(r"\w+ = ", lines[0])
                runs[options, text if defines else ""] += [(line, None, None) for line in lines[:-1]]
                runs[options, text if defines else ""].append((lines[-1], expected, note))

        for (options, _), cases in runs.items():
            for (text, expected, note), outcome in zip(cases, cli.work_out([c[0] for c in cases], *options)):
                if expected is not None:
                    with self.subTest(text):
                        self.assertEqual(drop_zeros(print_line(outcome)), expected)
                        self.assertEqual(outcome.get("note", "")[: len(note) or None], note)

    def test_json(self):
        golden, endless, price, system = cli.work_out(
            ["x^2-x-1=0", "sin(x)=1", "1.2x=$60", "solve(x+y=1; x-y=0.5)"])
        self.assertEqual([solution["form"] for solution in golden["solutions"]], ["(1-√5)/2", "(1+√5)/2"])
        self.assertEqual(price["solutions"], [{"name": "x", "value": "50", "exact": True, "currency": "USD"}])
        self.assertTrue(system["system"])

        ((low, high),) = endless["searched"]
        self.assertEqual([int(solution["value"]) for solution in endless["solutions"]],
                         [x for x in range(int(float(low)), int(float(high)) + 1) if x % 360 == 90])

    def test_an_unproven_root_stays_so(self):
        for outcome in cli.work_out(["ln(x)=x/e", "ans+1"]):
            self.assertIs(outcome["proven"], False)

    def test_many_digits(self):
        outcomes = cli.work_out(["cos(x)=x", "ans*1e400 mod 1"], "--angle=rad", "--digits=300")
        with mpmath.workdps(800):
            root = mpmath.findroot(lambda x: mpmath.cos(x) - x, 0.7)
            for outcome, true in zip(outcomes, [root, mpmath.frac(root * 10**400)]):
                self.assertLess(abs(mpf(outcome["value"]) - true), mpf("5.01e-301"))

    def assert_close(self, got, true, text):
        for ours, part in (got.real, true.real), (got.imag, true.imag):
            self.assertLessEqual(abs(ours - part), abs(part) * 5.01 * 10**-DIGITS + 1e-60, text)

    def test_polynomials_give_back_their_roots(self):
        rand = random.Random(SEED)
        cases = [make_polynomial(rand) for _ in range(N_SUMS)]

        for options, chosen in ([], cases), (["--complex"], cases[: N_SUMS // 4]):
            outcomes = cli.work_out([text for text, _, _ in chosen], f"--digits={DIGITS}", *options)
            for (text, real, others), outcome in zip(chosen, outcomes):
                roots = get_roots(outcome)
                self.assertEqual(len(roots), len(real) + len(others) * len(options), (text, outcome))
                self.assertTrue(roots or cli.describe(outcome) == "no-solution", outcome)
                for got, true in zip(roots, real):
                    self.assert_close(got, true, text)
                for true in others * len(options):
                    self.assert_close(min(roots, key=lambda root: abs(root - true)), true, text)

    def test_no_root_is_false_or_missed(self):
        rand = random.Random(SEED)
        cases = [(*make_function(rand, rand.randint(1, 3)), f"{rand.uniform(-1, 2):.4f}1")
                 for _ in range(N_SUMS)]
        outcomes = cli.work_out([f"solve({text}={level}; x = -4..4)" for text, _, level in cases],
                                f"--digits={DIGITS}", "--angle=rad")
        grid = [mpf(i) / 16 - 4 for i in range(129)]
        n_settled = 0

        for (text, function, level), outcome in zip(cases, outcomes):
            def excess(x):
                return function(x + mpf("1e-70")) - mpf(level)

            roots = [root.real for root in get_roots(outcome)]
            for root in roots:
                reach = abs(root) * 10 ** (1 - DIGITS)
                self.assertFalse(excess(root - reach) * excess(root + reach) > 0, (text, level, root))
            if "note" in outcome or cli.describe(outcome) == "undecided":
                continue

            n_settled += 1
            self.assertTrue(roots or cli.describe(outcome) == "no-solution", outcome)
            for low, high in zip(grid, grid[1:]):
                if excess(low) * excess(high) < 0 and not any(low <= root <= high for root in roots):
                    # Then it has to be a pole or a gap, where the values do not come down to zero.
                    for _ in range(60):
                        middle = (low + high) / 2
                        low, high = (low, middle) if excess(low) * excess(middle) < 0 else (middle, high)
                    self.assertFalse(abs(excess(low)) < 1e-12, (text, level, low))
        self.assertGreater(n_settled, N_SUMS * 0.8)


if __name__ == "__main__":
    tap.main()
