"""Random sums against an independent oracle: exact fractions, and mpmath at two precisions.

GLASS_TEST_SUMS and GLASS_TEST_SEED make it a longer or a different run.
"""

import decimal
import math
import operator
import os
import random
import unittest
from fractions import Fraction

import cli
import mpmath
import tap
from mpmath import mp, mpf

N_SUMS = int(os.environ.get("GLASS_TEST_SUMS", "400"))
SEED = int(os.environ.get("GLASS_TEST_SEED", "1"))
WORKING_DIGITS = (250, 400)


class NoValue(Exception):
    """Holds the error code."""


class CannotJudge(Exception):
    """The oracle's own rounding could decide the outcome, or the numbers are too large for it."""


def real(x):
    return mpf(x.numerator) / x.denominator if isinstance(x, Fraction) else x


def side(x, edge=0):
    if isinstance(x, Fraction):
        return (x > edge) - (x < edge)
    if abs(x - edge) < mpf(10) ** -80:
        raise CannotJudge
    return 1 if x > edge else -1


def require(condition, code="domain"):
    if not condition:
        raise NoValue(code)


def below(limit, x):
    if abs(x) > limit:
        raise CannotJudge
    return x


def on_pair(function):
    def apply(a, b):
        exact = isinstance(a, Fraction) and isinstance(b, Fraction)
        return function(a, b) if exact else function(real(a), real(b))

    return apply


def divide(a, b):
    require(side(b) != 0, "division-by-zero")
    return on_pair(operator.truediv)(a, b)


def floor(x):
    if isinstance(x, Fraction):
        return Fraction(math.floor(x))
    side(below(1e60, x), mpmath.nint(x))
    return Fraction(int(mpmath.floor(x)))


add, subtract, multiply = map(on_pair, (operator.add, operator.sub, operator.mul))


def power(a, b):
    below(200, b)
    if isinstance(b, Fraction) and b.denominator == 1:
        require(b >= 0 or side(a) != 0, "division-by-zero")
        if isinstance(a, Fraction):
            below(2**2000, max(abs(a.numerator), a.denominator))
        return a ** int(b)
    if side(a) == 0:
        require(side(b) > 0, "division-by-zero")
        return a
    if a > 0:
        return real(a) ** real(b)
    if not isinstance(b, Fraction):
        raise CannotJudge
    require(b.denominator % 2 == 1)
    return real(-a) ** real(b) * (-1) ** (b.numerator % 2)


def log(x, base=None):
    require(side(x) > 0 and (base is None or (side(base) > 0 and side(base, 1) != 0)))
    return mpmath.log(real(x)) / (1 if base is None else mpmath.log(real(base)))


def gamma(x):
    below(300, x)
    require(side(x) > 0 or side(x, int(mpmath.nint(real(x)))) != 0)
    return mpmath.gamma(real(x))


def within(function, low, high, closed):
    def apply(x):
        sides = side(x, low), -1 if high is None else side(x, high)
        require(sides[0] >= 0 >= sides[1] if closed else sides == (1, -1))
        return function(real(x))

    return apply


def make_operations(angle):
    """Maps the pattern of each operation to its meaning."""
    unit = mp.pi / 180 if angle == "deg" else 1

    def radians(x):
        return real(below(1e60, x)) * unit

    return {
        "{}+{}": add,
        "{}-{}": subtract,
        "{}*{}": multiply,
        "{}/{}": divide,
        "{}^{}": power,
        "{} mod {}": lambda a, b: subtract(a, multiply(b, floor(divide(a, b)))),
        "{}+{}%": lambda a, b: add(a, multiply(a, b / 100)),
        "-{}": operator.neg,
        "{}!": lambda x: gamma(x + 1),
        "abs({})": abs,
        "min({}; {})": on_pair(min),
        "max({}; {})": on_pair(max),
        "floor({})": floor,
        "ceil({})": lambda x: -floor(-x),
        "round({})": lambda x: floor(add(abs(x), Fraction(1, 2))) * (1 if x > 0 else -1),
        "sqrt({})": lambda x: power(x, Fraction(1, 2)),
        "cbrt({})": lambda x: power(x, Fraction(1, 3)),
        "exp({})": lambda x: mpmath.exp(real(below(1e4, x))),
        "ln({})": log,
        "log({})": lambda x: log(x, Fraction(10)),
        "log2({})": lambda x: log(x, Fraction(2)),
        "log({}; {})": log,
        "gamma({})": gamma,
        "sin({})": lambda x: mpmath.sin(radians(x)),
        "cos({})": lambda x: mpmath.cos(radians(x)),
        "tan({})": lambda x: divide(mpmath.sin(radians(x)), mpmath.cos(radians(x))),
        "asin({})": within(lambda x: mpmath.asin(x) / unit, -1, 1, True),
        "acos({})": within(lambda x: mpmath.acos(x) / unit, -1, 1, True),
        "atan({})": lambda x: mpmath.atan(real(x)) / unit,
        "sinh({})": lambda x: mpmath.sinh(real(below(1e4, x))),
        "cosh({})": lambda x: mpmath.cosh(real(below(1e4, x))),
        "tanh({})": lambda x: mpmath.tanh(real(below(50, x))),
        "asinh({})": lambda x: mpmath.asinh(real(x)),
        "acosh({})": within(mpmath.acosh, 1, None, True),
        "atanh({})": within(mpmath.atanh, -1, 1, False),
    }


# Arithmetic and roots come more often, as they are what the exact layer does.
PATTERNS = [*make_operations("rad"), *["{}+{}", "{}-{}", "{}*{}", "{}/{}", "{}^{}", "sqrt({})"] * 3]


def make_tree(generator, depth):
    if depth > 0 and generator.random() < 0.85:
        pattern = generator.choice(PATTERNS)
        return (pattern, *(make_tree(generator, depth - 1) for _ in range(pattern.count("{}"))))
    return generator.choice(
        [
            str(generator.randrange(13)),
            str(generator.randrange(13)),
            str(15 * generator.randrange(50)),
            f"{generator.random():.{generator.randrange(1, 4)}f}",
            f"{generator.uniform(0, 500):.2f}",
            f"{generator.randrange(1, 100)}e{generator.randrange(-25, 25)}",
            generator.choice(["pi", "e"]),
        ]
    )


def write(tree):
    if isinstance(tree, str):
        return tree
    return tree[0].format(*(f"({write(operand)})" for operand in tree[1:]))


INVERSE_CIRCULAR = ("asin({})", "acos({})", "atan({})")
EXPONENTS = {"exp({})": 0, "sinh({})": 0, "cosh({})": 0, "tanh({})": 0, "{}^{}": 1}
ARITHMETIC = ("{}+{}", "{}-{}", "{}*{}", "{}/{}", "{}^{}", "-{}", "sqrt({})")


def has_angle(tree):
    return not isinstance(tree, str) and (tree[0] in INVERSE_CIRCULAR or any(map(has_angle, tree[1:])))


def evaluate(tree, operations, in_exponent=False):
    if isinstance(tree, str):
        return +getattr(mp, tree) if tree in ("pi", "e") else Fraction(tree)

    pattern, *operands = tree
    operation = operations[pattern]
    if in_exponent and pattern in INVERSE_CIRCULAR:
        operation = make_operations("rad")[pattern]
    elif in_exponent and pattern not in ARITHMETIC and has_angle(tree):
        raise CannotJudge  # The oracle does not follow which functions keep an angle.

    passes_on = in_exponent and pattern in ARITHMETIC
    inner = [passes_on or EXPONENTS.get(pattern) == place for place in range(len(operands))]
    value = operation(*(evaluate(operand, operations, flag) for operand, flag in zip(operands, inner)))
    if not isinstance(value, Fraction):
        # A number this large would swallow a small one alike at both precisions.
        below(1e90, value)
        if mpf(10) ** -200 < abs(value) < mpf(10) ** -90:
            raise CannotJudge
    return value


def round_to(digits):
    return decimal.Context(digits, decimal.ROUND_HALF_UP, decimal.MIN_EMIN, decimal.MAX_EMAX)


def judge(tree, angle, digits):
    """Gives the rounded value, and whether it is exact if that is known."""
    values = []
    for mp.dps in WORKING_DIGITS:
        values.append(evaluate(tree, make_operations(angle)))
    rough, value = values
    context = round_to(digits)

    if isinstance(value, Fraction):
        rounded = context.divide(value.numerator, value.denominator)
        return rounded, Fraction(rounded) == value

    margin = abs(value) * mpf(10) ** -90
    ends = {context.create_decimal(mpmath.nstr(value + m, 150)) for m in (-margin, margin)}
    if value == 0 or abs(rough - value) > margin or len(ends) > 1:
        raise CannotJudge
    rounded = ends.pop()
    return rounded, None if abs(mpf(str(rounded)) - value) < margin else False


class RandomSums(unittest.TestCase):
    def compare(self, angle, digits):
        generator = random.Random(f"{SEED} {angle} {digits}")
        cases = []
        while len(cases) < N_SUMS:
            tree = make_tree(generator, generator.randrange(1, 5))
            try:
                cases.append((write(tree), *judge(tree, angle, digits)))
            except NoValue as reason:
                cases.append((write(tree), reason.args[0], None))
            except CannotJudge:
                pass

        sums = [case[0] for case in cases]
        outcomes = cli.work_out(sums, f"--angle={angle}", f"--digits={digits}")
        wrong = []
        for (_, expected, exact), outcome in zip(cases, outcomes):
            if "error" in outcome:
                right = outcome["error"]["code"] == expected
            else:
                value = decimal.Decimal(outcome["value"])
                rounded = round_to(digits).plus(value)
                claims_exact = outcome["exact"] and rounded == value
                right = rounded == expected and not (claims_exact and exact is False)
            if not right:
                wrong.append(f"{outcome} should be {expected}")
        self.assertFalse(wrong, "\n".join(wrong))

    def test_degrees(self):
        self.compare("deg", 30)

    def test_radians(self):
        self.compare("rad", 12)

    def test_few_digits_where_ties_are_common(self):
        self.compare("deg", 2)

    def test_many_digits(self):
        self.compare("rad", 70)


class Properties(unittest.TestCase):
    def setUp(self):
        self.generator = random.Random(f"{SEED} {self.id()}")

    def make_sum(self, depth):
        """Gives a sum that has a value of ordinary size."""
        while True:
            tree = make_tree(self.generator, depth)
            try:
                if 1e-6 < abs(judge(tree, "deg", 12)[0]) < 1e6:
                    return f"({write(tree)})"
            except (NoValue, CannotJudge):
                pass

    def test_ans_is_as_good_as_the_sum_behind_it(self):
        sums = []
        for _ in range(N_SUMS // 4):
            first, other = self.make_sum(3), self.make_sum(2)
            rest = self.generator.choice(["({}*1e100) mod 7", "{}/" + other, "atan({})*" + other])
            sums += [first, rest.format("ans"), rest.format(first)]

        values = [outcome.get("value", "Infinity") for outcome in cli.work_out(sums)]
        for text, carried, whole in zip(sums[2::3], values[1::3], values[2::3]):
            self.assertEqual(decimal.Decimal(carried), decimal.Decimal(whole), text)

    def test_a_proof_tells_zero_from_nearly_zero(self):
        identities = ["sqrt({x}^2)-abs({x})", "({x}+{y})*({x}-{y})-{x}^2+{y}^2", "cbrt({x})^3-{x}"]
        zeros = [
            self.generator.choice(identities).format(x=self.make_sum(1), y=self.make_sum(1))
            for _ in range(N_SUMS // 10)
        ]
        for outcome in cli.work_out(zeros):
            self.assertEqual(outcome["value"], "0", outcome)
        for outcome in cli.work_out([f"{zero}+1e-1500/3" for zero in zeros]):
            self.assertEqual(outcome["value"], "3.33333333333e-1501", outcome)


class ManyDigits(unittest.TestCase):
    def test_constants(self):
        digits = 20_000
        mp.dps = digits + 30
        values = {"pi": mp.pi, "e": mp.e, "ln(2)": mp.ln2, "sqrt(2)": mp.sqrt(2)}
        values["sin(1)"] = mp.sin(1)
        outcomes = cli.work_out(list(values), "--angle=rad", f"--digits={digits}")
        for value, outcome in zip(values.values(), outcomes):
            expected = round_to(digits).create_decimal(mpmath.nstr(value, mp.dps))
            self.assertTrue(decimal.Decimal(outcome["value"]) == expected, outcome["input"])


if __name__ == "__main__":
    tap.main()
