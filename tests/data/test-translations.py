"""The translations are complete, and the programs find them from wherever they are."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from desktop import run

BUILD = Path(os.environ["GLASS_BUILD"])

# One text each of the window, the command line and the worker.
CATALOGUE = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
msgid "Show the basic keys"
msgstr "Fenster"
msgid "Show the version"
msgstr "Befehlszeile"
msgid "Cannot divide by zero"
msgstr "Rechenprozeß"
"""


def setUpModule():
    os.environ.update(LC_ALL="de_DE.UTF-8", LANGUAGE="")


class Places(unittest.TestCase):
    def check(self, app, cli, worker, catalogues):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))

        def place(program, folder):
            (root / folder).mkdir(parents=True, exist_ok=True)
            return shutil.copy(BUILD / "src" / program, root / folder)

        app, cli = place("app/glass-calc", app), place("cli/glass-calc-cli", cli)
        place("worker/glass-calc-worker", worker)
        messages = root / catalogues / "de" / "LC_MESSAGES"
        messages.mkdir(parents=True)
        run("msgfmt", "--output-file", messages / "glass-calc.mo", "-", input=CATALOGUE)

        self.assertIn("Fenster", run(app, "--help"))
        self.assertIn("Befehlszeile", run(cli, "--help"))
        self.assertIn("Rechenprozeß", subprocess.run([cli, "1/0"], capture_output=True, text=True).stderr)

    def test_a_build_folder(self):
        self.check("src/app", "src/cli", "src/worker", "po")

    def test_a_moved_install(self):
        self.check("bin", "bin", "libexec", "share/locale")


class Catalogues(unittest.TestCase):
    def test_each_language_is_complete(self):
        folder = Path(__file__).parent.parent.parent / "po"
        languages = (folder / "LINGUAS").read_text().split()

        self.assertLessEqual({"de", "es", "fr"}, set(languages))
        for language in languages:
            run("msgfmt", "--check", "--output-file=/dev/null", folder / f"{language}.po")
            run("msgcmp", folder / f"{language}.po", folder / "glass-calc.pot")

    def test_german_is_built_and_found(self):
        done = subprocess.run([BUILD / "src/cli/glass-calc-cli", "1/0"], capture_output=True, text=True)

        self.assertIn("Division durch null", done.stderr)


tap.main()
