"""Names, programmer mode, offers and the list of functions and units, in the window."""

import pyatspi
import tap
from desktop import APP_ID, APP_PATH, wait_for, xdotool
from gi.repository import Gio, GLib
from reader import ReaderCase


class NamesAndBases(ReaderCase):
    def find_button(self, name):
        def is_wanted(item):
            return item.name.endswith(name) and "button" in item.getRoleName()

        def find():
            while GLib.MainContext.default().iteration(False):
                pass
            return pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_wanted)

        return wait_for(name, lambda: [item for item in [find()] if item is not None])[0]

    def press(self, name):
        self.find_button(name).queryAction().doAction(0)

    def is_sensitive(self, name):
        return self.find_button(name).getState().contains(pyatspi.STATE_SENSITIVE)

    def search(self, text):
        return self.app.bus.call_sync(APP_ID, f"{APP_PATH}/SearchProvider", "org.gnome.Shell.SearchProvider2",
                                      "GetInitialResultSet", GLib.Variant("(as)", (text.split(),)), None,
                                      Gio.DBusCallFlags.NONE, -1, None).unpack()[0]

    def focus(self, window):
        wait_for("the focus", lambda: xdotool("getactivewindow") == window)

    def open_list(self):
        self.focus(self.app.window)
        self.app.key("ctrl+i")
        self.focus(self.app.find_window("Functions and Units"))

    def test_names_outlast_a_restart(self):
        for line in ["rent=1250", "f(x)=x^2+1", "7"]:
            self.app.type(line)
            self.app.key("Return")
        self.app.expect(display="7", expression="7 =")
        self.app.quit()
        self.app.start().clear()
        self.app.type("rent*f(3)=")
        self.app.expect(display="12,500", expression="rent × f(3) =")
        self.assertEqual(self.app.evaluate("rent / 2")["value"], "625")
        self.assertEqual(self.search("rent * 2"), ["= 2,500\nrent × 2\n2500"])

    def test_search_converts_but_does_not_echo(self):
        self.assertEqual(self.search("3 ft to in"), ["= 36 in\n3 ft to in\n36 in"])
        for text in ["5 m", "k_B", "a = 2 + 3", "g(x) = x + 1"]:
            self.assertEqual(self.search(text), [], text)

    def test_programmer_keys_and_bits(self):
        self.app.activate("mode", "programmer")
        self.addCleanup(self.app.activate, "mode", "basic")
        self.press("F")
        self.app.expect(display="0xF")
        self.press("Bit 4")
        self.app.expect(display="0x1F")
        self.addCleanup(self.app.activate, "press", "base-dec")
        self.press("BIN 1 1111")
        self.app.expect(display="0b11111")
        self.app.clear()
        wait_for("the key 2 to go dim", lambda: not self.is_sensitive("two"))
        self.app.activate("press", "base-hex")
        wait_for("the setting", lambda: self.app.setting("base") == "uint32 16")
        self.app.quit()
        self.app.start().clear()
        self.app.type("ff+10=")
        self.app.expect(display="0x10F", expression="0xFF + 0x10 =")
        self.assertEqual(self.app.history()[0]["expression"], "0xFF + 0x10")
        self.assertEqual(self.app.evaluate("10+10")["value"], "20")
        self.assertEqual(self.search("10+10"), ["= 20\n10 + 10\n20"])
        self.press("word size")
        wait_for("the setting", lambda: self.app.setting("word-size") == "uint32 64")

    def test_tab_completes(self):
        self.app.type("2+sq\t9=")
        self.app.expect(display="5", expression="2 + sqrt(9) =")

    def test_one_click_converts(self):
        self.app.type("1 mi=")
        self.app.expect(expression="1 mi =")
        self.press("Convert to km")
        self.app.expect(display="1.609344 km")

    def test_list_inserts_and_deletes(self):
        self.app.type("gone=1=5")
        self.app.expect(display="5")
        for query, shown in [("kilometre", "5 km"), ("miles", "5 km to mi")]:
            self.open_list()
            self.app.type(query)
            self.app.key("Return")
            self.app.expect(expression=shown)

        self.open_list()
        self.press("Delete gone")
        wait_for("the name to go", lambda: "error" in self.app.evaluate("gone"))
        self.press("Undo")
        wait_for("the name to come back", lambda: "value" in self.app.evaluate("gone"))
        self.app.key("Escape")
        self.focus(self.app.window)


tap.main()
