"""Several tables in one page, and several pages at one table."""

import pytest
from playwright.sync_api import expect
from saved_games import hands_in_order, stored, wait_for_tables
from table_driver import frozen_timers, visit_fixture  # noqa: F401

ADD = "Open another table"
AS_ON_PLAIN_HTTP = "delete Navigator.prototype.locks; delete Crypto.prototype.randomUUID;"
# Hears nothing from other pages until `isDeaf` is cleared, as a frozen tab would.
DEAF = """window.isDeaf = true;
BroadcastChannel.prototype.addEventListener = function (name, hear, options) {
  const heed = (event) => isDeaf || hear(event);
  EventTarget.prototype.addEventListener.call(this, name, heed, options);
};"""
NO_FAREWELL = "addEventListener('pagehide', (event) => event.stopImmediatePropagation());"
# Without locks, a page that is slow to answer is taken for closed.
ENDLESS_PATIENCE = "AbortSignal.timeout = () => new AbortController().signal;"
RELOAD_GRACE_MS = 3000
either_way = pytest.mark.parametrize("script", ["", AS_ON_PLAIN_HTTP], ids=["locks", "no locks"])


def test_four_tables_keep_their_own_games_and_mark_who_waits(visit):
    table = visit()
    page = table.page
    tabs = page.get_by_role("navigation", name="Tables").get_by_role("button")
    table.sit(2, ("Game", "Pot-limit"), by=ADD)
    second = table.picture()
    table.sit(3, ("Blinds", "1/2"), by=ADD)
    table.call_down()
    table.sit(4, by=ADD)
    expect(page.get_by_role("button", name=ADD)).to_have_count(0)
    assert len(page.workers) == 1

    table.reload()
    expect(tabs).to_have_count(4)
    for tab, name in zip(
        tabs.all(),
        [
            "Table 1, no-limit 5/10, 6 seats, your turn",
            "Table 2, pot-limit 5/10, 2 seats, your turn",
            "Table 3, no-limit 1/2, 3 seats, hand over",
            "Table 4, no-limit 5/10, 4 seats, your turn",
        ],
        strict=True,
    ):
        expect(tab).to_have_accessible_name(name)
    expect(page.locator(".seat")).to_have_count(4)
    for key, seats in [(",", 3), (".", 4), (".", 6), ("w", 2), ("w", 4)]:
        page.keyboard.press(key)
        expect(page.locator(".seat")).to_have_count(seats)
    tabs.nth(1).click()
    expect(page.locator(".seat")).to_have_count(2)
    assert table.picture() == second

    page.goto(f"{page.url}&seats=9")
    expect(page.locator(".seat")).to_have_count(9)
    expect(tabs).to_have_count(4)
    table.settle()
    assert len(stored(page, "tables")) == 5


def test_what_was_begun_at_one_table_does_not_carry_over_to_another(visit):
    table = visit("seats=2&seed=3")
    table.reach(lambda: table.button("Check").count())
    table.sit(3, by=ADD)
    table.reach(lambda: table.button("Check").count())
    table.amount.fill("77")
    table.button("Fold").click()
    expect(table.button("Fold anyway")).to_be_visible()
    for seats in (2, 3):
        table.page.keyboard.press(".")
        expect(table.page.locator(".seat")).to_have_count(seats)
        expect(table.amount).not_to_have_value("77")
        expect(table.button("Fold anyway")).to_have_count(0)


def test_a_deal_is_animated_and_a_change_of_table_is_not(visit):
    table = visit("seats=2&seed=3")
    table.sit(3, by=ADD)
    page, moving = table.page, "document.getAnimations().length"
    page.evaluate("document.body.style.setProperty('--motion', '1000s')")
    table.call_down()
    assert page.evaluate(moving) > 0
    page.keyboard.press(".")
    expect(page.locator(".seat")).to_have_count(2)
    assert page.evaluate(moving) == 0


def test_leaving_in_mid_hand_says_so_and_keeps_the_hand(visit):
    table = visit("seats=3")
    page = table.page
    [left] = stored(page, "tables")
    table.sit(2)
    assert "seats" not in page.url
    table.sit(4, by=ADD)
    page.keyboard.press("s")
    expect(page.get_by_role("dialog")).to_contain_text("you check or fold this hand")
    page.get_by_role("button", name="Close table").click()
    expect(page.locator(".seat")).to_have_count(2)
    table.call_down()

    wait_for_tables(page, 1)
    hands = {len(hand["players"]): hand for hand in stored(page, "hands")}
    assert sorted(hands) == [2, 3, 4]
    assert hands[3]["id"] == left["hand"]["id"]
    assert hands[3]["table"]["leftAt"] == len(left["hand"]["record"]["actions"])
    assert hands[2]["table"]["leftAt"] is None


@either_way
def test_one_tap_takes_a_table_over_and_a_reload_or_a_closed_owner_needs_none(visit, script):
    first = visit("seats=2", script)
    first.press("Check|Call")
    picture = first.picture()
    second = visit("seats=2", script + ENDLESS_PATIENCE)
    assert second.settle() == "take-over"
    second.button("Play here").click()
    expect(second.button("Check")).to_be_visible()
    expect(first.button("Play here")).to_be_visible()
    with frozen_timers(first.page, RELOAD_GRACE_MS):
        assert second.reload() == "action"
        assert second.picture() == picture

    second.page.close()
    expect(first.button("Check")).to_be_visible()
    assert first.picture() == picture
    first.call_down()
    assert len(stored(first.page, "hands")) == 1


@either_way
def test_a_killed_tab_resumes_in_a_new_one(visit, script):
    killed = visit("seats=2", script + NO_FAREWELL)
    killed.press("Check|Call")
    picture = killed.picture()
    killed.page.close()
    table = visit("seats=2", script)
    expect(table.button("Check")).to_be_visible()
    assert table.picture() == picture


def test_a_page_that_missed_the_takeover_cannot_write(visit):
    stale = visit("seats=2", AS_ON_PLAIN_HTTP + DEAF)
    stale.reach(lambda: stale.page.locator(".board .card").count() == 5)
    owner = visit("seats=2", AS_ON_PLAIN_HTTP)
    owner.press("Bet")
    owner.press("Next hand")
    before = stored(owner.page, "tables"), hands_in_order(owner.page)

    stale.page.evaluate("isDeaf = false")
    stale.button("Check").click()
    expect(stale.button("Play here")).to_be_visible()
    assert (stored(owner.page, "tables"), hands_in_order(owner.page)) == before
    assert len(before[1]) == 1
