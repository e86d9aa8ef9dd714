"""Scripts and desktop search, with the bus starting the program. EVERY_ACTION=1 makes it thorough."""

import json
import os
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from gi.repository import Gio, GLib

import tap
from desktop import APP_ID, APP_PATH, PATIENCE, run, wait_for

PROGRAM = Path(os.environ["GLASS_CALC"])
MANUAL = Path(__file__).parent.parent.parent / "docs" / "scripting.md"
BUS = Gio.bus_get_sync(Gio.BusType.SESSION)
RUNTIME = Path(os.environ["XDG_RUNTIME_DIR"])
STATUSES = RUNTIME / "statuses"

# Each with its parameter, and what GetState then gives after a cold start.
ACTIONS = [
    ("press", "'7'", {"display": "7"}),
    ("type", "'6*7='", {"display": "42"}),
    ("expr", "'1,5*4'", {"display": "6"}),
    ("mode", "'scientific'", {"mode": "scientific"}),
    ("tone", "'prism'", {"tone": "prism"}),
    ("angle", "'rad'", {"angle": "rad"}),
    ("material", "'solid'", {"material": "solid"}),
    ("scenery", "'orbs'", {"scenery": "orbs"}),
    ("slosh", "200.0", {"display": "0"}),
    ("tilt", "0.3", {"display": "0"}),
    *((name, None, {"display": "0"})
      for name in ["clear", "copy", "paste", "undo", "redo", "history", "preferences"]),
]


def call(name, path, method, signature="", *values):
    interface, _, member = method.rpartition(".")
    return BUS.call_sync(name, path, interface, member, GLib.Variant(f"({signature})", values), None,
                         Gio.DBusCallFlags.NONE, PATIENCE * 1000, None).unpack()


def ask_bus(method, *arguments):
    return call("org.freedesktop.DBus", "/org/freedesktop/DBus", f"org.freedesktop.DBus.{method}", *arguments)


def ask(method):
    return json.loads(call(APP_ID, APP_PATH, f"{APP_ID}.{method}")[0])


def ask_provider(method, *arguments):
    return call(APP_ID, f"{APP_PATH}/SearchProvider", f"org.gnome.Shell.SearchProvider2.{method}", *arguments)


def search(text):
    """The two lines of each result."""
    (ids,) = ask_provider("GetInitialResultSet", "as", text.split())
    (metas,) = ask_provider("GetResultMetas", "as", ids)
    return [(meta["name"], meta["description"]) for meta in metas]


def act(action, *parameter):
    run("gapplication", "action", APP_ID, action, *filter(None, parameter))


def get_pid():
    return ask_bus("GetConnectionUnixProcessID", "s", APP_ID)[0]


def get_sums():
    return [row["expression"] for row in ask("GetHistory")]


def install_service():
    """The built service file, with a wrapper for the installed program that notes how it ends."""
    wrapper = RUNTIME / "glass-calc"
    wrapper.write_text(f'#!/bin/sh\n"{PROGRAM}" "$@" >&2\necho $? >>"{STATUSES}"\n')
    wrapper.chmod(0o700)

    service = (PROGRAM.parents[2] / "data" / f"{APP_ID}.service").read_text()
    folder = RUNTIME / "dbus-1" / "services"
    folder.mkdir(parents=True, exist_ok=True)
    service = re.sub(r"(?m)^Exec=\S*/glass-calc ", f"Exec={wrapper} ", service)
    (folder / f"{APP_ID}.service").write_text(service)
    ask_bus("ReloadConfig")


class Scripts(unittest.TestCase):
    def setUp(self):
        self.start_afresh()
        self.addCleanup(self.quit)

    def start_afresh(self):
        self.home = Path(tempfile.mkdtemp(dir=RUNTIME))
        STATUSES.write_text("")
        ask_bus("UpdateActivationEnvironment", "a{ss}",
                {"XDG_CONFIG_HOME": str(self.home), "XDG_DATA_HOME": str(self.home),
                 "GSETTINGS_BACKEND": "keyfile"})

    def expect_end(self):
        self.assertEqual(wait_for("the program to end", STATUSES.read_text), "0\n")
        STATUSES.write_text("")

    def quit(self):
        if ask_bus("NameHasOwner", "s", APP_ID)[0]:
            act("quit")
            self.expect_end()

    def expect(self, **wanted):
        state = ask("GetState")
        self.assertEqual({name: state[name] for name in wanted}, wanted)

    def test_manual(self):
        blocks = re.findall(r"^```console\n(.*?)^```", MANUAL.read_text(), re.M | re.S)
        self.assertTrue(blocks)

        for block in blocks:
            self.start_afresh()
            for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                output = subprocess.check_output(command, shell=True, text=True)
                pattern = ".*".join(map(re.escape, expected.split("…")))
                self.assertRegex(output, rf"\A{pattern}\Z", command)
                if command.endswith(" quit"):
                    self.expect_end()
            self.quit()

    def test_actions(self):
        table = re.search(r"^\| Action .*?\n\n", MANUAL.read_text(), re.M | re.S)[0]
        documented = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*", table, re.M)))
        self.assertCountEqual(documented, [name for name, _, _ in ACTIONS] + ["quit"])
        self.assertLessEqual(set(documented), set(call(APP_ID, APP_PATH, "org.gtk.Actions.List")[0]))

        for name, parameter, state in ACTIONS if os.environ.get("EVERY_ACTION") else []:
            with self.subTest(name):
                self.quit()
                self.start_afresh()
                act(name, parameter)
                self.expect(**state)

    def test_restart(self):
        act("type", "'1/3='")
        act("quit")
        self.expect_end()

        act("type", "'2+2=7+'")
        os.kill(get_pid(), signal.SIGTERM)
        self.expect_end()

        self.assertEqual(get_sums(), ["2 + 2", "1 ÷ 3"])
        self.expect(expression="7 +")
        act("type", "'5='")
        self.expect(display="5")

    def test_search(self):
        answered = {
            "6*7": ("= 42", "6 × 7"),
            "1200 * 3 =": ("= 3,600", "1,200 × 3"),
            "1/3": ("≈ 0.333333333333", "1 ÷ 3"),
            "sin(30)": ("= 0.5", "sin(30)"),
            "2pi": ("≈ 6.28318530718", "2π"),
            "2x+3=7": ("x = 2", "2x + 3 = 7"),
            "50+10%": ("= 55", "50 + 10%"),
            "17:40 - 9:15": ("= 8:25", "17:40 − 9:15"),
            "5'11\" + 3\"": ("= 6 ft 2 in", "5 ft 11 in + 3 in"),
            "25 Dec 2027 + 1 week": ("= Sat, Jan 1, 2028", "2027-12-25 + 1 wk"),
            "20 is what % of 80": ("= 25%", "20 as % of 80"),
        }
        silent = ["", "firefox", "e", "pi", "pi e", "ln e", "42", "-5", "1,000", "$5", "50%", "(7)",
                  "2024-01-15", "15/01/2024", "1.2.3", "2+", "1/0", "ans+1", "<b>1+1</b>", "=cmd()",
                  "1+1&amp;", "sin(gamma(20000+1/7))", "1+" * 5000 + "1"]

        for text, lines in answered.items():
            self.assertEqual(search(text), [lines], text)
        for text in silent:
            self.assertEqual(search(text), [], text)

        act("angle", "'rad'")
        (ids,) = ask_provider("GetSubsearchResultSet", "asas", [], ["cos(pi)"])
        meta = ask_provider("GetResultMetas", "as", ids)[0][0]
        self.assertEqual((meta["name"], meta["clipboardText"]), ("= −1", "-1"))

        call(APP_ID, APP_PATH, f"{APP_ID}.Evaluate", "s", "1+1")
        self.expect(display="0", expression="")
        self.assertEqual(get_sums(), [])
        self.assertFalse((self.home / "glass-calc" / "history.jsonl").exists())
        find_window = ["xdotool", "search", "--onlyvisible", "--name", "Glass"]
        self.assertEqual(subprocess.run(find_window).returncode, 1)

        ask_provider("ActivateResult", "sasu", ids[0], ["cos(pi)"], 0)
        self.expect(display="−1", expression="cos(π)")
        ask_provider("LaunchSearch", "asu", ["2", "+", "3"], 0)
        self.expect(display="5", expression="2 + 3")


if __name__ == "__main__":
    install_service()
    tap.main()
