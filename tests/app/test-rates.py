"""Exchange rates in the real window, from a server of the test's own."""

import os
import time
import unittest
from contextlib import suppress
from pathlib import Path

import tap
from bank import Bank, make_file, response
from desktop import APP_ID, APP_PATH, PATIENCE, Calculator, wait_for
from gi.repository import GLib

HOUR = 3600


class Rates(unittest.TestCase):
    def setUp(self):
        self.bank = Bank()
        self.addCleanup(self.bank.close)
        self.app = Calculator(MESA_SHADER_CACHE_DIR=os.environ["XDG_CACHE_HOME"], **self.bank.environment)
        self.app.start()
        self.addCleanup(self.app.close)

    def search(self, text):
        """The first line of desktop search's result, or None."""
        ids, = self.app.bus.call_sync(
            APP_ID, f"{APP_PATH}/SearchProvider", "org.gnome.Shell.SearchProvider2",
            "GetInitialResultSet", GLib.Variant("(as)", (text.split(),)), None, 0, -1, None).unpack()
        return ids[0].splitlines()[0] if ids else None

    def is_downloading(self):
        pid = self.app.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return any("glass-calc-down" in Path(f"/proc/{child}/comm").read_text() for child in children)

    def convert(self, display, n_connections):
        """Converts €10, and checks that this has started no further download."""
        self.app.clear()
        self.app.type("10 eur to usd\r")
        self.app.expect(display=display, expression="10 EUR to USD =")
        self.assertEqual((self.is_downloading(), self.bank.n_connections), (False, n_connections))

    def age_cache(self, hours):
        os.utime(self.bank.cache, (time.time() - hours * HOUR,) * 2)

    def set(self, key, value):
        """Waits until the program has seen the change, by changing the angle unit after it."""
        angle = "deg" if self.app.state()["angle"] == "rad" else "rad"
        self.app.setting(key, value)
        self.app.setting("angle", angle)
        self.app.expect(angle=angle)

    def test_the_keypad(self):
        app, bank = self.app, self.bank

        # The user's own rate, for a sum that uses ans.
        app.type("8\rans * 1 chf + 2 sek\r")
        app.expect(display="Error")
        app.key("Tab")
        app.type("0.5\r")
        app.expect(display="CHF 9.00")

        # Nothing is sent before "Get rates".
        bank.serve(response(make_file("2026-07-06")))
        app.type("10 eur to usd\r")
        app.expect(display="Error")
        self.assertIsNone(self.search("10 eur to usd"))
        self.assertEqual((self.is_downloading(), bank.n_connections), (False, 0))
        app.key("Down", "Down", "Return")
        app.expect(display="$12.50", expression="10 EUR to USD =")
        self.assertEqual(app.setting("download-rates"), "true")
        self.assertNotIn("libsoup", Path(f"/proc/{app.process.pid}/maps").read_text())

        # Rates last a day. Then only a conversion in the window refreshes them.
        bank.serve(response(make_file("2026-07-07", USD="2")))
        self.age_cache(23)
        self.convert("$12.50", 1)
        app.clear()
        self.age_cache(25)
        app.activate("type", "5 eur * 2=")
        self.assertRegex(self.search("10 eur to usd"), r"^= \$12.50 \(ECB, .*26\b.*\)$")
        self.assertEqual(app.evaluate("10 eur to usd")["rates"][0]["date"], "2026-07-06")
        self.assertEqual((self.is_downloading(), bank.n_connections), (False, 1))
        app.activate("type", "10 eur to usd=")
        app.expect(display="$20.00", expression="10 EUR to USD =")

        # A failure is not tried again within the hour.
        bank.serve(response(b"", 502))
        self.age_cache(25)
        app.activate("type", "1 eur to usd=")
        wait_for("the failure", lambda: app.setting("rates-failed-at") != "int64 0")
        self.convert("$20.00", 3)

        # The preference.
        self.set("download-rates", "false")
        self.set("rates-failed-at", int(time.time()) - 2 * HOUR)
        self.convert("$20.00", 3)

        # A stall holds up neither the keys nor quitting.
        bank.serve(b"", "stall")
        self.set("download-rates", "true")
        app.activate("type", "2 eur to usd=")
        wait_for("the request", lambda: len(bank.requests) == 4)
        app.type("6*7\r")
        app.expect(display="42")
        app.quit()
        self.assertTrue(bank.hung_up.wait(PATIENCE))

    def expect_sheet(self, *wanted):
        def results():
            return [line["error"]["code"] if "error" in line else line["display"].replace("\xa0", " ")
                    for line in self.app.state()["sheet"]["lines"] if "error" in line or "display" in line]

        with suppress(AssertionError):
            wait_for("the sheet", lambda: results() == list(wanted))
        self.assertEqual(results(), list(wanted))

    def test_the_sheet(self):
        app, bank = self.app, self.bank
        app.activate("mode", "sheet")
        app.type("# Trip\r10 eur to usd\r\r$1\r10 chf\rtotal\r\r2 chf\rans to usd")
        self.expect_sheet("no-rate", "$1.00", "CHF 10.00", "dimension", "CHF 2.00", "no-rate")
        francs = ["$1.00", "CHF 10.00", "$31.00", "CHF 2.00", "$6.00"]
        app.key("alt+1")
        app.type("3")
        self.expect_sheet("$3", "no-rate", *francs)
        self.assertEqual(bank.n_connections, 0)

        bank.serve(response(make_file("2026-07-06")))
        app.key("Down", "alt+2")
        self.expect_sheet("$3", "$12.50", *francs)

        bank.serve(response(make_file("2026-07-07", USD="2")))
        self.age_cache(25)
        app.key("Down")
        self.expect_sheet("$3", "$20.00", *francs)

        # What the command line has downloaded is taken up, and counts as fresh.
        bank.cache.write_bytes(make_file("2026-07-08", USD="4"))
        app.key("Up")
        self.expect_sheet("$3", "$40.00", *francs)
        self.assertEqual((self.is_downloading(), bank.n_connections), (False, 2))


tap.main()
