"""Equations in a real window, with real keys."""

import unittest

import mpmath
import pyatspi
import tap
from desktop import Calculator, wait_for


def find_button(name):
    """Gives a list, as an accessible object with no children is false."""
    return pyatspi.findAllDescendants(pyatspi.Registry.getDesktop(0), lambda item: item is not None and item.name == name)


class Equations(unittest.TestCase):
    def test_solutions_last_over_a_restart(self):
        app = Calculator(GTK_A11Y="atspi").start()
        self.addCleanup(app.close)

        app.type("x^2-5x+6=0")
        app.key("Return")
        app.expect(expression="x^2 − 5x + 6 = 0", display="x = 2 or x = 3")
        self.assertEqual(app.evaluate("2x=8")["solutions"], [{"name": "x", "value": "4", "exact": True}])

        app.type("e^x=3x=")
        app.expect(display="x ≈ 0.619061286736 or x ≈ 1.51213455166")
        app.quit()
        app.start()
        app.expect(display="x ≈ 0.619061286736 or x ≈ 1.51213455166")

        # These digits are beyond the saved ball, so the saved equation is solved again.
        wait_for("the button", lambda: find_button("Use the solution 1.5121…"))[0].queryAction().doAction(0)
        app.expect(display="1.51213455166")
        app.type("*1e200 mod 1=")
        with mpmath.workdps(250):
            root = mpmath.findroot(lambda x: mpmath.exp(x) - 3 * x, 1.5)
            app.expect(display=mpmath.nstr(mpmath.frac(root * 10**200), 12, strip_zeros=False))


if __name__ == "__main__":
    tap.main()
