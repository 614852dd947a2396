"""The Solve screen."""

import re

import pytest
from playwright.sync_api import expect
from study import SOLVED, go, moves, open_solve, phone_with_python, press, solve_link
from table_driver import wait_until
from test_solved_review import HAND, RIVER, open_at
from test_workers import python_workers

from tools.sample_hands import restore_hands

DEEP = {
    "board": ["Kh", "8d", "2s"], "pot": 100, "stack": 100_000,
    "structure": "no-limit", "bigBlind": 10, "standings": None,
}  # fmt: skip
# The worker dies as it is about to report the first step of a solve.
DIE_IN_A_SOLVE = """() => {
  const post = postMessage.bind(self);
  self.postMessage = (message) => {
    if (message.json?.includes('"result":null')) throw new RangeError("out of memory");
    post(message);
  };
}"""


@pytest.fixture(scope="module", name="page")
def page_fixture(browser, site):
    with phone_with_python(browser, site, "#/solve") as page:
        yield page


def both_ranges(page):
    rows = page.get_by_role("region", name="Both ranges").locator("tbody tr")
    expect(rows.last).not_to_contain_text("…")
    return [row.split() for row in rows.all_inner_texts()]


def line(page):
    return page.get_by_role("navigation", name="Line of play").get_by_role("button")


def test_a_preset_gives_a_first_answer_and_its_sharpening_can_be_cancelled(page):
    page.get_by_role("button", name="BTN opens, BB calls").click()
    status = page.locator(".solve-state")
    expect(status).to_contain_text(re.compile(r"Quick solve, off by about \d.*Sharpening"))
    press(page, "Cancel")
    expect(status.get_by_role("button")).to_have_text("Solve")
    expect(status).to_contain_text("Quick solve")
    expect(page.locator(".solve-stage .square")).to_have_count(169)
    expect(page.get_by_role("region", name="Method")).to_contain_text("is not GTO")
    (_, _, first, *_), (_, _, second, *_) = both_ranges(page)
    assert float(first[:-1]) + float(second[:-1]) == pytest.approx(100, abs=0.11)


def test_a_polar_river_shows_the_textbook_answer_and_is_walked_both_ways(page):
    open_solve(page, solve_link())
    expect(moves(page)).to_have_text(["Check 10%", re.compile("All in 10.bb 90%")])
    *names, values = zip(*both_ranges(page), strict=True)
    assert names == [("BB", "BTN"), ("10", "6"), ("60.0%", "40.0%")]
    assert [*map(float, values)] == pytest.approx([9, 1], abs=0.03)
    expect(page.get_by_role("button", name=re.compile("^76s, "))).to_have_accessible_name(
        re.compile("Check 25%, All in.* 75%")
    )
    page.keyboard.press("1")
    expect(moves(page).first).to_have_text(re.compile("Fold +(49|50|51)%"))
    page.keyboard.press("ArrowLeft")
    expect(moves(page).first).to_contain_text("Check")
    line(page).last.click()
    expect(moves(page).first).to_contain_text("Fold")


def test_a_lock_is_answered_beside_the_unlocked_play_and_goes_into_the_link(page):
    open_solve(page, solve_link())
    for name in ("Lock", "Never bluffs", "Lock and solve"):
        press(page, name)
    expect(moves(page).last).to_contain_text("60%, was 90%")
    moves(page).last.click()
    answer = re.compile("Fold +100%, was (49|50|51)%")
    expect(moves(page).first).to_have_text(answer)
    expect(page.get_by_role("region", name="With and without locks")).to_be_visible()
    press(page, "Share")
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    press(page, "Clear 1 lock")
    expect(moves(page).first).not_to_contain_text("was")
    open_solve(page, link[link.index("#") :])
    expect(moves(page).first).to_have_text(answer)


def test_a_lock_is_painted_and_the_range_behind_an_action_is_copied(page):
    open_solve(page, solve_link())
    press(page, "Lock")
    page.get_by_role("dialog").get_by_role("button", name=re.compile("^76s, ")).click()
    press(page, "Lock and solve")
    expect(moves(page).last).to_contain_text("100%, was 90%")
    press(page, "Clear 1 lock")
    page.locator(SOLVED).wait_for()
    press(page, "Copy a range")
    page.get_by_role("combobox", name="Range").select_option(index=3)
    expect(page.get_by_role("textbox", name="Range")).to_have_value(re.compile(r"^AA,76s:0\.7\d*$"))
    page.keyboard.press("Escape")


def test_each_next_card_shows_its_shift_and_can_be_dealt(page):
    open_solve(page, solve_link(4, path=["cc", "cc"], depth=2))
    cards = page.locator(".next-cards button")
    queen = cards.filter(has=page.locator("[data-card=Qs]"))
    expect(queen).to_have_text(re.compile(r"\D0$"))
    page.get_by_label("Value", exact=True).check()
    expect(page.locator(".solve-cards")).to_contain_text("The mean is")
    queen.click()
    page.locator(SOLVED).wait_for()
    expect(line(page)).to_have_count(4)
    assert both_ranges(page)[1][2] == "100.0%"


def test_the_spot_is_edited_and_a_bad_range_is_named(page):
    open_solve(page, solve_link())
    press(page, "Edit")
    theirs = page.get_by_role("textbox", name="BTN, in position")
    theirs.fill("QQ,Zz")
    press(page, "Solve")
    expect(page.locator(".solve-state")).to_contain_text(re.compile("The range of BTN: .*Zz"))
    press(page, "Edit")
    theirs.fill("KK")
    page.get_by_role("textbox", name="Rake, %").fill("10")
    page.get_by_role("textbox", name="Pot, bb").fill("20")
    press(page, "Solve")
    page.locator(SOLVED).wait_for()
    assert float(both_ranges(page)[1][3]) == pytest.approx(18, abs=0.05)


def test_too_large_a_tree_says_what_to_reduce(page):
    many = {"bets": [10, 20, 30, 40, 50], "raises": [30, 40, 50, 60, 70]}
    go(page, solve_link(3, sizes=[many] * 3, ranges=["random"] * 2, table=DEEP))
    expect(page.locator(".solve-state[data-state=failed]")).to_contain_text("use fewer")


def test_the_spot_is_played_against_the_solve(page):
    open_solve(page, solve_link(ranges=["AA", "QQ"]))
    press(page, "Play")
    moves(page).last.click()
    expect(page.locator(".outcome")).to_contain_text("You win")
    press(page, "Solve")
    page.locator(SOLVED).wait_for()


def test_a_reviewed_decision_opens_at_its_own_point(page):
    restore_hands(page, [HAND])
    open_at(page, RIVER)
    page.get_by_role("button", name="Open in Solve").click()
    page.locator(SOLVED).wait_for()
    cards = line(page).first.locator("[data-card]")
    assert (
        cards.evaluate_all("all => all.map(card => card.dataset.card)") == HAND["record"]["runout"]
    )
    expect(moves(page)).to_have_text([re.compile("^Check"), re.compile("^All in 4")])


def test_a_damaged_link_is_named(page):
    go(page, solve_link()[:-9])
    expect(page.get_by_text("The link is cut short")).to_be_visible()


def test_a_solve_survives_a_killed_worker(browser, site):
    with phone_with_python(browser, site, solve_link()) as page:
        page.locator(SOLVED).wait_for()
        (doomed,) = python_workers(page)
        doomed.evaluate(DIE_IN_A_SOLVE)
        open_solve(page, solve_link(4))
        wait_until(page, lambda: doomed not in page.workers)
        expect(page.locator(".solve-state")).to_contain_text("Full solve")
        assert sum(float(row[3]) for row in both_ranges(page)) == pytest.approx(10, abs=0.05)
        page.clear_page_errors()
