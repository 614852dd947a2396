"""Which Chromium the tests and benchmarks drive."""

import shutil
import sys

from tools.programs import run

QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
HEADLESS_SHELL = "chromium-headless-shell"


def system_chromium() -> str | None:
    """The Chromium on PATH. Given None, Playwright uses its own."""
    names = ("chromium", "chromium-browser", HEADLESS_SHELL)
    return next(filter(None, map(shutil.which, names)), None)


def ensure_chromium() -> None:
    if system_chromium() is None:
        run(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium")
