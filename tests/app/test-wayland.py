"""The window as most desktops run it: on Wayland, and drawing as it does on a GPU.

Weston runs in a window of the X server, which gives it a keyboard and a pointer that xdotool can work.
"""

import os
import subprocess
import unittest

import tap
from desktop import Calculator, run, start_window_manager, stop, wait_for, xdotool

SOCKET = "wayland"
CLIENT = {**os.environ, "WAYLAND_DISPLAY": SOCKET}


def start_weston():
    process = subprocess.Popen(
        ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
         f"--socket={SOCKET}", "--width=800", "--height=1000", "--idle-time=0"],
        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for("Weston", lambda: os.path.exists(os.path.join(os.environ["XDG_RUNTIME_DIR"], SOCKET)))
    return process


class Wayland(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.addClassCleanup(stop, start_window_manager())
        # Weston takes its layout from the X server.
        run("setxkbmap", "de")
        cls.addClassCleanup(stop, start_weston())
        cls.app = Calculator(GDK_BACKEND="wayland", WAYLAND_DISPLAY=SOCKET, force_gl_renderer="FakeGPU")
        cls.app.start()
        cls.addClassCleanup(cls.app.close)
        cls.app.window = xdotool("search", "--sync", "--onlyvisible", "--classname", "weston")
        xdotool("windowfocus", "--sync", cls.app.window)

    def setUp(self):
        self.wait_for_keys()

    def wait_for_keys(self):
        """Only Weston knows when the window has the focus, and keys that come before are lost."""
        self.app.activate("expr", "1")
        wait_for("the focus", lambda: self.app.key("Escape") or self.app.state()["display"] == "0")
        self.app.key("7")
        self.app.expect(display="7")
        self.app.clear()

    def test_keys(self):
        # Places on the keyboard: 49 is the dead ^, 21 the dead ´ and 26 is E.
        self.app.key("2", 49, "1", "0", "Return")
        self.app.expect(display="1,024")
        self.app.key("c", "a", "f", 21, 26, "equal", "3", "Return")
        self.app.expect(expression="café = 3")

    def test_paste_and_copy(self):
        subprocess.run(["wl-copy", "1,200 * 3"], env=CLIENT, check=True, stderr=subprocess.DEVNULL)
        self.wait_for_keys()
        self.app.key("ctrl+v", "Return")
        self.app.expect(display="3,600")

        def copy():
            self.app.key("ctrl+c")
            return run("wl-paste", env=CLIENT) == "3600"

        wait_for("the copy", copy)

    def test_resize(self):
        # Weston's shortcut for full screen. Only then is this key at that place.
        self.app.key("super+shift+f")
        self.addCleanup(self.app.key, "super+shift+f")

        def click_point():
            display = self.app.state()["display"]
            if display == "0.":
                return True
            if display != "0":
                self.app.activate("clear")
            self.app.click(".")
            return False

        wait_for("the new layout", click_point)
        self.app.click("5*8=")
        self.app.expect(display="4")


tap.main()
