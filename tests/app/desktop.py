"""Drives the real program from outside. It needs the display and bus of build-aux/headless."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from gi.repository import Gio, GLib
from PIL import ImageGrab

# G_DEBUG makes warnings fatal for the program. In the test's own process, libatspi warns
# harmlessly if it meets a program that is still starting.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)

APP_ID = "com.example.GlassCalc"
APP_PATH = "/com/example/GlassCalc"
PATIENCE = int(os.environ.get("GLASS_TEST_PATIENCE", 30))

# The basic layout, by rows.
KEYPAD = ["C~%/", "789*", "456-", "123+", "00.="]

# What the frame takes from each side of a window when nothing composites.
FRAME = 5


def run(*command, **options):
    result = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options)
    return result.stdout.strip()


def xdotool(*arguments):
    return run("xdotool", *map(str, arguments), timeout=PATIENCE)


def wait_for(what, probe):
    """Returns probe's first true result."""
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return result


def stop(process):
    process.terminate()
    process.wait()


def start_window_manager():
    process = subprocess.Popen(["openbox", "--sm-disable"],
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    probe = ["xdotool", "get_desktop"]
    wait_for("Openbox", lambda: subprocess.run(probe, capture_output=True).returncode == 0)
    return process


def set_clipboard(text):
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for("the clipboard", lambda: get_clipboard() == text)


def get_clipboard():
    command = ["xclip", "-selection", "clipboard", "-out"]
    return subprocess.run(command, capture_output=True).stdout.decode()


class Calculator:
    """The program, with settings of its own that last until `close`."""

    def __init__(self, **environment):
        self.folder = tempfile.mkdtemp()
        self.environment = {
            **os.environ,
            "XDG_CONFIG_HOME": self.folder,
            "XDG_DATA_HOME": self.folder,
            "GSETTINGS_BACKEND": "keyfile",
            **environment,
        }
        self.scale = int(self.environment.get("GDK_SCALE", 1))
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.process = None
        self.window = None

    def with_gtk_setting(self, name, value):
        settings = Path(self.folder, "gtk-4.0", "settings.ini")
        settings.parent.mkdir()
        settings.write_text(f"[Settings]\n{name}={value}\n")
        return self

    def start(self):
        self.process = subprocess.Popen([os.environ["GLASS_CALC"]], env=self.environment)
        run("gdbus", "wait", "--session", f"--timeout={PATIENCE}", APP_ID)
        if self.environment["GDK_BACKEND"] == "x11":
            self.window = self.find_window("Glass Calculator")
            xdotool("mousemove", 2000, 1600, "windowfocus", "--sync", self.window)
        return self

    def quit(self):
        self.activate("quit")
        status = self.process.wait(PATIENCE)
        assert status == 0, f"The program ended with status {status}"

    def close(self):
        try:
            if self.process.returncode is None:
                self.quit()
        finally:
            stop(self.process)
            shutil.rmtree(self.folder)

    def find_window(self, title):
        command = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(self.process.pid),
                   "--name", f"^{title}$"]
        return wait_for(title, lambda: subprocess.run(command, capture_output=True, text=True).stdout.strip())

    def _call(self, interface, method, arguments=None):
        return self.bus.call_sync(APP_ID, APP_PATH, interface, method, arguments, None,
                                  Gio.DBusCallFlags.NONE, PATIENCE * 1000, None).unpack()

    def activate(self, action, value=None):
        values = [] if value is None else [GLib.Variant("s" if isinstance(value, str) else "d", value)]
        self._call("org.gtk.Actions", "Activate", GLib.Variant("(sava{sv})", (action, values, {})))

    def state(self):
        return json.loads(self._call(APP_ID, "GetState")[0])

    def history(self):
        return json.loads(self._call(APP_ID, "GetHistory")[0])

    def evaluate(self, text):
        return json.loads(self._call(APP_ID, "Evaluate", GLib.Variant("(s)", (text,)))[0])

    def expect(self, **wanted):
        """Waits until the state has these members, as keys and clicks do not come by the bus."""
        try:
            wait_for("the state", lambda: wanted.items() <= self.state().items())
        except AssertionError:
            raise AssertionError(f"Wanted {wanted}, but have {self.state()}") from None

    def setting(self, key, value=None):
        """Reads or writes a setting, as another program would."""
        verb = ["get", APP_ID, key] if value is None else ["set", APP_ID, key, str(value)]
        schemas = os.path.join(os.path.dirname(os.environ["GLASS_CALC"]), "..", "..", "data")
        return run("gsettings", "--schemadir", schemas, *verb, env=self.environment)

    def type(self, text):
        xdotool("type", "--delay", 4, "--", text)

    def key(self, *names):
        xdotool("key", "--delay", 4, *names)

    def clear(self):
        """By the keyboard, and with something to clear, so that all keys before it have arrived."""
        self.activate("expr", "1")
        # This waits for the worker. While that is busy, Escape stops the work and keeps the sum.
        self.state()
        self.key("Escape")
        self.expect(display="0", expression="")

    def size(self):
        lines = xdotool("getwindowgeometry", "--shell", self.window).split()
        values = dict(line.split("=") for line in lines)
        return int(values["WIDTH"]) // self.scale, int(values["HEIGHT"]) // self.scale

    def resize(self, width, height):
        xdotool("windowmove", self.window, 0, 0,
                "windowsize", self.window, width * self.scale, height * self.scale)
        wait_for("the new size", lambda: self.size() == (width, height))

    def point_at(self, x, y):
        xdotool("mousemove", "--window", self.window, int(x * self.scale), int(y * self.scale))

    def key_centre(self, symbol):
        """Where a key of the basic layout's main block is, in a window of about the default size."""
        width, height = self.size()
        edge, gap, key_height = FRAME + 27, 10, 0.092 * height
        row = next(i for i, keys in enumerate(KEYPAD) if symbol in keys)
        return (edge + (KEYPAD[row].index(symbol) + 0.5) * (width - 2 * edge + gap) / 4 - gap / 2,
                height - edge - (4 - row) * (key_height + gap) - key_height / 2)

    def click(self, symbols):
        for symbol in symbols:
            self.point_at(*self.key_centre(symbol))
            xdotool("click", "--delay", 1, 1)

    def screenshot(self, window=None):
        lines = run("xwininfo", "-id", window or self.window).splitlines()
        geometry = dict(line.strip().rsplit(":", 1) for line in lines if ": " in line)
        left, top = int(geometry["Absolute upper-left X"]), int(geometry["Absolute upper-left Y"])
        return ImageGrab.grab((left, top, left + int(geometry["Width"]), top + int(geometry["Height"])))

    def settled_screenshot(self, box=None):
        """Waits until nothing in the window, or in that part of it, has moved for a while."""
        pictures = [self.screenshot().crop(box)]

        def still():
            # A program that the machine's load holds up looks still too, but it does not answer.
            self.state()
            time.sleep(0.125)
            picture = self.screenshot().crop(box)
            if picture != pictures[-1]:
                pictures.clear()
            pictures.append(picture)
            return len(pictures) > 4

        wait_for("the glass to rest", still)
        return pictures[-1]


class SharedWindowCase(unittest.TestCase):
    """Tests that share one window, which is cleared before each."""

    @classmethod
    def setUpClass(cls):
        cls.app = Calculator().start()
        cls.addClassCleanup(cls.app.close)

    def setUp(self):
        self.app.clear()
