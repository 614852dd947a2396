"""Which Chromium the tests and benchmarks drive."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser, sync_playwright

from tools.programs import BuildError, run

QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--no-pings"]


def system_chromium() -> str | None:
    """The Chromium on PATH. Given None, Playwright uses its own."""
    # The shell has no window of its own to draw, so a new page costs it a third as much.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def ensure_chromium() -> None:
    if system_chromium():
        return
    try:
        run(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium")
    except BuildError:
        raise BuildError(
            "Chromium could not be downloaded: install it, and put it on PATH"
        ) from None


@contextmanager
def chromium() -> Iterator[Browser]:
    ensure_chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET_FLAGS)
        with closing(browser):
            yield browser
