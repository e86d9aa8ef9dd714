"""Equations in a real window, with real keys."""

import unittest

import mpmath
import tap
from desktop import Calculator, xdotool

# In a window of 420 × 720: on the lower line of the number.
SECOND_SOLUTION = 300, 208


class Equations(unittest.TestCase):
    def test_solutions_last_over_a_restart(self):
        app = Calculator().start()
        self.addCleanup(app.close)

        app.type("x^2-5x+6=0")
        app.key("Return")
        app.expect(expression="x^2 − 5x + 6 = 0", display="x = 2 or x = 3")
        self.assertEqual(app.evaluate("2x=8")["solutions"], [{"name": "x", "value": "4", "exact": True}])

        app.type("solve(x+y=pi;x-y=e=")
        app.expect(display="x ≈ 2.92993724102, y ≈ 0.211655412565")
        app.quit()
        app.start()
        app.expect(display="x ≈ 2.92993724102, y ≈ 0.211655412565")

        # These digits are beyond the saved ball, so the saved equation is solved again.
        app.resize(420, 720)
        app.settled_screenshot()
        app.point_at(*SECOND_SOLUTION)
        xdotool("click", 1)
        app.expect(display="0.211655412565")
        app.type("*1e200 mod 1=")
        with mpmath.workdps(250):
            root = (mpmath.pi - mpmath.e) / 2
            app.expect(display=mpmath.nstr(mpmath.frac(root * 10**200), 12, strip_zeros=False))


if __name__ == "__main__":
    tap.main()
