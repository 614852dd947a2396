"""How long a player waits for the coach in Chromium, and whether the table waits for it too."""

import json
import statistics
from collections import defaultdict
from collections.abc import Iterator

from playwright.sync_api import Browser, Page

from tools.bench.site import site_in_chromium

HANDS = 12
MOST_MS = 1000
_THINKING_MS = 1500
_WAITING = ".dock:is([data-waits-for=action], [data-waits-for=next-hand])"
# Presses a key, and gives the milliseconds until the page matches a selector.
_TIME_KEY = """([key, awaited]) => new Promise((resolve) => {
  const began = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const look = () =>
    document.querySelector(awaited) ? resolve(performance.now() - began) : setTimeout(look, 4);
  setTimeout(look, 20);
})"""


def _time_key(page: Page, key: str, awaited: str) -> float:
    return float(page.evaluate(_TIME_KEY, [key, awaited]))


def _play(browser: Browser, address: str, difficulty: str, asks: str) -> dict[str, list[float]]:
    """Calls every hand down against five bots, with one worker and no pauses."""
    times = defaultdict(list)
    coach = {"hint": "on-request", "move": "always", "review": "off"}[asks]
    preferences = json.dumps({"coach": coach, "guide": "off", "sounds": "off"})
    with browser.new_context(reduced_motion="reduce", service_workers="block") as context:
        context.add_init_script(f"localStorage['holdem.preferences.v1'] = '{preferences}'")
        page = context.new_page()
        page.goto(f"{address}?workers=1&pace=instant&seed=3&difficulty={difficulty}")
        page.locator("html[data-engine=python]").wait_for()
        for _ in range(HANDS):
            has_acted = False
            while page.locator(_WAITING).get_attribute("data-waits-for") == "action":
                has_acted = True
                page.wait_for_timeout(_THINKING_MS)
                if asks == "hint":
                    times["Hint"].append(_time_key(page, "h", ".remark-title"))
                    page.keyboard.press("c")
                elif asks == "move":
                    times["the verdict on a move"].append(_time_key(page, "c", ".remark-title"))
                else:
                    page.keyboard.press("c")
                page.wait_for_timeout(100)
            if asks == "review" and has_acted:
                times["Review's first verdict"].append(_time_key(page, "v", ".verdict"))
                page.keyboard.press("v")
                page.locator(_WAITING).wait_for()
                page.wait_for_timeout(_THINKING_MS)
            times[f"a deal and the bots' moves, coach {coach}"].append(
                _time_key(page, "n", _WAITING)
            )
    return times


def measure() -> Iterator[str]:
    with site_in_chromium() as (_, browser, address):
        for asks in ("hint", "move", "review"):
            for what, times in _play(browser, address, "hard", asks).items():
                within = sum(ms <= MOST_MS for ms in times)
                yield (
                    f"{what}: first {times[0]:.0f}, median {statistics.median(times):.0f}, "
                    f"worst {max(times):.0f} ms; {within} of {len(times)} within {MOST_MS} ms"
                )
