"""The postflop trainer, a player's own ranges, and prizes."""

import re

import pytest
from playwright.sync_api import expect
from saved_games import back_up, restore, stored
from study import SOLVED, go, moves, open_solve, phone_with_python, press, solve_link
from table_driver import MOST_DECISIONS, wait_until

from tools.sample_hands import restore_hands, sample_hand

# On the button, first in, you fold ace-king.
FOLDED = sample_hand(5) | {
    "record": {
        "setup": {
            "structure": "no-limit", "stacks": [1000] * 6, "blinds": [5, 10, 0, 0, 0, 0],
            "posts": [0] * 6, "antes": [0] * 6,
            "smallBlind": 5, "bigBlind": 10, "minBet": 10, "bigBet": 20,
        },
        "holes": [[], [], [], [], [], ["As", "Kd"]],
        "runout": [],
        "actions": ["f"] * 5,
        "mucked": [],
    },
    "result": {"stacks": [995, 1005, 1000, 1000, 1000, 1000], "net": [-5, 5, 0, 0, 0, 0]},
}  # fmt: skip
# With three equal prizes and a player nearly out, you call an all-in with ace-king.
CALLED = sample_hand(1) | {
    "version": 2,
    "record": {
        "setup": FOLDED["record"]["setup"] | {
            "stacks": [500, 200, 10, 290], "blinds": [5, 10, 0, 0], "posts": [0] * 4,
            "antes": [0] * 4, "prizes": [100] * 3,
        },
        "holes": [["7s", "2d"], ["As", "Kd"], [], []],
        "runout": ["Ah", "9c", "4d", "Jh", "3s"],
        "actions": ["f", "f", "cbr 500", "cc"],
        "mucked": [],
    },
    "players": sample_hand(1)["players"][:4],
    "result": {"stacks": [300, 400, 10, 290], "net": [-200, 200, 0, 0]},
}  # fmt: skip
NAME = "<b>Mine</b>"


@pytest.fixture(scope="module", name="page")
def page_fixture(browser, site):
    with phone_with_python(browser, site, "#/train") as page:
        yield page


def answers(page, exercise):
    return [each for each in stored(page, "answers") if each["exercise"] == exercise]


def write_range(page, text):
    go(page, "#/train/my-ranges")
    press(page, "Paste one")
    page.get_by_role("textbox", name="Name").fill(NAME)
    page.get_by_role("textbox", name="Raise").fill(text)
    wait_until(page, lambda: text in str(stored(page, "ranges")))


def test_each_decision_is_judged_and_an_error_becomes_a_puzzle(page):
    go(page, "#/train/postflop?pot=3-bet&depth=25&street=river&against=bet&board=paired&seed=1")
    for made in range(1, MOST_DECISIONS):
        expect(page.locator(".board [data-card]")).to_have_count(5)
        moves(page).nth(made % 2).click()
        expect(page.locator(".train-sitting")).to_contain_text(f"in {made} decision")
        expect(page.locator(".train-verdict")).to_contain_text(re.compile(r"Call.* [+−]?\d"))
        if errors := [each for each in answers(page, "postflop") if not each["score"]]:
            break
        page.get_by_role("button", name="Next hand").click()
    (error,) = errors
    assert error["loss"] > 0
    assert [len(hole) for hole in error["missed"]["record"]["holes"]] == [0, 2, 0, 0, 0, 0]
    expect(page.locator(".train-sitting")).to_contain_text(f"{(made - 1) / made:.0%} right")

    page.locator(".train-brief").click()
    form = page.get_by_role("row", name="BB against BTN, 3-bet")
    expect(form.get_by_role("cell").first).to_have_text(str(made))
    page.keyboard.press("Escape")
    page.get_by_role("link", name="puzzles").click()
    expect(page.get_by_text("From the postflop trainer.")).to_be_visible()
    cards = page.locator(".seat.viewer [data-card]")
    ranks = cards.evaluate_all("all => all.map(card => card.dataset.card[0])")
    assert sorted(ranks) == sorted(card[0] for card in error["missed"]["record"]["holes"][1])


def test_a_copied_chart_gives_up_nothing_and_is_deleted_with_an_undo(page):
    go(page, "#/train/my-ranges")
    press(page, "Copy a chart")
    expect(page.get_by_role("heading", name="Gives up 0.0 bb")).to_be_visible()
    page.get_by_role("button", name=re.compile("^AA, ")).click()
    expect(page.get_by_role("row", name="AA fold raise")).to_be_visible()
    press(page, "Delete")
    press(page, "Undo")
    page.locator(".own-ranges li a").first.click()
    press(page, "Delete")
    wait_until(page, lambda: stored(page, "ranges") == [])


def test_a_pasted_range_is_drilled_used_compared_with_history_and_backed_up(page):
    go(page, "#/train")
    restore_hands(page, [FOLDED])
    write_range(page, "QQ+, AK, A5s:50%")
    expect(page.get_by_role("button", name=re.compile("^A5s, Fold 50%, Raise 50%"))).to_be_visible()
    expect(page.get_by_role("heading", name=re.compile(r"Gives up [1-9]"))).to_be_visible()
    departures = page.get_by_role("region", name="Your hands")
    expect(departures).to_contain_text("You left this range in 1 of 1 hand")
    expect(departures.get_by_role("link")).to_have_attribute("href", re.compile(FOLDED["id"]))

    page.get_by_role("button", name="Drill this range").click()
    page.locator(".train .big.fold:enabled").click()
    wait_until(page, lambda: answers(page, "my-ranges"))
    (answer,) = answers(page, "my-ranges")
    assert answer["score"] == (answer["hand"] not in ("AA", "KK", "QQ", "AKs", "AKo"))

    open_solve(page, solve_link())
    for name in ("Edit", "Paint: BTN, in position"):
        press(page, name)
    page.get_by_role("combobox", name="From My ranges").select_option(label=f"{NAME}: raise")
    expect(page.locator(".lab-line[role=status]")).to_contain_text("29 combos")
    for name in ("Done", "Solve"):
        press(page, name)
    page.locator(SOLVED).wait_for()

    go(page, "#/train/my-ranges")
    expect(page.locator(".own-ranges li b")).to_have_text(NAME)
    kept = stored(page, "ranges")
    page.get_by_role("link", name="Train").click()
    backup = back_up(page)
    go(page, f"#/train/my-ranges?range={kept[0]['id']}")
    press(page, "Delete")
    page.get_by_role("link", name="Train").click()
    restore(page, backup, "1 range")
    assert stored(page, "ranges") == backup["records"]["ranges"] == kept


def test_the_bubble_drill_sets_prizes_beside_chips(page):
    go(page, "#/train/bubble?payouts=three-seats&seed=1")
    points = page.get_by_role("row", name="Points").get_by_role("cell")
    expect(points).to_have_count(4)
    assert sum(map(int, points.all_inner_texts())) == pytest.approx(900, abs=2)
    page.locator(".train .big.fold").click()
    expect(page.get_by_text("If everyone played for chips")).to_be_visible()
    wait_until(page, lambda: answers(page, "bubble"))
    is_right = page.locator(".train-outcome").get_attribute("data-right") == "true"
    assert answers(page, "bubble")[0]["score"] == is_right


def test_the_review_sets_the_value_in_prizes_beside_the_value_in_chips(page):
    go(page, "#/train")
    restore_hands(page, [CALLED])
    go(page, f"#/review/{CALLED['id']}")
    page.locator(".marked").click()
    options = page.get_by_role("region", name="Options")
    expect(options).to_contain_text("prize points")
    call = options.get_by_role("listitem").filter(has_text="Call")
    expect(call.locator(".option-value b")).to_have_text([re.compile("^−"), re.compile(r"^\+")])
    expect(page.locator(".coach-report")).to_contain_text(re.compile("Blunder.*you need 97%"))
