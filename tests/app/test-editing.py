"""Editing, the history and the keyboard in the real window, by real keys and clicks."""

import os
import subprocess
import unittest

import tap
from desktop import (
    Calculator, SharedWindowCase, get_clipboard, run, start_window_manager, stop, wait_for, xdotool,
)

# In the default window.
NUMBER = (365, 195)
START_OF_SUM, END_OF_SUM = (62, 73), (385, 145)
SUM_LINE = (30, 60, 395, 160)
SHEET_TOP = (0, 240, 420, 370)
MAIN_MENU = (285, 43)
IN_MAIN_MENU = (390, 215)
FIRST_ROW = (200, 330)


def setUpModule():
    unittest.addModuleCleanup(stop, start_window_manager())


def hold(key):
    """For long enough that the X server repeats it."""
    xdotool("keydown", key, "sleep", 1, "keyup", key)


class Editing(SharedWindowCase):
    def test_cursor_and_selection(self):
        self.app.type("1234+5")
        self.app.key("Home", "Right", "Delete", "9")
        self.app.expect(expression="1,934 + 5")
        self.app.key("End", "shift+Left", "shift+Left", "ctrl+x")
        self.app.expect(display="1,934")
        wait_for("the cut", lambda: get_clipboard() == "+ 5")
        self.app.key("ctrl+a", "7", "Return")
        self.app.expect(display="7")

    def test_delete_at_the_end_clears_and_is_undone(self):
        self.app.type("6*7")
        self.app.key("Delete")
        self.app.expect(display="0")
        self.app.key("ctrl+z")
        self.app.expect(display="42", expression="6 × 7")
        self.app.key("ctrl+shift+z")
        self.app.expect(display="0")

    def test_held_delete_stops_at_the_end(self):
        self.app.type("6*789")
        self.app.key("Left", "Left")
        hold("Delete")
        self.app.type("0")
        self.app.expect(expression="6 × 70")

    def test_pointer_in_a_sum_longer_than_the_display(self):
        self.app.activate("type", "1+" * 400 + "23")
        self.app.expect(display="423")
        self.app.settled_screenshot(SUM_LINE)
        self.app.point_at(END_OF_SUM[0] - 9, END_OF_SUM[1])
        xdotool("click", 1)
        self.app.type("0")
        self.app.expect(display="603")

        # Home scrolls the start into view, where a click lands near it.
        self.app.key("Home")
        self.app.settled_screenshot(SUM_LINE)
        self.app.point_at(*START_OF_SUM)
        xdotool("click", 1)
        self.app.key("shift+Home", "ctrl+c")
        wait_for("the start of the sum", lambda: get_clipboard() in ("1", "1 +"))

    def test_number_is_copied_by_a_click_and_shortened_by_a_swipe(self):
        self.app.type("1234")
        self.app.expect(display="1,234")
        self.app.point_at(*NUMBER)
        leftward = ("mousemove_relative", "--", -20, 0)
        xdotool("mousedown", 1, *leftward, *leftward, "mouseup", 1)
        self.app.expect(display="123")
        xdotool("click", 1)
        wait_for("the copy", lambda: get_clipboard() == "123")

    def test_details(self):
        self.app.type("1/7=")
        self.app.key("ctrl+d")
        window = self.app.find_window("Details")
        xdotool("windowfocus", "--sync", window)
        digits = "0." + "142857" * 16 + "1429"
        wait_for("100 digits", lambda: self.app.key("ctrl+c") or get_clipboard() == digits)
        self.app.key("Escape")
        wait_for("the calculator", lambda: xdotool("getactivewindow") == self.app.window)

    def test_enter_presses_a_key_reached_by_tab(self):
        self.app.type("5")
        # The four keys of the slim row, AC, ±.
        self.app.key(*["Tab"] * 6, "Return")
        self.app.expect(display="−5")
        self.app.key("asterisk", "2", "KP_Enter")
        self.app.expect(expression="−5 × 2 =")

    def test_typing_takes_the_focus_back_from_a_key(self):
        self.app.key("Tab")
        self.app.type("1 km to m")
        self.app.key("Return")
        self.app.expect(display="1,000 m", mode="basic")

    def test_dead_keys_and_compose(self):
        # On a German keyboard 21 is the dead ´ and 26 is E. The menu key, 135, becomes Compose.
        self.addCleanup(run, "setxkbmap", "-option", "", "us")
        run("setxkbmap", "-option", "compose:menu", "de")
        names = {"c a f 21 26": "café", "a 135 asciitilde n o": "año", "t 21 Escape e a": "tea",
                 "t 135 F5 e a": "tea"}
        for keys, name in names.items():
            with self.subTest(name):
                self.app.clear()
                self.app.key(*keys.split(), "equal", "3", "Return")
                self.app.expect(expression=f"{name} = 3")

    def test_layouts(self):
        # Places on the keyboard. 50 is Shift, 108 is AltGr, 77 is Num Lock and 91 the numpad's mark.
        layouts = {
            "us": ["11 50+15 10 19", "12 59 14 50+17 11", "12 77 91 77 14 63 11"],
            "de": ["11 49 10 19", "11 49 65 10 19", "12 59 14 50+35 11", "12 77 91 77 14 63 11"],
            "fr": ["50+11 34 50+10 50+19", "50+11 108+18 50+10 50+19", "50+12 58 50+14 51 50+11"],
            "ch": ["11 21 10 19", "12 59 14 50+12 11", "12 77 91 77 14 63 11"],
        }
        self.addCleanup(run, "setxkbmap", "us")
        for layout, sums in layouts.items():
            run("setxkbmap", layout)
            for places in sums:
                with self.subTest(f"{layout}: {places}"):
                    self.app.clear()
                    self.app.key(*places.split(), "Return")
                    self.app.expect(display="1,024" if places.endswith("19") else "7")


class History(unittest.TestCase):
    def setUp(self):
        self.app = Calculator().start()
        self.addCleanup(self.app.close)

    def expect_rows(self, *values):
        wait_for(f"the rows {values}", lambda: [row["value"] for row in self.app.history()] == list(values))

    def work_out(self, keys, *values):
        """Waits for the rows. The next key could otherwise miss them, and Escape would cancel the work."""
        self.app.type(keys)
        self.expect_rows(*values)

    def open(self):
        self.app.key("ctrl+h")
        self.app.settled_screenshot(SHEET_TOP)

    def test_row_is_exact_after_a_restart(self):
        self.work_out("1/3=", "0.333333333333")
        self.app.key("Escape")
        self.app.type("5+")
        self.app.expect(expression="5 +")
        self.app.quit()

        self.app.start()
        self.app.expect(expression="5 +")
        self.expect_rows("0.333333333333")
        self.app.key("Escape", "ctrl+h", "Return")
        self.app.type("*3=")
        self.app.expect(display="1", approximate=False)

    def test_by_keyboard(self):
        self.work_out("1+1=2+2=3+3=", "6", "4", "2")
        self.app.key("ctrl+h", "Down")
        hold("Delete")
        self.expect_rows("6", "2")
        self.app.key("ctrl+z")
        self.expect_rows("6", "4", "2")
        self.app.key("Home", "Down", "Down", "shift+Return")
        self.app.expect(expression="1 + 1")

        # Escape closes the sheet and no more, and then Enter is equals again.
        self.app.key("ctrl+h", "Escape", "0", "Return")
        self.app.expect(display="11", expression="1 + 10 =")

        self.app.key("Escape", "ctrl+f")
        self.app.type("2+2")
        self.app.key("Return")
        self.app.expect(display="4")

    def test_tab_leaves_the_list(self):
        self.work_out("1+1=2+2=3+3=", "6", "4", "2")
        self.app.key("Escape")
        self.open()
        # The five buttons of the top bar, then the search.
        self.app.key(*["Tab"] * 6, "2", "plus", "Return")
        self.app.expect(display="4")

    def test_search_shows_its_rows(self):
        self.work_out("1+1=2+2=3+3=", "6", "4", "2")
        self.app.key("Escape", "ctrl+f", "1", "Tab")
        self.app.settled_screenshot(SHEET_TOP)
        self.app.point_at(*FIRST_ROW)
        xdotool("click", 1)
        self.app.expect(display="2")

    def test_by_pointer(self):
        self.work_out("6*7=", "42")
        self.app.key("Escape")
        self.open()
        self.app.point_at(*FIRST_ROW)
        xdotool("mousedown", 1)
        self.app.expect(expression="6 × 7")
        xdotool("mouseup", 1)

        self.app.type("+")
        self.open()
        xdotool("click", 1)
        self.app.expect(expression="6 × 7 + 42")

    def test_docked_stays_open_while_one_works(self):
        # The window's first frames could undo the resizing, and keys could overtake the new layout.
        self.app.settled_screenshot(SHEET_TOP)
        self.app.resize(1000, 720)
        self.app.settled_screenshot(SHEET_TOP)
        self.work_out("6*7=", "42")
        self.app.key("ctrl+h")
        self.app.type("1+2")
        self.app.key("Return")
        self.expect_rows("3", "42")

        # Each search takes the place of the last.
        for query, result in ("6", "42"), ("1", "3"):
            self.app.key("ctrl+f", query, "Return")
            self.app.expect(display=result)

    def test_off_switch(self):
        self.work_out("1+1=", "2")
        self.app.setting("keep-history", "false")
        self.app.setting("tone", "amber")
        self.app.expect(tone="amber")
        self.app.type("2+2=")
        self.app.expect(expression="2 + 2 =")
        self.expect_rows("2")


class Menu(unittest.TestCase):
    def test_enter_is_equals_after_it(self):
        app = Calculator().start()
        self.addCleanup(app.close)

        def is_open():
            return app.screenshot().getpixel(IN_MAIN_MENU)[:3] == (255, 255, 255)

        app.type("6*7")
        app.expect(display="42")
        app.point_at(*MAIN_MENU)
        xdotool("click", 1)
        wait_for("the menu", is_open)
        app.key("Escape")
        wait_for("the menu to close", lambda: not is_open())
        app.key("Return")
        app.expect(expression="6 × 7 =")


class Start(unittest.TestCase):
    def test_keys_typed_as_the_window_appears(self):
        app = Calculator()
        app.process = subprocess.Popen([os.environ["GLASS_CALC"]], env=app.environment)
        self.addCleanup(app.close)
        xdotool("search", "--sync", "--onlyvisible", "--pid", app.process.pid)
        xdotool("type", "--delay", 0, "123456789+987654321=")
        app.expect(display="1,111,111,110")


tap.main()
