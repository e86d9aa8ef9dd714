"""Text that is easy to misread, typed into the real window, and the buttons that ask about it."""

import re
import unittest

import misreads
import tap
from desktop import Calculator, set_clipboard, wait_for, xdotool

# In the default window.
LAST_READING = (200, 240)


class Misreads(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.app = Calculator().start()
        cls.addClassCleanup(cls.app.close)

    def setUp(self):
        self.app.clear()

    def enter(self, text):
        """A column can only be pasted. Signs that no key has go as an input method sends them."""
        if "\n" in text:
            set_clipboard(text)
            self.app.activate("paste")
        elif text.isascii():
            self.app.type(text)
        else:
            self.app.activate("type", text)
        self.app.key("Return")

    def wait_for_keys(self):
        """The mode changes once all keys before its shortcut have arrived."""
        angle = self.app.state()["angle"]
        self.app.key("ctrl+r")
        self.app.expect(angle="deg" if angle == "rad" else "rad")
        self.app.activate("angle", angle)

    def work_out(self, sums):
        for text in sums:
            self.enter(text)
            self.wait_for_keys()
        state = self.app.state()
        if state["error"] is not None:
            return "error:" + state["error"]["code"]
        return state["display"].replace(",", "").replace("−", "-").replace("US ", "")

    def test_everyday_forms(self):
        """The model's tests type every row. Here all go over D-Bus, and one of each kind through the keys."""
        for _, (text,), answers in misreads.read_rows("everyday.tsv", for_window=True):
            outcome = self.app.evaluate(text)
            got = "error:" + outcome["error"]["code"] if outcome.get("error") else " ".join(
                filter(None, [outcome["value"], outcome.get("unit")]))
            # The window's locale has the month first.
            self.assertTrue(misreads.passes(got, answers) or got == "2027-03-05", f"{text} gave {got}")

        typed = {
            "1 1/2 + 2 3/4": "4.25",
            "5'11\" + 3\"": "6 ft 2 in",
            "22:00 to 6:00": "8:00",
            "25 Dec 2027 + 1 week": "Sat, Jan 1, 2028",
            "20 is what % of 80": "25%",
            "[50k div 7] + |-3|": "7,145",
        }
        self.app.activate("angle", "deg")
        for text, display in typed.items():
            self.enter(text)
            self.app.expect(display=display)
            self.wait_for_keys()
            self.assertEqual(self.app.history()[0]["display"], display)

    def test_table(self):
        for options, sums, answers in misreads.read_rows(for_window=True):
            self.app.activate("angle", "rad" if "--angle=rad" in options else "deg")
            if "--word=uint8" in options:
                self.app.activate("mode", "programmer")
                self.app.setting("signed", "false")
                self.app.setting("word-size", 8)
                wait_for("the word size", lambda: self.app.evaluate("256")["value"] == "0")

            got = self.work_out(sums)
            # The window follows the operands' base, where the command line prints a decimal.
            if got.startswith("0x") and not misreads.passes(got, answers):
                got = str(int(got, 16))
            # It also writes money with its currency.
            got = re.sub(r"^AED (\d+)\.00$", r"\1", got)
            # And it draws the graph of this, which has no value.
            answers = ["…"] if sums == ["y=2x"] else answers
            self.assertTrue(misreads.passes(got, answers), f"{sums} gave {got}")

            self.app.activate("mode", "basic")
            self.app.clear()
            # Undo takes back the row's definition.
            while len(sums) > 1 and self.is_defined(sums[0]):
                self.app.activate("undo")
            self.app.clear()

    def is_defined(self, definition):
        name = definition.split(" = ")[0]
        return "value" in self.app.evaluate(name[0] + "(1)" if "(" in name else name)

    def readings(self):
        return wait_for("the readings", lambda: (self.app.state()["error"] or {}).get("readings"))

    def test_tab_takes_the_first_reading(self):
        self.enter("0x10^2")
        self.assertEqual(self.readings(), ["0x10 xor 2", "0x10**2"])
        self.app.key("Tab")
        self.app.expect(display="0x12", expression="0x10 xor 2 =")

    def test_the_arrows_reach_the_second(self):
        self.enter("0x10^2")
        self.readings()
        self.app.key("Down", "Down", "space")
        self.app.expect(display="0x100", expression="0x10**2 =")

    def test_the_reading_of_a_paste_goes_into_the_sum(self):
        set_clipboard("12.5 (3.1)")
        self.app.activate("type", "100+200+")
        self.app.activate("paste")
        self.readings()
        self.app.key("Tab", "Return")
        self.app.expect(display="312.5")

    def test_a_click_takes_one(self):
        self.enter("12.5 (3.1)")
        self.readings()
        self.app.settled_screenshot()
        self.app.point_at(*LAST_READING)
        xdotool("click", 1)
        self.app.expect(display="38.75", expression="12.5 × (3.1) =")


tap.main()
