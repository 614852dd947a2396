"""Taps and bots at four tables, on a processor four times as slow, with one Python worker."""

import statistics
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Page

from tools.bench.site import site_in_chromium, worker_script
from tools.bench.timed_worker import summary
from tools.strain.visit import PHONE, Game, Visit

SLOWDOWN = 4
GAMES = [Game(6, (level,)) for level in ("Easy", "Medium", "Hard", "Expert")]
WARM_UP_HANDS = 40
MOST_TAP_MS = 100
# At normal pace a bot pauses for 850 ms on purpose.
MOST_BOT_MS = 2000
BOT_MOVE = "A bot's move"
# Chromium's throttle leaves workers alone, so each answer is held back in proportion to its work.
SLOWED_WORKER = """{
  const post = postMessage.bind(globalThis);
  let began;
  addEventListener("message", () => { began = performance.now(); });
  globalThis.slowdown = 1;
  globalThis.postMessage = (message) => {
    if (slowdown === 1) return post(message);
    setTimeout(() => post(message), (slowdown - 1) * (performance.now() - began));
  };
}
"""
FIXED_WORK = """() => {
  const began = performance.now();
  for (let count = 0, word = 1; count < 3e7 && word; count++) word = Math.imul(word, 69069);
  return performance.now() - began;
}"""


def _prepare_workers(site: Path) -> None:
    for engine in ("python", "fallback"):
        script = site / worker_script(site, engine)
        script.write_bytes(SLOWED_WORKER.encode() + script.read_bytes())


def _slow_down(page: Page) -> None:
    def speeds() -> list[float]:
        threads = (page, page.workers[0])
        return [statistics.median(each.evaluate(FIXED_WORK) for _ in range(5)) for each in threads]

    before = speeds()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    on_page, in_worker = (slow / quick for slow, quick in zip(speeds(), before, strict=True))
    print(f"Chromium slows the page {on_page:.1f} times, and a worker {in_worker:.1f} times.")
    for worker in page.workers:
        worker.evaluate(f"slowdown = {SLOWDOWN}")


class Finger:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.times: dict[str, list[float]] = defaultdict(list)

    def tap(self, kind: str, target: str, changes: str) -> None:
        box = self._page.locator(target).first.bounding_box()
        assert box, f"{target} is hidden"
        self._page.evaluate("(changes) => { window.timed = strain.timeNextTap(changes) }", changes)
        self._page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        timed = self._page.evaluate("timed")
        self.times[kind].append(timed["tap"])
        if timed["bot"] and changes == "[role=log]":
            self.times[BOT_MOVE].append(timed["bot"])

    def take_turn(self, number: int) -> None:
        """Goes to the next table that waits, and makes a move there."""
        waiting = ".table-tabs [aria-current=false]:not([data-state=table])"
        places = self._page.locator(waiting)
        places.first.wait_for()
        self.tap("Another table", f"{waiting} >> nth={number % places.count()}", ".seat .name")
        if number % 4 == 0:
            self.tap("A sheet", ".table-name" if number % 8 else ".open-log", "dialog h2")
            self._page.wait_for_timeout(300)  # it slides in
            self.tap("A sheet", "dialog [aria-label=Close]", "dialog h2")
        move = ".dock .big.call:enabled"
        sizes = ".presets [aria-pressed=false]"
        if number % 3 == 0 and self._page.locator(sizes).count():
            self.tap("A bet's size", sizes, ".big.raise")
            move = ".dock .big.raise:enabled"
        kind = "Next hand" if self._page.locator(".outcome").count() else "Your move"
        self.tap(kind, move, "[role=log]")


def slow(seconds: int, seed: int) -> bool:
    with site_in_chromium() as (site, browser, address):
        _prepare_workers(site)
        context = browser.new_context(viewport=PHONE, has_touch=True, service_workers="block")
        visit = Visit(context, f"{address}?pace=instant&engine=fallback", seed)
        visit.sit_at(GAMES)
        visit.call("playOn", WARM_UP_HANDS, visit.patience_ms)
        visit.page.evaluate("history.replaceState(null, '', '?workers=1')")
        visit.prefer(coach="always", hud="on", guide="off")
        visit.call("stopWatchingSaves")
        visit.await_python()
        _slow_down(visit.page)
        finger, deadline, turns = Finger(visit.page), time.monotonic() + seconds, 0
        while time.monotonic() < deadline:
            finger.take_turn(turns := turns + 1)
        visit.call("inspect", visit.patience_ms)
    bots = finger.times.pop(BOT_MOVE)
    taps = [ms for times in finger.times.values() for ms in times]
    lines = [summary("All taps", taps, MOST_TAP_MS), summary(BOT_MOVE, bots, MOST_BOT_MS)]
    for kind, times in finger.times.items():
        median = statistics.median(times)
        print(f"  {kind} ({len(times)}): median {median:.0f}, worst {max(times):.0f} ms")
    print(*lines, sep="\n")
    return not any("MISSED" in line for line in lines)
