"""No wrong answer after an error, and no lost or lingering work, in the real program."""

import json
import shutil
import unittest
from pathlib import Path

import tap
from desktop import Calculator, SharedWindowCase, get_clipboard, set_clipboard, wait_for

RELEASED = Path(__file__).parent.parent / "released" / "0.1.0"


class Errors(SharedWindowCase):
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


class Files(unittest.TestCase):
    def setUp(self):
        self.app = Calculator()
        self.addCleanup(self.app.close)
        self.data = Path(self.app.folder) / "glass-calc"

    def files_with(self, text):
        return [path.name for path in self.data.iterdir() if text in path.read_text()]

    def test_released_files(self):
        settings = Path(self.app.folder) / "glib-2.0" / "settings"
        settings.mkdir(parents=True)
        shutil.copy(RELEASED / "settings.keyfile", settings / "keyfile")
        self.data.mkdir()
        for name in ["history.jsonl", "state.json"]:
            shutil.copy(RELEASED / name, self.data)

        self.app.start()
        self.app.expect(expression="20 ÷ 7 =", memory=True, tone="amber", mode="scientific")
        wait_for("the saved size", lambda: self.app.size() == (919, 720))
        values = [value for _, value in json.loads((RELEASED / "rows.json").read_text())]
        self.assertEqual([row["value"] for row in self.app.history()], values)
        self.assertEqual(self.app.evaluate("erf(k) + tau + today + total + x + EUR2")["value"], "1306.25")

    def test_quit_during_slow_sum(self):
        self.app.start()
        self.app.activate("type", "sin(gamma(20000+1/7))\n" * 5 + "rent=1250\nf(x)=2x\n")
        self.app.quit()
        self.app.start()
        self.assertEqual(self.app.evaluate("f(rent)")["value"], "2500")

    def test_deleted_row_is_gone(self):
        self.app.start()
        self.app.activate("type", "4711+1111=")
        self.assertEqual(len(self.app.history()), 1)
        # The state may be saved once before the answer comes.
        state = self.data / "state.json"
        wait_for("the saved result", lambda: state.exists() and "5822" in state.read_text())
        self.assertCountEqual(self.files_with("5822"), ["history.jsonl", "state.json"])

        self.app.activate("history")
        wait_for("the deletion", lambda: self.app.key("Delete") or not self.app.history())
        self.assertEqual(self.files_with("4711") + self.files_with("5822"), [])
        self.app.quit()
        self.assertEqual(self.files_with("4711") + self.files_with("5822"), [])

    def test_angle_of_rows(self):
        self.app.start()
        self.app.activate("type", "sin(30)=2+2=")
        rows = [(row["expression"], row["angle"]) for row in self.app.history()]
        self.assertEqual(rows, [("2 + 2", None), ("sin(30)", "deg")])

    def test_copy_with_hidden_unit(self):
        self.app.start()
        self.app.activate("type", "h=10\n2 hours\n")
        self.app.activate("copy")
        wait_for("the copy", lambda: get_clipboard() == "2 hour")
        self.app.activate("paste")
        self.app.activate("press", "=")
        self.app.expect(display="2 h")


class Refusals(unittest.TestCase):
    """These run last, as xclip goes on owning the clipboard after them."""

    def setUp(self):
        self.app = Calculator().start()
        self.addCleanup(self.app.close)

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
