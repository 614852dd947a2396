"""Imported hands from a zip: who you are, filters, money, notes, opponents and deleting."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from saved_games import FILL_STORAGE, stored
from study import go, phone_with_python, press
from table_driver import wait_until

ROOMS = Path(__file__).parents[1] / "core" / "data" / "rooms"
MARKUP = "<b>Ann</b>"


def zipped():
    log = (ROOMS / "pokernow.csv").read_text("utf-8").splitlines(keepends=True)
    # Its first hand alone shows no cards, so it does not tell whose log it is.
    first_hand = next(at for at, line in enumerate(log) if "ending hand #101" in line)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr("home/log.csv", "".join(log[:1] + log[first_hand:]))
        files.writestr("winamax.txt", (ROOMS / "winamax.txt").read_text().replace("Ann", MARKUP))
        files.writestr("shopping.txt", "milk")
    return {"name": "hands.zip", "mimeType": "application/zip", "buffer": archive.getvalue()}


def expect_listed(page, address, heading):
    go(page, f"#/history?{address}")
    expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()


@pytest.fixture(scope="module", name="page")
def page_fixture(browser, site):
    with phone_with_python(browser, site, "#/history") as page:
        press(page, "Import")
        page.get_by_label("Choose files").set_input_files(zipped())
        page.get_by_text("Added 3 hands. Skipped 1 file with no hands.").wait_for()
        page.get_by_role("group", name="Which player are you?").get_by_text("Hero").click()
        expect(page.locator(".who-are-you")).to_have_count(0)
        page.keyboard.press("Escape")
        expect_listed(page, "", "3 hands")
        yield page


def test_the_answer_to_who_you_are_deals_you_in_and_is_remembered(page):
    assert all(hand["players"][hand["you"]]["name"] == "Hero" for hand in stored(page, "hands"))
    assert [player["isYou"] for player in stored(page, "players")].count(True) == 1


def test_a_filter_holds_in_history_and_statistics(page):
    expect_listed(page, "from=2025-03-16", "0 of 3 hands")
    expect_listed(page, "", "3 hands")
    press(page, "More filters")
    page.get_by_label("Room").select_option("Winamax")
    press(page, "Done")
    expect(page.get_by_role("heading", name="2 of 3 hands")).to_be_visible()
    go(page, "#/stats?room=Winamax")
    # You put in 4.40, and collected 6.30 after the rake.
    expect(page.locator(".stats")).to_contain_text(re.compile(r"Won in EUR\s*\+€1\.90"))


def test_a_style_makes_the_coach_adjust_and_seats_a_character(page):
    go(page, "#/opponents")
    page.get_by_role("link", name=MARKUP).click()
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    page.get_by_label("Style, for the coach").select_option("calling-station")
    page.get_by_role("link", name="Their last table").click()
    players = page.url
    page.get_by_role("link", name="this hand").click()
    page.get_by_role("button", name=re.compile("call", re.IGNORECASE)).first.click()
    page.get_by_text("Against these players it is").wait_for()
    page.goto(players)
    press(page, "Play this table")
    wait_until(page, lambda: len(stored(page, "tables")) == 2)
    expect(page.locator(".seat")).to_have_count(4)
    expect(page.locator(".seat", has_text="Station")).to_have_count(1)


def test_an_undo_brings_back_the_hands_and_their_notes(page):
    expect_listed(page, "room=PokerNow", "1 of 3 hands")
    page.locator(".hand-list a").click()
    page.get_by_label("Your note").fill("Too thin?")
    wait_until(page, lambda: stored(page, "notes"))
    before = [stored(page, name) for name in ("hands", "notes")]
    expect_listed(page, "noted=1", "1 of 3 hands")
    press(page, "Delete")
    press(page, "Delete 1 hand")
    expect_listed(page, "", "2 hands")
    assert (len(stored(page, "hands")), stored(page, "notes")) == (2, [])
    press(page, "Undo")
    expect_listed(page, "", "3 hands")
    assert [stored(page, name) for name in ("hands", "notes")] == before


def test_full_storage_still_lets_hands_be_deleted(page):
    expect_listed(page, "room=Winamax", "2 of 3 hands")
    page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    press(page, "Delete")
    press(page, "Delete 2 hands")
    page.get_by_text("Deleted 2 hands.").wait_for()
    assert len(stored(page, "hands")) == 1
    page.evaluate("isFull = false")
    press(page, "Undo")
    expect_listed(page, "", "3 hands")
