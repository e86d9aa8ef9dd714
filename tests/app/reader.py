"""Finds widgets as a screen reader does. The program must run with GTK_A11Y=atspi."""

import unittest
from contextlib import suppress

import pyatspi
from desktop import Calculator, start_window_manager, stop, wait_for
from gi.repository import GLib


def take_events():
    while GLib.MainContext.default().iteration(False):
        pass


def search(test):
    """The first match, or None. A walk fails if a widget goes while it is under way."""
    take_events()
    with suppress(GLib.Error, TypeError):
        return pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), test)


def find_by(what, test):
    """Waits for a match."""
    # In a list, since a widget without children is false.
    return wait_for(what, lambda: [item for item in [search(test)] if item is not None])[0]


def find(name):
    return find_by(name, lambda item: item.name == name)


class ReaderCase(unittest.TestCase):
    """Tests that share one window, which is cleared before each, and read its widgets."""

    @classmethod
    def setUpClass(cls):
        cls.addClassCleanup(stop, start_window_manager())
        # While the glass moves, each of a walk's many calls would wait for a frame.
        cls.app = Calculator(GTK_A11Y="atspi").with_gtk_setting("gtk-enable-animations", 0).start()
        cls.addClassCleanup(cls.app.close)

    def setUp(self):
        self.app.clear()
