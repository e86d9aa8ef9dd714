"""The sheet in the real window, with real keys."""

import tempfile
import unittest
from pathlib import Path

import tap
from desktop import Calculator, get_clipboard, run, set_clipboard, wait_for, xdotool

BUDGET = "# March\nrent = 1,400\nFood: 85 * 4\nBus pass  64.50\ntotal\n\nrent * 12 // a year"
MORTGAGES = """loan = 300,000

bank A = -pmt(6%/12; 360; loan)
bank B = -pmt(5.5%/12; 180; loan)

Interest A: round(bank A * 360 - loan)
Interest B: round(bank B * 180 - loan)"""

TRIP = "1 EUR = 1.25 USD\n1 GBP = 1.20 EUR\n\nHotel: 3 * 120 EUR\nTrain 50 GBP\nFlight $500\ntotal in USD"


def interest(rate, months):
    return f"{round(300_000 * rate / (1 - (1 + rate) ** -months) * months - 300_000):,}"


class Sheet(unittest.TestCase):
    def start(self, **environment):
        self.app = Calculator(**environment).start()
        self.addCleanup(self.app.close)

    def expect(self, name, *wanted):
        """Waits until the open sheet has this name, and its results end with these."""
        def results():
            sheet = self.app.state().get("sheet", {"name": None, "lines": []})
            shown = [line["error"]["code"] if "error" in line else line["display"]
                     for line in sheet["lines"] if "error" in line or "display" in line]
            shown = [text.replace("\N{NO-BREAK SPACE}", " ") for text in shown]
            return sheet["name"], shown[-len(wanted):]

        try:
            wait_for("the sheet", lambda: results() == (name, list(wanted)))
        except AssertionError:
            self.assertEqual(results(), (name, list(wanted)))

    def write(self, name, text):
        self.app.key("F2")
        self.app.type(name)
        self.app.key("Return")
        self.app.type(text.replace("\n", "\r"))

    def test_sheets_survive_a_restart_in_another_locale(self):
        self.start()
        self.app.key("ctrl+n")
        self.write("Budget", BUDGET)
        self.expect("Budget", "1,400", "340", "64.5", "1,804.5", "16,800")
        self.app.key("ctrl+Home", "Down", "End", "BackSpace", "BackSpace", "BackSpace", "5", "5", "0")
        self.expect("Budget", "1,550", "340", "64.5", "1,954.5", "18,600")

        self.app.key("ctrl+t")
        self.write("Mortgages", MORTGAGES)
        self.expect("Mortgages", interest(0.06 / 12, 360), interest(0.055 / 12, 180))

        self.app.key("ctrl+t")
        self.write("Trip", TRIP)
        self.expect("Trip", "€360.00", "£50.00", "$500.00", "$1,025.00")

        self.app.quit()
        locales = self.enterContext(tempfile.TemporaryDirectory())
        run("localedef", "--inputfile=de_DE", "--charmap=UTF-8", f"{locales}/de_DE.UTF-8")
        self.app.environment.update(LOCPATH=locales, LC_ALL="de_DE.UTF-8")
        self.app.start()
        self.expect("Trip", "360.00 €", "50.00 £", "500.00 $", "1,025.00 $")
        self.app.key("ctrl+o", "Down", "Return")
        self.expect("Mortgages", interest(0.06 / 12, 360), interest(0.055 / 12, 180))
        self.app.key("ctrl+o", "Down", "Down", "Return")
        self.expect("Budget", "1,550", "340", "64.5", "1,954.5", "18,600")

        self.app.key("ctrl+t")
        self.write("Kaffee", "Kaffee 3,500 * 1000")
        self.expect("Kaffee", "3.500")

    def test_long_line_is_refused(self):
        self.start(LSAN_OPTIONS="detect_leaks=0")  # as in test_editing
        self.app.activate("mode", "sheet")
        self.write("Long", "1")
        self.expect("Long", "1")
        set_clipboard(" " * 4999 + "\n2")
        self.app.key("ctrl+v")
        self.expect("Long", "1", "2")

        # The first line is full, so it can be neither joined to the second nor added to.
        self.app.key("Home", "BackSpace", "Left")
        self.app.type("+5")
        self.app.key("ctrl+End")
        self.app.type("3")
        self.expect("Long", "1", "23")

    def test_editing(self):
        self.start()
        self.app.type("vat=20%\r")
        self.app.expect(display="0.2")
        set_clipboard("Rent\t1400\r\nRoom 101 80\r\n")
        self.app.key("ctrl+v")
        wait_for("the offer", lambda: self.app.key("alt+o") or self.app.state()["mode"] == "sheet")
        self.app.type("total\r")
        self.expect("Sheet", "1,400", "ambiguous", "ambiguous")

        self.app.key("Up", "Up", "alt+1")
        self.expect("Sheet", "1,400", "80", "1,480")
        self.app.key("ctrl+z")
        self.expect("Sheet", "1,400", "ambiguous", "ambiguous")
        self.app.activate("redo")
        self.app.key("ctrl+End")
        self.app.type("total + vat")
        self.expect("Sheet", "1,480", "1,776")
        self.app.key("ctrl+c")
        wait_for("the copy", lambda: get_clipboard() == "1776")

        def click_first_result():
            self.app.point_at(self.app.size()[0] - 56, 126)
            xdotool("click", 1)
            return get_clipboard() == "1400"

        wait_for("a click to copy", click_first_result)

        file = Path(self.app.folder) / "glass-calc" / "sheets" / "Sheet.txt"
        wait_for("the save", lambda: file.exists() and file.read_text().endswith("total\ntotal + vat"))

        # A script has the keypad, and leaves the sheet as it is.
        self.app.activate("type", "6*7=")
        self.app.expect(mode="basic", display="42")
        self.app.type("+1=")
        self.app.expect(display="43")
        self.app.key("ctrl+n")
        self.expect("Sheet", "1,400", "80", "1,480", "1,776")


if __name__ == "__main__":
    tap.main()
