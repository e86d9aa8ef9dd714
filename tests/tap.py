"""Runs a file's unittest cases and reports them in TAP, as GLib's test programs do."""

import sys
import unittest


class _Result(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self._seen = len(self.failures), len(self.errors)

    def stopTest(self, test):
        super().stopTest(test)
        failed = self._seen != (len(self.failures), len(self.errors))
        name = test.id().removeprefix("__main__.")
        print(f"{'not ok' if failed else 'ok'} {self.testsRun} {name}", flush=True)


def main():
    """Runs every case, or those named on the command line."""
    loader, module = unittest.defaultTestLoader, sys.modules["__main__"]
    names = sys.argv[1:]
    suite = loader.loadTestsFromNames(names, module) if names else loader.loadTestsFromModule(module)
    result = _Result()
    print(f"1..{suite.countTestCases()}", flush=True)
    suite.run(result)
    for test, trace in result.failures + result.errors:
        print(test, trace, sep="\n", file=sys.stderr)
    sys.exit(not result.wasSuccessful())
