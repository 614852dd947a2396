"""Backups, storage that fails, and records that cannot be used."""

import json

import pytest
from playwright.sync_api import expect
from saved_games import back_up, overwrite, raise_database_version, restore, stored
from table_driver import TWIN, lone_table, visit_fixture, wait_until  # noqa: F401

FILL_STORAGE = """
window.isFull = true;
for (const name of ["put", "add"]) {
  const write = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...values) {
    if (isFull) throw new DOMException("no room", "QuotaExceededError");
    return write.apply(this, values);
  };
}"""
BREAK_OPENING = {
    "denies storage": "indexedDB.open = () => { throw new DOMException('no', 'SecurityError') }",
    "does not answer": """indexedDB.open = () =>
      Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype)""",
}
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

    with lone_table(browser, site, TWIN) as other:
        as_notepad_saves = json.dumps(backup, indent=1).replace("\n", "\r\n").encode("utf-16")
        restore(other.page, as_notepad_saves, "Added 1 hand and 1 table.")
        restore(other.page, backup, "Added 0 hands and 0 tables. Already here: 2 records.")
        assert stored(other.page, "hands") == [hand]
        other.come_back()
        other.page.get_by_role("button", name="2 seats, your turn").click()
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
