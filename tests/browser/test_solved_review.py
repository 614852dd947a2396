"""Flops, turns and rivers against one opponent, in the review."""

import re

import pytest
from playwright.sync_api import expect
from saved_games import stored
from table_driver import (
    QUICK_CONTEXT,
    UNSEEN_AND_UNHEARD,
    YOU_ACT_FIRST,
    visit_fixture,  # noqa: F401
    wait_until,
)

from tools.sample_hands import restore_hands, sample_hand

# Ten big blinds deep, you call the turn with next to nothing.
HAND = sample_hand(0) | {
    "record": {
        "setup": {
            "structure": "no-limit", "stacks": [100, 100], "blinds": [10, 5], "posts": [0, 0],
            "antes": [0, 0], "smallBlind": 5, "bigBlind": 10, "minBet": 10, "bigBet": 20,
        },
        "holes": [["Kc", "Ts"], ["7c", "6c"]],
        "runout": ["Kd", "9h", "4h", "2s", "Qc"],
        "actions": ["cbr 20", "cc", "cc", "cc", "cbr 40", "cc", "cc", "cbr 40", "cc"],
        "mucked": [],
    },
    "you": 1,
    "players": [{"name": name, "style": None} for name in ("Ann", "Ben")],
    "result": {"stacks": [200, 0], "net": [100, -100]},
}  # fmt: skip
FLOP, TURN, RIVER = 1, 2, 3
ACTIONS_BEFORE_TURN_CALL = 5
SOLVE_PATIENCE_MS = 120_000
# While `isHeld`, each step of a finer solve comes back unfinished, so that speed changes nothing.
HOLD_SOLVES = """
Object.assign(window, { isHeld: true, steps: 0 });
window.Worker = class extends Worker {
  postMessage(json) {
    const { op, job } = JSON.parse(json);
    const isStep = op === "step" && job.kind === "solve" && !job.quick;
    steps += isStep;
    if (!isStep || !isHeld) return super.postMessage(json);
    const data = { kind: "answer", json: '{"reply":{"progress":0.25,"result":null}}' };
    setTimeout(() => this.onmessage({ data }), 20);
  }
};
"""


@pytest.fixture(scope="module", name="review")
def review_fixture(browser, site):
    with browser.new_context(**QUICK_CONTEXT) as context:
        context.add_init_script(UNSEEN_AND_UNHEARD + HOLD_SOLVES)
        page = context.new_page()
        page.goto(f"{site}?workers=1&{YOU_ACT_FIRST}#/history")
        restore_hands(page, [HAND])
        yield page
        assert page.page_errors() == []


def open_at(page, decision):
    page.evaluate("id => { location.hash = `#/review/${id}` }", HAND["id"])
    page.locator(".marked").nth(decision).click()


def expect_no_more_steps(page):
    """A solve is given up a frame after the page shows it, so one more step may go out."""

    def have_stopped():
        before = page.evaluate("steps")
        page.wait_for_timeout(200)
        return page.evaluate("steps") == before

    wait_until(page, have_stopped)


def turn_loss(page):
    faults = stored(page, "blocks")[0]["faults"]
    return faults["loss"][faults["decision"].index(ACTIONS_BEFORE_TURN_CALL)]


def test_preflop_and_river_show_their_method_and_the_whole_strategy(review):
    open_at(review, 0)
    expect(review.locator(".method")).to_contain_text("Judged by the preflop solver")
    expect(review.locator(".strategy .square")).to_have_count(169)
    open_at(review, RIVER)
    expect(review.locator(".method")).to_contain_text(
        re.compile(r"the river solver.*: 0\.\d% of the pot.*only for the assumed ranges")
    )
    strategy = review.get_by_role("region", name="Your strategy")
    held = strategy.locator(".held")
    expect(held).to_have_accessible_name(re.compile("^76s, your hand"))
    own = strategy.locator("td:last-child").all_inner_texts()
    assert review.locator("li .option-chance").all_text_contents() == [f"usually {o}" for o in own]
    overall = strategy.locator("td:nth-child(2)").all_inner_texts()
    assert sum(int(share[:-1]) for share in overall) == pytest.approx(100, abs=2)
    held.click()
    review.keyboard.press("ArrowLeft")
    expect(strategy.locator("thead")).to_contain_text("77")
    expect(strategy.locator(":focus")).to_have_accessible_name(re.compile("^77, "))


def test_a_puzzle_that_is_left_before_its_finer_solve_keeps_the_quick_outcome(review):
    review.get_by_role("link", name="History").click()
    wait_until(review, lambda: stored(review, "blocks") and not stored(review, "ungraded"))
    review.evaluate("location.hash = '#/train/puzzles'")
    review.locator(".train .big.fold").click()
    expect(review.locator(".train-outcome")).to_contain_text("Solved")
    expect(review.get_by_text("Checking with a finer solve")).to_be_visible()
    assert stored(review, "answers") == []
    review.evaluate("location.hash = '#/history'")
    wait_until(review, lambda: [each["score"] for each in stored(review, "answers")] == [1])


def test_a_turn_is_solved_in_the_background_and_its_grade_is_kept(review):
    method, progress = review.locator(".method"), review.locator(".method progress")
    open_at(review, TURN)
    expect(progress).to_have_attribute("value", "0.25")
    expect(method).to_contain_text(re.compile("turn solver.*quick solve"))
    review.get_by_role("link", name="History").click()
    expect(review.locator(".hand-list .mark")).to_have_text(re.compile("Inacc|Mistake|Blunder"))
    expect_no_more_steps(review)
    quick_loss = turn_loss(review)

    open_at(review, TURN)
    method.get_by_role("button", name="Cancel").click()
    expect(progress).to_have_count(0)
    expect_no_more_steps(review)
    method.get_by_role("button", name="Solve", exact=True).click()
    expect(progress).to_be_visible()
    place = review.locator(".option-list").bounding_box()["y"]
    review.evaluate("isHeld = false")
    expect(method).to_contain_text("fine solve", timeout=SOLVE_PATIENCE_MS)
    assert review.locator(".option-list").bounding_box()["y"] == pytest.approx(place, abs=1)

    wait_until(review, lambda: [len(each) for each in stored(review, "solved")] == [2])
    solved = stored(review, "solved")[0][str(ACTIONS_BEFORE_TURN_CALL)]
    assert turn_loss(review) == solved["review"]["lossBb"] != quick_loss
    expect(review.locator(".verdict")).to_contain_text(f"{solved['review']['lossBb']:.1f}")

    review.reload()
    open_at(review, TURN)
    expect(method).to_contain_text("fine solve")
    open_at(review, FLOP)
    expect(method).to_contain_text(re.compile("flop solver.*Later streets are solved in outline"))
    expect(review.get_by_role("region", name="Your strategy")).to_be_visible()
    assert review.evaluate("steps") == 0


def test_without_python_the_page_says_that_experts_play_as_hard(visit):
    page = visit().page
    page.get_by_role("button", name="Change table").click()
    sheet = page.get_by_role("dialog")
    expect(sheet).not_to_contain_text("play as hard")
    sheet.get_by_label("Expert").check()
    expect(sheet).to_contain_text("Experts play as hard")
