"""A reload, at any moment, loses nothing and changes nothing."""

import json
import random
from itertools import pairwise

from playwright.sync_api import expect
from saved_games import hands_in_order, overwrite, stored, writes_held
from table_driver import SCRIPT_BOTS, TWIN, Table, visit_fixture  # noqa: F401

from holdem_core.service import answer

RELOADS = 100
BUY_IN = 1000
# Plays as fast as it can, notes the first and the last thing that each load shows, and reloads.
# A moment is some milliseconds after the table's nth change, or with 0, after the page starts.
PLAY_AND_RELOAD = """(moments) => {
  const load = Number(sessionStorage.loads ?? 0);
  if (load === moments.length) return void (window.isDone = true);
  sessionStorage.loads = load + 1;
  const [changes, delay] = moments[load];
  const reloadSoon = () => setTimeout(() => location.reload(), delay);
  if (changes === 0) reloadSoon();
  const shown = new Set();
  let first;
  new MutationObserver(() => {
    const log = document.querySelector(".side .log section:last-child");
    const cards = [...document.querySelectorAll(".viewer [data-card]")];
    if (!log || cards.length === 0) return;
    const seen = {
      number: Number(log.querySelector("h3").textContent.slice(5)),
      lines: [...log.querySelectorAll("li")].map((line) => line.textContent),
      cards: cards.map((card) => card.dataset.card),
    };
    const sight = JSON.stringify(seen);
    if (!shown.has(sight) && shown.add(sight).size === changes) reloadSoon();
    first ??= seen;
    sessionStorage[`seen ${load}`] = JSON.stringify([first, seen]);
  }).observe(document, { subtree: true, childList: true, characterData: true });
  setInterval(() => {
    for (const key of "cn") dispatchEvent(new KeyboardEvent("keydown", { key }));
  }, 10);
}"""


def test_100_reloads_at_random_moments(page, site):
    chance = random.Random(3)
    moments = [(chance.randrange(4), chance.randrange(40)) for _ in range(RELOADS)]
    page.add_init_script(SCRIPT_BOTS)
    page.add_init_script(f"({PLAY_AND_RELOAD})({json.dumps(moments)})")
    page.goto(f"{site}?seats=3&difficulty=easy&pace=instant&{TWIN}", wait_until="commit")
    # In stages, so that a slow machine has time and a page that is stuck fails soon.
    for loads in range(5, RELOADS, 5):
        page.wait_for_function("n => sessionStorage.loads >= n", arg=loads, polling=100)
    page.wait_for_function("() => window.isDone", polling=100)
    table = Table(page)
    table.call_down()

    notes = page.evaluate("({...sessionStorage})")
    sights = [seen for n in range(RELOADS) for seen in json.loads(notes.get(f"seen {n}", "[]"))]
    assert len(sights) > RELOADS
    for before, after in pairwise(sights):
        assert after["number"] >= before["number"]
        if after["number"] == before["number"]:
            assert after["lines"][: len(before["lines"])] == before["lines"]

    [saved], hands = stored(page, "tables"), hands_in_order(page)
    assert len(hands) >= 3
    assert [hand["table"]["number"] for hand in hands] == list(range(1, saved["handNumber"] + 1))
    for seen in sights:
        hand = hands[seen["number"] - 1]
        assert sorted(seen["cards"]) == sorted(hand["record"]["holes"][hand["you"]])
    assert table.stacks() == stacks_after(hands, saved["cast"])
    assert saved["net"] == sum(hand["result"]["net"][hand["you"]] for hand in hands)


def stacks_after(hands, cast):
    """Replays each hand on Python, from the stacks that the one before left."""
    stacks = dict.fromkeys(cast, BUY_IN)
    for hand in hands:
        players = hand["table"]["cast"]
        assert hand["record"]["setup"]["stacks"] == [stacks[each] or BUY_IN for each in players]
        request = {"op": "view", "hand": hand["record"], "viewer": None}
        assert json.loads(answer(json.dumps(request)))["reply"]["result"] == hand["result"]
        stacks = dict(zip(players, hand["result"]["stacks"], strict=True))
    return [stacks[each] for each in cast]


def test_the_hand_the_log_and_a_top_up_come_back(visit):
    table = visit("seats=2")
    table.fold()
    table.press("Next hand")
    before = table.picture()
    assert table.reload() == "action"
    assert table.picture() == before
    table.fold()
    table.press("Top up")
    before = table.picture()
    assert table.reload() == "next-hand"
    assert table.picture() == before
    expect(table.page.locator(".side h3").first).to_have_text("Hand 1")
    table.press("Next hand")
    table.reload()
    expect(table.page.locator(".log li", has_text="top up")).to_have_text(["You top up 15"])


def test_no_move_shows_before_it_is_saved(visit):
    table = visit("seats=2")
    with writes_held(table.page, "tables") as wait_for_write:
        table.button("Check|Call").click()
        wait_for_write()
        assert table.own_moves() == []
    table.settle()
    assert len(table.own_moves()) == 1


def test_a_table_is_not_shown_closed_before_that_is_saved(visit):
    table = visit("seats=2")
    page, seats = table.page, table.page.locator(".seat")
    table.sit(3, by="Open another table")
    page.keyboard.press("s")
    with writes_held(page, "tables") as wait_for_write:
        page.get_by_role("button", name="Close table").click()
        wait_for_write()
        assert seats.count() == 3
    expect(seats).to_have_count(2)
    table.reload()
    expect(seats).to_have_count(2)
    expect(page.get_by_role("navigation", name="Tables")).to_have_count(0)


def test_going_back_to_a_saved_moment_gives_the_bots_the_same_luck(visit):
    table = visit("seats=2")
    [saved] = stored(table.page, "tables")
    runs = []
    for _ in range(2):
        overwrite(table.page, "tables", saved)
        table.reload()
        table.call_down()
        sent = table.page.evaluate("sentToWorkers")
        runs.append(([each["seed"] for each in sent if each["op"] == "decide"], table.picture()))
    assert runs[0] == runs[1]
    assert len(set(runs[0][0])) >= 3
    assert len(stored(table.page, "hands")) == 1


def test_a_practice_table_resumes_and_leaves_the_saved_table_alone(visit):
    table = visit()
    usual, address = table.picture(), table.page.url
    table.page.goto(f"{address}&seats=2")
    table.settle()
    table.press("Check|Call")
    practice = table.picture()
    assert len(practice["names"]) == 2
    table.reload()
    assert table.picture() == practice
    table.page.get_by_role("button", name="Table 1").click()
    expect(table.page.locator(".seat")).to_have_count(6)
    assert table.picture() == usual
