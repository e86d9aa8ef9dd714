"""Random sums, products and derivatives against mpmath.

GLASS_TEST_SUMS and GLASS_TEST_SEED make it a longer or a different run."""

import operator
import os
import random
from fractions import Fraction

import cli
import mpmath
import tap
from mpmath import mpf

N_SUMS = int(os.environ.get("GLASS_TEST_SUMS", "200"))
SEED = int(os.environ.get("GLASS_TEST_SEED", "1"))

mpmath.mp.dps = 120

SMOOTH = "sqrt exp ln log10 sin cos tan sec cot sinh cosh tanh asin acos atan asinh acosh atanh gamma erf"
FUNCTIONS = {name: getattr(mpmath, name) for name in SMOOTH.split()}
PIECEWISE = {"abs": abs, "floor": mpmath.floor, "ceil": mpmath.ceil}
OPERATORS = {
    "({}+{})": operator.add,
    "({}-{})": operator.sub,
    "({}*{})": operator.mul,
    "({}/{})": operator.truediv,
    "({}^{})": operator.pow,
}
REAL_OPERATORS = {"min({}; {})": min, "max({}; {})": max, "({} mod {})": operator.mod}


class Unfit(Exception):
    """The function has no value of an ordinary size, or is too near a corner or a cut to judge."""


def make_function(rand, depth, is_complex):
    """Gives an expression in x, and a Python function for it."""
    if depth == 0:
        constant = f"{rand.uniform(0.1, 3):.3f}"
        if rand.random() < 0.3:
            return constant, lambda x: mpf(constant)
        if is_complex:
            return f"(x/7+{constant}i)", lambda x: mpmath.mpc(x / 7, constant)
        return f"(x/7+{constant})", lambda x: x / 7 + mpf(constant)

    if rand.random() < 0.5:
        name, outer = rand.choice(list((FUNCTIONS if is_complex else FUNCTIONS | PIECEWISE).items()))
        pattern = name + "({})"
    else:
        pattern, outer = rand.choice(list((OPERATORS if is_complex else OPERATORS | REAL_OPERATORS).items()))
    texts, inner = zip(*(make_function(rand, depth - 1, is_complex) for _ in range(pattern.count("{}"))))

    def function(x):
        operands = [part(x) for part in inner]
        if any(abs(operand) > 60 or abs(operand - mpmath.nint(operand)) < 1e-9 for operand in operands):
            raise Unfit
        value = outer(*operands)
        if not 1e-9 < abs(value) < 1e9 or (mpmath.im(value) != 0 and not is_complex):
            raise Unfit
        return value

    return pattern.format(*texts), function


class Binders(cli.ValueTest):
    def setUp(self):
        self.rand = random.Random(f"{SEED} {self.id()}")

    def compare(self, count, make_case):
        cases = []
        while len(cases) < count:
            is_complex = self.rand.random() < 0.3
            text, function = make_function(self.rand, self.rand.randint(1, 3), is_complex)
            try:
                case, value = make_case(text, function)
                cases.append((f"{case} + 0i" if is_complex else case, value))
            except (Unfit, ValueError, ZeroDivisionError):
                pass
        self.check(cases, "--angle=rad")

    def test_sums_and_products(self):
        def make_case(text, function):
            first = self.rand.randint(-3, 5)
            last = first + self.rand.choice([0, 3, 20, 63, 64, 90])
            name, fold = self.rand.choice([("sum", mpmath.fsum), ("product", mpmath.fprod)])
            value = fold(function(mpf(k)) for k in range(first, last + 1))
            if not 1e-30 < abs(value) < 1e30:
                raise Unfit
            return f"{name}({text}; x = {first}..{last})", value

        self.compare(N_SUMS // 2, make_case)

    def test_derivatives(self):
        def make_case(text, function):
            point = f"{self.rand.uniform(-9, 9):.4f}"
            order = self.rand.choice([1, 1, 2])
            value = mpmath.diff(function, mpf(point), order, h=mpf(10) ** -40)
            if order == 2:
                return f"derivative(derivative({text}; x = t); t = {point})", value
            return f"derivative({text}; x = {point})", value

        self.compare(N_SUMS, make_case)

    def test_nested_sums_are_exact(self):
        cases = []
        for _ in range(N_SUMS // 10):
            a, b, last = self.rand.randint(1, 9), self.rand.randint(1, 9), self.rand.choice([5, 40, 90])
            total = sum(Fraction(j**2 - a * k, b) for k in range(1, last + 1) for j in range(a, k + b + 1))
            cases.append(f"sum(sum((j^2 - {a}k)/{b}; j = {a}..k+{b}); k = 1..{last}) - ({total})")

        for outcome in cli.work_out(cases):
            self.assertEqual((outcome["value"], outcome["exact"]), ("0", True), outcome)


if __name__ == "__main__":
    tap.main()
