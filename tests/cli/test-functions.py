"""Tables of known values, and the rows of the function table against mpmath.

GLASS_TEST_SUMS and GLASS_TEST_SEED make the random runs longer or different."""

import math
import os
import random
import re
import unittest
from fractions import Fraction
from pathlib import Path

import cli
import mpmath
import tap

N_SUMS = int(os.environ.get("GLASS_TEST_SUMS", "200"))
SEED = int(os.environ.get("GLASS_TEST_SEED", "1"))
HERE = Path(__file__).parent

mpmath.mp.dps = 120

# The rows that mpmath has under another name, or not at all.
ORACLES = {
    "atan2": mpmath.atan2,
    "frac": lambda x: x - int(x),
    "pow": mpmath.power,
    "trunc": int,
}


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

    def test_written_beside_a_name_that_hides_it(self):
        done = cli.run("sign = -1", "f(x) = sgn(x) + SIGN(x) + sign")
        self.assertEqual(done.stdout.decode().splitlines()[-1], "f(x) = sgn(x) + Sign(x) + sign")

    def test_headings_that_are_also_functions(self):
        headings = "Change", "Sign", "Beta", "Phi", "tau", "Change(%)", "Avg(ms)", "Avg($)", "change 2024"
        done = cli.run(*(f"{heading}\n1\n2" for heading in headings), "sign(5)\n1\n2")
        self.assertEqual(done.stdout.decode().split(), ["3"] * len(headings) + ["4"])


def power_of_ten(value):
    return int(mpmath.floor(mpmath.log10(abs(value)))) if value else 0


def add_terms(first, get_ratio, count):
    """Adds up to `count` terms, each of which is get_ratio(j) times the one before, while they matter."""
    total = term = first
    for j in range(count - 1):
        term *= get_ratio(j)
        total += term
        if term < total * 1e-40:
            break
    return total


def binomial_term(k, n, p):
    return mpmath.binomial(n, k) * p**k * (1 - p) ** (n - k)


def binomial_lower(k, n, p):
    return add_terms(binomial_term(k, n, p), lambda j: (k - j) * (1 - p) / ((n - k + j + 1) * p), k + 1)


def poisson_term(k, mean):
    return mean**k * mpmath.exp(-mean) / mpmath.factorial(k)


def student_upper(t, freedom):
    """For t > 0."""
    return mpmath.betainc(freedom / 2, 0.5, 0, freedom / (freedom + t * t), regularized=True) / 2


def is_prime(n):
    return n > 1 and all(n % d for d in range(2, math.isqrt(n) + 1))


class Seeded(cli.ValueTest):
    def setUp(self):
        self.rand = random.Random(f"{SEED} {self.id()}")

    def make_size(self, low, high):
        """Gives the text and the value of a number between two powers of ten."""
        text = f"{10 ** self.rand.uniform(low, high):.3e}"
        return text, mpmath.mpf(text)

    def check_digits(self, cases):
        """Scales each value to about 1, so that the digits of a tiny one count too."""
        scaled = []
        for text, value in cases:
            power = -power_of_ten(value)
            scaled.append((f"({text}) * 10^({power})", value * mpmath.mpf(10) ** power))
        self.check(scaled)

    def check_exactly(self, cases, *options):
        outcomes = cli.work_out([text for text, _ in cases], *options)
        for (text, value), outcome in zip(cases, outcomes):
            self.assertEqual(cli.describe(outcome), str(value), text)


class Elementary(Seeded):
    def make_number(self, is_complex):
        """Gives a text and its value."""
        real, imaginary = (f"{self.rand.uniform(-9, 9):.3f}e{self.rand.randint(-9, 1)}" for _ in range(2))
        if is_complex:
            return f"{real} + {imaginary} * i", mpmath.mpc(real, imaginary)
        return real, mpmath.mpf(real)

    def make_cases(self, name, count, takes_complex):
        function = ORACLES.get(name) or getattr(mpmath, name)
        for index in range(N_SUMS // 10):
            texts, values = zip(*(self.make_number(takes_complex and index % 2 == 1) for _ in range(count)))
            yield f"{name}({'; '.join(texts)})", function(*values)

    def test_every_formula_and_arb_row(self):
        """Each is compared with mpmath's function of the same name, or else with its entry in ORACLES."""
        table = next((HERE.parent.parent / "src").rglob("glass-function-table.h")).read_text()
        rows = re.findall(r'^ROW \(\w+, "(\w+)", (\d+),((?:.*\n)(?: .*\n)*)', table, re.MULTILINE)
        rows = [(name, int(count)) for name, count, rest in rows if re.search(r"\b(FORMULA|ARB) \(", rest)]
        self.assertLessEqual({("sec", 1), ("pow", 2), ("erf", 1)}, set(rows))

        # Distributions has the normal distribution, and a negative number has more than one power.
        cases = [
            case
            for name, count in rows
            if not name.startswith("norm") and name != "change"
            for case in self.make_cases(name, count, count == 1 and name != "frac")
            if not case[0].startswith("pow(-")
        ]
        self.check(cases, "--angle=rad")

    def test_rows_with_rules(self):
        names = "asec", "acsc", "acot", "asech", "acoth", "sign", "zeta", "lambertw"
        cases = [case for name in names for case in self.make_cases(name, 1, True)]
        cases += [*self.make_cases("beta", 2, True), *self.make_cases("trunc", 1, False)]
        cases += self.make_cases("hypot", 2, False)
        self.check(cases, "--angle=rad", "--complex")

    def test_derivatives(self):
        functions = {
            "acot(x)": mpmath.acot,
            "beta(x; 1.3)": lambda x: mpmath.beta(x, mpmath.mpf("1.3")),
            "binomcdf(3; 10; x)": lambda x: sum(binomial_term(k, 10, x) for k in range(4)),
            "chi2cdf(x; 3)": lambda x: mpmath.gammainc(1.5, 0, x / 2, regularized=True),
            "lambertw(x)": mpmath.lambertw,
            "1 - normcdf(x)": lambda x: mpmath.ncdf(-x),
            "norminv(x)": lambda x: mpmath.sqrt(2) * mpmath.erfinv(2 * x - 1),
            "poissoncdf(2; x)": lambda x: sum(poisson_term(k, x) for k in range(3)),
            "tcdf(x; 5)": lambda x: -student_upper(x, mpmath.mpf(5)),
            "zeta(x)": mpmath.zeta,
        }
        text, x = self.make_size(-1, -0.1)
        with mpmath.workdps(40):
            cases = [(f"derivative({f}; x = {text})", mpmath.diff(functions[f], x)) for f in functions]
        self.check(cases, "--angle=rad")


class Distributions(Seeded):
    def test_normal(self):
        cases = []
        for _ in range(N_SUMS // 10):
            (text, x), (mean, mu), (deviation, sigma) = (self.make_size(-2, 3) for _ in range(3))
            tail, z = mpmath.ncdf(-x), (x - mu) / sigma
            cases += [
                (f"normcdf(-{text})", tail),
                (f"1 - normcdf({text})", tail),
                (f"normcdf({text}; {mean}; {deviation})", mpmath.ncdf(min(z, 100))),
                (f"normpdf({text}; {mean}; {deviation})", mpmath.npdf(x, mu, sigma)),
                (f"norminv({mpmath.nstr(tail, 40)})", -x),
            ]
            if x < 8:
                cases.append((f"norminv({mpmath.nstr(1 - tail, 60)}; {mean}; {deviation})", mu + x * sigma))
        self.check_digits(cases)

    def make_count(self, mean, deviation):
        """Gives a count near the mean, or far from it."""
        distance = self.rand.choice([-1, 1]) * 10 ** self.rand.uniform(-1, 3)
        return max(0, int(mean + distance * max(deviation, 1)))

    def test_binomial(self):
        cases = []
        for _ in range(N_SUMS // 5):
            n = int(self.make_size(0, 9)[1])
            text, p = self.make_size(-9, -0.01)
            if self.rand.random() < 0.3:
                text, p = f"1 - {text}", 1 - p
            k = min(n - 1, self.make_count(n * p, mpmath.sqrt(n * p * (1 - p))))

            # Near the mean of a wide distribution, the oracle has too many terms to add.
            if abs(k - n * p) * 100 < n * p * (1 - p) > 1e5:
                continue
            if k < n * p - 1:
                upper = 1 - (lower := binomial_lower(k, n, p))
            else:
                lower = 1 - (upper := binomial_lower(n - k - 1, n, 1 - p))
            cases += [
                (f"binompdf({k}; {n}; {text})", binomial_term(k, n, p)),
                (f"binomcdf({k}; {n}; {text})", lower),
                (f"1 - binomcdf({k}; {n}; {text})", upper),
            ]
        self.check_digits([case for case in cases if case[1] != 1])

    def test_poisson_and_chi_squared(self):
        cases = []
        for _ in range(N_SUMS // 10):
            text, mean = self.make_size(-3, 5)
            k = self.make_count(mean, mpmath.sqrt(mean))
            if k < mean - 1:
                lower = add_terms(poisson_term(k, mean), lambda j: (k - j) / mean, k + 1)
                upper = 1 - lower
            else:
                upper = add_terms(poisson_term(k + 1, mean), lambda j: mean / (k + 2 + j), 10**6)
                lower = 1 - upper
            (x_text, x), (degrees, freedom) = self.make_size(-3, 4), self.make_size(-1, 3)
            cases += [
                (f"poissonpdf({k}; {text})", poisson_term(k, mean)),
                (f"poissoncdf({k}; {text})", lower),
                (f"1 - poissoncdf({k}; {text})", upper),
                (f"chi2cdf({x_text}; {degrees})", mpmath.gammainc(freedom / 2, 0, x / 2, regularized=True)),
                (f"1 - chi2cdf({x_text}; {degrees})", mpmath.gammainc(freedom / 2, x / 2, regularized=True)),
            ]
        self.check_digits([case for case in cases if case[1] != 1])

    def test_student(self):
        cases = []
        for index in range(N_SUMS // 10):
            (text, t), (degrees, freedom) = self.make_size(-3, 6 if index % 2 else 1), self.make_size(-1, 3)
            tail = student_upper(t, freedom)
            cases += [
                (f"tcdf(-{text}; {degrees})", tail),
                (f"1 - tcdf({text}; {degrees})", tail),
                (f"tcdf({text}; {degrees})", 1 - tail),
                (f"tinv({mpmath.nstr(tail, 40)}; {degrees})", -t),
            ]
            if t < 10:
                cases.append((f"tinv(1 - {mpmath.nstr(tail, 40)}; {degrees})", t))
        self.check_digits([case for case in cases if case[1] != 1])


class WholeNumbers(Seeded):
    def test_number_theory(self):
        cases = []
        for _ in range(N_SUMS // 5):
            n, index = int(self.make_size(0, 7)[1]) + self.rand.randrange(99), self.rand.randint(-300, 300)
            base, exponent, modulus = (self.rand.getrandbits(self.rand.randint(1, 200)) + 1 for _ in range(3))
            inverse = pow(base, -exponent, modulus) if math.gcd(base, modulus) == 1 else "domain"
            cases += [
                (f"isprime({n})", int(is_prime(n))),
                (f"nextprime({n})", next(filter(is_prime, range(n + 1, 2 * n + 1)))),
                (f"fib({index})", int(mpmath.nint(mpmath.fib(index)))),
                (f"powmod(-{base}; {exponent}; {modulus})", pow(-base, exponent, modulus)),
                (f"powmod({base}; -{exponent}; {modulus})", inverse),
            ]
        self.check_exactly(cases)

    def test_bits(self):
        cases = []
        for _ in range(N_SUMS // 5):
            width = self.rand.randint(1, 70)
            n, places = self.rand.randrange(-(2 ** (width - 1)), 2**width), self.rand.randint(-99, 99)
            digits, cut = f"{n % 2**width:0{width}b}", places % width
            cases += [
                (f"popcount({n}; {width})", digits.count("1")),
                (f"rol({n}; {places}; {width})", int(digits[cut:] + digits[:cut], 2)),
                (f"ror({n}; {-places}; {width})", int(digits[cut:] + digits[:cut], 2)),
            ]
        self.check_exactly(cases)


class Lists(Seeded):
    def test_percentile(self):
        cases = []
        for _ in range(N_SUMS // 10):
            numbers = [self.rand.randint(-99, 99) for _ in range(self.rand.randint(1, 12))]
            rank = self.rand.randint(0, 100)
            index, part = divmod(Fraction(rank, 100) * (len(numbers) - 1), 1)
            low, high = (sorted(numbers) + [0])[index:index + 2]
            value = (low + part * (high - low)) * 100
            listed = "; ".join(map(str, numbers))
            cases += [(f"100 * percentile({rank}%; {listed})", value)]
            cases += [(f"100 * percentile({listed}; {rank}%)", value)]
        self.check_exactly(cases)

    def test_cash_flows(self):
        """There is an internal rate of return just if the flows' polynomial has one positive root."""
        values, refusals = [], []
        for _ in range(N_SUMS // 5):
            flows = [self.rand.choice([-1, 1]) * self.rand.randint(1, 999) for _ in range(6)]
            flows = flows[:self.rand.randint(2, 6)]
            listed, (text, rate) = "; ".join(map(str, flows)), self.make_size(-3, 0)
            with mpmath.workdps(40):
                roots = [x for x in mpmath.polyroots(flows, maxsteps=200) if x.imag == 0 and x.real > 0]

            worth = sum(flow / (1 + rate) ** period for period, flow in enumerate(flows, 1))
            values.append((f"npv({text}; {listed})", worth))
            if len(roots) == 1:
                values.append((f"irr({listed})", roots[0] - 1))
            else:
                refusals.append((f"irr({listed})", "domain"))
        self.check(values)
        self.check_exactly(refusals)


if __name__ == "__main__":
    tap.main()
