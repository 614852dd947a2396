"""History, statistics and the table's start with 100,000 hands on disk, beside 1,000."""

import tempfile
import threading
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from holdem_core.cli.serve import SiteServer
from tools.bench.comparison import Comparison, take_turns
from tools.chromium import QUIET_FLAGS, ensure_chromium, system_chromium
from tools.paths import DIST
from tools.sample_hands import restore_hands, sample_hand

BLOCK, BLOCKS = 1000, 100
PATIENCE_MS = 300_000
# Python is off so that its start, which is the same for both, adds no noise.
QUERY = "?engine=fallback&pace=instant&seed=1"
# Summarising them all would take minutes, so the first thousand are copied, rows and all. One
# hand in four is given an error, so that the leak report has work to do.
MULTIPLY = """async (copies) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const database = await done(indexedDB.open(`holdem:${location.pathname}:games`));
  const read = (name) => done(database.transaction(name).objectStore(name).getAll());
  const [hands, [block], [ledger]] = await Promise.all(["hands", "blocks", "ledger"].map(read));
  const [BEST, MISTAKE, SPAN] = [3, 6, 60_000_000];
  block.mark.fill(BEST);
  for (let at = 0; at < block.ids.length; at += 4) {
    [block.mark[at], block.loss[at]] = [MISTAKE, 1 + (at % 7)];
    block.faults.at.push(at);
    block.faults.decision.push(0);
    block.faults.leak.push(`${["called", "folded", "size", "passive", "aggressive"][at % 5]}:`
      + `${["flop", "turn", "river"][at % 3]}:vs-bet`);
    block.faults.loss.push(block.loss[at]);
  }
  for (let copy = 0; copy < copies; copy++) {
    const transaction = database.transaction(["hands", "blocks", "ledger"], "readwrite");
    const put = (name, ...record) => transaction.objectStore(name).put(...record);
    const [named, moved] = [(id) => (copy ? `${copy}${id}` : id), (time) => time + copy * SPAN];
    for (const hand of hands) put("hands", { ...hand, id: named(hand.id), time: moved(hand.time) });
    put("blocks", { ...block, ids: block.ids.map(named), time: block.time.map(moved) }, copy);
    put("ledger", { ...ledger, rows: (copy + 1) * block.ids.length }, "ledger");
    await done(transaction);
  }
  database.close();
}"""
WATCH = """window.shown = (selector) => new Promise((resolve) => {
  const look = () =>
    document.querySelector(selector)
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
  look();
})"""
SCREENS = {
    "history": ".hand-list li",
    "stats": ".stats canvas",
    "play": ".dock[data-waits-for=action] .big.call:enabled",
}


def _profile(playwright: Playwright, folder: Path, address: str, blocks: int) -> Page:
    context = playwright.chromium.launch_persistent_context(
        folder, executable_path=system_chromium(), args=QUIET_FLAGS, service_workers="block"
    )
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(WATCH)
    page = context.pages[0]
    page.goto(address + QUERY)
    restore_hands(page, [sample_hand(number) for number in range(BLOCK)])
    page.get_by_role("link", name="History").click()
    page.get_by_role("heading", name=f"{BLOCK:,} hands").wait_for()
    page.evaluate(MULTIPLY, blocks)
    page.reload()
    page.get_by_role("heading", name=f"{blocks * BLOCK:,} hands").wait_for()
    return page


def _time_to_open(page: Page, address: str, screen: str) -> float:
    """From the start of navigation, so loading the page itself is included."""
    page.goto("about:blank")
    page.goto(f"{address}{QUERY}#/{screen}", wait_until="commit")
    return float(page.evaluate("(selector) => shown(selector)", SCREENS[screen]))


def measure() -> list[Comparison]:
    ensure_chromium()
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        SiteServer(DIST) as server,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        times = {}
        # In turn, so that only one browser runs at a time.
        for blocks in (BLOCKS, 1):
            page = _profile(playwright, Path(scratch) / str(blocks), server.address, blocks)
            turns = [partial(_time_to_open, page, server.address, screen) for screen in SCREENS]
            times[blocks] = take_turns(*turns)
            page.context.close()
        server.shutdown()
    return [
        Comparison(f"#/{screen} with 100,000 hands", "ms", many, "with 1,000", few)
        for screen, many, few in zip(SCREENS, times[BLOCKS], times[1], strict=True)
    ]
