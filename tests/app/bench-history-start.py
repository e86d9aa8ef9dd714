"""Milliseconds from launch to a window that has taken keys, by the length of the history."""

import json
import os
import statistics
import time
from pathlib import Path

from desktop import Calculator

FIXTURE = Path(__file__).parent.parent / "model" / "history" / "history-version-1.jsonl"
SIZES = [100, 100_000]
ROUNDS = 7


def launch(n_rows):
    header, *rows = FIXTURE.read_text().splitlines(keepends=True)
    app = Calculator()
    folder = Path(app.folder) / "glass-calc"
    folder.mkdir()
    (folder / "history.jsonl").write_text(header + "".join(rows) * (n_rows // len(rows)))
    os.sync()

    start = time.monotonic()
    app.start()
    app.type("6*7")
    app.expect(display="42")
    elapsed = time.monotonic() - start
    app.close()
    return elapsed * 1000


rounds = [[launch(n_rows) for n_rows in SIZES] for _ in range(ROUNDS)]
short, long = map(statistics.median, zip(*rounds))
print(json.dumps({"100": round(short), "100000": round(long), "ratio": round(long / short, 2)}))
