"""Runs glass-calc-cli, whose path is in GLASS_CALC_CLI, for the tests."""

import json
import os
import re
import subprocess
import unittest

import mpmath

PROGRAM = os.environ["GLASS_CALC_CLI"]
DIGITS = 20
NUMBER = r"[\d.]+(?:e[-+]\d+)?"


def run(*arguments, stdin=b"", **options):
    return subprocess.run([PROGRAM, *arguments], input=stdin, capture_output=True, **options)


def work_out(sums, *arguments):
    """Gives the JSON object of each sum."""
    done = run("--json", *arguments, stdin="".join(f"{text}\n" for text in sums).encode())
    outcomes = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(outcomes) == len(sums) and not done.stderr, done.stderr.decode()
    return outcomes


def describe(outcome):
    """Gives the value of a JSON object with its unit, or its error code, or "defined"."""
    if "error" in outcome:
        return outcome["error"]["code"]
    return " ".join(filter(None, [outcome.get("value", "defined"), outcome.get("unit")]))


def read_complex(text):
    pattern = rf"(-?{NUMBER}(?![\d.e]*i|e))?(?:([-+]?)({NUMBER})?i)?"
    real, sign, imaginary = re.fullmatch(pattern, text).groups()
    size = 0 if sign is None else mpmath.mpf(imaginary or 1)
    return mpmath.mpc(real or 0, -size if sign == "-" else size)


class ValueTest(unittest.TestCase):
    def check(self, cases, *options):
        """Each case is a sum and its value. Both parts have to be right to the last digit."""
        outcomes = work_out([text for text, _ in cases], f"--digits={DIGITS}", *options)
        n_undecided = 0

        for (text, value), outcome in zip(cases, outcomes):
            if describe(outcome) == "undecided":
                n_undecided += 1
                continue
            self.assertIn("value", outcome)
            got = read_complex(outcome["value"])
            value = mpmath.mpc(mpmath.mpmathify(value))
            for ours, true in (got.real, value.real), (got.imag, value.imag):
                self.assertLessEqual(abs(ours - true), abs(true) * 5.01 * 10**-DIGITS + 1e-55,
                                     (text, outcome, value))
        self.assertLessEqual(n_undecided, len(cases) // 50)
