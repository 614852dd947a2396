"""Backups carry one table between devices, in any order, and every finished hand is kept."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from saved_games import FILL_STORAGE, back_up, hands_in_order, restore, stored, wait_for_tables
from table_driver import TWIN, YOU_ACT_FIRST, lone_table, visit_fixture  # noqa: F401

NOTHING_NEW = "Added 0 hands and 0 tables. Already here"


@pytest.fixture(name="device")
def device_fixture(browser, site):
    """Opens a browser profile of its own, at a table where nothing has been played."""
    with ExitStack() as profiles:
        yield lambda seats: profiles.enter_context(
            lone_table(browser, site, f"{TWIN}&{YOU_ACT_FIRST}&seats={seats}")
        )


def take_backup(table):
    backup = back_up(table.page)
    table.come_back()
    return backup


def bring(table, backup, outcome):
    restore(table.page, backup, outcome)
    table.come_back()


def expect_picture(table, picture):
    expect(table.log.locator("h3")).to_have_text(picture["hand"])
    table.settle()
    assert table.picture() == picture


def endings(table):
    hands = stored(table.page, "hands")
    return sorted((hand["table"]["number"], hand["record"]["actions"]) for hand in hands)


def reviewed_ending(table):
    table.button("Review").click()
    table.page.locator(".timeline").wait_for()
    reviewed = table.page.url.split("/")[-1]
    [hand] = (hand for hand in stored(table.page, "hands") if hand["id"] == reviewed)
    return hand["record"]["actions"]


def test_backups_in_any_order_bring_a_table_to_its_latest_state(device):
    first, second, third = device(2), device(6), device(6)
    first.call_down()
    first.press("Next hand")
    early, picture = take_backup(first), first.picture()
    bring(second, early, "Added 1 hand and 1 table.")
    expect_picture(second, picture)
    for _ in range(3):
        second.fold()
        second.press("Next hand")
    late, picture = take_backup(second), second.picture()
    assert picture["hand"].startswith("Hand 5")

    bring(first, late, "Added 3 hands and 1 table. Brought 1 table up to date.")
    bring(third, late, "Added 4 hands and 2 tables.")
    for table in (first, second, third):
        for backup in (early, late):
            bring(table, backup, NOTHING_NEW)
        expect_picture(table, picture)

    first.call_down()
    assert [number for number, _ in endings(first)] == [1, 2, 3, 4, 5]
    bring(second, take_backup(first), "Added 1 hand and 0 tables. Brought 1 table up to date.")
    expect_picture(second, first.picture())

    first.sit(4)
    wait_for_tables(first.page, 2)
    restore(third.page, back_up(first.page), "Closed 1 table")
    assert 2 not in [table["rules"]["seats"] for table in stored(third.page, "tables")]


def test_both_endings_of_a_hand_are_kept_on_both_devices_with_their_stars(device):
    first, second = device(2), device(6)
    bring(second, take_backup(first), "Added 0 hands and 1 table.")
    expect_picture(second, first.picture())
    first.call_down()
    second.fold()
    [(_, called)], [(_, folded)] = endings(first), endings(second)
    assert reviewed_ending(second) == folded
    second.page.get_by_role("button", name="Star", exact=True).click()
    expect(second.page.locator(".star-hand")).to_have_attribute("aria-pressed", "true")

    of_first, of_second = take_backup(first), take_backup(second)
    bring(first, of_second, "Added 1 hand and 1 table. Brought 1 table up to date.")
    bring(second, of_first, "Added 1 hand and 0 tables. Already here")
    merged = take_backup(first), take_backup(second)
    for table in (first, second):
        for backup in (of_first, of_second, *merged):
            restore(table.page, backup, NOTHING_NEW)
        assert endings(table) == sorted([(1, called), (1, folded)])
        hands = {hand["id"]: hand["record"]["actions"] for hand in stored(table.page, "hands")}
        assert [hands[star["id"]] for star in stored(table.page, "stars")] == [folded]
        table.come_back()
        assert reviewed_ending(table) == folded

    first.come_back()
    first.press("Next hand")
    first.reload()
    expect(first.page.locator(".log h3")).to_have_count(2)
    assert first.page.page_errors() == second.page.page_errors() == []


def test_an_unsaved_ending_and_that_of_the_tab_which_took_over_are_both_kept(visit):
    first = visit("seats=2&seed=3")
    first.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    first.fold()
    second = visit("seats=2&seed=3")
    second.button("Play here").click()
    expect(first.button("Play here")).to_be_visible()
    first.page.evaluate("isFull = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(first.page.get_by_role("alert")).to_have_count(0)
    [folded] = hands_in_order(first.page)

    second.call_down()
    [table] = stored(second.page, "tables")
    called = table["hand"]["record"]["actions"]
    assert endings(second) == sorted([(1, called), (1, folded["record"]["actions"])])
    assert reviewed_ending(second) == called
