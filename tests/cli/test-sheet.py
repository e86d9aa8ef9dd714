"""glass-calc-cli --sheet. The rules of a sheet are tested in tests/model/sheet."""

import json
import tempfile
import unittest

import cli
import tap

BUDGET = "# März\nmonthly rent = 1,400\nCafé  3.50\n\tFood: 85 * 4 // weekly\ntotal\n\nmonthly rent * 12\n"
VALUES = [None, "1400", "3.5", "340", "1743.5", None, "16800"]


def work_out(data, *options):
    done = cli.run("--sheet", "-", "--json", *options, stdin=data)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def values(data, *options):
    return [line["error"]["code"] if "error" in line else line.get("value")
            for line in work_out(data, *options)[1]]


class Sheet(unittest.TestCase):
    def test_one_object_for_each_line(self):
        status, lines = work_out(b"A note\n\nf(x) = 2x\nRoom 1 2\nFood: 1/0\n")
        self.assertEqual(status, 1)
        self.assertEqual(lines[:3], [{"input": "A note"}, {"input": ""},
                                     {"input": "f(x) = 2x", "defined": True}])
        self.assertEqual(lines[3]["error"]["readings"], ["Room 1: 2"])
        self.assertEqual(lines[4]["error"]["position"], 7)
        self.assertEqual(work_out(b""), (0, []))

    def test_files_as_people_save_them(self):
        for data in [
            BUDGET.encode(),
            BUDGET.rstrip().encode(),
            BUDGET.replace("\n", "\r\n").encode("utf-8-sig"),
            BUDGET.replace("\n", "\r").encode(),
            BUDGET.replace("\n", "\r\n").encode("utf-16"),
            BUDGET.replace("\n", " \t\n").encode(),
            BUDGET.replace(" ", "\N{NO-BREAK SPACE}").encode(),
            BUDGET.replace("é", "e\N{COMBINING ACUTE ACCENT}").encode(),
            BUDGET.replace("1,400", "1.400,00").replace("3.50", "3,50").encode(),
        ]:
            self.assertEqual(values(data), VALUES, data)

    def test_bytes_that_are_not_text_spoil_the_total(self):
        self.assertEqual(values(b"1\nCaf\xe9 2\ntotal\n3\0\n"), ["1", "syntax", "syntax", "syntax"])

    def test_conventions(self):
        self.assertEqual(values(b"1,400\n1.400"), ["1400", "1.4"])
        self.assertEqual(values(b"3,50\n1.400"), ["3.5", "ambiguous"])
        german = "3,50\nMiete -1.100\n2.500 € + 5 €\nBenzin 1.799 €\n1 USD = 1.080 €"
        self.assertEqual(values(german.encode()), ["3.5", "-1100", "2505", "ambiguous", "ambiguous"])
        self.assertEqual(values(b"acos(-1)", "--angle=rad", "--digits=3"), ["3.14"])
        self.assertEqual(values(b"// glass-calc: decimal=comma angle=deg\n1,400\nacos(-1)", "--angle=rad"),
                         [None, "1.4", "180"])

    def test_limits(self):
        done = cli.run("--sheet", "-", stdin=b"\n" * 99_998 + b"7\ntotal\n")
        self.assertEqual((done.returncode, done.stdout[-10:]), (0, b"\ntotal  7\n"))
        for data in b"\n" * 100_001, b"1" * (2**24 + 1):
            with tempfile.NamedTemporaryFile() as file:
                file.write(data)
                file.flush()
                done = cli.run(f"--sheet={file.name}")
            self.assertEqual((done.returncode, done.stdout), (1, b""))
            self.assertIn(b"at most 100,000 lines and 16 MiB", done.stderr)

    def test_bad_usage(self):
        self.assertEqual(cli.run("--sheet", "/nonexistent").returncode, 1)
        self.assertEqual(cli.run("--sheet", "/").returncode, 1)
        self.assertEqual(cli.run("--sheet", "-", "1+1").returncode, 2)


if __name__ == "__main__":
    tap.main()
