"""The files that describe the app to the desktop are valid, and agree with the programs."""

import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap
from desktop import APP_ID, run

DATA = Path(__file__).resolve().parents[2] / "data"
BUILD = Path(os.environ["GLASS_BUILD"])
METAINFO = BUILD / "data" / f"{APP_ID}.metainfo.xml"
PROGRAMS = [BUILD / "src/app/glass-calc", BUILD / "src/cli/glass-calc-cli"]


class Files(unittest.TestCase):
    def validate(self, *command):
        """Returns what the validator says, having checked its status."""
        result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout

    def test_desktop_file(self):
        self.assertEqual(self.validate("desktop-file-validate", BUILD / "data" / f"{APP_ID}.desktop"), "")

    def test_metainfo(self):
        self.validate("appstreamcli", "validate", "--no-net", "--explain", METAINFO)

    def test_schema(self):
        self.assertEqual(self.validate("glib-compile-schemas", "--strict", "--dry-run", DATA), "")

    def test_the_newest_release_is_this_version(self):
        version = ElementTree.parse(METAINFO).find("releases/release").get("version")
        for program in PROGRAMS:
            self.assertEqual(run(program, "--version"), f"{program.name} {version}")

    def test_man_pages_have_every_option(self):
        for program in PROGRAMS:
            page = DATA / f"{program.name}.1"
            self.validate("mandoc", "-T", "lint", page)
            described = re.findall(r"^\.TP\n.*?(--\w+)", page.read_text().replace("\\-", "-"), re.MULTILINE)
            self.assertEqual(set(described), set(re.findall(r"--\w+", run(program, "--help"))))


tap.main()
