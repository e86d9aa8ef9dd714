"""The calculator as a screen reader finds it."""

import itertools

import pyatspi
import tap
from desktop import wait_for, xdotool
from reader import ReaderCase, find, find_by, search, take_events

KEYS = """
    all clear, change sign, percent, divided by, seven, eight, nine, times, four, five, six, minus,
    one, two, three, plus, zero, decimal point, equals, open bracket, close bracket, memory clear,
    memory add, memory subtract, memory recall, second functions, x squared, x cubed,
    x to the power of y, e to the power of x, ten to the power of x, one over x, square root,
    cube root, y-th root of x, natural logarithm, logarithm to base ten, factorial, sine, cosine,
    tangent, Euler’s number, times ten to the power of, radians or degrees, hyperbolic sine,
    hyperbolic cosine, hyperbolic tangent, pi, the unknown x
"""
BUTTONS = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON)


class Access(ReaderCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.app.activate("mode", "scientific")
        cls.heard = []
        for kind in ["object:announcement", "object:property-change:accessible-description"]:
            pyatspi.Registry.registerEventListener(lambda event: cls.heard.append(event.any_data), kind)

    def setUp(self):
        super().setUp()
        find("the unknown x")
        self.heard.clear()

    def press(self, *names):
        for name in names:
            before = self.app.state()
            find(name).queryAction().doAction(0)
            wait_for(f"{name} to act", lambda: self.app.state() != before)

    def spoken(self):
        take_events()
        return [text for text in self.heard if text]

    def test_every_key_has_a_name_in_words(self):
        names = sorted(" ".join(name.split()) for name in KEYS.split(","))
        self.assertEqual(len(names), 49)
        self.app.settled_screenshot((0, 0, 900, 300))
        keys = [item.name for item in find("Calculator") if item.getRole() in BUTTONS]
        self.assertEqual(sorted(keys), names)

    def test_sum_is_read_and_its_result_heard_once(self):
        self.press("six", "times", "seven")
        find("6 times 7")
        self.press("equals")
        wait_for("the result", self.spoken)
        self.press("all clear")
        self.assertEqual(self.spoken(), ["42"])

        self.app.type("1/0=")
        wait_for("the reason", lambda: self.spoken() == ["42", "Cannot divide by zero"])

    def test_second_is_a_switch(self):
        second = find("second functions")
        second.queryAction().doAction(0)
        find("inverse sine")
        self.assertTrue(second.getState().contains(pyatspi.STATE_PRESSED))
        second.queryAction().doAction(0)
        find("sine")
        self.assertFalse(second.getState().contains(pyatspi.STATE_PRESSED))

    def test_enter_is_equals_after_a_click_on_the_angle_key(self):
        self.app.settled_screenshot((0, 0, 900, 300))
        box = find("radians or degrees").queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        self.addCleanup(self.app.activate, "angle", "deg")
        self.app.type("cos(pi)")
        self.app.point_at(box.x + box.width / 2, box.y + box.height / 2)
        xdotool("click", 1, "key", "Return")
        self.app.expect(angle="rad", display="−1", expression="cos(π) =")

    def test_history_rows_are_named_and_take_the_focus(self):
        self.app.type("12*12=")
        self.app.expect(expression="12 × 12 =")
        self.app.key("ctrl+h")
        row = find("12 × 12 = 144")
        wait_for("the focus", lambda: take_events() or row.getState().contains(pyatspi.STATE_FOCUSED))
        self.app.key("Escape")
        display = find("Display")
        wait_for("the focus", lambda: take_events() or display.getState().contains(pyatspi.STATE_FOCUSED))

    def box(self, name):
        """Where the widget is, once it has been drawn."""
        part = find(name).queryComponent()
        wait_for("its place", lambda: part.getExtents(pyatspi.WINDOW_COORDS).height > 0)
        self.app.settled_screenshot((0, 60, 900, 200))
        return part.getExtents(pyatspi.WINDOW_COORDS)

    def click(self, x, y):
        self.app.point_at(x, y)
        xdotool("click", 1)

    def test_display_answers_clicks_and_keys(self):
        # In a taller window the display is zoomed, and GTK 4.22 leaves that out of a widget's place.
        self.addCleanup(self.app.resize, *self.app.size())
        self.app.resize(900, 520)

        # The other form.
        self.app.type("7/12=")
        box = self.box("Show as = 7/12")
        self.click(box.x + box.width / 2, box.y + box.height / 2)
        self.app.expect(display="7/12", other="≈ 0.583333333333", approximate=False)
        self.app.key("ctrl+e")
        self.app.expect(display="0.583333333333", other="= 7/12", approximate=True)

        # Recall, and the tape.
        self.app.type("11*11=5+")
        self.app.key("Up")
        self.app.expect(expression="11 × 11")
        self.app.key("Down", "Down")
        self.app.expect(expression="5 +")

        box = self.box("Earlier: 11 × 11 = 121")
        self.click(box.x + box.width - 5, box.y + box.height - 5)
        self.app.expect(expression="5 + 121")
        self.click(box.x + 10, box.y + box.height - 5)
        self.app.expect(expression="11 × 11")

        # A click in an exponent.
        self.app.key("Escape")
        self.app.type("1^0.222222")
        box = self.box("1 to the power of 0.222222")
        self.click(box.x + box.width - 20, box.y + box.height / 2)
        self.app.type("3")
        wait_for("the digit", lambda: "232" in self.app.state()["expression"])

    def test_markup_stays_text(self):
        self.app.type("<i>=")
        find_by("the reason", lambda item: "“<”" in item.name)
        find_by("the sum", lambda item: item.name.replace(" ", "") == "<i>")

        # On a busy machine, a toast can be gone before the search has reached it.
        def show_and_find_toast():
            self.app.setting("backdrop", f"/{next(attempts)}/<b>&.png")
            return search(lambda item: "<b>&.png" in item.name) is not None

        attempts = itertools.count()
        wait_for("the toast", show_and_find_toast)


tap.main()
