"""What the tests of the study screens share."""

import base64
import gzip
import json
from contextlib import contextmanager

from playwright.sync_api import expect
from table_driver import QUICK_CONTEXT, SCRIPT_BOTS, UNSEEN_AND_UNHEARD, YOU_ACT_FIRST

# A phone's verdicts are quick solves.
PHONE = {"viewport": {"width": 390, "height": 844}, "user_agent": "Mozilla/5.0 (Android) Mobile"}
SOLVED = ".solve[data-stale=false] .solve-state[data-state=done]"
POT_SIZED = {"bets": [100], "raises": []}
# The first player has the nuts or nothing, and the second a hand between them.
POLAR_RIVER = {
    "positions": ["BB", "BTN"],
    "table": {
        "board": ["Kh", "8d", "2s", "2c", "Jc"], "pot": 1000, "stack": 1000,
        "structure": "no-limit", "bigBlind": 100, "standings": None,
    },
    "ranges": ["AA,76s", "QQ"],
    "sizes": [POT_SIZED] * 3,
    "rake": {"share": 0, "cap": None},
    "exact": [], "given": 0, "locks": [], "path": [], "depth": 0,
}  # fmt: skip


@contextmanager
def phone_with_python(browser, site, address):
    with browser.new_context(**QUICK_CONTEXT, **PHONE) as context:
        context.add_init_script(UNSEEN_AND_UNHEARD + SCRIPT_BOTS)
        page = context.new_page()
        page.goto(f"{site}?pace=instant&workers=1&{YOU_ACT_FIRST}{address}")
        yield page
        assert page.page_errors() == []


def go(page, address):
    page.evaluate("address => { location.hash = address }", address)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def solve_link(board=5, **change):
    table = POLAR_RIVER["table"] | {"board": POLAR_RIVER["table"]["board"][:board]}
    packed = gzip.compress(json.dumps(POLAR_RIVER | {"table": table} | change).encode())
    data = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"#/solve/1.{len(data)}.{data}"


def open_solve(page, link):
    go(page, "#/learn")
    expect(page.locator(".solve")).to_have_count(0)
    go(page, link)
    page.locator(SOLVED).wait_for()


def moves(page):
    return page.locator(".move-buttons button")
