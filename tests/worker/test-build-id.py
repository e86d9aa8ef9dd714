"""Plays a client of another build to the worker, whose path is the argument.

The numbers here are those that released clients have, so they must never change."""

import socket
import struct
import subprocess
import sys
import unittest

import tap

WORKER = sys.argv.pop()
REQUEST, READY, ERROR = 0, 1, 5
LIMIT = 5


class OtherBuild(unittest.TestCase):
    def check_refused(self, *arguments):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            worker = subprocess.Popen([WORKER, *arguments], stdin=theirs)
            theirs.close()

            with ours.makefile("rb") as replies:
                self.assertEqual(struct.unpack("II", replies.read(8)), (READY, 0))

                # The worker cannot know what such requests mean, so it must not read them.
                for size in 8, 64:
                    ours.sendall(struct.pack("II", REQUEST, size) + b"\xff" * size)
                    kind, length = struct.unpack("II", replies.read(8))
                    error = replies.read(length)
                    self.assertEqual((kind, *struct.unpack("II", error[:8])), (ERROR, LIMIT, 0))
                    self.assertIn(b"quit it and start it again", error[8:])
        self.assertEqual(worker.wait(), 0)

    def test_client_without_an_id(self):
        self.check_refused()

    def test_client_with_another_id(self):
        self.check_refused("0123456789abcdef")


if __name__ == "__main__":
    tap.main()
