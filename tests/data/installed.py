"""An installed copy, as a user meets it. Run by build-aux/check-installed."""

import os
import unittest
from contextlib import suppress

import launched
import pyatspi
import tap
from bank import Bank, make_file, response
from desktop import APP_ID, run, start_window_manager, stop, wait_for, xdotool
from gi.repository import GLib
from PIL import ImageChops, ImageStat


def setUpModule():
    unittest.addModuleCleanup(stop, start_window_manager())


class Installed(launched.Case):
    def start(self, action, text):
        self.assertFalse(launched.is_running())
        run("gapplication", "action", APP_ID, action, f"'{text}'")

    def test_command_line(self):
        output = run(*os.environ["GLASS_CALC_CLI"].split(), "--digits=20", "0.1+0.2", "sqrt(2)")
        self.assertEqual(output.split(), ["0.3", "1.4142135623730950488"])

    def test_downloads_rates(self):
        bank = Bank()
        self.addCleanup(bank.close)
        bank.serve(response(make_file("2026-07-06")))
        output = run(*os.environ["GLASS_CALC_CLI"].split(), "--update-rates", "10 EUR to USD",
                     env={**os.environ, **bank.environment})
        self.assertIn("12.5 USD", output)

    def test_a_graph(self):
        def is_described():
            with suppress(GLib.Error):
                return pyatspi.findDescendant(pyatspi.Registry.getDesktop(0),
                                              lambda item: item.clearCache() or "y ≈ −2" in item.description)

        launched.ask_bus("UpdateActivationEnvironment", repr({"GTK_A11Y": "atspi"}))
        self.start("expr", "x^2-2")
        wait_for("the graph's lowest point", is_described)

    def test_a_sheet_is_calculated_and_kept(self):
        def has_total():
            return "1,740" in [line.get("display") for line in self.app.state()["sheet"]["lines"]]

        self.start("mode", "sheet")
        self.app.activate("sheet")
        xdotool("search", "--sync", "--onlyvisible", "--name", "^Glass Calculator$", "windowfocus", "--sync")
        self.app.type("rent = 1,400\rFood: 85 * 4\rtotal")
        wait_for("the total", has_total)
        self.quit()

        run("gapplication", "action", APP_ID, "sheet")
        wait_for("the total", has_total)
        self.app.activate("mode", "basic")

    def test_an_action_starts_it_and_is_worked_out(self):
        self.start("type", "12+7*3=")
        self.app.expect(display="33")

    def test_tone_and_history_are_kept(self):
        self.start("tone", "amber")
        self.app.activate("type", "111*7=")
        self.app.expect(tone="amber", display="777")
        self.quit()

        self.start("press", "clear")
        self.app.expect(tone="amber", display="0")
        self.assertIn("777", [row["value"] for row in self.app.history()])

    def take_picture(self, **environment):
        launched.ask_bus("UpdateActivationEnvironment", repr(environment))
        self.start("expr", "1234")
        self.app.window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Glass Calculator$")
        picture = self.app.settled_screenshot()
        self.quit()
        return picture

    def test_draws_with_gl(self):
        """Without GL the glass is flat, so only shaders can make the two pictures differ."""
        flat = self.take_picture(GDK_DEBUG="gl-disable", GDK_DISABLE="gl")
        shaded = self.take_picture(GDK_DEBUG="", GDK_DISABLE="")
        self.assertGreater(min(ImageStat.Stat(shaded).stddev), 10, "The window is blank")
        self.assertGreater(ImageStat.Stat(ImageChops.difference(flat, shaded).convert("L")).mean[0], 3)


tap.main()
