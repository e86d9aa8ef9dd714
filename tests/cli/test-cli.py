"""glass-calc-cli as a script or a person uses it."""

import json
import os
import resource
import signal
import subprocess
import time
import unittest
from decimal import ROUND_HALF_UP, Context, Decimal
from pathlib import Path

import cli
import tap

SUMS = b"0.1+0.2\n-5+2\n1,234.50*2\nsqrt(2)\n"
RESULTS = ["0.3", "-3", "2469", "1.41421356237"]
MIB = 1 << 20


def lines(*arguments, stdin=b""):
    return cli.run(*arguments, stdin=stdin).stdout.decode().splitlines()


def start(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    return subprocess.Popen([cli.PROGRAM, *arguments], **pipes)


def read_status(pid):
    """The fields of /proc/PID/status, or none if the process is gone."""
    try:
        text = Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return {}
    fields = (row.partition(":") for row in text.splitlines())
    return {key: value.strip() for key, _, value in fields}


def wait_for(condition):
    for _ in range(6000):
        if result := condition():
            return result
        time.sleep(0.01)
    raise AssertionError("it never happened")


def find_worker(process):
    pids = filter(str.isdigit, os.listdir("/proc"))
    return next((int(p) for p in pids if read_status(p).get("PPid") == str(process.pid)), None)


class Arguments(unittest.TestCase):
    def test_negative_sums_need_no_dashes(self):
        self.assertEqual(
            lines("-5+2", "--5", "--digits", "3", "-e", "-pi", "-(1)"),
            ["-3", "5", "-2.72", "-3.14", "-1"],
        )

    def test_dashes_end_the_options(self):
        self.assertEqual(lines("--digits=3", "--", "--pi", "-1"), ["3.14", "-1"])

    def test_an_argument_is_one_paste(self):
        self.assertEqual(lines("10\n20\n30", "$1,234.50"), ["60", "1234.5"])

    def test_bad_usage(self):
        for bad in ["--angle=grad", "--digits=0", "--digits=100001", "--digits=x", "--nope", "-z"]:
            done = cli.run(bad, "1")
            self.assertEqual((done.returncode, done.stdout), (2, b""), bad)
            self.assertIn(b"--help", done.stderr)

    def test_help_and_version(self):
        self.assertIn(b"--angle=deg|rad", cli.run("--help", check=True).stdout)
        self.assertRegex(cli.run("--version", check=True).stdout, rb"^glass-calc-cli \d")

    def test_ans_is_the_last_value_itself(self):
        self.assertEqual(lines("ln(2)", "1/0", "ans*3", "exp(ans)", "ans/3*3")[3:], ["8", "8"])
        self.assertEqual(cli.work_out(["ans+1"])[0]["error"]["code"], "syntax")


class Output(unittest.TestCase):
    def test_table_of_sums(self):
        table = (Path(__file__).parent.parent / "number/sums.tsv").read_text()
        rows = [row.split("\t") for row in table.splitlines() if not row.startswith("#")]
        for angle in ("deg", "rad"):
            cases = {text: value for _, unit, text, value in rows if unit == angle}
            for outcome in cli.work_out(cases, "--digits=30", f"--angle={angle}"):
                expected = cases[outcome["input"]]
                if "error" in outcome:
                    self.assertEqual("error:" + outcome["error"]["code"], expected, outcome)
                else:
                    value = Context(30, ROUND_HALF_UP).create_decimal(outcome["value"])
                    self.assertEqual(value, Decimal(expected), outcome)

    def test_integers_are_whole_up_to_a_thousand_digits(self):
        self.assertEqual(
            lines("10^1000-1", "10^1000", "2^-50"), ["9" * 1000, "1e+1000", "8.881784197e-16"]
        )

    def test_goes_on_after_an_error(self):
        done = cli.run(stdin=b"1+1\n1/0\n2+\n3*3\n")
        self.assertEqual((done.returncode, done.stdout), (1, b"2\n\n\n9\n"))
        self.assertRegex(done.stderr, b"^.*line 2: Cannot divide by zero\n.*line 3: .*\n$")

    def test_json_gives_any_input_back(self):
        text = 'π "\\\t\x01\n'
        self.assertEqual(json.loads(cli.run("--json", text).stdout)["input"], text)

    def test_bytes_that_are_not_text(self):
        done = cli.run("--json", stdin=b"1\xff2\n1\x002\n\xe2\x88\n7\n")
        outcomes = [json.loads(line) for line in done.stdout.decode().splitlines()]
        self.assertEqual([o["error"]["code"] for o in outcomes[:3]], ["syntax"] * 3)
        self.assertEqual(outcomes[3], {"input": "7", "value": "7", "exact": True})

    def test_full_disk(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run([cli.PROGRAM, "1"], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"Cannot write", done.stderr)


class Files(unittest.TestCase):
    def test_variants(self):
        variants = {
            "CRLF": SUMS.replace(b"\n", b"\r\n"),
            "CR": SUMS.replace(b"\n", b"\r"),
            "byte-order mark": b"\xef\xbb\xbf" + SUMS,
            "no last line end": SUMS.rstrip(),
            "spaces": b"  " + SUMS.rstrip().replace(b"\n", b" \t\n\xc2\xa0") + b" \n",
        }
        for name, variant in variants.items():
            done = cli.run(stdin=variant)
            self.assertEqual(done.stdout.decode().splitlines(), RESULTS, name)
            self.assertEqual(done.returncode, 0, name)

    def test_blank_lines_stay_blank(self):
        done = cli.run(stdin=b"\xef\xbb\xbf\r\n1\n\n \t\n2\n")
        self.assertEqual((done.returncode, done.stdout), (0, b"\n1\n\n\n2\n"))

    def test_many_lines_keep_their_order(self):
        # With lines of odd length, some read ends between a CR and its LF.
        sums = [f"{n:08}+0.5" if n % 7 else "1+)          " for n in range(1, 40_000)]
        expected = [f"{n}.5" if n % 7 else "" for n in range(1, 40_000)]
        stream = "".join(f"{text:13}\r\n" for text in sums).encode()
        self.assertTrue(lines(stdin=stream) == expected)


class Limits(unittest.TestCase):
    def work_out(self, *sums):
        def limit_memory():
            if not os.environ.get("GLASS_TEST_SANITIZED"):
                resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))

        done = cli.run("--json", stdin="\n".join(sums).encode(), preexec_fn=limit_memory)
        outcomes = [json.loads(line) for line in done.stdout.splitlines()]
        return [outcome.get("value") or outcome["error"]["code"] for outcome in outcomes]

    def test_monsters(self):
        self.assertEqual(
            self.work_out("9^9^9", "(1e9)!", "9^9^9^9", "2^1e18", "1e" + "9" * 5000),
            ["4.28124773176e+369693099", "9.90462657922e+8565705522", "limit"]
            + ["1.63583273509e+301029995663981195", "limit"],
        )

    def test_long_sums(self):
        terms = range(1, 100_001)
        self.assertEqual(
            self.work_out("+".join(map(str, terms)), "+".join(f"1/{n}" for n in terms)),
            ["5000050000", "12.0901461299"],
        )

    def test_line_at_and_over_the_limit(self):
        self.assertEqual(
            self.work_out("7" * MIB, "7" * (MIB + 1), "1+" * (8 * MIB) + "1", "2+2"),
            [f"7.77777777778e+{MIB - 1}", "limit", "limit", "4"],
        )

    def test_nesting(self):
        sums = ["(" * depth + "1" + ")" * depth for depth in (1000, 1001)]
        self.assertEqual(self.work_out(*sums), ["1", "limit"])


class Worker(unittest.TestCase):
    def test_answers_each_line_as_it_comes(self):
        with start() as process:
            for question, answer in [(b"1+1\n", b"2\n"), (b"ans*4\r", b"8\n"), (b"\n3!\n", b"6\n")]:
                process.stdin.write(question)
                self.assertEqual(process.stdout.readline(), answer)

    def test_killed_between_lines(self):
        with start() as process:
            process.stdin.write(b"1/3\n")
            process.stdout.readline()
            os.kill(find_worker(process), signal.SIGKILL)
            self.assertEqual(process.communicate(b"ans*3\n")[0], b"1\n")

    def test_idle_worker_never_wakes(self):
        with start() as process:
            process.stdin.write(b"1\n")
            process.stdout.readline()
            worker = find_worker(process)
            wait_for(lambda: read_status(worker)["State"].startswith("S"))
            time.sleep(0.1)
            before = read_status(worker)["voluntary_ctxt_switches"]
            time.sleep(0.3)
            self.assertEqual(read_status(worker)["voluntary_ctxt_switches"], before)

    def test_busy_worker_dies_with_its_parent(self):
        with start("--digits=100000") as process:
            process.stdin.write(b"1\ngamma(sqrt(2))\n")
            process.stdout.readline()
            worker = wait_for(lambda: find_worker(process))
            process.kill()
        wait_for(lambda: read_status(worker).get("State", "Z").startswith("Z"))

    def test_time_out_costs_only_its_line(self):
        sums = ["1", "ln(4)/ln(2)", "3", "gamma(sqrt(2))", "5"]
        outcomes = cli.work_out(sums, "--digits=100000")
        self.assertEqual([outcome.get("value") for outcome in outcomes], ["1", "2", "3", None, "5"])
        self.assertEqual(outcomes[3]["error"]["code"], "limit")


if __name__ == "__main__":
    tap.main()
