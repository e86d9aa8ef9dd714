"""What the scripts that take pictures of the real program share. Run build-aux/test once first."""

import atexit
import os
import sys
import time
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BORDER = 5  # what GTK draws around a window where nothing composites

if "GLASS_HEADLESS" not in os.environ:
    os.environ.update(GLASS_CALC=str(ROOT / "build/src/app/glass-calc"), LC_ALL="C.UTF-8",
                      LOCPATH=f"{ROOT}/build/tests:/usr/lib/locale", SCREEN="2600x1700")
    os.execv(ROOT / "build-aux/headless", ["headless", sys.executable, "-B", *sys.argv])

sys.path.insert(0, str(ROOT / "tests" / "app"))
from desktop import Calculator, run, start_window_manager, stop  # noqa: E402

atexit.register(stop, start_window_manager())

BUDGET = """# March
rent = $1,400
Food: $85 * 4
Bus pass $64.50
Gym $29.90 // until June
total

salary = $3,200
salary - $1,834.40
rent as % of salary"""


def start(dark=False, dpi=96, **environment):
    run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", f"Xft.dpi: {dpi}")
    app = Calculator(ADW_DEBUG_COLOR_SCHEME="prefer-dark" if dark else "default", **environment)
    # GNOME shows only the close button.
    return closing(app.with_gtk_setting("gtk-decoration-layout", ":close").start())


def arrange(app, mode, size):
    """Some modes widen the window, so its size comes last."""
    app.activate("mode", mode)
    time.sleep(0.5)
    app.resize(size[0] + 2 * BORDER, size[1] + 2 * BORDER)


def grab(app):
    picture, edge = app.screenshot(), BORDER * app.scale
    return picture.crop((edge, edge, picture.width - edge, picture.height - edge))
