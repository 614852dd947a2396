"""`python -m tools.screenshot`: retakes the README's picture from dist/."""

import base64
import re

from playwright.sync_api import Locator, Page

from tools.bench.site import site_in_chromium
from tools.paths import ROOT

PICTURE = ROOT / "docs" / "screenshot.jpg"
DEAL = "?seed=3&difficulty=hard&pace=instant"
DESKTOP_WIDTH, PHONE_WIDTH, HEIGHT, GAP = 1280, 390, 780, 12
_MOST_DECISIONS = 40
_SETTLING_MS = 600


def main() -> None:
    with site_in_chromium() as (_, browser, address):
        page = browser.new_page(color_scheme="dark", reduced_motion="reduce", bypass_csp=True)
        _resize(page, DESKTOP_WIDTH)
        page.goto(address + DEAL)
        page.locator("html[data-engine=python][data-offline=ready]").wait_for()
        _button(page, "Raise").click()
        _call_until(page, page.locator(".play:has(.board [data-card]) [data-waits-for=action]"))
        table = _shot(page)

        _call_until(page, _button(page, "Next hand"))
        _resize(page, PHONE_WIDTH)
        page.keyboard.press("v")
        page.locator(".verdict[data-grade]").wait_for()
        page.keyboard.press(".")
        review = _shot(page)

        page.goto("about:blank")
        page.emulate_media(color_scheme="light")
        _resize(page, DESKTOP_WIDTH + GAP + PHONE_WIDTH)
        page.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{table}{review}')
        page.screenshot(path=PICTURE, quality=82)


def _resize(page: Page, width: int) -> None:
    page.set_viewport_size({"width": width, "height": HEIGHT})


def _button(page: Page, start: str) -> Locator:
    return page.locator(".buttons").get_by_role("button", name=re.compile(f"^({start})"))


def _call_until(page: Page, sight: Locator) -> None:
    for _ in range(_MOST_DECISIONS):
        page.wait_for_timeout(_SETTLING_MS)
        page.locator("[data-waits-for=action], [data-waits-for=next-hand]").wait_for()
        if sight.count():
            return
        _button(page, "Check|Call|Next hand").click()
    raise SystemExit("error: the hand never came to the moment that is pictured")


def _shot(page: Page) -> str:
    """The page as an image element."""
    page.mouse.move(0, 0)
    page.wait_for_timeout(_SETTLING_MS)
    return f'<img src="data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}">'


if __name__ == "__main__":
    main()
