"""Graphs on the command line: every true point lies in its column, and the columns are tight."""

import json
import math
import random
import tempfile
import unittest
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import cli
import mpmath
import tap
from mpmath import mpf

mpmath.mp.dps = 50
N_COLUMNS = 1000


class NoValue(Exception):
    pass


def real(function, low=-mpmath.inf, high=mpmath.inf, is_open=False):
    def apply(a):
        if not low <= a <= high or (is_open and a in (low, high)) or abs(a) > 1e6:
            raise NoValue
        return function(a)

    return apply


def divide(a, b):
    if abs(b) < 1e-40:
        raise NoValue
    return a / b


def jumping(function):
    """Close to a jump, mpmath's own rounding could choose the wrong side."""

    def apply(a):
        if abs(2 * a - mpmath.nint(2 * a)) < 1e-30 or abs(a) > 1e15:
            raise NoValue
        return function(a)

    return apply


UNARY = {
    "sin({})": real(mpmath.sin),
    "cos({})": real(mpmath.cos),
    "tan({})": real(mpmath.tan),
    "exp({})": real(mpmath.exp),
    "ln({})": real(mpmath.log, 0, is_open=True),
    "log2({})": real(lambda a: mpmath.log(a, 2), 0, is_open=True),
    "sqrt({})": real(mpmath.sqrt, 0),
    "cbrt({})": lambda a: mpmath.sign(a) * mpmath.cbrt(abs(a)),
    "abs({})": abs,
    "floor({})": jumping(mpmath.floor),
    "ceil({})": jumping(mpmath.ceil),
    "round({})": jumping(mpmath.nint),
    "sign({})": jumping(mpmath.sign),
    "asin({})": real(mpmath.asin, -1, 1),
    "acos({})": real(mpmath.acos, -1, 1),
    "atan({})": mpmath.atan,
    "sinh({})": real(mpmath.sinh),
    "cosh({})": real(mpmath.cosh),
    "tanh({})": real(mpmath.tanh),
    "asinh({})": mpmath.asinh,
    "acosh({})": real(mpmath.acosh, 1),
    "atanh({})": real(mpmath.atanh, -1, 1, is_open=True),
    "erf({})": real(mpmath.erf),
    "({})^2": lambda a: a**2,
    "({})^7": lambda a: a**7,
    "({})^-3": lambda a: divide(1, a**3),
    "({})^(2/3)": lambda a: mpmath.cbrt(abs(a)) ** 2,
    "({})^1.5": real(lambda a: a ** mpf(1.5), 0),
    "2^({})": real(lambda a: 2**a),
}
BINARY = {
    "({})+({})": lambda a, b: a + b,
    "({})-({})": lambda a, b: a - b,
    "({})*({})": lambda a, b: a * b,
    "({})/({})": divide,
    "min({}; {})": min,
    "max({}; {})": max,
    "({}) mod ({})": lambda a, b: a - b * jumping(mpmath.floor)(divide(a, b)),
    "(abs({})+0.5)^({})": lambda a, b: real(lambda power: (abs(a) + 0.5) ** power)(b),
}


def make_function(chance, depth):
    """Gives the text of a random function of x, and the same for mpmath."""
    if depth == 0:
        slope, shift = chance.choice([1, 1, 2, -3, 10]), chance.randint(-20, 20)
        return f"({slope})*x+({shift})/8", lambda x: slope * x + mpf(shift) / 8

    form, apply = chance.choice(list(chance.choice([UNARY, UNARY, BINARY]).items()))
    parts = [make_function(chance, chance.randint(i == 0 and depth - 1, depth - 1))
             for i in range(form.count("{}"))]
    return form.format(*(text for text, _ in parts)), lambda x: apply(*(f(x) for _, f in parts))


def plot(*texts, angle="rad"):
    return cli.work_out([f"plot({text})" for text in texts], f"--angle={angle}")


def columns_of(outcome):
    return outcome["curves"][0]["columns"]


def holds(column, y):
    """The slack is for mpmath's rounding, and is far below that of a double."""
    slack = abs(y) * 1e-35 + 1e-45
    return any((low is None or low <= y + slack) and (high is None or y - slack <= high)
               for low, high in column)


class Columns(unittest.TestCase):
    def test_every_true_point_lies_in_its_column(self):
        chance = random.Random(15)
        cases = []
        for _ in range(90):
            start = Fraction(chance.randint(-50, 10), 10)
            end = start + Fraction(chance.randint(1, 90), 10)
            cases.append((*make_function(chance, chance.randint(1, 3)), start, end))

        n_points = 0
        outcomes = plot(*(f"{text}; x = {float(a)}..{float(b)}" for text, _, a, b in cases))
        for (text, function, _, _), outcome in zip(cases, outcomes):
            columns = columns_of(outcome)
            start, end = map(mpf, outcome["x"])
            self.assertEqual(len(columns), N_COLUMNS)

            # Columns with a pole, a jump or an end of the domain are the likeliest to be wrong.
            odd = [i for i in range(1, N_COLUMNS - 1) if len({len(c) for c in columns[i - 1:i + 2]}) > 1]
            for index in chance.sample(range(N_COLUMNS), 60) + 4 * chance.sample(odd, min(len(odd), 15)):
                x = start + (end - start) * (index + mpf(chance.random())) / N_COLUMNS
                try:
                    y = function(x)
                except NoValue:
                    continue
                n_points += 1
                self.assertTrue(holds(columns[index], y), (text, x, y, columns[index]))
        self.assertGreater(n_points, 3000)

    def test_columns_are_tight(self):
        cases = [
            ("sin(x)*exp(-x/5)+x^2/50", lambda x: math.sin(x) * math.exp(-x / 5) + x * x / 50),
            ("x^4-12x^3+46x^2-60x+25", lambda x: (x - 1) ** 2 * (x - 5) ** 2),
            ("sin(x)^2+cos(x)^2", lambda x: 1),
            ("sin(x-2)/(x-2)", lambda x: math.sin(x - 2) / (x - 2) if x != 2 else 1),
            ("(1-cos(x))/x^2", lambda x: (1 - math.cos(x)) / x**2 if x else 0.5),
            ("exp(1000+x)/exp(1000)", math.exp),
            ("erf(x-3)", lambda x: math.erf(x - 3)),
            ("derivative(t^3; t = x)", lambda x: 3 * x * x),
        ]
        for (text, function), outcome in zip(cases, plot(*(f"{text}; x = 0..8" for text, _ in cases))):
            pixel = (outcome["y"][1] - outcome["y"][0]) / 1000
            self.assertEqual(outcome["curves"][0]["unsettled"], [], text)

            for index, ((low, high),) in enumerate(columns_of(outcome)):
                values = [function((index + step / 4) * 0.008) for step in range(5)]
                self.assertLess(max(min(values) - low, high - max(values)), pixel, (text, index))

    def test_waves_that_cancel(self):
        def function(x):
            waves = sum(math.sin(k * x) / k for k in range(1, 31))
            return waves * math.exp(math.cos(9 * x)) / (2 + math.sin(x * x)) ** 1.5

        waves = "+".join(f"sin({k}x)/{k}" for k in range(1, 31))
        (outcome,) = plot(f"({waves})*exp(cos(9x))/(2+sin(x*x))^1.5; x = 0..8")
        pixel = (outcome["y"][1] - outcome["y"][0]) / 1000

        for index, ((low, high),) in enumerate(columns_of(outcome)):
            values = [function((index + step / 8) * 0.008) for step in range(9)]
            for slack in min(values) - low, high - max(values):
                self.assertTrue(-1e-12 < slack < pixel, (index, slack))

    def test_jumps_poles_and_edges(self):
        tangent, floor, circle, band, spike, logarithm = map(columns_of, plot(
            "tan(x); x = 0..2", "floor(x); x = 0.0005..2.0005", "sqrt(1-x^2); x = -1.5..1.5",
            "sin(1/x); x = -1..1", "exp(-1e12*(x-3.14159)^2); x = 0..10", "ln(x); x = -1..1"))

        (bottom, below), (above, top) = tangent[785]
        self.assertEqual((bottom, top), (None, None))
        self.assertTrue(below < -100 and above > 100)
        self.assertEqual(floor[498:501], [[[0, 0]], [[0, 0], [1, 1]], [[1, 1]]])
        self.assertEqual((circle[165], circle[166][0][0], circle[833][0][0], circle[834]), ([], 0, 0, []))
        self.assertEqual(band[499:501], [[[-1, 1]], [[-1, 1]]])
        self.assertAlmostEqual(spike[314][0][1], 1, 2)
        self.assertLess(max(spike[313][0][1], spike[315][0][1]), 1e-9)
        self.assertEqual((logarithm[499], logarithm[500][0][0]), ([], None))

    def test_degrees_and_units(self):
        tangent, fall = plot("tan(x); x = 0..100", "x*9.81 m/s^2; x*1 km/s^2; x = 0 s..500 ms", angle="deg")

        self.assertTrue(holds(columns_of(tangent)[450], 1))
        self.assertEqual([columns_of(tangent)[i][0].count(None) for i in (898, 899, 900)], [0, 1, 1])
        self.assertEqual((fall["x"], fall["x_unit"], fall["y_unit"]), ([0, 0.5], "s", "m/s"))
        self.assertTrue(holds(fall["curves"][1]["columns"][999], 500))

    def test_what_is_not_settled_is_flagged(self):
        (outcome,) = plot("x*ln(x); x = 0..1")

        self.assertEqual(outcome["curves"][0]["unsettled"], [0])

    def test_errors(self):
        outcomes = plot("x; x = 1..1", "x+1/0", "x; 1 m", "x; x = 0..1e200")

        self.assertEqual([cli.describe(outcome) for outcome in outcomes],
                         ["domain", "division-by-zero", "dimension", "domain"])

    def test_a_graph_is_no_value(self):
        outcomes = cli.work_out(["7", "plot(x^2)", "ans+1", "a = plot(x)", "plot(ans*x)"])

        self.assertEqual([cli.describe(outcome) for outcome in outcomes[2:4]], ["8", "domain"])
        self.assertEqual(["curves" in outcome for outcome in outcomes], [False, True, False, False, True])


class Points(unittest.TestCase):
    def test_first_view_shows_them(self):
        root = 1 / math.sqrt(3)
        cases = {
            "x^3-x": [("root", -1), ("maximum", -root), ("root", 0), ("minimum", root), ("root", 1)],
            "(x-200)*(x-300)": [("root", 200), ("minimum", 250), ("root", 300)],
            "exp(-1e6*(x-3)^2)": [("maximum", 3)],
            "1/(x-2)": [],
            "x^2+1; 2": [("crossing", -1), ("minimum", 0), ("crossing", 1)],
            "exp(x); x+1": [("root", -1), ("crossing", 0)],
        }
        for (text, expected), outcome in zip(cases.items(), plot(*cases)):
            self.assertEqual([point["kind"] for point in outcome["points"]],
                             [kind for kind, _ in expected], text)
            for point, (_, x) in zip(outcome["points"], expected):
                self.assertTrue(point["x"][0] - 1e-15 <= x <= point["x"][1] + 1e-15, (text, point))
                self.assertLess(point["x"][1] - point["x"][0], 1e-6, text)
                self.assertTrue(outcome["y"][0] < point["y"][0] < outcome["y"][1], (text, point))

    def test_first_view_follows_the_angle_mode(self):
        for angle, turn in ("deg", 360), ("rad", 2 * math.pi):
            (outcome,) = plot("sin(x)", angle=angle)

            self.assertTrue(turn < outcome["x"][1] == -outcome["x"][0] < 1.25 * turn, outcome["x"])
            self.assertTrue(1 < outcome["y"][1] < 1.5, outcome["y"])


class Pictures(unittest.TestCase):
    def draw(self, *arguments):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "graph.svg"
            done = cli.run(f"--plot={path}", *arguments)
            return done, ElementTree.parse(path).getroot() if path.exists() else None

    def test_svg(self):
        done, svg = self.draw("--json", "--angle=rad", "a = 2", "a*sin(x)")
        view = json.loads(done.stdout.splitlines()[1])
        (line,) = [path.get("d") for path in svg.iterfind(".//{*}path") if "L" in path.get("d")]
        points = [tuple(map(float, point.split())) for point in line.replace("M", "L").split("L")[1:]]

        self.assertGreater(len(points), 30)
        for left, top in points:
            y = 2 * math.sin(view["x"][0] + left / 1000 * (view["x"][1] - view["x"][0]))
            self.assertAlmostEqual(top, (view["y"][1] - y) / (view["y"][1] - view["y"][0]) * 625, delta=0.5)
        self.assertLessEqual({"−π/2", "π", "3π/2", "−2"}, {text.text for text in svg.iterfind(".//{*}text")})

    def test_an_equation_has_a_bubble_on_each_solution(self):
        _, svg = self.draw("x^2 = x+2")

        self.assertEqual(len(svg.findall(".//{*}circle")), 2)

    def test_failures(self):
        done, svg = self.draw("2+2")

        self.assertEqual((done.returncode, svg), (1, None))
        self.assertEqual(cli.run("--plot=/dev/null").returncode, 2)
        self.assertEqual(cli.run("--plot=/dev/full", "x^2").returncode, 1)


if __name__ == "__main__":
    tap.main()
