"""Sums in the real window, by real keys and clicks."""

import time
import unittest

import tap
from desktop import Calculator, SharedWindowCase, get_clipboard, set_clipboard, wait_for, xdotool

# What is typed, the number, and the line above it.
SUMS = [
    ("12+7*3-4/2=", "31", "12 + 7 × 3 − 4 ÷ 2 ="),
    ("12+7*3", "33", "12 + 7 × 3"),
    ("2+3*4=", "14", "2 + 3 × 4 ="),
    ("100-10*2/4+6=", "101", "100 − 10 × 2 ÷ 4 + 6 ="),
    ("(2+3)*4=", "20", "(2 + 3) × 4 ="),
    ("2*3=+4=", "10", "6 + 4 ="),
    ("5-8=", "−3", "5 − 8 ="),
    ("0.1+0.2=", "0.3", "0.1 + 0.2 ="),
    ("1/0=", "Error", "Cannot divide by zero"),
    ("123456789*987654321=", "1.21932631113e+17", "123,456,789 × 987,654,321 ="),
    ("sin(30)+2^2*(3+4)=", "28.5", None),
    ("1,000,000", "1,000,000", None),
    ("1,5*4=", "6", None),
    ("20/7=*7=", "20", None),
    ("50+10%=", "55", None),
]


class Sums(SharedWindowCase):
    def check(self, enter, sums):
        for keys, number, line in sums:
            with self.subTest(keys):
                self.setUp()
                enter(keys)
                self.app.expect(display=number, **({"expression": line} if line else {}))

    def test_typed(self):
        self.check(self.app.type, SUMS)

    def test_clicked(self):
        self.check(self.app.click, [row for row in SUMS[:10] if "(" not in row[0]])
        self.check(self.app.click, [("8~*50%=", "−4", None), ("123C=", "12", None)])

    def test_scripted(self):
        self.check(lambda keys: self.app.activate("type", keys), SUMS)

    def test_pressed_by_name(self):
        for name in ["9", "sqrt", "add", "no such key", "4", "equals"]:
            self.app.activate("press", name)
        self.assertEqual(self.app.state()["display"], "7")

    def test_error_can_be_corrected(self):
        self.app.type("8/0=")
        self.app.expect(display="Error")
        self.assertEqual(self.app.state()["error"]["code"], "division-by-zero")
        self.app.key("BackSpace", "2", "Return")
        self.app.expect(display="4", error=None)

    def test_nonsense_is_not_dropped(self):
        self.app.type("2#3=")
        self.app.expect(display="Error")
        self.assertIn("#", self.app.state()["expression"])

    def test_numpad(self):
        self.app.key("KP_1", "KP_Decimal", "KP_5", "KP_Multiply", "KP_4", "KP_Enter")
        self.app.expect(display="6", expression="1.5 × 4 =")

    def test_enter_is_equals_after_a_click(self):
        self.app.click("6*7")
        self.app.key("Return")
        self.app.expect(display="42", expression="6 × 7 =")

    def test_held_digit_counts_once(self):
        xdotool("keydown", "7", "sleep", 1, "keyup", "7")
        self.app.type("+1=")
        self.app.expect(display="8")

    def test_holding_delete_clears(self):
        self.app.type("123+456")
        self.app.point_at(*self.app.key_centre("C"))
        xdotool("mousedown", 1)
        self.app.expect(display="0", expression="")
        xdotool("mouseup", 1)

    def test_copy(self):
        self.app.type("-1234*5.5=")
        self.app.key("ctrl+c")
        wait_for("the copy", lambda: get_clipboard() == "-6787")

    def test_copy_waits_for_a_script(self):
        for factor in range(1, 4):
            self.app.activate("type", f"1+2=3*4=111*{factor}=")
            self.app.activate("copy")
            wait_for("the copy", lambda: get_clipboard() == str(111 * factor))

    def test_money_with_a_rate_of_ones_own(self):
        self.app.type("1 EUR=1.25 USD=100 usd/3 to eur=")
        self.app.expect(expression="100 USD ÷ 3 to EUR =", display="€26.67")
        self.assertRegex(self.app.state()["note"], "^Your own rate, ")

    def test_refused_text_loses_nothing(self):
        self.app.activate("expr", "12,50 € × 2")
        before = self.app.state()
        self.assertEqual(before["display"], "€25.00")
        for attempt in range(40):
            self.app.activate("expr", "15/01/24")
            time.sleep(0.005 * attempt)
        self.assertIsNotNone(self.app.state()["error"])
        self.app.activate("undo")
        self.assertEqual(self.app.state(), before)

    def test_evaluate_changes_nothing(self):
        self.app.activate("type", "5+")
        before = self.app.state()
        self.assertEqual(self.app.evaluate("1/4"), {"input": "1/4", "value": "0.25", "exact": True})
        self.assertEqual(self.app.evaluate("1/0")["error"]["code"], "division-by-zero")
        self.assertEqual(self.app.state(), before)

    def test_format_and_angle_follow_the_settings(self):
        self.app.activate("type", "atan(1)")
        self.app.expect(display="45")
        self.app.setting("angle", "rad")
        self.app.setting("digits", 4)
        self.app.expect(display="0.7854", approximate=True, angle="rad")
        self.app.setting("digits", 12)
        self.app.activate("press", "angle")
        self.app.expect(display="45", angle="deg")


class Paste(unittest.TestCase):
    def test_column(self):
        app = Calculator().start()
        self.addCleanup(app.close)
        set_clipboard("Amount\r\n$1,200.00\r\n($200.00)\r\n")
        app.type("2*")
        app.key("ctrl+v")
        app.expect(display="$2,000.00")

        # Takes the clipboard from xclip, or the next program to start would read from it.
        app.activate("copy")
        wait_for("the copy", lambda: get_clipboard() == "$2000.00")


tap.main()
