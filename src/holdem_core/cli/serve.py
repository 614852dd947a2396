"""`holdem serve`: the game's static files, on loopback."""

import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Annotated, NoReturn

import typer

# Browsers keep saved games by address, so the default port must not wander.
DEFAULT_PORT = 8052
LOOPBACK = "127.0.0.1"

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
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".zip": "application/zip",
    }

    def end_headers(self) -> None:
        # The page names all the rest by hash. Dates would miss a rebuild within the same second.
        is_page = getattr(self, "path", "").partition("?")[0].endswith(("/", ".html"))
        self.send_header("Cache-Control", "no-store" if is_page else "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let a second server share a busy port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64  # every worker fetches its runtime at once

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__((LOOPBACK, port), partial(SiteHandler, directory=str(folder)))
        self.address = f"http://{LOOPBACK}:{self.server_port}/"


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")
    ] = DEFAULT_PORT,
) -> None:
    """Serve the game to a browser on this computer."""
    site = _SHIPPED_SITE if _SHIPPED_SITE.exists() else _CHECKOUT_SITE
    if not (site / "index.html").exists():
        _fail("the site is not built: run `python build.py`")
    try:
        server = SiteServer(site, port)
    except OSError as error:
        _fail(f"cannot listen on port {port} ({error.strerror}): choose another with --port")
    with server, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"Holdem is at {server.address} (Ctrl+C stops it)")
        server.serve_forever()


def _fail(cause: str) -> NoReturn:
    typer.echo(f"error: {cause}", err=True)
    raise typer.Exit(1)
