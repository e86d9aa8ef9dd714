"""Functions in a real window, with real keys."""

import unittest

import tap
from desktop import Calculator


class Functions(unittest.TestCase):
    def test_results_carry_on_after_a_restart(self):
        app = Calculator().start()
        self.addCleanup(app.close)

        app.type("binomcdf(3;10;0.5)=")
        app.expect(expression="binomcdf(3; 10; 0.5) =", display="0.171875")
        app.type("normpdf(norminv(0.5;2;3);2;3)*3*sqrt(tau)=")
        app.expect(display="1")
        app.type("tinv(normcdf(110;100;15);10)=")
        app.expect(expression="tinv(normcdf(110; 100; 15); 10) =")
        app.quit()

        # These digits are beyond the saved ball, so the saved expression is evaluated again.
        app.start()
        app.type("*1e200 mod 1=")
        app.expect(display="0.605884934301")

    def test_an_integral_carries_on_after_a_restart(self):
        app = Calculator().start()
        self.addCleanup(app.close)

        app.type("integrate(4/(1+x^2);0;inf)\n")
        app.expect(display="6.28318530718")
        app.quit()

        app.start()
        app.type("*1e60 mod 1=")
        app.expect(display="0.184615632813")


if __name__ == "__main__":
    tap.main()
