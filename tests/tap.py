"""Runs a file's unittest cases and reports them in TAP, as GLib's test programs do."""

import sys
import unittest


class _Result(unittest.TestResult):
    any_failed = False

    def report_problems(self):
        """Prints those that are new, and returns whether there were any."""
        problems = self.failures + self.errors
        for test, trace in problems:
            print(test, trace, sep="\n", file=sys.stderr, flush=True)
        self.failures, self.errors = [], []
        self.any_failed |= bool(problems)
        return bool(problems)

    def startTest(self, test):
        self.report_problems()
        super().startTest(test)

    def stopTest(self, test):
        super().stopTest(test)
        verdict = "not ok" if self.report_problems() else "ok"
        print(verdict, self.testsRun, test.id().removeprefix("__main__."), flush=True)


def main():
    """Runs every case, or those named on the command line."""
    loader, module = unittest.defaultTestLoader, sys.modules["__main__"]
    names = sys.argv[1:]
    suite = loader.loadTestsFromNames(names, module) if names else loader.loadTestsFromModule(module)
    result = _Result()
    print(f"1..{suite.countTestCases()}", flush=True)
    suite.run(result)
    result.report_problems()
    sys.exit(result.any_failed)
