"""The postflop trainer: how soon it answers a person, and its memory over hundreds of hands."""

import time

from playwright.sync_api import Browser

from tools.bench.site import site_in_chromium
from tools.bench.timed_worker import summary
from tools.strain.memory import expose_wasm_heaps, read_memory, report_growth
from tools.strain.visit import PHONE, UNPAINTED, Visit

# A phone's verdicts are quick solves, and a computer's are fine ones.
DEVICES = {"computer": None, "phone": "Mozilla/5.0 (Android) Mobile"}
TIMED_HANDS, THOUGHT_MS, MOST_MS = 30, 3000, 300
READINGS = 20
# As shares of the pot: a decision is trivial if nothing loses the first, or a lead is the second.
NOTHING_AT_STAKE, PLAIN_LEAD = 0.01, 0.25


def _open(browser: Browser, address: str, device: str, seed: int) -> Visit:
    context = browser.new_context(
        viewport=PHONE, reduced_motion="reduce", service_workers="block", user_agent=DEVICES[device]
    )
    visit = Visit(context, f"{address}?pace=instant&workers=1", seed)
    visit.page.evaluate(UNPAINTED)
    visit.await_python()
    visit.page.on("worker", lambda _: visit.fail("a worker was replaced"))
    visit.page.evaluate("location.hash = '#/train/postflop?seats=mixed'")
    return visit


def _time(visit: Visit, device: str) -> bool:
    times = visit.call("trainOn", TIMED_HANDS, THOUGHT_MS, visit.patience_ms)
    print(summary(f"The next hand on a {device}", times["hands"], MOST_MS))
    print(summary(f"The verdict on a {device}", times["verdicts"], MOST_MS), flush=True)
    return sum(ms > MOST_MS for ms in times["hands"]) <= TIMED_HANDS // 20


def trainer(hands: int, seed: int) -> bool:
    is_quick, samples, asked = True, [], []
    with site_in_chromium() as (site, browser, address):
        expose_wasm_heaps(site)
        for device in DEVICES:
            visit = _open(browser, address, device, seed)
            is_quick &= _time(visit, device)
            visit.page.context.close()
        visit, began = _open(browser, address, "phone", seed), time.monotonic()
        for part in range(1, READINGS + 1):
            visit.call("trainOn", hands // READINGS, 0, visit.patience_ms)
            asked += visit.call("takeAsked")
            samples.append(read_memory(visit.page))
            print(
                f"{part * (hands // READINGS)} hands, {time.monotonic() - began:.0f} s", flush=True
            )
    idle = sum(one["spread"] < NOTHING_AT_STAKE for one in asked) / len(asked)
    plain = sum(one["lead"] > PLAIN_LEAD for one in asked) / len(asked)
    print(f"Of {len(asked)} decisions, {idle:.1%} had nothing at stake and {plain:.1%} were plain.")
    return report_growth(samples) and is_quick
