"""A result keeps its meaning when it is carried on: a table of cases, and what JSON says of it."""

import re
import unittest
from pathlib import Path

import cli
import tap


class Carried(unittest.TestCase):
    def test_table(self):
        tables = [(Path(__file__).parent / name).read_text() for name in ("carried.tsv", "spellings.tsv")]
        lines = "".join(tables).splitlines()

        for text, expected in (line.split("\t") for line in lines if not line.startswith("#")):
            options, run = re.fullmatch(r"((?:--\S+ )*)(.*)", text).groups()
            with self.subTest(text):
                *earlier, last = cli.work_out(run.split(" ⏎ "), *options.split())
                self.assertFalse([outcome for outcome in earlier if "error" in outcome])
                self.assertEqual(cli.describe(last), expected.removeprefix("error:"))

    def test_json_says_what_a_value_is(self):
        cases = {
            "18%": {"value": "0.18", "kind": "percentage"},
            "asin(1)": {"value": "90", "kind": "angle"},
            "12,50 € * 2": {"value": "25", "currency": "EUR"},
            "$5 USD": {"value": "5", "currency": "USD"},
            "$20/h": {"value": "20", "unit": "USD/h", "currency": "USD"},
            "6%/12": {"value": "0.005"},
        }

        for outcome, (text, members) in zip(cli.work_out(list(cases)), cases.items()):
            self.assertEqual(outcome, {"input": text, "exact": True, **members})


if __name__ == "__main__":
    tap.main()
