"""Reads tests/cli/misreads.tsv and tables like it, for the tests of the command line and of the window."""

from pathlib import Path


def read_rows(name="misreads.tsv", for_window=False):
    """Gives the options, the sums and the answers that pass, for each row."""
    for line in (Path(__file__).parent / "cli" / name).read_text().splitlines():
        if for_window and line.startswith("# The rows below"):
            return
        if line.startswith("#"):
            continue
        text, answers = line.split("\t")
        options = []
        while text.startswith("--"):
            option, text = text.split(" ", 1)
            options.append(option)
        sums = text.replace("\\n", "\n").replace("\\r", "\r").split(" ⏎ ")
        yield options, sums, answers.split(" | ")


def passes(got, answers):
    return got in answers or (got.startswith("error:") and "error" in answers)
