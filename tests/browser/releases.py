"""What released versions saved. `python tests/browser/releases.py NAME` records this version's."""

import gzip
import json
import sys
from base64 import urlsafe_b64decode
from pathlib import Path

from playwright.sync_api import expect
from saved_games import back_up, restore, stored, wait_for_tables
from study import moves, open_solve, press, solve_link
from table_driver import QUICK_CONTEXT, SCRIPT_BOTS, Table, wait_until
from test_transfer import DATA, ROOMS, choose, expect_report

from tools.bench.site import site_in_chromium

RELEASES = Path(__file__).parent / "data"
TABS = ".table-tabs button"
UNUSABLE = {"hands": [{"version": 1, "id": "torn"}], "lessons": [{"version": 99, "id": "later"}]}
NOTE = "Ann called with <jacks> & no draw.\nBet more? ♠"
STYLE = "calling-station"


def go(page, address, content):
    page.evaluate("address => { location.hash = address }", address)
    page.locator(content).first.wait_for()


def felt(page):
    cards = page.locator(".stage [data-card]")
    return {
        "names": page.locator(".seat .name").all_inner_texts(),
        "stacks": Table(page).stacks(),
        "cards": cards.evaluate_all("cards => cards.map(card => card.dataset.card)"),
    }


def tables(page):
    go(page, "#/play", TABS)
    for tab in page.locator(TABS).all():
        tab.click()
        expect(tab).to_have_attribute("aria-current", "true")
        Table(page).settle()
        yield felt(page)


def linked(page, address):
    """A hand is shown at its end."""
    go(page, "#/learn", ".lessons")
    go(page, address, ".seat")
    if address.startswith("#/review"):
        page.get_by_role("button", name="End", exact=True).click()
        expect(page.get_by_role("button", name="Next step")).to_be_disabled()
    return felt(page)


def _share(page, what):
    page.get_by_role("button", name=f"Share this {what}").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    return link[link.index("#") :]


def _play(table):
    """Leaves a hand under way, a hand just over, and a tournament that someone is out of."""
    table.sit(6, ("Game", "Pot-limit"), ("Ante", "Everyone"), ("Straddle", "On"))
    table.call_down()
    table.press("Next hand")
    table.fold()
    table.reach(lambda: table.page.locator(".board [data-card]").count() > 0)
    table.sit(2, ("Game", "Fixed-limit"), by="Open another table")
    table.shove()
    table.sit(4, by="Open another table")
    table.enter_tournament(4)
    wait_for_tables(table.page, 3)
    table.page.evaluate("botScript = 'shove'")
    while not any(each["knockouts"] for each in stored(table.page, "tables")):
        table.press("Fold|Next hand")


def open_bomb_pot(page):
    go(page, "#/history?potType=bomb", ".hand-list a")
    page.locator(".hand-list a").click()
    return page.get_by_label("Your note")


def open_opponent(page):
    go(page, "#/opponents", ".roster a")
    page.locator(".roster a", has_text="Ann").filter(has_text="PokerNow").click()
    return page.get_by_label("Style, for the coach")


def _bring_home_game(page):
    """A bomb pot with two boards and a note, and a style for one of its players."""
    log = (DATA / "rooms" / "pokernow-home-game.csv").read_bytes()
    go(page, "#/history", ".hand-list a")
    page.get_by_role("button", name="Import").click()
    choose(page, log[: log.index(b'"-- ending hand #4')])
    expect_report(page, "Added 1 hand.")
    page.keyboard.press("Escape")
    open_bomb_pot(page).fill(NOTE)
    open_opponent(page).select_option(STYLE)
    wait_until(page, lambda: stored(page, "notes") and stored(page, "players"))
    wait_until(page, lambda: not stored(page, "unsummarised") + stored(page, "ungraded"))


def _study(page):
    go(page, "#/history", ".hand-list a")
    page.get_by_role("button", name="Star", exact=True).first.click()
    page.get_by_role("button", name="Import").click()
    page.get_by_label("Choose files").set_input_files(ROOMS)
    page.get_by_text("Added 4 hands").wait_for()
    page.keyboard.press("Escape")
    wait_until(page, lambda: not stored(page, "unsummarised") + stored(page, "ungraded"))
    for exercise, answer in (("drill", ".big.fold"), ("puzzles", ".big.call")):
        go(page, "#/train", ".train-home")
        go(page, f"#/train/{exercise}", f".train {answer}:enabled")
        page.locator(answer).click()
        wait_until(page, lambda kind=exercise: kind in str(stored(page, "answers")))
    _study_further(page)
    _bring_home_game(page)
    go(page, "#/settings", ".settings")
    restore(page, {"format": "holdem-backup", "version": 1, "records": UNUSABLE}, "Set aside")
    page.get_by_label("Four colour").check()


def _study_further(page):
    def answer(exercise, button):
        count = len(stored(page, "answers"))
        page.locator(button).first.click()
        wait_until(page, lambda: len(stored(page, "answers")) > count)
        return [each for each in stored(page, "answers") if each["exercise"] == exercise]

    go(page, "#/train/bubble", ".train-figures")
    answer("bubble", ".big.fold")
    go(page, "#/train/postflop?street=river&against=bet&opponent=nit", ".move-buttons")
    while all(each["score"] for each in answer("postflop", ".move-buttons button")):
        page.get_by_role("button", name="Next hand").click()
    go(page, "#/train/my-ranges", ".own-ranges")
    for name in ("Copy a chart", "Drill this range"):
        page.get_by_role("button", name=name).click()
    answer("my-ranges", ".big.fold:enabled")


def _shared_solve(page):
    """The link, with the spot that it holds."""
    open_solve(page, solve_link())
    for name in ("Lock", "Never bluffs"):
        press(page, name)
    page.get_by_role("dialog").get_by_role("button", name="76s, ").click()
    press(page, "Lock and solve")
    moves(page).last.click()
    press(page, "Share")
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    data = link.rsplit(".", 1)[1]
    return {link[link.index("#") :]: json.loads(gzip.decompress(urlsafe_b64decode(f"{data}==")))}


def record(folder):
    with site_in_chromium() as (_, browser, site), browser.new_context(**QUICK_CONTEXT) as context:
        context.add_init_script(SCRIPT_BOTS)
        page = context.new_page()
        _play(Table.open(page, site, "seed=3"))
        _study(page)
        played = next(hand for hand in stored(page, "hands") if hand["table"])
        go(page, f"#/review/{played['id']}", ".timeline")
        links = [_share(page, "hand")]
        go(page, "#/spot", ".seat")
        for action in ("Raise", "Fold", "Call"):
            Table(page).press(action)
        links.append(_share(page, "spot"))
        shown = {"links": {link: linked(page, link) for link in links}, "tables": [*tables(page)]}
        shown["solves"] = _shared_solve(page)
        files = {"shown": shown, "backup": back_up(page)}
        (files["browser"],) = context.storage_state(indexed_db=True)["origins"]
    del files["browser"]["origin"]
    folder.mkdir(parents=True)
    for name, content in files.items():
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        (folder / f"{name}.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    record(RELEASES / sys.argv[1])
