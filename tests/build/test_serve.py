import re
import socket
import subprocess
from contextlib import contextmanager
from socketserver import TCPServer
from urllib.request import ProxyHandler, build_opener

import pytest
import typer
from typer.testing import CliRunner

from holdem_core.cli.serve import SiteServer, serve
from tools.build.archive import contents
from tools.paths import DIST, ROOT, VENV_PROGRAMS

SERVE = [VENV_PROGRAMS / "holdem", "serve", "--port"]
TYPES = {"html": "text/html", "css": "text/css", "wasm": "application/wasm"}
TYPES |= dict.fromkeys(["js", "mjs"], "text/javascript")
fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving():
    with subprocess.Popen([*SERVE, "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_every_file_is_served_with_its_type_and_the_page_is_never_cached():
    with serving() as address:
        assert fetch(f"{address}?seats=2").headers["Cache-Control"] == "no-store"
        types = {}
        for name, content in contents(DIST).items():
            with fetch(address + name) as response:
                assert response.read() == content
                types[name.rpartition(".")[2]] = response.headers.get_content_type()
    assert TYPES.items() <= types.items()


@pytest.mark.parametrize(("options", "host"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_only_the_lan_option_listens_beyond_loopback(monkeypatch, options, host):
    asked = []

    def bind_to_loopback(server):
        asked.append(server.server_address[0])
        server.server_address = ("127.0.0.1", 0)
        TCPServer.server_bind(server)

    monkeypatch.setattr(SiteServer, "server_bind", bind_to_loopback)
    monkeypatch.setattr(SiteServer, "serve_forever", lambda _: None)
    monkeypatch.setattr(
        socket, "gethostbyname_ex", lambda name: (name, [], ["127.0.1.1", "192.168.1.7"])
    )
    command = typer.Typer()
    command.command()(serve)
    output = CliRunner().invoke(command, options).output
    assert asked == [host]
    assert ("http://192.168.1.7:" in output) == bool(options)
    assert "127.0.1.1" not in output


def test_a_busy_port_is_named_in_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([*SERVE, port], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert re.fullmatch(f"holdem: cannot listen on port {port} .* --port\n", done.stderr)


def test_all_that_the_build_makes_but_three_files_is_named_by_hash():
    made = contents(DIST).keys() - contents(ROOT / "web" / "public").keys()
    unhashed = {name for name in made if not re.search(r"-\w{8,}[./]", name)}
    assert unhashed == {"index.html", "licences.txt", "service-worker.js"}
