"""Backups, storage that fails, and records that cannot be used."""

import json

import pytest
from playwright.sync_api import expect
from saved_games import (
    FILL_STORAGE,
    back_up,
    hands_in_order,
    overwrite,
    raise_database_version,
    restore,
    stored,
    wait_for_tables,
)
from table_driver import TWIN, YOU_ACT_FIRST, lone_table, visit_fixture, wait_until  # noqa: F401

BREAK_OPENING = {
    "denies storage": "indexedDB.open = () => { throw new DOMException('no', 'SecurityError') }",
    "does not answer": """indexedDB.open = () =>
      Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype)""",
}
# The ways in which iOS ends the connections of a page in the background. None sends an event.
MORTAL_CONNECTIONS = """
const [used, begin] = [new Set(), IDBDatabase.prototype.transaction];
IDBDatabase.prototype.transaction = function (...options) {
  used.add(this);
  if (this.death === "lost") throw new DOMException("server lost", "UnknownError");
  const transaction = begin.apply(this, options);
  if (this.death === "silent") transaction.addEventListener = () => {};
  return transaction;
};
const listen = IDBRequest.prototype.addEventListener;
IDBRequest.prototype.addEventListener = function (...options) {
  if (this.transaction?.db.death !== "silent") listen.apply(this, options);
};
window.kill = (death) => {
  for (const database of used) death === "closed" ? database.close() : (database.death = death);
};"""
NOTE_PERSIST = "navigator.storage.persist = async () => { window.wasAsked = true; }"


def test_a_backup_moves_hands_and_tables_and_merges_without_duplicates(visit, browser, site):
    table = visit("seats=2", NOTE_PERSIST)
    table.call_down()
    assert table.page.evaluate("wasAsked")
    table.press("Next hand")
    picture, backup = table.picture(), back_up(table.page)
    [hand] = backup["records"]["hands"]
    assert hand["players"][hand["you"]] == {"name": "You", "style": None}
    assert hand["players"][1 - hand["you"]]["style"]

    with lone_table(browser, site, f"{TWIN}&{YOU_ACT_FIRST}") as other:
        as_notepad_saves = json.dumps(backup, indent=1).replace("\n", "\r\n").encode("utf-16")
        other.page.evaluate(f"() => {{ {NOTE_PERSIST} }}")
        restore(other.page, as_notepad_saves, "Added 1 hand and 1 table.")
        assert other.page.evaluate("wasAsked")
        restore(other.page, backup, "Added 0 hands and 0 tables. Already here: 2 records.")
        assert stored(other.page, "hands") == [hand]
        other.come_back()
        expect(other.page.locator(".seat")).to_have_count(2)
        assert other.picture() == picture

    table.come_back()
    table.sit(3)
    restore(table.page, backup, "Added 0 hands and 0 tables.")


def test_bad_backups_are_refused_or_set_aside(visit, tmp_path):
    table = visit("seats=2")
    table.call_down()
    page = table.page
    backup = back_up(page)
    [hand] = backup["records"]["hands"]
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(300_000_001)
    restore(page, huge, "larger than the limit of 300 MB")
    restore(page, b"", "The file is empty")
    restore(page, json.dumps(backup).encode()[:-9], "cut short")
    restore(page, b"[1]", "is not a Holdem backup.")
    restore(page, backup | {"records": 7}, "list of records is damaged")
    restore(page, backup | {"version": 2}, "from a newer version")

    odd = [None, hand | {"id": "a", "you": 9}, hand | {"version": 99}]
    records = {"hands": [*odd, hand | {"id": "b"}], "lessons": [{"id": 1}]}
    restore(page, backup | {"records": records}, "Added 1 hand and 0 tables. Set aside")
    kept = back_up(page)["records"]
    assert sorted(each["id"] for each in kept["hands"]) == sorted([hand["id"], "b"])
    aside = [each["value"] for each in kept["aside"]]
    assert len(aside) == 4
    assert all(value in aside for value in [*odd, {"id": 1}])


def test_a_saved_hand_plays_on_in_full_storage_and_is_saved_once_there_is_room(visit):
    table = visit("seats=2")
    before = table.picture()
    table.page.add_init_script(FILL_STORAGE)
    table.reload()
    assert table.picture() == before
    table.call_down()
    expect(table.page.get_by_role("alert")).to_contain_text("Storage is full")
    assert stored(table.page, "hands") == []
    unsaved = back_up(table.page)["records"]["hands"]
    assert len(unsaved) == 1

    table.page.evaluate("isFull = false")
    table.come_back()
    table.press("Next hand")
    expect(table.page.get_by_role("alert")).to_have_count(0)
    assert stored(table.page, "hands") == unsaved


def test_a_table_left_while_storage_is_full_stays_closed(visit):
    table = visit("seats=2")
    table.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    table.sit(3)
    table.call_down()
    expect(table.page.get_by_role("navigation", name="Tables")).to_have_count(0)

    def has_played_out():
        records = back_up(table.page)["records"]
        return (len(records["tables"]), len(records["hands"])) == (1, 2)

    wait_until(table.page, has_played_out)


@pytest.mark.parametrize("warning", BREAK_OPENING)
def test_play_goes_on_without_storage_and_can_be_backed_up(visit, warning):
    table = visit("seats=2", BREAK_OPENING[warning])
    table.call_down()
    expect(table.page.get_by_role("alert")).to_contain_text(warning)
    backup = back_up(table.page)
    assert [len(backup["records"][name]) for name in ("hands", "tables")] == [1, 1]
    restore(table.page, backup, "Restore failed")


def test_a_dead_connection_is_opened_again_for_every_use(visit):
    table = visit("seats=2", MORTAL_CONNECTIONS)
    page = table.page
    for played, death in enumerate(["closed", "lost", "silent"], 1):
        page.evaluate("how => kill(how)", death)
        table.call_down()
        wait_until(page, lambda played=played: len(stored(page, "hands")) == played)
        table.press("Next hand")
    page.evaluate("kill('closed')")
    page.get_by_role("link", name="History").click()
    expect(page.locator(".hand-list a")).to_have_count(3)
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_text("and 3 finished hands")).to_be_visible()
    page.evaluate("kill('lost')")
    backup = back_up(page)
    assert len(backup["records"]["hands"]) == 3
    page.evaluate("kill('closed')")
    restore(page, backup, "Already here: 4 records.")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_storage_erased_under_the_page_is_reported_and_the_table_plays_on(visit):
    table = visit("seats=2")
    page = table.page
    table.call_down()
    table.press("Next hand")
    backup = back_up(page)
    table.come_back()
    picture = table.picture()
    erase = {"origin": page.evaluate("origin"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", erase)
    expect(page.get_by_role("alert")).to_contain_text("has erased your saved games")
    wait_for_tables(page, 1)
    assert table.picture() == picture
    table.call_down()
    restore(page, backup, "Added 1 hand and 0 tables.")
    assert [hand["table"]["number"] for hand in hands_in_order(page)] == [1, 2]


def test_an_app_installed_on_ios_says_once_that_its_storage_is_its_own(visit):
    table = visit("seats=2", "navigator.standalone = true")
    page, note = table.page, "does not share Safari"
    expect(page.get_by_role("alert")).to_contain_text(note)
    table.reload()
    expect(page.get_by_text(note)).to_have_count(0)
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_text(note)).to_be_visible()


def with_illegal_action(saved):
    hand = saved["hand"]
    return saved | {"hand": hand | {"record": hand["record"] | {"actions": ["cbr 1"]}}}


@pytest.mark.parametrize(
    ("spoil", "report"),
    [
        (lambda saved: saved | {"stacks": [5]}, "damaged"),
        (with_illegal_action, "damaged"),
        (lambda saved: saved | {"version": 99}, "newer version"),
    ],
    ids=["malformed", "illegal", "newer"],
)
def test_an_unusable_table_is_reported_kept_and_backed_up(visit, spoil, report):
    table = visit()
    spoilt = spoil(stored(table.page, "tables")[0])
    overwrite(table.page, "tables", spoilt)
    table.reload()
    expect(table.page.get_by_role("alert")).to_contain_text(report)
    table.press("Check|Call")
    records = back_up(table.page)["records"]
    assert spoilt in records["tables"] + [each["value"] for each in records["aside"]]


def test_a_damaged_hand_is_set_aside_and_a_backup_mends_it(visit):
    table = visit("seats=2")
    table.call_down()
    table.press("Next hand")
    backup = back_up(table.page)
    [hand] = backup["records"]["hands"]
    overwrite(table.page, "hands", hand | {"record": "?"})
    table.page.reload()
    expect(table.page.get_by_role("alert")).to_contain_text("damaged")
    restore(table.page, backup, "Added 1 hand")
    assert [each["value"]["record"] for each in stored(table.page, "aside")] == ["?"]


def test_a_review_says_why_its_star_was_not_saved(visit):
    table = visit("seats=2")
    table.call_down()
    page = table.page
    table.button("Review").click()
    page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    page.get_by_role("button", name="Star", exact=True).click()
    expect(page.get_by_role("dialog", name="The star was not saved")).to_contain_text("is full")
    expect(page.locator(".star-hand")).to_have_attribute("aria-pressed", "false")


def test_a_newer_database_is_left_untouched_and_backed_up(visit):
    table = visit("seats=2")
    before = stored(table.page, "tables")
    raise_database_version(table.page)
    table.reload()
    table.call_down()
    expect(table.page.get_by_role("alert")).to_contain_text("newer version")
    records = back_up(table.page)["records"]
    assert len(records["hands"]) == 1
    assert before[0] in [each["value"] for each in records["aside"]]
    assert (stored(table.page, "tables"), stored(table.page, "hands")) == (before, [])
