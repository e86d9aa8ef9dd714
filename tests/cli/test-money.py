"""Money on the command line: a table of cases, the files of rates, and what JSON says."""

import json
import os
import re
import tempfile
import unittest
from pathlib import Path

import cli
import tap

HERE = Path(__file__).parent
RATES = HERE / "rates.xml"


class Money(unittest.TestCase):
    def test_table(self):
        lines = (HERE / "money.tsv").read_text().splitlines()

        runs = {}

        # Cases of one line share a process, as they define nothing that another could use.
        for text, expected in (line.split("\t") for line in lines if not line.startswith("#")):
            option, run = re.fullmatch(r"(--rates=RATES )?(.*)", text).groups()
            runs.setdefault((option, run if "=" in run else None), []).append((run.split(" ⏎ "), expected))

        for (option, _), cases in runs.items():
            sums = [text for texts, _ in cases for text in texts]
            outcomes = iter(cli.work_out(sums, *([f"--rates={RATES}"] if option else [])))
            for texts, expected in cases:
                last = [next(outcomes) for _ in texts][-1]
                with self.subTest(texts):
                    self.assertIn(("error:" if "error" in last else "") + cli.describe(last),
                                  expected.split(" | "), texts)

    def test_only_a_converted_amount_is_printed_with_its_currency(self):
        done = cli.run(f"--rates={RATES}", "$20 * 3", "€100 to USD", "ans * 2", "$5/h", "$1\n$2.50")
        self.assertEqual(done.stdout.decode().splitlines(),
                         ["60", "114.15 USD", "228.3 USD", "5 USD/h", "3.5"])

    def test_json_names_the_currency_and_the_rates(self):
        plain, bank, _, both = cli.work_out(["5 euros", "€1 to USD", "1 RUB = 0.01 EUR", "100 RUB to USD"],
                                            f"--rates={RATES}")
        source = {"source": "European Central Bank", "date": "2026-07-06"}

        self.assertEqual(plain, {"input": "5 euros", "value": "5", "exact": True, "currency": "EUR"})
        self.assertEqual((bank["currency"], bank["unit"], bank["rates"]), ("USD", "USD", [source]))
        self.assertEqual((both["rates"][0]["source"], both["rates"][1]), ("own", source))

    def test_an_error_names_the_rate_that_would_help(self):
        errors = [each["error"] for each in cli.work_out(["$5 to EUR", "$5 + £5", "$5 + 3 kg"])]
        self.assertEqual([(each["code"], each.get("currencies")) for each in errors],
                         [("no-rate", ["USD", "EUR"]), ("dimension", ["GBP", "USD"]), ("dimension", None)])

    def test_questions_have_readings(self):
        questions = {
            "100 kr to EUR": ["100 SEK to EUR", "100 NOK to EUR", "100 DKK to EUR"],
            "90 min * $40": ["90 min * $40/h", "90 min * $40/min"],
            "3 € * 450 g": ["3 €/kg * 450 g", "3 €/g * 450 g"],
        }
        for outcome, readings in zip(cli.work_out(list(questions)), questions.values()):
            self.assertEqual(outcome["error"]["readings"], readings)

    def test_the_cached_rates_are_used_unless_they_are_damaged(self):
        with tempfile.TemporaryDirectory() as folder:
            cache = Path(folder) / "glass-calc" / "rates.xml"
            cache.parent.mkdir()
            for text, expected in (RATES.read_text(), "1.1415 USD"), (RATES.read_text()[:-30], "no-rate"):
                cache.write_text(text)
                done = cli.run("--json", "€1 to USD", env={**os.environ, "XDG_CACHE_HOME": folder})
                self.assertEqual(cli.describe(json.loads(done.stdout)), expected)

    def test_a_bad_file_of_rates_is_bad_usage(self):
        for path, reason in (HERE / "money.tsv", "no exchange rates"), (HERE / "none.xml", "No such file"):
            done = cli.run("--rates", str(path), "1")
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(reason, done.stderr.decode())


if __name__ == "__main__":
    tap.main()
