"""The desktop file's actions, launched as a shell launches them."""

import os
from pathlib import Path

import launched
import tap
from desktop import APP_ID, run, wait_for
from gi.repository import Gio, GLib

PROGRAM = Path(os.environ["GLASS_CALC"])
DESKTOP_FILE = Path(os.environ["GLASS_BUILD"]) / "data" / f"{APP_ID}.desktop"


def setUpModule():
    os.environ["PATH"] = f"{PROGRAM.parent}:{os.environ['PATH']}"
    services = Path(os.environ["XDG_DATA_HOME"], "dbus-1", "services")
    services.mkdir(parents=True)
    (services / f"{APP_ID}.service").write_text(
        f"[D-BUS Service]\nName={APP_ID}\nExec='{PROGRAM}' --gapplication-service\n")


class Actions(launched.Case):
    def check(self, entry):
        """The first action starts the program, and the second finds it running."""
        for mode in ["scientific", "programmer", "sheet", "basic"]:
            entry.launch_action(mode)
            wait_for("the program", launched.is_running)
            self.app.expect(mode=mode)
            run("xdotool", "search", "--sync", "--onlyvisible", "--class",
                entry.get_startup_wm_class(), timeout=30)

    def test_by_dbus_activation(self):
        self.check(Gio.DesktopAppInfo.new_from_filename(str(DESKTOP_FILE)))

    def test_by_exec_lines(self):
        keys = GLib.KeyFile()
        keys.load_from_file(str(DESKTOP_FILE), GLib.KeyFileFlags.NONE)
        keys.remove_key("Desktop Entry", "DBusActivatable")
        self.check(Gio.DesktopAppInfo.new_from_keyfile(keys))


tap.main()
