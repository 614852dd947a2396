"""A static host on loopback whose files a test can swap, spoil, hold back or take away."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

import pytest

from holdem_core.cli.serve import SiteHandler
from tools.build.archive import contents

FOLDERS = ("/holdem/", "/holdem-copy/")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        path = self.path.partition("?")[0]
        name = path.split("/", 2)[-1] or "index.html"
        host.asked.append(name)
        base = PurePosixPath(name)
        if gate := host.gates.get(base.name):
            gate.wait()
        if not path.startswith(FOLDERS) or name not in host.files:
            self.send_error(404)
            return
        content = host.files[name]
        usual_type = SiteHandler.extensions_map.get(base.suffix, "application/octet-stream")
        self.send_response(200)
        self.send_header("Content-Type", host.types.get(base.name, usual_type))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")  # so only the service worker can keep a file
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = files
        self.types = {}
        self.gates = {}
        self.asked = []
        self.address, self.copy_address = (
            f"http://127.0.0.1:{self.server_port}{folder}" for folder in FOLDERS
        )
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def find(self, part):
        (name,) = (name for name in self.files if part in name)
        return name

    def hold(self, file_name):
        """Leaves requests for the file unanswered until the returned event is set."""
        return self.gates.setdefault(file_name, threading.Event())

    def stop(self):
        for gate in self.gates.values():
            gate.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A worker that is ended hangs up in mid-download."""


@pytest.fixture(name="host")
def host_fixture(dist):
    host = Host(contents(dist))
    yield host
    host.stop()
