"""Finds widgets as a screen reader does. The program must run with GTK_A11Y=atspi."""

from contextlib import suppress

import pyatspi
from desktop import wait_for
from gi.repository import GLib


def take_events():
    while GLib.MainContext.default().iteration(False):
        pass


def find_all(test):
    """None if the walk failed, as it does when a widget goes while it is under way."""
    take_events()
    with suppress(GLib.Error, TypeError):
        return pyatspi.findAllDescendants(pyatspi.Registry.getDesktop(0), test)


def find_by(what, test):
    """Waits for a match."""
    return wait_for(what, lambda: find_all(test))[0]


def find(name):
    return find_by(name, lambda item: item.name == name)
