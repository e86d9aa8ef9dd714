"""For tests in which the desktop or the bus starts the program, and not the test."""

import os
import unittest

from desktop import APP_ID, Calculator, run, wait_for


def ask_bus(method, argument):
    return run("gdbus", "call", "--session", "--dest", "org.freedesktop.DBus", "--object-path",
               "/org/freedesktop/DBus", "--method", f"org.freedesktop.DBus.{method}", argument)


def is_running():
    return "true" in ask_bus("NameHasOwner", APP_ID)


class Case(unittest.TestCase):
    def setUp(self):
        self.app = Calculator()
        self.addCleanup(os.rmdir, self.app.folder)
        self.addCleanup(self.quit)

    def quit(self):
        if is_running():
            self.app.activate("quit")
        wait_for("the program to end", lambda: not is_running())
