"""--update-rates, against a server of the test's own."""

import gzip
import os
import subprocess
import unittest

import tap
from bank import Bank, make_file, response
from cli import PROGRAM, run

OLD, NEW = make_file("2026-07-06"), make_file("2026-07-07", USD="2")
NO_LENGTH = b"HTTP/1.1 200 OK\r\n\r\n"

# The reply, how it ends, and part of the message.
BAD = [
    (response(b"<html>Bad Gateway</html>", 502), "close", "HTTP status 502"),
    (response(b"<html>Log in to the hotel's network</html>"), "close", "has no exchange rates"),
    (response(NEW, 302, headers="Location: /elsewhere\r\n"), "close", "HTTP status 302"),
    (response(b""), "close", "is empty"),
    (response(NEW[:-30], length=len(NEW)), "close", "cut off"),
    (NO_LENGTH + NEW[:-30], "close", "cut off"),
    (NO_LENGTH + NEW, "endless", "too large"),
    (response(gzip.compress(bytes(10**7)), headers="Content-Encoding: gzip\r\n"), "close", "too large"),
    (b"", "stall", "took too long"),
    (response(NEW[:50], length=len(NEW)), "stall", "took too long"),
    (response(make_file("2026-07-07", USD="0")), "close", "rate for USD is not a number above zero"),
    (response(make_file("2026-07-07", JPY=None)), "close", "no rate for JPY"),
    (response(make_file("2026-07-03")), "close", "2026-07-03, is before"),
    (response(make_file("2999-01-01")), "close", "2999-01-01, is in the future"),
]


class Download(unittest.TestCase):
    def setUp(self):
        self.bank = Bank()
        self.addCleanup(self.bank.close)

    def run_cli(self, *arguments, **environment):
        done = run(*arguments, env={**os.environ, **self.bank.environment, **environment})
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def update(self, file):
        self.bank.serve(response(file))
        status, output, message = self.run_cli("--update-rates")
        self.assertEqual((status, output), (0 if self.bank.cache.read_bytes() == file else 1, ""))
        return message

    def test_nothing_is_sent_until_it_is_asked_for(self):
        self.assertEqual(self.run_cli("10 EUR to USD")[0], 1)
        self.assertEqual(self.run_cli("--update-rates", "--rates", os.devnull)[0], 2)
        self.assertEqual(self.bank.n_connections, 0)

        self.bank.serve(response(OLD))
        self.assertEqual(self.run_cli("--update-rates", "10 EUR to USD")[:2], (0, "12.5 USD\n"))
        (line, headers), = self.bank.requests
        self.assertEqual(line, "GET /daily.xml HTTP/1.1")
        self.assertEqual(headers["User-Agent"], "glass-calc")
        self.assertLessEqual(set(headers), {"Host", "User-Agent", "Accept-Encoding", "Connection"})

        os.utime(self.bank.cache, (0, 0))
        self.assertEqual(self.run_cli("10 EUR to USD"), (0, "12.5 USD\n", ""))
        self.assertEqual(self.bank.n_connections, 1)

    def test_a_bad_download_leaves_the_old_rates(self):
        self.update(OLD)
        fetched = self.bank.cache.stat().st_mtime_ns
        for reply, ending, reason in BAD:
            with self.subTest(reason):
                self.bank.serve(reply, ending)
                timeout = {"GLASS_CALC_RATES_TIMEOUT_MS": "200"} if ending == "stall" else {}
                status, output, message = self.run_cli("--update-rates", "10 EUR to USD", **timeout)
                self.assertEqual((status, output), (1, ""))
                self.assertRegex(message, f"^glass-calc-cli: Could not get new rates. .*{reason}.*\n$")
                self.assertEqual(self.bank.cache.read_bytes(), OLD)
        self.assertEqual(self.bank.cache.stat().st_mtime_ns, fetched)
        self.assertNotIn("elsewhere", str(self.bank.requests))
        self.assertIn("Got rates: European Central Bank", self.update(NEW))
        self.assertEqual(os.listdir(self.bank.cache.parent), ["rates.xml"])

    def test_a_currency_is_dropped_once_two_days_lack_it(self):
        self.update(OLD)
        self.assertIn("no rate for BGN", self.update(make_file("2026-07-07", BGN=None)))
        self.assertIn("no rate for BGN", self.update(make_file("2026-07-07", BGN=None)))
        self.assertIn("no rate for BGN, JPY", self.update(make_file("2026-07-08", BGN=None, JPY=None)))
        self.assertIn("no rate for BGN", self.update(make_file("2026-07-09", BGN=None)))
        self.assertIn("no longer have BGN", self.update(make_file("2026-07-10", BGN=None)))

    def test_a_bad_cache_does_not_block_a_download(self):
        self.bank.cache.parent.mkdir()
        for cached in b"<html>", make_file("2999-01-01"):
            self.bank.cache.write_bytes(cached)
            self.assertIn("Got rates", self.update(NEW))

    def test_a_cache_that_cannot_be_written(self):
        self.bank.cache.parent.touch()
        self.bank.serve(response(NEW))
        status, _, message = self.run_cli("--update-rates")
        self.assertEqual(status, 1)
        self.assertIn("rates.xml", message)

    def test_other_tests_have_no_address(self):
        self.assertEqual(os.environ["GLASS_CALC_RATES_URL"], "none")
        self.assertIn("not a web address", self.run_cli("--update-rates", GLASS_CALC_RATES_URL="none")[2])

    def test_the_command_line_links_neither_libsoup_nor_gio(self):
        libraries = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True).stdout
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, "libsoup|libgio")


tap.main()
