"""The review of a hand, retries and the coach at the table."""

import json
import re

import pytest
from phone import double_tap, phone_sized
from playwright.sync_api import expect
from saved_games import hands_in_order, overwrite, stored, writes_held
from table_driver import frozen_timers, lone_table, visit_fixture  # noqa: F401

BOT_PAUSE_MS = 850
HOSTILE_NAME = "<img src=x onerror=alert(1)>"
SIZE_IN_PROSE = r"(?:betting|raising to|all-in for) (\d+(?:[,.]\d+)*(?:\sbb)?)"
WAIT_FOR_GRADES = ".timeline:has(.marked):not(:has(.grade-mark:not([data-grade])))"


def cards_in(text):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', text))


def cards_on_screen(page):
    cards = page.locator(".stage [data-card]")
    return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def sent(page, op):
    return page.evaluate("op => sentToWorkers.filter(request => request.op === op)", op)


def open_review(page, hand):
    page.evaluate("id => { location.hash = `#/review/${id}` }", hand["id"])
    page.locator(".timeline").wait_for()
    page.locator(".seat").first.wait_for()


def reports(page):
    page.locator(WAIT_FOR_GRADES).wait_for()
    texts = []
    for mark in page.locator(".marked").all():
        mark.click()
        report = page.locator("article.coach-report").inner_html()
        texts.append(re.sub(r' name="[^"]*"', "", report))  # a radio group's is generated
    return texts


def imported(hand, name, **changes):
    players = [{"name": HOSTILE_NAME, "style": None} for _ in hand["players"]]
    return {**hand, "id": name, "table": None, "players": players, **changes}


def prefer(table, setting, choice):
    table.page.get_by_role("link", name="Settings").click()
    table.page.get_by_role("group", name=setting).get_by_label(choice).check()
    table.come_back()


@pytest.fixture(scope="module", name="played")
def played_fixture(browser, site):
    """One page with Python, where a hand has been called down against two bots."""
    with lone_table(browser, site, "seats=3&seed=3") as table:
        table.call_down()
        yield table, hands_in_order(table.page)[0]


@pytest.fixture(name="game")
def game_fixture(played):
    table, _ = played
    table.come_back()
    table.settle()
    yield played
    assert table.page.page_errors() == []


def test_one_key_opens_the_review_and_one_goes_back(game):
    table, _ = game
    page, before = table.page, table.picture()
    page.keyboard.press("v")
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator(".marked")).to_have_count(4)
    expect(page.get_by_text("not a GTO solution")).to_be_visible()
    expect(page.get_by_role("region", name="Ranges").locator(".square")).to_have_count(169)
    page.locator(".equity-bar").get_by_role("button", name="Equity").click()
    expect(page.get_by_role("dialog")).to_contain_text("share of the pot")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("v")
    table.settle()
    assert table.picture() == before


def test_no_review_request_holds_a_hidden_card(game):
    table, hand = game
    open_review(table.page, hand)
    reports(table.page)
    record = hand["record"]
    jobs = [each["job"] for each in sent(table.page, "step")]
    requests = [request for job in jobs for request in job.get("decisions", [job])]
    assert {len(each["observation"]["board"]) for each in requests} == {0, 3, 4, 5}
    for request in requests:
        board = record["runout"][: len(request["observation"]["board"])]
        assert cards_in(json.dumps(request)) == {*record["holes"][hand["you"]], *board}


def test_a_verdict_gives_a_size_as_the_options_do(game):
    table, hand = game
    page, sizes = table.page, 0
    holes = [["2s", "3d"], ["2h", "4d"]]
    holes.insert(hand["you"], ["As", "Ah"])
    limped_aces = imported(hand, "limped-aces", record=hand["record"] | {"holes": holes})
    overwrite(page, "hands", limped_aces)
    open_review(page, limped_aces)
    page.locator(WAIT_FOR_GRADES).wait_for()
    for mark in page.locator(".marked").all():
        mark.click()
        verdict = page.locator(".verdict p").inner_text()
        for size in re.findall(SIZE_IN_PROSE, verdict):
            sizes += 1
            best = page.locator(".option-name:has-text('advised')")
            assert best.evaluate("name => name.firstChild.textContent").endswith(f" {size}")
    assert sizes > 0


def test_cards_stay_hidden_until_asked_for(game):
    table, hand = game
    page, holes = table.page, hand["record"]["holes"]
    open_review(page, hand)
    page.get_by_role("button", name="Deal", exact=True).click()
    assert cards_on_screen(page) == set(holes[hand["you"]])
    page.get_by_role("button", name="Reveal all cards").click()
    assert cards_on_screen(page) == {card for hole in holes for card in hole}


def test_a_bot_explains_itself_with_the_luck_that_it_had(game):
    table, hand = game
    page = table.page
    open_review(page, hand)
    page.locator(".move:not(.marked)").last.click()
    expect(page.get_by_text("The answer gives away")).to_be_visible()
    assert sent(page, "explain") == []
    page.get_by_role("button", name="Why did").click()
    expect(page.locator(".reasons .card")).to_have_count(2)
    [asked] = sent(page, "explain")
    fields = ("observation", "style", "difficulty", "seed")
    decided = [[each[name] for name in fields] for each in sent(page, "decide")]
    assert [asked[name] for name in fields] in decided


def test_retries_deal_afresh_and_store_nothing(game):
    table, hand = game
    page = table.page
    before = stored(page, "tables"), stored(page, "hands")
    open_review(page, hand)
    page.locator(".marked").last.click()
    seen = cards_on_screen(page)
    page.get_by_role("button", name="Retry").click()
    endings = []
    for _ in range(2):
        assert table.settle() == "action"
        assert cards_on_screen(page) == seen
        table.call_down()
        endings.append(cards_on_screen(page))
        table.press("Again")
    assert endings[0] != endings[1]
    page.keyboard.press("Escape")
    expect(page.locator(".timeline")).to_be_visible()
    assert (stored(page, "tables"), stored(page, "hands")) == before


def test_back_keeps_the_place_in_a_retry_and_in_its_review(game):
    table, hand = game
    page = table.page
    open_review(page, hand)
    page.locator(".marked").nth(1).click()
    double_tap(page.get_by_role("button", name="Retry"), replaced_by=table.button("Bet"))
    assert table.settle() == "action"
    assert len(table.own_moves()) == 1
    page.get_by_role("button", name="Redeal").click()
    expect(page.get_by_role("heading", name="Retry 2")).to_be_visible()
    table.press("Check")
    before = table.picture()
    table.note.get_by_role("link").click()
    page.locator(".lesson").wait_for()
    page.go_back()
    table.settle()
    assert table.picture() == before
    expect(page.get_by_role("heading", name="Retry 2")).to_be_visible()
    page.go_back()
    expect(page.locator(".marked").nth(1)).to_have_attribute("aria-current", "true")
    page.keyboard.press("r")
    expect(page.get_by_role("heading", name="Retry 1")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".marked").nth(1)).to_have_attribute("aria-current", "true")


@pytest.mark.parametrize("size", [(360, 640), (320, 460)])
def test_on_a_phone_the_next_decisions_verdict_is_on_screen(game, size):
    table, hand = game
    page = table.page
    open_review(page, hand)
    page.locator(WAIT_FOR_GRADES).wait_for()
    with phone_sized(page, *size):
        page.locator(".marked").first.click()
        page.locator(".spot-facts").scroll_into_view_if_needed()
        expect(page.locator(".verdict")).not_to_be_in_viewport()
        page.get_by_role("button", name="Next decision").click()
        expect(page.locator(".verdict")).to_be_in_viewport(ratio=0.99)


def facing_a_larger_all_in(hand):
    """You have 200 and post the big blind of 10. The button shoves 1,000, and 5 more is dead."""
    record = hand["record"]
    setup = record["setup"] | {"stacks": [1000, 200, 1000]}
    actions = ["cbr 1000", "f", "f"]
    shoved = record | {"setup": setup, "actions": actions, "mucked": []}
    return imported(hand, "shoved", you=1, record=shoved)


def expect_the_winnable_pot(page):
    expect(page.locator(".equity-bar")).to_contain_text("Price 47%")
    expect(page.locator(".winnable-pot")).to_have_text(
        "A call of 190 can win only 215 of the 1,015 in the pot, so the price is 190 out of 405."
    )


def test_facing_a_larger_all_in_the_review_and_the_hint_give_the_pot_that_can_be_won(game):
    table, hand = game
    page, shoved = table.page, facing_a_larger_all_in(hand)
    open_review(page, hand)
    page.locator(".verdict").wait_for()
    expect(page.locator(".winnable-pot")).to_have_count(0)
    overwrite(page, "hands", shoved)
    open_review(page, shoved)
    expect(page.locator(".spot-facts")).to_contain_text("215 of 1,015")
    expect_the_winnable_pot(page)
    page.keyboard.press("r")
    page.get_by_role("button", name="Hint").click()
    expect_the_winnable_pot(page)
    page.keyboard.press("Escape")


def test_a_hand_with_no_hero_is_reviewed_as_any_known_player(game):
    table, hand = game
    page, record = table.page, hand["record"]
    holes = [hole if player == 0 else [] for player, hole in enumerate(record["holes"])]
    unfinished = {**record, "holes": holes, "actions": record["actions"][:4], "mucked": []}
    stranger = imported(hand, "stranger", you=None, record=unfinished)
    overwrite(page, "hands", stranger)
    open_review(page, stranger)
    expect(page.locator(".seat .name")).to_have_text([HOSTILE_NAME] * 3)
    assert cards_on_screen(page) == set()
    page.get_by_label("Review as").select_option("0")
    assert len(reports(page)) == 2
    page.keyboard.press("End")
    expect(page.get_by_text("The record stops before the hand ends")).to_be_visible()
    expect(page.locator("img:not(.avatar)")).to_have_count(0)


def test_a_review_and_its_star_are_the_same_after_a_reload(game):
    table, hand = game
    page = table.page
    open_review(page, hand)
    first = reports(page)
    star = page.get_by_role("button", name="Star", exact=True)
    with writes_held(page, "stars") as wait_for_write:
        star.click()
        wait_for_write()
        assert star.get_attribute("aria-pressed") == "false"
    expect(star).to_have_attribute("aria-pressed", "true")
    page.reload()
    assert reports(page) == first
    expect(star).to_have_attribute("aria-pressed", "true")


def test_review_after_a_fold_skips_the_rest_of_the_hand(game):
    table, _ = game
    page = table.page
    table.reach()
    [before] = stored(page, "tables")
    prefer(table, "Pace", "Normal")
    with frozen_timers(page, BOT_PAUSE_MS):
        if table.button("Check").count():
            table.button("Fold").click()
        table.button("Fold").click()
        expect(table.button("Next hand")).to_contain_text("skip the rest")
        table.button("Review").click()
        expect(page.locator(".marked").last).to_contain_text("fold")
    assert page.url.endswith(before["hand"]["id"])
    assert stored(page, "tables")[0]["handNumber"] == before["handNumber"]
    prefer(table, "Pace", "Instant")


def test_the_coach_at_the_table_speaks_as_often_as_it_is_told_to(game):
    table, _ = game
    page = table.page
    remark = page.locator(".remark")
    expect(page.locator(".coach-slot")).to_have_count(0)
    prefer(table, "Coach at the table", "On request")
    table.sit(3)  # the seed's first hand, whichever tests came before
    page.get_by_role("button", name="Hint").click()
    expect(remark).to_contain_text(re.compile("Advice|Adjustment"))
    table.press("Check|Call")
    expect(remark).to_contain_text("only when you ask")
    prefer(table, "Coach at the table", "Always")
    expect(remark).to_contain_text("Preflop")
    prefer(table, "Coach at the table", "On mistakes")
    table.shove()
    expect(remark).to_contain_text(re.compile("(mistake|blunder) · "))


def test_without_webassembly_the_review_gives_the_odds(visit, played):
    table = visit("seats=2&seed=3")
    page = table.page
    table.call_down()
    table.button("Review").click()
    expect(page.locator(".equity-bar")).to_contain_text(re.compile(r"Equity \d+%"))
    expect(page.locator(".commentary")).to_contain_text("need WebAssembly")
    shoved = facing_a_larger_all_in(played[1])
    overwrite(page, "hands", shoved)
    open_review(page, shoved)
    expect_the_winnable_pot(page)
    page.evaluate("location.hash = '#/review/unknown'")
    expect(page.get_by_text("There is no such hand")).to_be_visible()
    page.get_by_role("link", name="Back to the table").click()
    assert table.settle() == "next-hand"


def test_a_review_leads_straight_to_the_next_hand_with_the_stack_topped_up(visit):
    table = visit("seats=2&seed=3")
    prefer(table, "Top up to the buy-in", "Automatic")
    table.fold()
    assert table.stacks()[0] < 1000
    table.button("Review").click()
    table.page.get_by_role("navigation", name="Review").get_by_text("Next hand").click()
    expect(table.log.locator("h3")).to_contain_text("2")
    table.settle()
    ((record, seating),) = [
        (each["hand"]["record"], each["hand"]["seating"]) for each in stored(table.page, "tables")
    ]
    assert record["setup"]["stacks"][seating["order"].index(0)] == 1000
