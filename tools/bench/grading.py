"""Grading one player's decisions in 1,000 real cash hands: in the page, and on the command line.

The hands are 774 of one GGPoker player. Pluribus hands make up the rest, each with the stacks of
one of those and the rake of 5% up to 3 big blinds, and with the seats taking turns as the player.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import psutil
from playwright.sync_api import Browser

from holdem_core import read_hands
from holdem_core.formats.export import among_others, export_hand
from holdem_core.formats.recorded import Payout, RecordedHand
from holdem_core.rules.streets import replay
from tools.bench.site import site_in_chromium
from tools.bench.timed_worker import verdict
from tools.programs import BuildError

HANDS, MOST_SECONDS = 1000, 300
PATIENCE_MS = 3_600_000
_SHARE, _CAP_BB = 0.05, 3
# Grading that was not asked for rests half of the time, and Pause comes before Grade the rest.
GRADE_ALL = """() => new Promise((resolve) => {
  const button = () => document.querySelector(".backlog button");
  button().click();
  setTimeout(() => {
    button().click();
    setInterval(() => document.querySelector(".backlog") || resolve(), 250);
  });
})"""


def _like(hand: RecordedHand, real: RecordedHand, hero: int) -> RecordedHand | None:
    """None if somebody was all in, or would be with those stacks."""
    setup, other = hand.state.setup, real.state.setup
    stacks = tuple(stack * setup.big_blind // other.big_blind for stack in other.stacks)
    largest = max(hand.state.paid) + max(action.to for action in hand.state.actions)
    if len(stacks) != len(setup.stacks) or largest >= min(*stacks, *setup.stacks):
        return None
    state = replay(replace(setup, stacks=stacks), hand.runout, hand.state.actions)
    rake = int(min(_SHARE * state.pot, _CAP_BB * setup.big_blind)) if hand.board else 0
    won = list(hand.winnings)
    won[won.index(max(won))] -= rake
    players = tuple("Hero" if p == hero else name for p, name in enumerate(hand.players))
    payout = Payout(tuple(won), rake, (), ())
    return replace(hand, state=state, hero=hero, players=players, payout=payout)


def write_hands(scratch: Path) -> list[Path]:
    if not os.environ.get("HOLDEM_HANDS"):
        raise BuildError("set HOLDEM_HANDS to the folder that holds pluribus.phhs and rooms/")
    folder = Path(os.environ["HOLDEM_HANDS"])
    files = sorted((folder / "rooms" / "ggpoker").glob("layorx-*.txt"))
    real = [hand for file in files for hand in read_hands(file, lambda *_: None)]
    lent = map(_like, read_hands(folder / "pluribus.phhs"), cycle(real), cycle(range(6)))
    rest = islice(filter(None, lent), HANDS - len(real))
    texts = [among_others(export_hand(hand, "phh"), "phh", n) for n, hand in enumerate(rest, 1)]
    (scratch / "pluribus.phhs").write_text("".join(texts), encoding="utf-8")
    return [*files, scratch / "pluribus.phhs"]


def _processor_seconds() -> float:
    """Of this program's descendants."""
    times = psutil.Process().cpu_times()
    running = [child.cpu_times() for child in psutil.Process().children(recursive=True)]
    return times.children_user + times.children_system + sum(t.user + t.system for t in running)


def _told(what: str, began: float, used: float) -> str:
    seconds, busy = time.perf_counter() - began, _processor_seconds() - used
    return (
        f"  {what}: {seconds:.0f} s by the clock, {busy:.0f} s of processor time;"
        f" {verdict(seconds, MOST_SECONDS)}"
    )


def in_the_page(browser: Browser, address: str, files: list[Path], workers: int) -> str:
    """From choosing the files until History has no ungraded hand."""
    with browser.new_context(service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(f"{address}?workers={workers}#/history")
        page.wait_for_selector(f"html[data-engine=python][data-workers='{workers}']")
        page.get_by_role("button", name="Import").click()
        began, used = time.perf_counter(), _processor_seconds()
        page.get_by_label("Choose files").set_input_files(files)
        page.get_by_role("dialog").get_by_text(f"{HANDS:,}").wait_for()
        page.keyboard.press("Escape")
        page.get_by_role("heading", name=f"{HANDS:,} hands").wait_for()
        page.wait_for_selector(".backlog button")
        page.evaluate(GRADE_ALL)
        return _told(f"Chromium, workers={workers}", began, used)


def on_the_command_line(files: list[Path]) -> str:
    holdem = Path(sys.executable).with_name("holdem")
    flags = ["--player", "Hero", "--jobs", "1"]
    began, used = time.perf_counter(), _processor_seconds()
    done = subprocess.run(
        [holdem, "review", *files, *flags, "--json"], capture_output=True, text=True, check=False
    )
    decisions = done.stdout.count('"grade"')
    return _told(f"holdem review {' '.join(flags)}, {decisions:,} decisions", began, used)


def measure() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        files = write_hands(Path(scratch))
        yield f"Grading {HANDS:,} hands\n{on_the_command_line(files)}"
        with site_in_chromium() as (_, browser, address):
            for workers in (1, 2):
                yield in_the_page(browser, address, files, workers)
