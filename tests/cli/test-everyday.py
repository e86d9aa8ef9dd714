"""Everyday forms: a table of them, and dates and durations against Python's datetime.

GLASS_TEST_SUMS and GLASS_TEST_SEED make the random runs longer or different."""

import calendar
import os
import random
import unittest
from datetime import date, datetime, timedelta, timezone
from fractions import Fraction
from unittest import mock
from zoneinfo import ZoneInfo

import cli
import misreads
import tap

N_SUMS = int(os.environ.get("GLASS_TEST_SUMS", "200"))
SEED = int(os.environ.get("GLASS_TEST_SEED", "1"))

# Lord Howe Island changes its clocks by half an hour.
ZONES = "Europe/Berlin", "America/New_York", "Australia/Lord_Howe"


def add_months(day, count):
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return day.replace(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def write_clock(seconds):
    minutes, rest = divmod(abs(seconds), 60)
    return f"{'-' * (seconds < 0)}{minutes // 60}:{minutes % 60:02}" + (f":{rest:02}" if rest else "")


def write_parts(*parts):
    return " ".join(f"{count} {unit}" for count, unit in parts if count) or f"0 {parts[-1][1]}"


def write_moment(moment):
    is_repeated = moment.utcoffset() != moment.replace(fold=1 - moment.fold).utcoffset()
    return moment.isoformat(timespec="minutes") if is_repeated else f"{moment:%Y-%m-%d %H:%M}"


class Table(unittest.TestCase):
    def test_rows(self):
        rows = list(misreads.read_rows("everyday.tsv"))
        texts = [sums[0] for _, sums, _ in rows]
        lines = cli.run("--", *texts).stdout.decode().splitlines()

        for (_, sums, answers), line, outcome in zip(rows, lines, cli.work_out(texts), strict=True):
            got = "error:" + outcome["error"]["code"] if "error" in outcome else line
            self.assertTrue(misreads.passes(got, answers), f"{sums} gave {got}")

    def test_forms_carry_on(self):
        done = cli.run("2027-03-01 - 2027-02-01", "ans to months", "shift = 9:00 to 17:30", "shift * 5",
                       "end = 2027-01-31", "term = 1 mo 1 d", "end + term", "start = 9am", "start + shift")
        lines = done.stdout.decode().splitlines()
        self.assertEqual([lines[i] for i in (1, 3, 6, 8)], ["1 mo", "42:30", "2027-03-01", "5:30 pm"])

    def test_names_win_over_new_words(self):
        done = cli.run("k = 3", "may = 4", "today = 5", "million = 6", "2k + 2 may + today + 2 million")
        self.assertEqual(done.stdout.decode().splitlines()[-1], "31")

    def test_a_column_of_times(self):
        self.assertEqual(cli.run("Hours\n8:30\n7:45\n9:10").stdout, b"25:25\n")

    def test_today(self):
        before = date.today()
        got = cli.run("today").stdout.decode().strip()
        self.assertIn(got, {before.isoformat(), date.today().isoformat()})


class Calendar(unittest.TestCase):
    def setUp(self):
        self.rand = random.Random(SEED)

    def make_date(self):
        """Half of them are near the end of a month, and many in a leap year or a century's."""
        year = self.rand.choice([self.rand.randint(1900, 2099), 1900, 2000, 2024, 2028])
        first = date(year, self.rand.choice([self.rand.randint(1, 12), 3]), 1)
        return first + timedelta(self.rand.choice([self.rand.randint(-3, 0), self.rand.randint(0, 27)]))

    def write(self, day):
        forms = ["%Y-%m-%d", "%-d %B %Y", "%b %-d, %Y", "%a %-d %b %Y"]
        if day.day > 12 and day.year >= 1900:
            forms += ["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"]
        return day.strftime(self.rand.choice(forms))

    def check(self, cases):
        for (text, expected), outcome in zip(cases, cli.work_out([text for text, _ in cases])):
            self.assertEqual(cli.describe(outcome), str(expected), text)

    def test_dates(self):
        cases = []
        for _ in range(N_SUMS):
            a, b, n = self.make_date(), self.make_date(), self.rand.randint(0, 500)
            first, last = sorted([a, b])
            near = a + timedelta(n % 40)
            n_months = (last.year - first.year) * 12 + last.month - first.month
            n_months -= add_months(first, n_months) > last
            cases += [
                (f"{self.write(a)} - {self.write(b)}", f"{(a - b).days} d"),
                (f"{self.write(a)} + {n} days", a + timedelta(n)),
                (f"{self.write(a)} - {n} weeks", a - timedelta(weeks=n)),
                (f"{self.write(a)} + {n} months", add_months(a, n)),
                (f"{self.write(a)} - {n} years", add_months(a, -12 * n)),
                (f"{self.write(a)} + {n} mo {n % 31} d", add_months(a, n) + timedelta(n % 31)),
                (f"workdays({a}; {near})", sum((a + timedelta(i)).weekday() < 5 for i in range(n % 40 + 1))),
                (f"{last} - {first} to yr mo d",
                 write_parts((n_months // 12, "yr"), (n_months % 12, "mo"),
                             ((last - add_months(first, n_months)).days, "d"))),
            ]
        self.check(cases)

    def test_durations(self):
        cases = []
        for _ in range(N_SUMS):
            a, b = (timedelta(minutes=self.rand.randrange(24 * 60)) for _ in range(2))
            c, n = timedelta(seconds=self.rand.randrange(10**6)), self.rand.randint(1, 40)
            start, end = (datetime.min + part for part in (a, b))
            eighths = self.rand.randrange(1, 2000)
            feet, inches = divmod(Fraction(eighths, 8), 12)
            cases += [
                (f"{start:%H:%M} - {end:%-I:%M%P}", write_clock(int((a - b).total_seconds()))),
                (f"({start:%-H:%M} + {end:%H:%M}) * {n}", write_clock(int(((a + b) * n).total_seconds()))),
                (f"{start:%H:%M} to {end:%H:%M}", write_clock((b - a).seconds)),
                (f"{start:%-I:%M %p} + {n * 37} min", f"{start + timedelta(minutes=n * 37):%-I:%M %P}"),
                (f"{int(c.total_seconds())} s to d h min s",
                 write_parts((c.days, "d"), (c.seconds // 3600, "h"), (c.seconds // 60 % 60, "min"),
                             (c.seconds % 60, "s"))),
                (f"{eighths} * 3.175 mm to ft in",
                 write_parts((feet, "ft"), (inches and f"{float(inches):g}", "in"))),
            ]
        self.check(cases)

    def make_moment_near_change(self, zone):
        moment = datetime(self.rand.randint(2010, 2035), self.rand.choice([1, 7]), 1, tzinfo=timezone.utc)
        offset = moment.astimezone(zone).utcoffset()
        while moment.astimezone(zone).utcoffset() == offset:
            moment += timedelta(days=1)
        return moment - timedelta(minutes=30 * self.rand.randrange(100))

    def test_changes_of_clock(self):
        """Hours are those that pass, and days are the calendar's."""
        for name in ZONES:
            zone, cases = ZoneInfo(name), []
            for _ in range(N_SUMS // 2):
                start, hours = self.make_moment_near_change(zone), self.rand.randint(1, 47)
                local, end = start.astimezone(zone), (start + timedelta(hours=hours)).astimezone(zone)
                cases += [
                    (f"{write_moment(local)} + {hours} h", write_moment(end)),
                    (f"{write_moment(end)} - {write_moment(local)}", f"{hours}:00"),
                    (f"{local.date()} 12:00 + 1 day", f"{local.date() + timedelta(1)} 12:00"),
                    (f"{local.date() + timedelta(2)} - {local.date()}", "2 d"),
                ]
            with mock.patch.dict(os.environ, TZ=name):
                self.check(cases)

    def test_times_that_a_change_skips_or_repeats(self):
        with mock.patch.dict(os.environ, TZ="Europe/Berlin"):
            skipped, repeated = cli.work_out(["2027-03-28 02:30", "2027-10-31 02:30"])
        self.assertIn("skipped", skipped["error"]["message"])
        self.assertEqual(repeated["error"]["readings"], ["2027-10-31T02:30+02:00", "2027-10-31T02:30+01:00"])


tap.main()
