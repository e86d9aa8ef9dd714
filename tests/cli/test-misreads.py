"""Text that is easy to misread gets its one likely reading, or a question with the readings."""

import json
import unittest

import cli
import misreads
import tap


def last_outcome(*sums, options=()):
    return json.loads(cli.run("--json", *options, "--", *sums).stdout.splitlines()[-1])


def describe(outcome):
    return ("error:" if "error" in outcome else "") + cli.describe(outcome)


class Misreads(unittest.TestCase):
    def test_table(self):
        for options, sums, answers in misreads.read_rows():
            got = describe(last_outcome(*sums, options=options))
            self.assertTrue(misreads.passes(got, answers), f"{sums} gave {got}")

    def test_each_question_has_readings_with_these_values(self):
        questions = {
            "1,234 €": ["1234", "1.234"],
            "log(1,024)": ["3.01029995664", "0"],
            "max(1,05)": ["1.05", "5"],
            "sum(100 200 300)": ["600", "100200300"],
            "mean(90,100)": ["95", "90100"],
            "mean(1,000)": ["1000", "0.5"],
            "3 mi in 24 min": ["8 min/mi", "7.5 mph"],
            "42 km in 3:30": ["5 min/km", "12 km/h"],
            "sqrt(12ft^2 + 9ft^2)": ["15 ft", "4.58257569496 ft"],
            "72 kg / 1.5 m^2": ["32 kg/m²", "48 kg/m²"],
            "4096 bytes to kb": ["4.096 kB", "32.768 kbit"],
            "500 Mg to g": ["0.5 g", "500000000 g"],
            "2000 calories to kJ": ["8368 kJ", "8.368 kJ"],
            "1010 in binary to decimal": ["10", "1010"],
            "2⁴√16": ["4", "64"],
            "1.5 E+03": ["1500", "7.07742274269"],
            "2e+ 3": ["2000", "8.43656365692"],
            "200/10% of 50": ["40", "100000"],
            "-20% off 80": ["64", "-64"],
            "4 J/kg K s": ["4 J/(kg·K·s)", "4 J·K·s/kg"],
            "sin 60/2": ["0.5", "0.433012701892"],
            "12 gcd 18": ["6", "216"],
            "5 EXP 3": ["5000", "100.427684616"],
            "25/12/27": ["2027-12-25", "0.0771604938272"],
            "03/04/2027 + 1 day": ["2027-04-04", "2027-03-05"],
            "12:4": ["3", "12:04"],
            "9:00-17:30": ["8:30", "-8:30"],
            "25:30 / 5 km": ["5:06 min/km", "5:06 h/km"],
            "4'30\"": ["4:30 min", "6.5 ft"],
            "5'-6\"": ["5.5 ft", "4.5 ft"],
            "10%3": ["1", "0.3"],
            "6-1 choose 3-1": ["10", "5"],
            "8,848[2]": ["8848", "17696"],
            "0.1(6)": ["0.166666666667", "0.6"],
            "6.674 30(15)×10⁻¹¹": ["6.6743e-11"],
            "1.2×10−3": ["0.0012", "9"],
            "3!!": ["3", "720"],
            "50K + 3K": ["53000", "53 K"],
            "2.43 pm": ["2:43 pm", "2.43 pm"],
            "h = 10 ⏎ 100 km / 2 h": ["50 km/h", "500 km"],
            "h = 10 ⏎ 60 km/h": ["60 km/h", "6 km"],
            "m = 5 ⏎ 3h 30m": ["3.5 h", "17:30"],
            "60 km/1/2 h": ["120 km/h", "30 km/h"],
            "7200 / 60/60": ["7200", "2"],
            "3-1/2 * 2": ["7", "2"],
            "5k / 400m": ["12.5", "12.5 m⁻¹"],
            "1.4B / 330M": ["4.24242424242", "4.24242424242e-9 B"],
            "9:00 to 5:30": ["8:30", "20:30"],
            "9am - 5pm": ["8:00", "16:00"],
            "3:45 to s": ["225 s", "13500 s"],
            "300 K + 10 °C": ["310 K", "310 °C"],
            "u = 10 °C ⏎ 300 K + u": ["36.85 °C", "310 °C"],
            "60 rpm * 2 m to m/s": ["12.5663706144 m/s", "2 m/s"],
            "0x10^2": ["18", "256"],
            "10 % -3": ["-2", "-2.9"],
            "e^iπ": ["-1", "1.69740975483+2.64355906408i"],
            "1,200 (2023)\n1,300 (2024)": ["2500", "5058800"],
        }
        for text, values in questions.items():
            *names, question = text.split(" ⏎ ")
            error = last_outcome(*names, question)["error"]
            self.assertEqual(error["code"], "ambiguous", text)
            self.assertEqual([describe(last_outcome(*names, each)) for each in error["readings"]],
                             values, text)

    def test_readings_follow_the_message(self):
        self.assertEqual(cli.run("12.5 (3.1)").stderr.decode().splitlines()[1:], ["  12.5", "  12.5 × (3.1)"])

    def test_a_skipped_heading_is_named(self):
        done = cli.run("2023-24\n10\n20")
        self.assertEqual(done.stdout, b"30\n")
        self.assertIn("“2023-24”", done.stderr.decode())
        self.assertEqual(last_outcome("Price\n10\n20")["heading"], "Price")

    def test_a_name_that_is_a_unit_is_pointed_out(self):
        done = cli.run("h = 10", "h = 11", "rent = 5")
        self.assertEqual((done.stdout, done.returncode), (b"10\n11\n5\n", 0))
        self.assertEqual(done.stderr.decode().count("also a unit (hour)"), 1)
        self.assertIn("gram", last_outcome("g = 9.81")["remark"])

    def test_pints_are_us_ones_in_every_region(self):
        self.assertEqual(cli.run("2 pints", "1 gal to L").stdout, b"2 pt\n3.785411784 L\n")

    def test_long_text_is_read_in_time(self):
        for text in ["1 (2)\n" * 20000, "1/2 m*" * 20000 + "1", "1/" * 60000 + "2 m", "0x1^1+" * 20000 + "1"]:
            self.assertIn("error" if text[0:3] != "1/1" else "value", last_outcome(text))


tap.main()
