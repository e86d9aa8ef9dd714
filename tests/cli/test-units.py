"""Compares the table of units, and the physical constants, with GNU units."""

import re
import subprocess
import unittest
from pathlib import Path

import cli
import tap

SYNTAX = Path(__file__).parent.parent.parent / "src" / "expr"
TABLE = (SYNTAX / "glass-unit-table.c").read_text()
ALL_ROWS = re.findall(r'\{ "([^"]+)",\s+"\|([^"]*)",\s+&(\w+)', TABLE)
ROWS = [row for row in ALL_ROWS if not row[0].startswith("100")]
PREFIXES = re.findall(r'\{ "([^"]+)", "(\w+)", (SMALL|LARGE|BINARY)', TABLE)

BASE_UNITS = {
    "length": "m", "area": "m^2", "volume": "m^3", "mass": "kg", "duration": "s", "speed": "m/s",
    "temperature": "K", "angle": "radian", "force": "kg m/s^2", "pressure": "kg/(m s^2)",
    "energy": "kg m^2/s^2", "power": "kg m^2/s^3", "current": "A", "charge": "A s",
    "voltage": "kg m^2/(s^3 A)", "resistance": "kg m^2/(s^3 A^2)",
    "conductance": "s^3 A^2/(kg m^2)", "capacitance": "s^4 A^2/(kg m^2)",
    "inductance": "kg m^2/(s^2 A^2)", "flux": "kg m^2/(s^2 A)", "flux_density": "kg/(s^2 A)",
    "frequency": "s^-1", "amount": "mol", "data": "bit", "data_rate": "bit/s",
    "economy": "m^-2", "light": "lm", "illuminance": "lm/m^2",
}  # fmt: skip

# Where GNU units has another spelling, or another meaning for ours.
THEIRS = {
    "Å": "angstrom", "fl oz": "floz", "imp gal": "brgallon", "imp pt": "brpint",
    "imp qt": "brquart", "imp fl oz": "brfloz", "st": "stone",
    "long ton": "longton", "ozt": "troyounce", "h": "hour", "mo": "julianyear/12",
    "yr": "julianyear", "kn": "knot", "°R": "degR", "ΔK": "K", "Δ°C": "degC", "Δ°R": "degR", "Δ°F": "degF",
    "rad": "radian", "°": "degree", "BTU": "btu", "Cal": "kcal", "Torr": "torr", "Ω": "ohm",
    "rpm": "1/min", "Ah": "A hour", "bpm": "1/min", "imp mpg": "mile/brgallon",
    "decade": "10 julianyear", "century": "100 julianyear", "millennium": "1000 julianyear",
    "marathon": "42195 m", "fathom": "6 ft", "furlong": "660 ft", "acre": "intacre", "pc": "648000 au/pi",
}  # fmt: skip

# Our spelling, theirs, and a unit that both know.
INFORMAL = [
    ("Nm", "N m", "J"), ("kNm", "kN m", "J"), ("ft-lb", "ft lbf", "J"), ("lb-ft", "ft lbf", "J"),
    ("in-lb", "inch lbf", "J"), ("gpm", "gpm", "L/s"), ("cfm", "cfm", "L/s"), ("lpm", "lpm", "L/s"),
    ("cbm", "m3", "L"), ("cuft", "ft3", "L"), ("cuin", "in3", "L"), ("micron", "micron", "m"),
    ("kmpl", "km/L", "mpg"), ("gb", "GB", "bit"), ("gib", "GiB", "bit"), ("mbps", "Mbps", "bps"),
    ("MBps", "MB/s", "bps"), ("m/s2", "m/s^2", "ft/s^2"), ("yd3", "yd3", "L"),
]  # fmt: skip

NEWER_PREFIXES = {"ronna": "1e27 ", "quetta": "1e30 ", "ronto": "1e-27 ", "quecto": "1e-30 "}

# Debian 12's GNU units lacks those, and has the measured constants of CODATA 2018.
CONSTANTS = {
    "c": ("c", "m/s"), "g_0": ("gravity", "m/s^2"), "planck": ("h", "J s"), "hbar": ("hbar", "J s"),
    "q_e": ("e", "C"), "k_B": ("boltzmann", "J/K"), "N_A": ("avogadro", "mol^-1"),
    "R": ("gasconstant", "J/(mol K)"), "faraday": ("faraday/mol", "C/mol"),
    "σ": ("stefanboltzmann", "W/(m^2 K^4)"), "G": ("G", "m^3/(kg s^2)"),
    "m_e": ("electronmass", "kg"), "m_p": ("protonmass", "kg"), "m_n": ("neutronmass", "kg"),
    "ε_0": ("epsilon0", "F/m"), "μ_0": ("mu0", "N/A^2"),
}  # fmt: skip
MEASURED = {"G", "m_e", "m_p", "m_n", "ε_0", "μ_0"}


def ask_gnu_units(pairs):
    done = subprocess.run(
        ["units", "--terse", "--digits=15"],
        input="".join(f"{have}\n{want}\n" for have, want in pairs),
        env={"LC_ALL": "C", "PATH": "/usr/bin:/usr/local/bin", "UNITS_ENGLISH": "US"},
        capture_output=True,
        text=True,
    )
    return done.stdout.splitlines()


class Units(unittest.TestCase):
    def compare(self, cases, tolerance=1e-13):
        """Each case is our sum, and what GNU units has and wants."""
        ours = cli.work_out([case[0] for case in cases], "--digits=20")
        theirs = ask_gnu_units([case[1:] for case in cases])

        for case, outcome, expected in zip(cases, ours, theirs, strict=True):
            self.assertRegex(expected, r"^\d", case)
            self.assertIn("value", outcome)
            ratio = float(outcome["value"]) / float(expected)
            self.assertAlmostEqual(ratio, 1, delta=tolerance, msg=case)

    def test_factors(self):
        self.assertEqual(len(ALL_ROWS), TABLE.count(", &") + TABLE.count("    &"))
        self.compare(
            [
                (f"1 {symbol} to {BASE_UNITS[kind]}", THEIRS.get(symbol, symbol), BASE_UNITS[kind])
                for symbol, _, kind in ROWS
                if symbol not in ("°", "°C", "°F")
            ]
        )

    def test_hundreds(self):
        hundreds = [row[0] for row in ALL_ROWS if row not in ROWS]
        self.compare([(f"1 V/{text[3:]} to V/{text}", f"V/{text[3:]}", f"V/({text})") for text in hundreds])

    def test_informal_spellings(self):
        self.compare([(f"1 {ours} to {target}", theirs, target) for ours, theirs, target in INFORMAL])

    def test_temperatures(self):
        self.compare(
            [(f"{n} °{x} to K", f"temp{x}({n})", "K") for x in "CF" for n in (-40, 0, 98.6)]
        )

    def test_prefixes(self):
        self.assertEqual(len(PREFIXES), 32)
        cases = []
        for symbol, name, kind in PREFIXES:
            spelled = NEWER_PREFIXES.get(name, name)
            ours, unit = ("B", "byte") if kind == "BINARY" else ("J", "joule")
            cases += [(f"1 {text} to {ours}", spelled + unit, unit)
                      for text in (symbol + ours, name + unit + "s")]
        self.compare(cases)

    def test_constants(self):
        for names, tolerance in (CONSTANTS.keys() - MEASURED, 1e-13), (MEASURED, 1e-8):
            self.compare([(f"{name} to {CONSTANTS[name][1]}", *CONSTANTS[name]) for name in names], tolerance)

    def test_names(self):
        cases = [
            (f"2 {spelling}", symbol.replace("ΔK", "K"))
            for symbol, names, _ in ROWS
            for name in names.split("|")[:-1]
            for spelling in (name, name + "s", name.upper() + "S")
            if "°" not in name or spelling == name
        ]
        for (text, symbol), outcome in zip(cases, cli.work_out([text for text, _ in cases])):
            self.assertEqual(cli.describe(outcome), f"2 {symbol}", text)

    def test_there_and_back(self):
        cases = [
            (f"1.2345678901 {a} to {b} to {a}", a)
            for a, _, a_kind in ROWS
            for b, _, b_kind in ROWS
            if a_kind == b_kind and a != "°" and "Δ" not in a + b
        ]
        for (text, unit), outcome in zip(cases, cli.work_out([text for text, _ in cases])):
            self.assertEqual(cli.describe(outcome), f"1.2345678901 {unit}", text)
            self.assertTrue(outcome["exact"], text)


if __name__ == "__main__":
    tap.main()
