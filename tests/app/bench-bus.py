"""Prints what is asked on D-Bus, and the median milliseconds for it at two sizes."""

import statistics
import time
from contextlib import closing

from desktop import APP_ID, APP_PATH, Calculator
from gi.repository import GLib

SIZES = [10, 100]
ROUNDS = 21


def add_up(term, count):
    return " + ".join(term.format(i + 1) for i in range(count))


def evaluate(app, text):
    assert "error" not in app.evaluate(text)


def within(frame):
    return lambda app, text: evaluate(app, frame.format(text))


def search(app, text):
    assert app.bus.call_sync(APP_ID, f"{APP_PATH}/SearchProvider", "org.gnome.Shell.SearchProvider2",
                             "GetInitialResultSet", GLib.Variant("(as)", (text.split(),)), None, 0, -1)[0]


def enter(action):
    def run(app, text):
        app.activate("clear")
        app.activate(action, text)
        assert app.state()["display"] != "0"

    return run


JOBS = [
    ("`Evaluate`, decimals", evaluate, "{}.5"),
    ("`Evaluate`, units", evaluate, "{} ft"),
    ("`Evaluate`, complex numbers", evaluate, "1/({}+i)"),
    ("`Evaluate`, a function of the user's", evaluate, "f({})"),
    ("`Evaluate`, a date and days", within("2027-03-01 + {}"), "{} days"),
    ("`Evaluate`, fractions", within("{} to mixed"), "{} 3/8"),
    ("`Evaluate`, money at a rate", within("{} to USD"), "€{}.50"),
    ("`Evaluate`, an equation", within("x^2 + {} = 1000"), "x/{}"),
    ("`Evaluate`, an integral", within("integrate({}; 0; 1)"), "sqrt(x + {})"),
    ("`Evaluate`, a plot", within("plot({})"), "sin(x/{})"),
    ("Desktop search", search, "{}.5"),
    ("`expr`, then `GetState`", enter("expr"), "{}.5"),
    ("`type` with completion, then `GetState`", enter("type"), "sqrt({})"),
]


def measure(app, job, text):
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        job(app, text)
        times.append(time.perf_counter() - start)
    return f"{statistics.median(times) * 1000:.1f}"


with closing(Calculator().start()) as calculator:
    calculator.activate("type", "f(x)=x^2+1=")
    calculator.activate("type", "1 EUR = 1.25 USD=")
    for name, job, term in JOBS:
        print(name, *(measure(calculator, job, add_up(term, count)) for count in SIZES), sep="\t")
