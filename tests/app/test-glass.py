"""The look of the real window, and what changes it."""

import os
import subprocess
import unittest

import dbusmock
import tap
from desktop import Calculator, run, start_window_manager, stop, wait_for, xdotool
from PIL import Image

SENSOR = "net.hadess.SensorProxy"

# In the default window: the studio left of the slab, high and low; the tank beside either wall.
UPPER_STUDIO, LOWER_STUDIO = (12, 100), (12, 600)
LEFT_TANK, RIGHT_TANK = (43, 470), (377, 470)


def setUpModule():
    unittest.addModuleCleanup(stop, start_window_manager())


def is_red(pixel):
    return pixel[0] > pixel[1] + 60


def is_blue(pixel):
    return pixel[2] > pixel[0] + 25


def is_dark(pixel):
    return max(pixel[:3]) < 90


class Case(unittest.TestCase):
    def start(self, **environment):
        self.app = Calculator(**environment).start()
        self.addCleanup(self.app.close)
        # Its greys cannot be taken for the liquid or for a picture.
        self.app.activate("scenery", "studio")

    def expect_pixel(self, place, test):
        wait_for(f"the pixel at {place}", lambda: test(self.app.screenshot().getpixel(place)))


class Settings(Case):
    def test_change_live_and_survive_a_restart(self):
        self.start()
        self.app.type("6*7")
        self.app.setting("tone", "graphite")
        self.expect_pixel(UPPER_STUDIO, is_dark)
        self.app.activate("material", "solid")
        self.app.key("ctrl+m")
        self.app.expect(tone="graphite", material="solid", mode="scientific", expression="6 × 7")
        wait_for("a wider window", lambda: self.app.size()[0] > 800)
        size = self.app.size()

        self.app.quit()
        self.app.start()
        self.app.expect(tone="graphite", material="solid", mode="scientific")
        self.assertEqual(self.app.size(), size)

    def test_bad_values_change_nothing(self):
        self.start()
        self.app.activate("tone", "amber")
        before = self.app.state()
        picture = self.app.settled_screenshot()
        for action in ["tone", "mode", "angle", "material", "scenery"]:
            self.app.activate(action, "nonsense")
        for value in ["nan", "inf", "-inf"]:
            self.app.activate("tilt", float(value))
            self.app.activate("slosh", float(value))
        self.app.setting("tone", "nonsense")
        self.assertEqual(self.app.state(), before)
        for place in [UPPER_STUDIO, (43, 610), (377, 610), LEFT_TANK, RIGHT_TANK]:
            for now, then in zip(self.app.screenshot().getpixel(place), picture.getpixel(place)):
                self.assertAlmostEqual(now, then, delta=16)

    def test_auto_follows_a_dark_desktop(self):
        self.start(ADW_DEBUG_COLOR_SCHEME="prefer-dark")
        self.expect_pixel(UPPER_STUDIO, is_dark)
        self.app.expect(tone="auto")

    def test_preferences(self):
        self.start()
        self.app.key("ctrl+comma")
        window = self.app.find_window("Preferences")
        orbs, graphite = (170, 200), (220, 545)
        # Not just dark, which a window also is before its first frame.
        wait_for("graphite's thumbnail", lambda: is_blue(self.app.screenshot(window).getpixel(graphite)))
        xdotool("mousemove", "--window", window, *graphite, "click", 1)
        self.app.expect(tone="graphite")

        picture = os.path.join(self.app.folder, "red.png")
        Image.new("RGB", (8, 8), "red").save(picture)
        self.app.setting("backdrop", picture)
        self.app.expect(backdrop=picture)
        xdotool("mousemove", "--window", window, *orbs, "click", 1)
        self.app.expect(scenery="orbs", backdrop="")


class Backdrop(Case):
    def save(self, name, image, **options):
        path = os.path.join(self.app.folder, name)
        image.save(path, **options)
        return path

    def test_is_upright_and_kept(self):
        self.start()
        # Stored on its side: the left half is the top.
        image = Image.new("RGB", (600, 400), "blue")
        image.paste("red", (0, 0, 300, 400))
        exif = Image.Exif()
        exif[0x0112] = 6
        good = self.save("on its side.jpg", image, exif=exif)
        self.app.setting("backdrop", good)
        self.expect_pixel(UPPER_STUDIO, is_red)
        self.expect_pixel(LOWER_STUDIO, is_blue)

        noise = Image.effect_noise((400, 400), 60)
        cut = [self.save("cut.png", noise), self.save("cut.jpg", noise)]
        for path in cut:
            os.truncate(path, os.path.getsize(path) // 2)
        huge = self.save("huge.png", Image.new("1", (10001, 10000)))
        for bad in ["/no/such/<b>picture.png", __file__, self.app.folder, huge, *cut]:
            with self.subTest(bad):
                self.app.setting("backdrop", bad)
                wait_for("the setting to go back", lambda: self.app.setting("backdrop") == f"'{good}'")
                self.expect_pixel(UPPER_STUDIO, is_red)

        self.app.quit()
        self.app.start()
        self.expect_pixel(UPPER_STUDIO, is_red)

        # The format of GNOME's own wallpapers.
        self.app.setting("backdrop", self.save("blue.webp", Image.new("RGB", (60, 40), "blue")))
        self.expect_pixel(UPPER_STUDIO, lambda pixel: pixel[2] > pixel[0] + 150)


class WithoutGl(Case):
    def test_calculates_and_shows_the_liquid(self):
        self.start(GDK_DEBUG="gl-disable", GDK_DISABLE="gl", GSK_RENDERER="cairo")
        self.app.click("5-8000000=")
        self.app.expect(display="−7,999,995")
        self.expect_pixel(LEFT_TANK, is_red)


class Tilt(Case, dbusmock.DBusTestCase):
    def set_orientation(self, value):
        run("gdbus", "call", "--system", "-d", SENSOR, "-o", "/net/hadess/SensorProxy",
            "-m", "org.freedesktop.DBus.Mock.SetInternalProperty",
            SENSOR, "AccelerometerOrientation", f"<'{value}'>")

    def expect_deeper(self, wet, dry):
        self.expect_pixel(wet, is_red)
        self.expect_pixel(dry, lambda pixel: not is_red(pixel))

    def test_sensor_is_claimed_while_active(self):
        self.start_system_bus()
        mock, sensor = self.spawn_server_template("iio-sensors-proxy", {"has_accelerometer": True},
                                                  stdout=subprocess.DEVNULL)
        self.addCleanup(stop, mock)
        self.start()

        def calls():
            return [call[1] for call in sensor.GetCalls(dbus_interface=dbusmock.MOCK_IFACE)
                    if call[1].endswith("Accelerometer")]

        wait_for("the claim", lambda: calls() == ["ClaimAccelerometer"])
        self.app.type("-5000")
        self.set_orientation("left-up")
        self.expect_deeper(RIGHT_TANK, LEFT_TANK)
        self.set_orientation("right-up")
        self.expect_deeper(LEFT_TANK, RIGHT_TANK)

        xdotool("windowminimize", self.app.window)
        wait_for("the release", lambda: calls() == ["ClaimAccelerometer", "ReleaseAccelerometer"])

    def test_action(self):
        self.start()
        self.app.type("-5000")
        self.app.activate("tilt", 0.5)
        self.expect_deeper(RIGHT_TANK, LEFT_TANK)


tap.main()
