"""A page under watch: each error in it, and each fault that the referee finds, ends the run."""

import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, ConsoleMessage, Error, ViewportSize

from tools.paths import NODE_MODULES
from tools.programs import run

PHONE: ViewportSize = {"width": 390, "height": 844}
# A table that shows no life for this long is stuck.
PATIENCE_MS = 30_000
AT_YOUR_TURN = ".play:has(.seat) .dock:not([data-waits-for=table])"
# Painting without a graphics card would take most of a run. The page is still laid out.
UNPAINTED = "document.documentElement.style.opacity = 0"


class Fault(Exception):
    """The page did what it must never do."""


class Game(NamedTuple):
    seats: int
    choices: tuple[str, ...]
    """Labels in the sheet that opens a table."""

    def __str__(self) -> str:
        return f"{self.seats} seats, {', '.join(self.choices).lower()}"


@cache
def _in_page_script() -> str:
    esbuild = shutil.which("esbuild", path=NODE_MODULES / ".bin") or "esbuild"
    return run(esbuild, Path(__file__).with_name("in_page") / "index.ts", "--bundle")


class Visit:
    def __init__(self, context: BrowserContext, address: str, seed: int) -> None:
        self.patience_ms = PATIENCE_MS
        self._errors: list[str] = []
        context.on("console", self._note)
        context.on("weberror", lambda event: self.fail(event.error.stack or event.error.message))
        self.page = context.new_page()
        self.page.add_init_script(f"{_in_page_script()}; strain.seedChance({seed});")
        self.page.goto(address)
        self.page.locator(AT_YOUR_TURN).wait_for()

    def fail(self, cause: str) -> None:
        """The next call raises it."""
        self._errors.append(cause)

    def _note(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.fail(f"{message.text} ({message.location['url']})")

    def call(self, name: str, *arguments: object) -> Any:
        """Calls a function that `in_page/index.ts` lists."""
        try:
            found = self.page.evaluate(f"(all) => strain.{name}(...all)", list(arguments))
        except Error as error:
            self.fail(error.message)
        if self._errors:
            raise Fault(self._errors[0])
        return found

    def sit_at(self, games: Sequence[Game]) -> None:
        """The first game takes the place of the table that a visit opens with."""
        for number, (seats, choices) in enumerate(games):
            self.page.keyboard.press("o" if number else "s")
            sheet = self.page.get_by_role("dialog")
            for choice in choices:
                sheet.get_by_label(choice, exact=True).check()
            if more := seats - int(sheet.locator("output").inner_text().split()[0]):
                stepper = sheet.get_by_label("More seats" if more > 0 else "Fewer seats")
                stepper.click(click_count=abs(more))
            sheet.get_by_role("button", name="Take a seat").click()
            self.page.locator(f".seat:nth-child({seats}):last-child").wait_for()
            self.page.locator(AT_YOUR_TURN).wait_for()

    def prefer(self, **preferences: str) -> None:
        """Reloads the page with these settings."""
        store = "(all) => localStorage.setItem('holdem.preferences.v1', JSON.stringify(all))"
        self.page.evaluate(store, preferences)
        self.page.reload()
        self.page.locator(AT_YOUR_TURN).wait_for()

    def await_python(self) -> None:
        self.page.locator("html[data-engine=python]").wait_for(timeout=4 * PATIENCE_MS)
