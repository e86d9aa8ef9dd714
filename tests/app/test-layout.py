"""The top bar and the layouts, by pointer and as a screen reader finds them."""

import pyatspi
import tap
from desktop import wait_for, xdotool
from reader import ReaderCase, find, search, take_events

# The width of the button that ends a toast.
CLOSE_BUTTON = 34


class Layout(ReaderCase):
    def box(self, name):
        """Where a widget is, once it has stopped moving."""
        component, boxes = find(name).queryComponent(), []

        def is_still():
            boxes.append(tuple(component.getExtents(pyatspi.WINDOW_COORDS)))
            return boxes[-1][2] > 0 and boxes[-8:] == [boxes[-1]] * 8

        wait_for(f"{name} to rest", is_still)
        return boxes[-1]

    def click(self, *names):
        boxes = {}
        for name in names:
            x, y, width, height = boxes[name] = boxes.get(name) or self.box(name)
            self.app.point_at(x + width / 2, y + height / 2)
            xdotool("click", 1)

    def resize(self, width, height):
        self.addCleanup(self.app.resize, *self.app.size())
        self.app.resize(width, height)

    def test_slim_row(self):
        self.click("square root", "nine", "close bracket", "x to the power of y", "open bracket", "two")
        self.app.expect(display="9", expression="√(9)^(2)")

    def test_angle_shows_where_it_matters_and_switches(self):
        self.addCleanup(self.app.activate, "angle", "deg")
        self.app.type("2*pi")
        self.app.expect(expression="2 × π")
        self.assertIsNone(search(lambda item: item.name == "Switch to Radians"))
        self.app.type("*0+cos(pi)")
        self.click("Switch to Radians")
        self.app.expect(angle="rad", display="−1")
        find("Switch to Degrees")

    def test_digits_stay_when_the_functions_open(self):
        before = self.box("five")
        self.click("Scientific keys")
        wait_for("a wider window", lambda: self.app.size()[0] > 800)
        self.box("sine")
        for now, then in zip(self.box("five"), before):
            self.assertAlmostEqual(now, then, delta=2)
        self.click("Scientific keys")
        wait_for("the old width", lambda: self.app.size()[0] == 420)

    def test_smallest_window_has_its_functions_on_pages(self):
        self.addCleanup(self.app.activate, "mode", "basic")
        self.app.activate("mode", "scientific")
        wait_for("a wider window", lambda: self.app.size()[0] > 800)
        self.addCleanup(self.app.resize, 420, 720)
        self.app.resize(280, 400)
        self.click("more keys", "more keys", "more keys", "integral", "more keys", "the unknown x")
        self.app.expect(expression="integrate(x)")

        self.app.clear()
        self.app.activate("mode", "programmer")
        self.click("F", "more keys", "bitwise and", "six", "more keys", "more keys", "to binary")
        self.app.expect(display="0b110")

    def test_bar_moves_the_window(self):
        before = xdotool("getwindowgeometry", self.app.window)
        self.app.point_at(220, 43)
        xdotool("mousedown", 1)
        self.addCleanup(xdotool, "mouseup", 1)
        wait_for("the window to move", lambda: xdotool("mousemove_relative", 3, 3)
                 or xdotool("getwindowgeometry", self.app.window) != before)

    def test_toast_is_above_the_keys(self):
        self.resize(280, 400)
        self.app.type("1/0=")
        self.app.expect(display="Error")
        self.app.activate("copy")
        left, top, width, height = self.box("There is no result to copy")
        self.assertLess(left + width, 280 - CLOSE_BUTTON)
        self.assertLess(top + height, self.box("open bracket")[1])

    def test_large_window_opens_the_history_and_leaves_the_focus(self):
        self.resize(1310, 420)
        find("Close History")
        self.app.type("6*7")
        self.app.key("Return")
        find("6 × 7 = 42")
        state = find("History").getState
        self.assertTrue(state().contains(pyatspi.STATE_PRESSED))
        self.app.resize(420, 720)
        wait_for("it to close", lambda: take_events() or not state().contains(pyatspi.STATE_PRESSED))


tap.main()
