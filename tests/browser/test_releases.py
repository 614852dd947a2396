"""Whatever a released version saved opens whole. The files in data/ are never made again."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from releases import RELEASES, TABS, go, linked, tables
from saved_games import back_up, restore
from table_driver import QUICK_CONTEXT, SCRIPT_BOTS, TWIN, UNSEEN_AND_UNHEARD, YOU_ACT_FIRST, Table

pytestmark = pytest.mark.parametrize("release", [each.name for each in RELEASES.iterdir()])


def saved(release, name):
    return json.loads((RELEASES / release / f"{name}.json").read_bytes())


@contextmanager
def opened(browser, site, query="", origins=()):
    with browser.new_context(**QUICK_CONTEXT, storage_state={"origins": [*origins]}) as context:
        context.add_init_script(UNSEEN_AND_UNHEARD + SCRIPT_BOTS)
        page = context.new_page()
        page.goto(f"{site}?pace=instant&{TWIN}&{query}")
        Table(page).settle()
        yield page
        assert page.page_errors() == []


def expect_whole(page, release):
    records, shown = saved(release, "backup")["records"], saved(release, "shown")["tables"]
    kept = back_up(page)["records"]
    for kind in ("hands", "tables", "stars", "answers", "aside"):
        assert records[kind]
        assert [record for record in records[kind] if record not in kept[kind]] == []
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

    go(page, "#/play", TABS)
    expect(page.locator(TABS)).to_have_count(len(kept["tables"]))
    found = [*tables(page)]
    assert [table for table in shown if table not in found] == []


def test_its_database_and_settings_open(browser, site, release):
    profile, address = saved(release, "browser"), urlsplit(site)
    for database in profile["indexedDB"]:
        database["name"] = database["name"].replace(":/:", f":{address.path}:")
    with opened(browser, site, origins=[profile | {"origin": f"http://{address.netloc}"}]) as page:
        expect_whole(page, release)
        go(page, "#/settings", ".settings")
        expect(page.get_by_label("Four colour")).to_be_checked()


def test_its_backup_restores(browser, site, release):
    with opened(browser, site, YOU_ACT_FIRST) as page:
        restore(page, RELEASES / release / "backup.json", "Added")
        expect_whole(page, release)


def test_its_links_open(browser, site, release):
    links = saved(release, "shown")["links"]
    with opened(browser, site) as page:
        assert {link: linked(page, link) for link in links} == links
