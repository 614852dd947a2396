"""A large import of real hands while a table plays: how long it takes, and the memory it holds."""

import os
import re
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from tools.bench.site import site_in_chromium
from tools.strain.memory import expose_wasm_heaps, read_memory, report_growth
from tools.strain.visit import PHONE, UNPAINTED, Fault, Visit

MOST_SECONDS_A_HAND = 60 / 20_000
SECONDS_BETWEEN_HANDS = 2
_HEADING = re.compile(r"^Poker Hand #\w+", re.MULTILINE)


def _history(hands: int) -> str:
    """GGPoker's samples over and over, under new numbers."""
    if not os.environ.get("HOLDEM_HANDS"):
        raise Fault("set HOLDEM_HANDS to the folder that holds rooms/ggpoker")
    files = sorted(Path(os.environ["HOLDEM_HANDS"], "rooms", "ggpoker").glob("*-rush-*.txt"))
    bodies = [body for file in files for body in _HEADING.split(file.read_text("utf-8"))[1:]]
    numbered = enumerate(islice(cycle(bodies), hands), 1)
    return "".join(f"Poker Hand #RC{number}{body.rstrip()}\n\n\n" for number, body in numbered)


def importing(hands: int, seed: int) -> bool:
    with tempfile.TemporaryDirectory() as scratch, site_in_chromium() as (site, browser, address):
        file = Path(scratch, "hands.txt")
        file.write_text(_history(hands), "utf-8")
        expose_wasm_heaps(site)
        context = browser.new_context(
            viewport=PHONE, reduced_motion="reduce", service_workers="block"
        )
        visit = Visit(context, f"{address}?pace=instant", seed)
        page = visit.page
        page.evaluate(UNPAINTED)
        visit.await_python()
        page.evaluate("location.hash = '#/history'")
        page.get_by_role("button", name="Import").click()
        began = time.monotonic()
        page.get_by_label("Choose files").set_input_files(file)
        page.evaluate("location.hash = '#/play'")
        notice = page.get_by_role("region", name="Import")
        notice.get_by_role("progressbar").wait_for()
        samples, played = [], 0
        while notice.get_by_role("progressbar").count():
            played = visit.call("playOn", played + 1, visit.patience_ms)
            samples.append(read_memory(page))
            page.wait_for_timeout(1000 * SECONDS_BETWEEN_HANDS)
        seconds, summary = time.monotonic() - began, notice.get_by_role("status").inner_text()
    most = hands * MOST_SECONDS_A_HAND
    print(f"{summary} It took {seconds:.0f} s, of {most:.0f}. The table played {played} hands.")
    # A worker that starts during the import is missing from the first readings.
    shared = [{name: sample[name] for name in samples[0]} for sample in samples]
    return report_growth(shared) and seconds <= most and summary == f"Added {hands:,} hands."
