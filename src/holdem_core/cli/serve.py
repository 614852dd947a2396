"""`holdem serve`: the game's static files, on loopback unless the home network is asked for."""

import contextlib
import socket
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Annotated

import typer

from holdem_core.errors import InvalidInput

# Browsers keep saved games by address, so the default port must not wander.
DEFAULT_PORT = 8052
LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"

_SHIPPED_SITE = Path(__file__).with_name("site")
_CHECKOUT_SITE = Path(__file__).parents[3] / "dist"


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers refuse modules and Wasm of another type, and the system's own table varies.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css; charset=utf-8",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".json": "application/json",
        ".mjs": "text/javascript; charset=utf-8",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".zip": "application/zip",
    }

    def end_headers(self) -> None:
        # The page names all the rest by hash. Dates would miss a rebuild within the same second.
        path = getattr(self, "path", "").partition("?")[0]
        is_page = path.endswith(("/", ".html"))
        self.send_header("Cache-Control", "no-store" if is_page else "no-cache")
        if path.endswith(".js"):  # a worker takes its policy from its script, not from the page
            self.send_header("Content-Security-Policy", "default-src 'self' 'wasm-unsafe-eval'")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class SiteServer(ThreadingTCPServer):
    """Not an HTTPServer, which first looks up its own name: on macOS that can take seconds."""

    daemon_threads = True
    # On Windows this option would let a second server share a busy port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64  # every worker fetches its runtime at once

    def __init__(self, folder: Path, port: int = 0, host: str = LOOPBACK) -> None:
        super().__init__((host, port), partial(SiteHandler, directory=str(folder)))
        self.port = self.server_address[1]
        self.address = f"http://{LOOPBACK}:{self.port}/"


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")
    ] = DEFAULT_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on your network open the game too.")
    ] = False,
) -> None:
    """Serve the game to a browser on this computer, or on your home network."""
    site = _SHIPPED_SITE if _SHIPPED_SITE.exists() else _CHECKOUT_SITE
    if not (site / "index.html").exists():
        raise InvalidInput("the site is not built: run `python build.py`")
    try:
        server = SiteServer(site, port, EVERY_INTERFACE if lan else LOOPBACK)
    except OSError as error:
        cause = f"cannot listen on port {port} ({error.strerror})"
        raise InvalidInput(f"{cause}: choose another with --port") from None
    with server, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"Holdem is at {server.address} (Ctrl+C stops it)")
        if lan:
            typer.echo(f"Other devices on your network: {_network_address(server.port)}")
        server.serve_forever()


def _network_address(port: int) -> str:
    """By number where the computer's name gives one, else by the name that it announces."""
    name = socket.gethostname()
    numbers: list[str] = []
    with contextlib.suppress(OSError):
        numbers = socket.gethostbyname_ex(name)[2]
    outward = [number for number in numbers if not number.startswith("127.")]
    hosts = outward or [f"{name.partition('.')[0]}.local"]
    return " or ".join(f"http://{host}:{port}/" for host in hosts)
