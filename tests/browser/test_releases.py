"""Whatever a released version saved opens whole. The files in data/ are never made again."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from releases import NOTE, RELEASES, STYLE, TABS, go, linked, open_bomb_pot, open_opponent, tables
from saved_games import back_up, restore, stored
from table_driver import (
    QUICK_CONTEXT,
    SCRIPT_BOTS,
    TWIN,
    UNSEEN_AND_UNHEARD,
    YOU_ACT_FIRST,
    Table,
    wait_until,
)

pytestmark = pytest.mark.parametrize("release", [each.name for each in RELEASES.iterdir()])


def saved(release, name):
    return json.loads((RELEASES / release / f"{name}.json").read_bytes())


@contextmanager
def opened(browser, site, query="", origins=(), engine=TWIN):
    with browser.new_context(**QUICK_CONTEXT, storage_state={"origins": [*origins]}) as context:
        context.add_init_script(UNSEEN_AND_UNHEARD + SCRIPT_BOTS)
        page = context.new_page()
        page.goto(f"{site}?pace=instant&{engine}&{query}")
        Table(page).settle()
        yield page
        assert page.page_errors() == []


def expect_whole(page, release):
    records, shown = saved(release, "backup")["records"], saved(release, "shown")["tables"]
    kept = back_up(page)["records"]
    for kind in ("hands", "tables", "stars", "answers", "aside"):
        assert records[kind]
        assert [record for record in records[kind] if record not in kept[kind]] == []
    for kind in ("ranges", "notes", "players"):
        assert kept[kind] == records.get(kind, [])
    assert len(kept["aside"]) == len(records["aside"])

    go(page, "#/history?starred=1", ".hand-list a")
    heading = f"{len(records['stars'])} of {len(records['hands'])} hands"
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    go(page, "#/train", ".train-home")
    expect(page.get_by_role("link", name="Preflop drill")).to_contain_text("1 answered")
    for hand in records["hands"]:
        go(page, "#/learn", ".lessons")
        go(page, f"#/review/{hand['id']}", ".timeline")
        expect(page.locator(".seat")).to_have_count(len(hand["players"]))
    if release != "0.1.0":
        expect(open_bomb_pot(page)).to_have_value(NOTE)
        expect(open_opponent(page)).to_have_value(STYLE)

    go(page, "#/play", TABS)
    expect(page.locator(TABS)).to_have_count(len(kept["tables"]))
    found = [*tables(page)]
    assert [table for table in shown if table not in found] == []


def profile_of(release, site):
    profile, address = saved(release, "browser"), urlsplit(site)
    for database in profile["indexedDB"]:
        database["name"] = database["name"].replace(":/:", f":{address.path}:")
    return profile | {"origin": f"http://{address.netloc}"}


def test_its_database_and_settings_open(browser, site, release):
    with opened(browser, site, origins=[profile_of(release, site)]) as page:
        expect_whole(page, release)
        go(page, "#/settings", ".settings")
        expect(page.get_by_label("Four colour")).to_be_checked()


def test_its_hands_are_graded_again_and_its_puzzle_keeps_its_schedule(browser, site, release):
    profile, records = profile_of(release, site), saved(release, "backup")["records"]
    [missed] = [each for each in records["answers"] if each["exercise"] == "puzzles"]
    (stores,) = [database["stores"] for database in profile["indexedDB"]]
    for store in stores:
        if store["name"] in ("hands", "answers"):
            store["records"] = [each for each in store["records"] if missed["hand"] in str(each)]
        if store["name"] == "ledger":  # the newest release's coach may still be the present one
            store["records"][0]["value"]["version"] = "earlier"
    with opened(browser, site, origins=[profile], engine="workers=1") as page:
        go(page, "#/stats", ".accuracy .costliest a")
        wait_until(page, lambda: not stored(page, "ungraded"))
        assert missed["at"] in stored(page, "blocks")[0]["faults"]["decision"]
        page.clock.set_fixed_time(missed["time"] / 1000 + 3 * 60)
        go(page, "#/train/puzzles", ".train-empty")
        expect(page.get_by_text("1 puzzle will come back, the first in 7 minutes")).to_be_visible()


def test_its_backup_restores(browser, site, release):
    with opened(browser, site, YOU_ACT_FIRST) as page:
        restore(page, RELEASES / release / "backup.json", "Added")
        expect_whole(page, release)


def test_its_links_open(browser, site, release):
    links = saved(release, "shown")["links"]
    with opened(browser, site) as page:
        assert {link: linked(page, link) for link in links} == links
