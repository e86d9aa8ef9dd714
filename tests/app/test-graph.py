"""The graph in the real window, as the eye and a screen reader find it."""

import io
import re
import subprocess
import unittest
from contextlib import suppress

import pyatspi
import tap
from desktop import Calculator, wait_for, xdotool
from gi.repository import GLib
from PIL import Image


def describe_graph():
    """What a screen reader says of the graph, or None if it is not there."""
    while GLib.MainContext.default().iteration(False):
        pass
    with suppress(GLib.Error, TypeError):
        graph = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda item: item.name == "Graph")
        if graph is not None:
            graph.clearCache()
            return graph.description
    return None


def wait_for_range(test):
    def probe():
        found = re.match(r"Graph for x from (\S+)° to (\S+)°", describe_graph() or "")
        ends = found and [float(end.replace("−", "-")) for end in found.groups()]
        return ends if ends and test(*ends) else None

    return wait_for("the graph's range", probe)


def count_colours(picture):
    """How many pixels are blue, and how many coral."""
    pixels = list(picture.convert("RGB").resize((100, 100), Image.NEAREST).getdata())
    return sum(b > r + 60 for r, _, b in pixels), sum(r > b + 60 for r, _, b in pixels)


def paste_picture():
    command = ["xclip", "-selection", "clipboard", "-target", "image/png", "-out"]
    return subprocess.run(command, capture_output=True).stdout


class Graph(unittest.TestCase):
    def test_type_pan_zoom_copy_and_clear(self):
        app = Calculator(GTK_A11Y="atspi").start()
        self.addCleanup(app.close)
        app.resize(720, 520)

        app.type("sin(x)")
        wait_for("the description", lambda: "Maximum at x ≈ 90°, y ≈ 1." in (describe_graph() or ""))
        start, end = wait_for_range(lambda start, end: start == -end)
        self.assertGreater(min(count_colours(app.settled_screenshot((50, 90, 410, 450)))), 600)

        app.point_at(300, 200)
        xdotool("mousedown", 1, "mousemove_relative", "--", -50, 0, "mousemove_relative", "--", -50, 0,
                "mouseup", 1)
        panned = wait_for_range(lambda left, _: left > start + 150)
        self.assertAlmostEqual(panned[1] - panned[0], end - start, delta=1)

        xdotool("click", 4)
        wait_for_range(lambda left, right: right - left < 0.9 * (end - start))
        app.key("ctrl+0")
        wait_for_range(lambda left, right: (left, right) == (start, end))
        app.key("ctrl+plus", "ctrl+g", "Right")
        wait_for_range(lambda left, right: right - left < 0.7 * (end - start) and left + right > 50)

        app.key("ctrl+shift+g")
        picture = Image.open(io.BytesIO(wait_for("the picture", paste_picture)))
        self.assertGreater(picture.width, 700)
        self.assertGreater(min(count_colours(picture)), 600)

        # Keys still go to the sum while the graph has the focus.
        app.type("+1")
        app.expect(expression="sin(x) + 1")
        app.key("Escape")
        wait_for("the graph to close", lambda: describe_graph() is None)


if __name__ == "__main__":
    tap.main()
