"""Runs glass-calc-cli, whose path is in GLASS_CALC_CLI, for the tests."""

import json
import os
import subprocess

PROGRAM = os.environ["GLASS_CALC_CLI"]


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
