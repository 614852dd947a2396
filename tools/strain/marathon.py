"""Thousands of hands in one page, over four tables, each hand reviewed."""

import time

from tools.bench.site import site_in_chromium
from tools.bench.timed_worker import verdict
from tools.strain.memory import MemorySample, expose_wasm_heaps, read_memory, report_growth
from tools.strain.visit import PHONE, UNPAINTED, Fault, Game, Visit

GAMES = (
    Game(6, ("No-limit", "Easy")),
    Game(2, ("No-limit", "Expert")),
    Game(2, ("Pot-limit", "Hard")),
    Game(3, ("Tournament", "Fixed-limit", "Medium")),
)
READINGS = 20
MOST_WASM_MB = 96


def _catch_up(visit: Visit, played: int) -> None:
    """Looks at the history and the statistics, while the coach finishes grading."""
    for screen, content in (("history", ".hand-list a"), ("stats", ".stats"), ("play", ".seat")):
        visit.page.evaluate("(screen) => { location.hash = `#/${screen}` }", screen)
        visit.page.locator(content).first.wait_for()
    if (stored := visit.call("awaitReviews", visit.patience_ms)) < played:
        raise Fault(f"{played} hands were played, and {stored} stored")


def _play(visit: Visit, hands: int) -> list[MemorySample]:
    samples, began = [], time.monotonic()
    for part in range(1, READINGS + 1):
        played = visit.call("playOn", hands * part // READINGS, visit.patience_ms)
        _catch_up(visit, played)
        samples.append(read_memory(visit.page))
        figures = "; ".join(f"{name} {figure:.5g}" for name, figure in samples[-1].items())
        print(f"{played} hands, {time.monotonic() - began:.0f} s: {figures}", flush=True)
    return samples


def marathon(hands: int, seed: int) -> bool:
    print(f"Tables: {'; '.join(map(str, GAMES))}.")
    with site_in_chromium() as (site, browser, address):
        expose_wasm_heaps(site)
        context = browser.new_context(
            viewport=PHONE, reduced_motion="reduce", service_workers="block"
        )
        visit = Visit(context, f"{address}?pace=instant&workers=1", seed)
        visit.sit_at(GAMES)
        visit.prefer(hud="on", guide="off", sounds="off")
        visit.page.evaluate(UNPAINTED)
        visit.await_python()
        visit.page.on("worker", lambda _: visit.fail("a worker was replaced"))
        samples = _play(visit, hands)
    print("No error, and no chip lost.")
    is_level = report_growth(samples)
    most = max(figure for name, figure in samples[-1].items() if name.startswith("Wasm"))
    print(f"The largest Wasm heap: {most:.0f} MB; {verdict(most, MOST_WASM_MB)}")
    return most < MOST_WASM_MB and is_level
