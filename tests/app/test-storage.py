"""No wrong answer after an error, and no lost or lingering work, in the real program."""

import unittest

import tap
from desktop import Calculator, set_clipboard, wait_for


class Errors(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.app = Calculator().start()
        cls.addClassCleanup(cls.app.close)

    def setUp(self):
        self.app.clear()

    def test_typed_equation(self):
        self.app.type("1/0=5")
        self.app.key("Return")
        wait_for("the error", lambda: self.app.state()["note"].replace(" ", "") == "1÷0=5")
        self.app.expect(display="Error")

    def test_correction_after_enter(self):
        self.app.type("1/0")
        self.app.key("Return")
        self.app.type(".5=")
        self.app.expect(display="2", expression="1 ÷ 0.5 =")

    def test_refused_script(self):
        set_clipboard("12 apples")
        for action in [("expr", "12 apples"), ("paste",)]:
            with self.subTest(action):
                self.app.activate("expr", "100+50")
                self.app.activate("press", "=")
                self.app.activate(*action)
                self.app.activate("press", "=")
                self.assertEqual(self.app.state()["error"]["code"], "syntax")
                self.app.activate("undo")
                self.app.expect(display="150", expression="100 + 50 =")

    def test_refused_paste_by_keyboard(self):
        set_clipboard("12 apples")
        self.app.type("2*")
        self.app.key("ctrl+v")
        self.app.type("3=")
        self.app.expect(display="6", expression="2 × 3 =")


if __name__ == "__main__":
    tap.main()
