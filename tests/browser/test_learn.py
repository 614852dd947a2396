"""The lessons, the ways into them, the guided hand and the top bar."""

import json
import re

import pytest
from playwright.sync_api import expect
from table_driver import TWIN, Table, lone_table, visit_fixture  # noqa: F401

from tools.paths import ROOT

PHONE = {"width": 360, "height": 640}
SCREENS = ["Play", "History", "Statistics", "Train", "Study", "Learn", "Settings"]
STEPS = json.loads((ROOT / "web/screens/learn/worked-example.json").read_text(encoding="utf-8"))[
    "steps"
]
READ_EVERY_LESSON = """async (addresses) => {
  const lessons = {};
  for (const address of addresses) {
    const before = document.querySelector("main");
    location.hash = address;
    while (document.querySelector("main") === before) await new Promise(requestAnimationFrame);
    const page = document.querySelector("main");
    lessons[address] = {
      isWhole: !/undefined|NaN/.test(page.textContent) && page.scrollWidth <= page.clientWidth,
      links: [...page.querySelectorAll("a[href^='#/learn/']")].map((link) => link.hash),
    };
  }
  return lessons;
}"""
MISFITS = """(targets) => targets.filter((target) => {
  const { width, height, right } = target.getBoundingClientRect();
  return width < 44 || height < 44 || right > innerWidth;
}).map((target) => target.textContent)"""


@pytest.fixture(scope="module", name="phone")
def phone_fixture(browser, site):
    with lone_table(browser, site, f"{TWIN}&seed=3") as table:
        table.page.set_viewport_size(PHONE)
        yield table.page
        assert table.page.page_errors() == []


def go(page, address):
    page.evaluate("address => { location.hash = address }", address)


def test_every_screen_is_within_a_thumbs_reach(phone):
    go(phone, "#/play")
    targets = phone.locator(".top-bar > button:visible, .screens > :visible")
    phone.get_by_role("button", name="More screens").click()
    assert targets.evaluate_all(MISFITS) == []
    links = phone.get_by_role("dialog").get_by_role("link")
    expect(links).to_have_text(SCREENS)
    links.last.click()
    phone.locator(".settings").wait_for()
    expect(targets).to_have_text(SCREENS)
    assert targets.evaluate_all(MISFITS) == []


def test_every_lesson_fits_a_phone_and_links_only_to_lessons(phone):
    go(phone, "#/learn/no-such-lesson")
    expect(phone.get_by_role("alert")).to_contain_text("No lesson has that address")
    listed = phone.get_by_role("navigation", name="Lessons").get_by_role("link")
    addresses = listed.evaluate_all("links => links.map(link => link.hash)")
    lessons = phone.evaluate(READ_EVERY_LESSON, addresses)
    assert len(lessons) == 25
    assert [address for address, lesson in lessons.items() if not lesson["isWhole"]] == []
    linked = {link for lesson in lessons.values() for link in lesson["links"]}
    assert linked | {f"#/learn/{step['lesson']}" for step in STEPS} == set(addresses)


def test_the_worked_example_moves_the_table_with_its_comments(phone):
    go(phone, "#/learn/example")
    board, comment = phone.locator(".board [data-card]"), phone.locator(".worked [aria-live]")
    expect(phone.locator(".holding [data-card]")).to_have_count(2)
    cards_out = {"The flop": 3, "The turn": 4, "The river": 5}
    for step in STEPS:
        expect(comment).to_contain_text(step["comment"])
        if step["title"] in cards_out:
            expect(board).to_have_count(cards_out[step["title"]])
        phone.keyboard.press("ArrowRight")
    expect(phone.locator(".viewer .stack")).to_have_text("217")
    expect(phone.locator(".holding [data-card]")).to_have_count(4)
    phone.get_by_role("button", name="Previous step").click()
    expect(phone.locator(".viewer .stack")).to_have_text("166")


def test_back_returns_to_your_place_and_a_link_starts_at_the_top(phone):
    go(phone, "#/learn")
    phone.get_by_role("link", name="A worked example").click()
    comment = phone.locator(".worked [aria-live]")
    phone.get_by_role("button", name="Next step").click(click_count=3)
    comment.get_by_role("link", name="The least raise").click()
    phone.get_by_text("Test yourself").click()
    phone.get_by_role("link", name="All-ins, side pots").scroll_into_view_if_needed()
    scrolled = phone.locator(".lessons").evaluate(
        "async page => { await new Promise(requestAnimationFrame); return page.scrollTop }"
    )
    assert scrolled > 0
    go(phone, "#/settings")
    phone.locator(".settings").wait_for()
    phone.go_back()
    expect(phone.locator(".self-test .answer")).to_be_visible()
    expect(phone.locator(".lessons")).to_have_js_property("scrollTop", scrolled)
    phone.go_back()
    expect(comment).to_contain_text(STEPS[3]["comment"])
    comment.get_by_role("link").click()
    expect(phone.locator(".lessons")).to_have_js_property("scrollTop", 0)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_cheat_sheet_prints_whole_on_one_page(phone, paper):
    def pages(slug, title):
        go(phone, f"#/learn/{slug}")
        phone.get_by_role("heading", name=title).wait_for()
        return len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format=paper)))

    assert pages("cheat-sheet", "Cheat sheet") == 1
    if paper == "A4":
        assert pages("rankings", "The ten hand types") > 1, "long lessons must not be cut off"


def test_a_seat_explains_its_terms_and_the_lesson_leads_back(phone):
    go(phone, "#/play")
    position = phone.locator(".viewer .position").inner_text()
    phone.get_by_role("button", name="About You").click()
    expect(phone.get_by_role("dialog")).to_contain_text(f"{position}. ")
    phone.get_by_role("link", name="Positions").click()
    expect(phone.get_by_role("heading", name="Positions")).to_be_focused()
    phone.get_by_role("link", name="Back to the table").click()
    phone.get_by_role("button", name="About the middle").click()
    expect(phone.get_by_role("dialog").get_by_role("link", name="Pot odds")).to_be_visible()
    phone.keyboard.press("Escape")


def test_one_tap_dismisses_the_offer_for_good(phone):
    go(phone, "#/play")
    phone.get_by_role("button", name="No guide").click()
    expect(phone.get_by_role("region", name="Guide")).to_have_count(0)
    Table(phone).reload()
    expect(phone.get_by_role("region", name="Guide")).to_have_count(0)


def test_the_guide_explains_a_prepared_hand_to_its_showdown_and_then_leaves(visit):
    table = visit()
    table.page.set_viewport_size(PHONE)
    guide = table.page.get_by_role("region", name="Guide")

    def read(*tips):
        for at, words in enumerate(tips):
            if at:
                guide.get_by_role("button", name="Next tip").click()
            expect(guide).to_contain_text(words)
            assert guide.locator("p").evaluate("tip => tip.scrollHeight <= tip.clientHeight"), words

    guide.get_by_role("button", name="Guide me").click()
    read("A prepared hand")
    table.reload()
    read("A prepared hand", "ace of spades and the king of hearts", "The aim", "bet 5 and 10")
    read("The blinds", "Your seat is BTN", "call 10 to stay in, or raise")
    for street in ["flop", "turn", "river"]:
        table.press("Check|Call")
        read(f"The {street}.", "Check to stay in for free")
    table.press("Check")
    read("You win: pair of kings. The loser has that too", "The next hand is shuffled fairly")
    table.press("Next hand")
    expect(guide).to_have_count(0)


def test_the_guide_advises_at_a_table_of_its_own_and_leaves_your_game_alone(page, site):
    table = Table.open(page, site, f"{TWIN}&seed=3")  # you are first to act, with eights
    guide = page.get_by_role("region", name="Guide")
    for _ in range(2):  # the second time returns to the same hand
        go(page, "#/learn")
        page.get_by_role("link", name="Be guided through a hand").click()
        expect(guide).to_contain_text("A prepared hand")
    for _ in range(5):
        page.get_by_role("button", name="Next tip").click()
    expect(guide).to_contain_text("A balanced player would most often raise.")
    tabs = page.get_by_role("navigation", name="Tables").get_by_role("button")
    expect(tabs).to_have_count(2)
    tabs.first.click()
    expect(guide).to_contain_text("8 of diamonds and the 8 of clubs")
    assert table.settle() == "action"
    tabs.last.click()
    expect(guide).to_contain_text("A balanced player would most often raise.")
