"""Whole tournaments on the twin. The seed fixes the cards, and the bots call everything."""

import re

from playwright.sync_api import expect
from saved_games import hands_in_order, wait_for_tables
from table_driver import MOST_DECISIONS, QUICK_TOURNAMENT, visit_fixture  # noqa: F401

STACK = 500
WINNING_SEED = 25
LOSING_SEED = 13


def shove_to_the_finish(table):
    for _ in range(MOST_DECISIONS):
        table.shove()
        if table.settle() == "play-again":
            return
        assert table.button("Top up").count() == 0
        table.press("Next hand")
    raise AssertionError("the tournament never ended")


def standings(page):
    rows = page.locator(".standings > ol > li")
    expect(rows.first).to_have_text(re.compile(r"\d points$"))
    return [" ".join(row.split()) for row in rows.all_inner_texts()]


def test_a_whole_tournament_is_won_across_reloads_beside_an_older_cash_table(visit):
    table = visit(f"seats=4&seed={WINNING_SEED}")
    page, level = table.page, table.page.locator(".level-bar")
    table.enter_tournament(4)
    for countdown in ("Rises in 3 hands", "Rises in 2 hands", "Rises next hand"):
        expect(level).to_contain_text(f"Level 1 · ante 2 {countdown}")
        table.call_down()
        table.press("Next hand")
    expect(level).to_contain_text("Level 2 · ante 3 Rises in 3 hands")
    assert table.lines()[0] == "Everyone posts the ante, 3"
    before = table.picture()

    table.sit(2, by="Open another table")
    table.call_down()
    cash = table.picture()
    wait_for_tables(page, 2)
    table.reload()
    assert table.picture() == cash
    page.get_by_role("button", name="tournament 15/30").click()
    expect(page.locator(".seat")).to_have_count(4)
    table.settle()
    assert table.picture() == before

    shove_to_the_finish(table)
    places = standings(page)
    assert places[0] == f"1st You All {4 * STACK:,} chips 260 points"
    assert [row.split(" Out")[0].rsplit(" ", 1)[0] for row in places[1:]] == [
        "2nd",
        "Joint 3rd",
        "Joint 3rd",
    ]
    assert [row.split()[-2] for row in places] == ["260", "140", "0", "0"]
    expect(page.locator(".seat", has_text="Joint 3rd place")).to_have_count(2)
    hands = [hand for hand in hands_in_order(page) if "tournament" in hand["table"]]
    assert {sum(hand["result"]["stacks"]) for hand in hands} == {4 * STACK}
    assert [len(hand["players"]) for hand in hands] == [4, 4, 4, 4, 2, 2, 2]

    assert table.reload() == "play-again"
    assert standings(page) == places
    page.get_by_role("dialog", name="You win the tournament").get_by_text("2nd").click()
    page.keyboard.press("p")
    expect(level).to_have_text("Level 1 · ante 2 Rises in 3 hands 4 of 4 left")

    page.evaluate("location.hash = '#/stats'")
    page.get_by_label("Game").select_option("tournament")
    expect(page.get_by_role("heading", name=f"{len(hands)} hands", exact=True)).to_be_visible()
    page.get_by_label("Game").select_option("cash")
    expect(page.get_by_role("heading", name="2 hands", exact=True)).to_be_visible()


def test_in_big_blinds_each_hand_keeps_its_own_and_a_bust_is_placed(visit):
    table = visit(f"seats=3&seed={LOSING_SEED}")
    page = table.page
    page.evaluate("location.hash = '#/settings'")
    page.get_by_label("Big blinds").check()
    table.come_back()
    table.enter_tournament(3)
    for _ in range(3):
        table.call_down()
        table.press("Next hand")
    blinds = page.locator(".side [data-kind='big blind']")
    expect(blinds).to_contain_text(["the big blind, 1\u00a0bb"] * 4)

    page.keyboard.press("a")
    expect(table.button("All in")).to_be_enabled()
    inexact = table.amount.input_value()
    assert round(float(inexact) * 30, 6) % 1 > 0
    table.amount.fill(f"{inexact} bb")
    table.press("All in")

    shove_to_the_finish(table)
    assert standings(page)[-1].startswith("3rd You Out in hand")
    page.get_by_role("dialog", name="You finish 3rd of 3").get_by_label("Close").click()
    page.keyboard.press("n")
    assert table.lines()[-1] == "You are out in 3rd place"
    table.button("Play again").click()
    expect(table.log.get_by_role("heading")).to_have_text("Hand 1")
    expect(page.locator(".level-bar")).to_contain_text("3 of 3 left")


def test_equal_seats_end_the_tournament_when_all_who_are_left_have_one(visit):
    table = visit(f"seats=4&seed={WINNING_SEED}")
    page = table.page
    table.sit(4, ("Prizes", "Equal seats"), usual=QUICK_TOURNAMENT)
    page.locator(".level-bar").click()
    assert [row.split()[-2] for row in standings(page)] == ["100"] * 4
    page.keyboard.press("Escape")
    shove_to_the_finish(table)
    places = standings(page)
    assert places[0].startswith(("1st", "Joint 1st"))
    assert abs(sum(int(row.split()[-2]) for row in places) - 400) <= 1
    # The cash table that was left has a first hand too.
    *_, last = [hand for hand in hands_in_order(page) if hand["table"].get("tournament")]
    assert (last["version"], last["record"]["setup"]["prizes"]) == (2, [200, 200])
