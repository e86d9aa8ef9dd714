"""Lines that define and use names and ans, which the command line evaluates ahead of their turn."""

import json
import random
import subprocess

import cli
import tap


def describe_all(lines):
    return [cli.describe(outcome) for outcome in cli.work_out(lines)]


def run_one_by_one(lines):
    """Waits for each answer before it sends the next line, so that nothing can run ahead."""
    outcomes = []
    with subprocess.Popen([cli.PROGRAM, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as program:
        for line in lines:
            print(line, file=program.stdin, flush=True)
            outcomes.append(json.loads(program.stdout.readline()))
    return outcomes


def make_line(rand):
    name, other = rand.choices(["a", "b", "m", "h", "c", "f"], k=2)
    number = rand.randrange(10)
    value = rand.choice([f"{number}", f"{number}/7", f"sqrt({number})", "1/0", "2+", f"2{other}",
                         f"3 {other}", f"{other} + 1", f"{other}({number})", "ans * 2", "5%"])
    return rand.choice([value, f"{name} = {value}", f"{name} = {value}", f"f(x) = x + {other}"])


class Scripts(cli.ValueTest):
    def test_earlier_name_changes_a_later_definition(self):
        self.assertEqual(describe_all(["a = 1", "m = 5", "b = 2m", "b", "km = 1/0", "d = 2km"]),
                         ["1", "5", "10", "10", "division-by-zero", "2 km"])

    def test_lines_that_need_more_digits_of_a_name_keep_their_places(self):
        lines = [f"(a + {i} * 10^-300 - ln(3)) * 10^300" if i % 3 else f"{i}" for i in range(1, 1200)]
        self.assertEqual(describe_all(["a = ln(3)", *lines])[1:], [str(i) for i in range(1, 1200)])

    def test_later_definition_does_not_reach_back(self):
        self.assertEqual(describe_all(["a = 1", "b", "a + 1", "a = 7", "b = 2", "a + b", "ans"]),
                         ["1", "syntax", "2", "7", "2", "9", "9"])

    def test_ans_outlasts_a_new_function(self):
        self.assertEqual(describe_all(["f(x) = x", "f(3)", "1/0", "f(x) = 2x", "f(x) = 3x", "ans"]),
                         ["defined", "3", "division-by-zero", "defined", "defined", "3"])

    def test_more_names_than_the_window_allows(self):
        lines = [line for i in range(3000) for line in (f"n{i}x = {i}", f"n{i}x * 2")]
        self.assertEqual(describe_all(lines), [str(i * k) for i in range(3000) for k in (1, 2)])

    def test_same_as_one_line_at_a_time(self):
        for seed in range(30):
            rand = random.Random(seed)
            lines = [make_line(rand) for _ in range(60)]
            self.assertEqual(cli.work_out(lines), run_one_by_one(lines), lines)


if __name__ == "__main__":
    tap.main()
