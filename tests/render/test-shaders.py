"""Validates every built shader as GL and as GLES. Mesa accepts what stricter drivers would not."""

import os
import pathlib
import subprocess
import unittest

import tap

PREAMBLES = {"gl": "#version 150\n", "gles": "#version 300 es\nprecision highp float;\n"}


class Shaders(unittest.TestCase):
    def validate(self, api):
        paths = [pathlib.Path(path) for path in os.environ["SHADERS"].split(os.pathsep)]
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                result = subprocess.run(
                    ["glslangValidator", "--stdin", "-S", path.suffix[1:]],
                    input=PREAMBLES[api] + path.read_text(),
                    capture_output=True,
                    text=True,
                )
                self.assertEqual(result.returncode, 0, result.stdout)

    def test_gl(self):
        self.validate("gl")

    def test_gles(self):
        self.validate("gles")


tap.main()
