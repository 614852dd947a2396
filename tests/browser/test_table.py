"""Playing hands through the page."""

import json
import re

import pytest
from playwright.sync_api import expect
from saved_games import wait_for_tables
from table_driver import (  # noqa: F401
    Table,
    frozen_timers,
    loaded_table_fixture,
    number,
    table_fixture,
    visit_fixture,
)

from holdem_core.service import answer

BUY_IN = 1000
DOUBLE_TAP_MS = 400
SHORT = ("Stacks", "10 bb")
SHORT_BUY_IN = 100


def chips_on_table(table):
    in_pot = table.amounts(".pot b")[0] if table.settle() == "action" else 0
    return sum(table.stacks()) + in_pot


@pytest.mark.parametrize("seats", [2, 10])
def test_whole_hands_conserve_chips(table, seats):
    table.sit(seats)
    play_two_hands(table, seats)


def test_whole_hands_against_the_real_bots_on_python(page, site):
    table = Table.open(page, site, "seed=3&workers=1")
    expect(page.locator("html")).to_have_attribute("data-engine", "python")
    play_two_hands(table, 6)


NOTE_THINKING = """
window.thoughts = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (json) {
  const { job } = JSON.parse(json);
  if (job?.kind === "think") thoughts.push(job.observation);
  post.call(this, json);
};
"""


def test_an_expert_thinks_ahead_without_anyones_cards(page, site):
    page.add_init_script(NOTE_THINKING)
    page.goto(f"{site}?pace=instant&difficulty=expert&seed=3&workers=1&seats=2")
    expect(page.locator("html")).to_have_attribute("data-engine", "python")
    table = Table(page)
    for _ in range(12):
        if thoughts := page.evaluate("thoughts"):
            break
        table.press("Check|Call" if table.settle() == "action" else "Next hand")
    assert {(len(seen["board"]), len(seen["cards"])) for seen in thoughts} == {(3, 0)}
    table.call_down()
    expect(page.get_by_role("list", name="Result")).to_contain_text("pot")


def play_two_hands(table, seats):
    chips = seats * BUY_IN
    for hand in (1, 2):
        expect(table.log.get_by_role("heading")).to_have_text(f"Hand {hand}")
        while table.settle() == "action":
            assert chips_on_table(table) == chips
            expect(table.page.locator(".seat.acting .name")).to_have_text("You")
            table.press("Check|Call")
        assert chips_on_table(table) == chips
        expect(table.page.get_by_role("list", name="Result")).to_contain_text("pot")
        chips += BUY_IN * table.stacks().count(0)
        table.press("Next hand")


def test_a_typed_raise_is_taken_exactly_or_refused(table):
    table.sit(6)
    table.reach()
    for text in ("1", "1,250", "137.5", "lots"):
        table.amount.fill(text)
        table.amount.press("Enter")
        expect(table.note).to_contain_text(re.compile(r"from \d+ to 1,000\."))
        expect(table.button("Raise")).to_be_disabled()
        expect(table.amount).to_have_value(text)
    assert table.own_moves() == []
    table.amount.fill(" 137 ")
    table.press("Raise to 137")
    assert table.own_moves() == ["You raise to 137"]


def test_an_all_in_makes_side_pots_and_each_is_paid(table):
    table.sit(10, SHORT, bots="shove")
    table.shove_until(table.has_side_pot)
    result = table.page.get_by_role("list", name="Result")
    expect(result).to_contain_text(re.compile(r"the main pot \([\d,]+\) with .+side pot 1 \("))
    expect(table.page.locator(".pot span").nth(1)).to_have_text("Side 1")
    assert sum(table.amounts(".pot b")) == sum(table.amounts("[data-tone=won]"))
    expect(table.page.locator(".card.lifted")).to_have_count(5)


def test_keys_size_raise_fold_and_deal(table):
    table.sit(6)
    table.reach()
    keys = table.page.keyboard
    keys.press("2")
    expect(table.page.locator(".presets button").nth(1)).to_have_attribute("aria-pressed", "true")
    preset = number(table.amount.input_value())
    keys.press("ArrowUp")
    expect(table.amount).to_have_value(str(preset // 10 * 10 + 10))
    keys.press("t")
    keys.type("151\n")
    table.settle()
    assert table.own_moves() == ["You raise to 151"]

    table.reach(table.button("Check").count)
    keys.press("c")
    table.settle()
    assert table.own_moves()[-1] == "You check"
    table.reach(table.button("Call").count)
    keys.press("f")
    assert table.settle() == "next-hand"
    assert table.own_moves()[-1] == "You fold"
    hand = number(table.log.get_by_role("heading").inner_text())
    keys.press("n")
    expect(table.log.get_by_role("heading")).to_have_text(f"Hand {hand + 1}")


def test_a_double_click_acts_once_and_a_new_click_need_not_wait(table):
    table.sit(2)
    table.button("Check|Call").hover()
    # The second click lands at the worst moment: when the next decision is already there.
    with frozen_timers(table.page, DOUBLE_TAP_MS):
        for count in (1, 2):
            table.page.mouse.down(click_count=count)
            table.page.mouse.up(click_count=count)
            table.settle()
        assert len(table.own_moves()) == 1
        table.press("Check")
        assert len(table.own_moves()) == 2


@pytest.mark.browser_context_args(has_touch=True)
def test_a_double_tap_acts_once_and_the_other_buttons_need_not_wait(visit):
    table = visit("seats=2")
    box = table.button("Check|Call").bounding_box()
    with frozen_timers(table.page, DOUBLE_TAP_MS):
        for _ in range(2):
            table.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            expect(table.page.locator(".board .card")).to_have_count(3)
            expect(table.button("Bet")).to_be_enabled()
        assert len(table.own_moves()) == 1
    table.button("Check").tap()
    expect(table.page.locator(".board .card")).to_have_count(4)


def test_folding_when_checking_is_free_asks_once(table):
    table.sit(2)
    table.reach(table.button("Check").count)
    table.button("Fold").dblclick()
    expect(table.note).to_contain_text("Checking is free")
    assert "You fold" not in table.lines()
    assert table.press("Fold anyway") == "next-hand"
    assert "You fold" in table.lines()


def test_top_up_and_rebuy(table):
    table.sit(6, SHORT, ("Ante", "Everyone"), bots="shove")
    table.fold()
    table.press("Top up")
    assert table.stacks()[0] == SHORT_BUY_IN
    assert re.fullmatch(r"You top up \d+", table.lines()[-1])

    table.shove_until(lambda: table.stacks()[0] == 0)
    chips = sum(stack or SHORT_BUY_IN for stack in table.stacks())
    table.press("Next hand rebuy for 100")
    assert chips_on_table(table) == chips
    expect(table.page.locator(".log section").nth(-2)).to_contain_text("You rebuy for 100")


def test_fixed_limit_offers_one_size(table):
    table.sit(2, ("Game", "Fixed-limit"))
    table.reach(table.button("Bet").count)
    expect(table.amount).to_have_count(0)
    size = 10 if table.page.locator(".board .card").count() == 3 else 20
    table.press(f"Bet {size}")
    assert table.own_moves()[-1] == f"You bet {size}"


def test_the_fixed_limit_cap_is_explained(table):
    table.sit(6, ("Game", "Fixed-limit"), bots="shove")
    table.reach(lambda: table.button("Raise|Bet|All in").count() == 0)
    expect(table.note).to_contain_text("Capped: a fixed-limit round stops at four bets")


def test_pot_limit_stops_at_the_pot(table):
    table.sit(2, ("Game", "Pot-limit"))
    table.reach(table.button("Bet").count)
    [pot] = table.amounts(".pot b")
    table.amount.fill(str(pot + 1))
    expect(table.note).to_have_text(f"Too much: choose from 10 to {pot}.")
    table.page.get_by_role("button", name="Size: Pot").click()
    table.press("Bet")
    assert table.own_moves()[-1] == f"You bet {pot}"


def test_blinds_antes_and_straddle_are_posted(table):
    table.sit(6, ("Blinds", "50/100"), ("Ante", "Big blind"), ("Straddle", "On"))
    posts = {line.split(" the ")[1] for line in table.lines() if " post" in line}
    assert posts == {"small blind, 50", "big blind, 100", "ante, 100", "straddle, 200"}


def test_those_you_pick_sit_down_with_their_own_style(table):
    table.sit(2)
    table.page.get_by_role("button", name="Change table").click()
    table.page.get_by_text("Who sits down").click()
    sheet = table.page.get_by_role("dialog")
    for guest in ("Dot", "Toro · Maniac Sees a check and charges."):
        sheet.get_by_role("checkbox", name=guest).check()
    expect(sheet.locator("output")).to_have_text("2 seats")
    expect(sheet.locator("summary b")).to_have_text("Toro")
    sheet.get_by_role("button", name="Add a seat").click()
    sheet.get_by_role("checkbox", name="Pip · Nit").check()
    expect(sheet.get_by_text("All 3 seats are taken.")).to_be_in_viewport()
    expect(sheet.get_by_role("checkbox", name="Dot")).to_be_disabled()
    table.page.get_by_role("button", name="Take a seat").click()
    expect(table.page.locator(".seat")).to_have_count(3)
    table.settle()
    assert sorted(table.picture()["names"]) == ["Pip", "Toro", "You"]
    expect(table.page.locator(".seat", has_text="Toro")).to_contain_text("Maniac")


def test_set_up_waits_behind_its_own_link_and_starts_afresh_once_closed(table):
    page, sheet = table.page, table.page.get_by_role("dialog")
    table.sit(2)
    page.keyboard.press("s")
    sheet.get_by_label("25/50").check()
    sheet.get_by_role("link", name="The eight styles").click()
    expect(page.locator(".play")).to_have_count(0)
    page.go_back()
    expect(sheet.get_by_label("25/50")).to_be_checked()
    sheet.get_by_label("Close").click()
    expect(page.locator("dialog")).to_have_count(0)  # its role goes before the page is told
    page.keyboard.press("s")
    expect(sheet.get_by_label("5/10")).to_be_checked()
    sheet.get_by_label("Close").click()


def test_space_deals_after_a_click_but_presses_a_button_reached_by_tab(visit):
    table = visit("seats=2&seed=3")
    page, sheet, heading = table.page, table.page.get_by_role("dialog"), table.log.locator("h3")
    table.sit(2, by="Open another table")
    table.call_down()
    page.get_by_role("button", name="Table 2").click()
    page.keyboard.press("Space")
    expect(heading).to_have_text("Hand 2")

    table.call_down()
    page.get_by_role("button", name="Change table").click()
    sheet.get_by_label("Close", exact=True).click()
    expect(sheet).to_have_count(0)
    page.keyboard.press("Space")
    expect(heading).to_have_text("Hand 3")

    table.call_down()
    page.get_by_role("button", name="Change table").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(sheet).to_have_accessible_name("Open another table")
    expect(heading).to_have_text("Hand 3")


def test_no_message_for_a_bot_holds_a_card_it_may_not_see(table):
    table.sit(6)
    # Tables that were left play out unseen, and their requests would mingle with this one's.
    wait_for_tables(table.page, 1)
    table.page.evaluate("sentToWorkers.length = 0")
    table.reach(lambda: table.page.locator(".board .card").count() == 5)
    table.call_down()

    questions, streets = [], set()
    for request in table.page.evaluate("sentToWorkers"):
        if request["op"] in ("decide", "tally"):
            questions.append(request)
        elif request["op"] == "play":
            for question in questions:
                streets.add(check_sees_only_its_own(question, request["hand"]))
            questions = []
    assert {0, 3} <= streets


def check_sees_only_its_own(question, hand):
    """Holds a bot's request against the engine's own account of the hand at that moment."""
    job = question.get("job", question)
    assert set(job) <= {"op", "observation", "style", "difficulty", "seed", "tally"}
    assert set(job["observation"]) == {"setup", "board", "actions", "cards"}
    view = json.loads(answer(json.dumps({"op": "view", "hand": hand, "viewer": None})))["reply"]
    board = view["frames"][-1]["board"]
    visible = hand["holes"][view["turn"]["player"]] + board
    assert sorted(re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(question))) == sorted(visible)
    return len(board)


def test_on_a_phone_the_log_opens_at_its_end_and_holds_every_hand(visit):
    table = visit("seats=2&seed=3")
    for _ in range(6):
        table.call_down()
        table.press("Next hand")
    page = table.page
    page.set_viewport_size({"width": 390, "height": 844})
    expect(page.locator(".log li")).to_have_count(0)
    page.get_by_role("button", name="Log").click()
    expect(page.locator(".log h3")).to_have_text([f"Hand {hand}" for hand in range(1, 8)])
    expect(page.locator(".log li").last).to_be_in_viewport()
    expect(page.locator(".log h3").first).not_to_be_in_viewport()


def test_every_portrait_can_be_drawn(visit):
    page = visit().page
    page.keyboard.press("s")
    page.get_by_text("Who sits down").click()
    page.locator(".guests img").first.wait_for()
    drawn = "faces => Promise.all(faces.map(face => face.decode().then(() => face.src)))"
    faces = page.locator(".avatar[src]").evaluate_all(drawn)
    assert len(set(faces)) == page.locator(".guests label").count() + 1


@pytest.mark.parametrize("has_touch", [False, True])
def test_a_button_lights_up_under_a_mouse_but_not_on_a_touch_screen(new_context, site, has_touch):
    page = new_context(has_touch=has_touch).new_page()
    Table.open(page, site, "engine=fallback&seats=3&seed=3")
    more = page.get_by_label("More", exact=True)
    colour = """async (button) => {
      await Promise.all(button.getAnimations().map((each) => each.finished));
      return getComputedStyle(button).backgroundColor;
    }"""
    at_rest = more.evaluate(colour)
    more.hover()
    assert (more.evaluate(colour) == at_rest) == has_touch
