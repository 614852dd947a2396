"""The equity lab, spots, and links to spots and hands."""

import base64
import gzip
import json
import re

import pytest
from phone import phone_sized
from playwright.sync_api import expect
from saved_games import hands_in_order
from table_driver import TWIN, lone_table

from holdem_core import equity

HOSTILE_NAME = "<img src=x onerror=alert(1)>"
SAGE_MAY_BET = re.compile("Sage.s turn · Bet from 10 to 220")
# Links outlive the page that made them, so this one must never be made again.
SPOT_OF_VERSION_1 = (
    "1.235.H4sIAAAAAAAAA3VOuw4CIRD8FbM1JnixMNfdJ1ibK_YWECKC4ZHzYvx3d42tBTPLMLPDC2ornVovFkZIeR_DPTR"
    "Q4LFOqbHoMFarwATnAvXYNvZ5LIY9hLXBeIEHJoN8z2tkXHN0TBav0TK7_GTccodZcRnSrXLmoLVW_2CW1cWID6bK6XOV"
    "8JKllrWBWDvKD05eHpBayOlrl2Y5tJTdoGWgn-Jgfn8ArbfR4-4AAAA"
)


def packed(value):
    """The format as the manual gives it."""
    data = base64.urlsafe_b64encode(gzip.compress(json.dumps(value).encode())).decode().rstrip("=")
    return f"1.{len(data)}.{data}"


def go(page, address):
    page.evaluate("address => { location.hash = address }", address)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def pick(page, *cards):
    for card in cards:
        page.locator(f".deck [data-card='{card}']").click()


def cards_on(page, part):
    cards = page.locator(f".stage {part} [data-card]")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def settle_lab(page):
    page.locator(".lab [data-settled=true]").wait_for()


def equities(page):
    settle_lab(page)
    return [float(text.rstrip("%")) for text in page.locator(".lab-equity").all_inner_texts()]


def fill_lab(page, *hands, board="", dead=""):
    """By keys, since figures that come in can move a button from under the mouse."""
    go(page, "#/equity")
    button(page, "Start afresh").press("Enter")
    # A mistake keeps the lab from counting what is only half filled in.
    field(page, "Board").fill("?")
    for number, hand in enumerate(hands, 1):
        if number > 2:
            button(page, "Add a hand").press("Enter")
        field(page, f"Hand {number}").fill(hand)
    field(page, "Dead cards").fill(dead)
    field(page, "Board").fill(board)


def shared_link(page, title):
    button(page, title).click()
    link = field(page, "Link").input_value()
    page.keyboard.press("Escape")
    return link[link.index("#") :]


@pytest.fixture(scope="module", name="played")
def played_fixture(browser, site):
    """One page with one Python worker, where a hand has been called down against two bots."""
    with lone_table(browser, site, "seats=3&seed=3&workers=1") as table:
        table.call_down()
        table.page.locator("html[data-engine=python]").wait_for()
        yield table


@pytest.fixture(name="host")
def host_fixture(played):
    yield played
    assert played.page.page_errors() == []


@pytest.fixture(scope="module", name="stranger")
def stranger_fixture(browser, site):
    """Another browser, without Python, that has finished no hand."""
    with lone_table(browser, site, f"{TWIN}&seats=3&seed=3") as table:
        yield table.page


@pytest.fixture(name="guest")
def guest_fixture(stranger):
    yield stranger
    assert stranger.page_errors() == []


def test_the_lab_counts_exactly_and_by_next_card(host):
    page, hands = host.page, ["ah kh", "qq+, 10 10"]
    fill_lab(page, *hands, board="qh 7h 2c", dead="3h")
    exact = equity(hands, "Qh7h2c", "3h").equity
    assert equities(page) == [round(100 * share, 2) for share in exact]
    expect(page.get_by_text("Exact, over")).to_be_visible()
    expect(page.locator(".next-cards button:enabled")).to_have_count(46)
    turned = equity(hands, "Qh7h2c4h", "3h").equity[0]
    four = page.locator(".next-cards button:has([data-card='4h'])")
    expect(four).to_have_attribute("title", f"{turned:.2%}")
    four.click()
    expect(field(page, "Board")).to_have_value("Qh 7h 2c 4h")
    assert equities(page)[0] == round(100 * turned, 2)


def test_without_python_ten_hands_are_sampled_with_their_error(guest):
    hands = ["AhKh", *(f"{rank}{rank}" for rank in "QJT98765"), ""]
    fill_lab(guest, *hands)
    expect(button(guest, "Add a hand")).to_be_disabled()
    expect(guest.get_by_text("Exact counts need WebAssembly")).to_be_visible()
    row = guest.locator(".lab li").first.inner_text()
    share, error = (float(re.search(sign, row)[1]) for sign in (r"([\d.]+)%", r"equity ±([\d.]+)"))
    truth = 100 * equity([*hands[:-1], "random"]).equity[0]
    assert 0 < error < 0.5
    assert share == pytest.approx(truth, abs=4 * error + 0.1)


def test_a_mistake_is_marked_where_it_stands_and_the_text_is_kept(guest):
    typed = "A♥️ K♥️, qq+ , AJx, 99"
    fill_lab(guest, typed, "Qh Js", board="🂡")
    expect(guest.locator(".lab mark")).to_have_text(["AJx", "🂡"])
    expect(field(guest, "Hand 1")).to_have_accessible_description(re.compile("not a hand"))
    field(guest, "Board").fill("2c 3c js")
    expect(guest.get_by_role("alert").last).to_contain_text("Js is already on the board")
    guest.reload()
    expect(field(guest, "Hand 1")).to_have_value(typed)


def test_a_range_is_painted_by_drag_tap_and_key(guest):
    fill_lab(guest, "72o", "zz")
    settle_lab(guest)
    button(guest, "Paint: Hand 1").click()
    text = guest.locator("textarea").first
    button(guest, "AA").drag_to(button(guest, "JJ"))
    expect(text).to_have_value("JJ+, 72o")
    button(guest, "72o").click()
    guest.get_by_label("50%").check()
    button(guest, "A5s").focus()
    for key in ("Space", "Shift+ArrowRight", "Shift+ArrowRight", "ArrowRight"):
        guest.keyboard.press(key)
    expect(text).to_have_value("JJ+, A5s-A3s:0.5")
    button(guest, "Done").click()


def test_a_reviewed_decision_opens_in_the_lab_with_the_coachs_ranges(host):
    page = host.page
    go(page, f"#/review/{hands_in_order(page)[0]['id']}")
    page.locator(".marked").last.click()
    page.locator(".verdict").wait_for()
    coach = re.search(r"(\d+)%", page.locator(".equity-bar").inner_text())[1]
    board = cards_on(page, ".board")
    button(page, "Open in the equity lab").click()
    expect(field(page, "Board")).to_have_value(" ".join(board))
    yours, *theirs = equities(page)
    assert len(theirs) == 2
    assert yours == pytest.approx(int(coach), abs=1.6)


def test_a_spot_is_set_up_played_again_and_again_and_shared(host, guest):
    page, kept = host.page, hands_in_order(host.page)
    go(page, "#/spot")
    button(page, "Table").click()
    for _ in range(3):
        button(page, "Fewer seats").press("Enter")
    field(page, "BB stack").fill("25 bb")
    button(page, "Done").click()
    button(page, "Cards").click()
    pick(page, "9h", "8h")
    host.settle()
    host.amount.fill("30")
    for action in ("Raise", "Fold", "Call"):
        host.press(action)
    expect(button(page, "Start")).to_be_disabled()
    host.button("Choose").click()
    expect(page.locator(".deck button:disabled")).to_have_count(2)
    pick(page, "Th", "7c", "2h")
    expect(host.note).to_have_text(SAGE_MAY_BET)
    link = shared_link(page, "Share this spot")

    button(page, "Start").click()
    for attempt in (1, 2):
        expect(page.get_by_role("heading", name=f"Attempt {attempt}")).to_be_visible()
        assert host.settle() == "action"
        assert cards_on(page, ".board") == ["Th", "7c", "2h"]
        assert cards_on(page, ".seat") == ["9h", "8h"]
        assert host.stacks() == [970, 995, 220]
        host.fold()
        host.button("Again").click()
    assert hands_in_order(page) == kept

    go(guest, link)
    expect(guest.locator("#dock-note")).to_have_text(SAGE_MAY_BET)
    button(guest, "Start").click()
    expect(guest.get_by_text("This needs WebAssembly")).to_be_visible()


def test_an_attempt_deals_the_chosen_board_and_back_keeps_its_place(host):
    page, board = host.page, ["Th", "7c", "2h", "Kd", "3s"]
    table = {"structure": "no-limit", "hasAnte": False, "difficulty": "easy"}
    seats = {"cast": ["owl", "you"], "stacks": [1000, 1000], "cards": ["As", "Qs"]}
    go(page, f"#/spot/{packed(table | seats | {'board': board, 'actions': []})}")
    expect(page.locator(".to-come .card")).to_have_count(5)
    button(page, "Start").click()
    page.locator(".retry").wait_for()
    host.press("Call")
    before = host.picture()
    host.note.get_by_role("link").click()
    page.locator(".lesson").wait_for()
    page.go_back()
    host.settle()
    assert host.picture() == before
    host.call_down()
    assert cards_on(page, ".board") == board
    page.go_back()
    expect(button(page, "Start")).to_be_enabled()


def test_a_change_of_seats_keeps_the_action_or_can_be_undone(guest):
    go(guest, f"#/spot/{SPOT_OF_VERSION_1}")
    so_far = guest.get_by_label("The action so far")
    expect(so_far).to_contain_text("Flop")
    told = so_far.text_content()
    button(guest, "Table").click()
    for change, seats in [("More", 7), ("Fewer", 6)]:
        button(guest, f"{change} seats").press("Enter")
        expect(guest.locator(".seat")).to_have_count(seats)
        expect(so_far).to_contain_text(re.compile("Rusty raises to 20.*Flop"))
    button(guest, "Clear action and board").click()
    button(guest, "Bring it back").click()
    expect(so_far).to_have_text(told)
    for _ in range(4):
        button(guest, "Fewer seats").press("Enter")
    expect(guest.locator(".seat")).to_have_count(2)
    button(guest, "Done").click()
    expect(so_far).not_to_contain_text("raises")
    button(guest, "Undo").click()
    expect(so_far).to_contain_text(re.compile("Rusty raises to 20.*Flop"))


def test_a_refused_stack_stays_as_typed_and_changes_nothing(guest):
    go(guest, f"#/spot/{SPOT_OF_VERSION_1}")
    button(guest, "Table").click()
    stack = field(guest, "CO stack")
    with phone_sized(guest, 320, 460):
        stack.evaluate("field => field.scrollIntoView({ block: 'end' })")
        stack.select_text()
        guest.keyboard.type("250000")
        expect(guest.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    stack.blur()
    expect(stack).to_have_value("250000")
    expect(guest.get_by_role("alert")).to_contain_text(re.compile("Too much.*still 1,000"))
    expect(button(guest, "Done")).to_be_disabled()
    button(guest, "Close").click()
    button(guest, "Table").click()
    expect(stack).to_have_value("1,000")
    stack.fill("7,5 bb")
    stack.blur()
    expect(stack).to_have_value("75")
    button(guest, "Done").click()


def test_actions_that_a_shorter_stack_rules_out_come_back_with_it(guest):
    go(guest, f"#/spot/{SPOT_OF_VERSION_1}")
    so_far = guest.get_by_label("The action so far")
    expect(so_far).to_contain_text("Rusty raises to 20")
    button(guest, "Table").click()
    field(guest, "CO stack").fill("15")
    expect(guest.get_by_text("not legal at this table: the last 4 actions")).to_be_attached()
    field(guest, "CO stack").fill("150")
    expect(so_far).to_contain_text("Flop")
    button(guest, "Done").click()


def test_a_shared_hand_opens_in_review_and_is_not_kept(host, guest):
    hand = hands_in_order(host.page)[0]
    go(host.page, f"#/review/{hand['id']}")
    go(guest, shared_link(host.page, "Share this hand"))
    expect(guest.get_by_text("A shared hand.")).to_be_visible()
    expect(guest.locator(".marked")).to_have_count(4)
    expect(button(guest, "Star")).to_have_count(0)
    expect(guest.locator(".seat")).to_have_count(3)
    assert cards_on(guest, ".seat") == hand["record"]["holes"][hand["you"]]
    assert hands_in_order(guest) == []


def test_a_link_opens_on_the_decision_and_the_player_that_were_under_review(host, guest):
    hand = hands_in_order(host.page)[0]
    players = [{"name": name, "style": None} for name in ("Ann", "Bo", "Cy")]
    watched = hand | {"you": None, "table": None, "players": players}
    go(host.page, f"#/review/shared/{packed(watched)}")
    host.page.get_by_label("Review as").select_option(label="Bo")
    host.page.locator(".marked").nth(2).click()
    go(guest, shared_link(host.page, "Share this hand") + ").")
    expect(guest.get_by_label("Review as")).to_have_value("1")
    expect(guest.get_by_label("Review as").locator(":checked")).to_have_text("Player 2")
    expect(guest.locator(".seat .name", has_text=re.compile("Ann|Bo|Cy"))).to_have_count(0)
    expect(guest.locator(".marked").nth(2)).to_have_attribute("aria-current", "true")


def test_names_in_a_link_stay_text_and_a_tournament_hand_says_what_is_counted(host, guest):
    hand = hands_in_order(host.page)[0]
    source = {"number": "", "event": "Sunday", "currency": "", "chipsPerUnit": 1, "rake": 0}
    hand |= {
        "table": None,
        "players": [{"name": HOSTILE_NAME, "style": None}] * 3,
        "source": source | {"reruns": [], "cashedOut": []},
    }
    go(guest, f"#/review/shared/{packed(hand)}")
    expect(guest.locator(".seat .name")).to_have_text(["You", HOSTILE_NAME, HOSTILE_NAME])
    expect(guest.locator("img:not(.avatar)")).to_have_count(0)
    expect(guest.get_by_text("no prizes on record")).to_be_visible()


@pytest.mark.parametrize("route", ["spot", "review/shared"])
def test_a_bad_link_says_what_is_wrong(guest, route):
    for link, flaw in [
        (SPOT_OF_VERSION_1[:-9], "cut short"),
        (SPOT_OF_VERSION_1.replace("CW1c", "CW2c"), "damaged"),
        (SPOT_OF_VERSION_1 * 20, "at most 4,000 characters"),
        (packed({"version": 1, "cards": 5}), "damaged"),
        (packed("a" * 1_000_000), "too much for a link"),
        (f"2{SPOT_OF_VERSION_1[1:]}", "newer version"),
    ]:
        go(guest, f"#/{route}/{link}")
        expect(guest.locator(".dead-end")).to_contain_text(flaw)
