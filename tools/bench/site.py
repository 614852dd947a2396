"""A copy of the built site to add files to, served over loopback to Chromium."""

import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from holdem_core.cli.serve import SiteServer
from tools.chromium import QUIET_FLAGS, ensure_chromium, system_chromium
from tools.paths import DIST


@contextmanager
def site_in_chromium() -> Iterator[tuple[Path, Browser, str]]:
    """Gives the folder, which also holds `blank.html`, the browser and the site's address."""
    ensure_chromium()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = shutil.copytree(DIST, Path(scratch) / "site")
        (site / "blank.html").write_text("<!doctype html>")
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET_FLAGS)
        with closing(browser), SiteServer(site) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield site, browser, server.address
            finally:
                server.shutdown()


def worker_script(site: Path, engine: str) -> str:
    (script,) = site.glob(f"{engine}.worker-*.js")
    return script.name
