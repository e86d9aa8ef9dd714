"""A stand-in for the European Central Bank's server, on the loopback address."""

import http.server
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

RATES = {"USD": "1.25", "GBP": "0.8", "JPY": "160", "BGN": "1.9558"}


def make_file(day, **changes):
    """A daily file. A rate of None is left out."""
    cubes = "".join(f"<Cube currency='{code}' rate='{rate}'/>\n"
                    for code, rate in {**RATES, **changes}.items() if rate is not None)
    return (f"<?xml version='1.0' encoding='UTF-8'?>\n<gesmes:Envelope xmlns:gesmes='g'>\n"
            f"<Cube><Cube time='{day}'>\n{cubes}</Cube></Cube>\n</gesmes:Envelope>").encode()


def response(body, status=200, length=None, headers=""):
    length = len(body) if length is None else length
    return f"HTTP/1.1 {status} X\r\nContent-Length: {length}\r\n{headers}\r\n".encode() + body


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        bank = self.server
        bank.requests.append((self.requestline, dict(self.headers)))
        with suppress(ConnectionError):
            self.wfile.write(bank.reply)
            while bank.ending == "endless":
                self.wfile.write(bytes(4096))
            if bank.ending == "stall":
                self.rfile.read()
                bank.hung_up.set()


class Bank(http.server.ThreadingHTTPServer):
    """Also has a cache folder. `environment` leads a program to both."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.n_connections = 0
        self.requests = []
        self.hung_up = threading.Event()
        self.serve(b"")
        self.folder = tempfile.TemporaryDirectory()
        self.cache = Path(self.folder.name, "glass-calc", "rates.xml")
        self.environment = {
            "GLASS_CALC_RATES_URL": f"http://127.0.0.1:{self.server_port}/daily.xml",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "XDG_CACHE_HOME": self.folder.name,
        }
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def verify_request(self, request, client_address):
        self.n_connections += 1
        return True

    def serve(self, reply, ending="close"):
        """After the bytes of `reply`, the connection will "close", "stall" or be "endless"."""
        self.reply, self.ending = reply, ending

    def close(self):
        self.shutdown()
        self.server_close()
        self.folder.cleanup()
