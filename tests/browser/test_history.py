import re

import pytest
from playwright.sync_api import expect
from saved_games import back_up, overwrite, restore, stored, writes_held
from table_driver import TWIN, YOU_ACT_FIRST, Table, visit_fixture, wait_until  # noqa: F401

from tools.sample_hands import restore_hands, sample_hand

HANDS = [sample_hand(number) for number in range(60)]
OUTDATE_LEDGER = """() => new Promise((resolve) => {
  indexedDB.open(`holdem:${location.pathname}:games`).onsuccess = ({ target: { result } }) => {
    const transaction = result.transaction(["ledger", "blocks"], "readwrite");
    transaction.objectStore("ledger").put({ version: 0 }, "ledger");
    transaction.objectStore("blocks").put("of another shape", 7);
    transaction.oncomplete = resolve;
  };
})"""


@pytest.fixture
def history(page, site):
    page.goto(f"{site}?{TWIN}&{YOU_ACT_FIRST}#/history")
    expect(page.get_by_text("No hands of yours yet")).to_be_visible()
    restore_hands(page, HANDS)
    page.get_by_role("link", name="History").click()
    expect(page.get_by_text("60 hands still ungraded")).to_be_visible()
    return page


def test_the_list_is_windowed_and_filtered_by_the_address(history):
    rows = history.locator(".hand-list a")
    expect(rows.first).to_have_attribute("href", f"#/review/{HANDS[-1]['id']}")
    assert rows.count() < len(HANDS)
    history.get_by_label("Position").select_option("btn")
    expect(history.get_by_role("heading", name="10 of 60 hands")).to_be_visible()
    history.get_by_label("Your cards").fill("".join(HANDS[5]["record"]["holes"][5]))
    history.reload()
    expect(rows).to_have_count(1)
    expect(rows).to_have_attribute("href", f"#/review/{HANDS[5]['id']}")
    history.get_by_label("Your cards").fill("AAs")
    expect(history.get_by_text("Not filtered by cards")).to_be_visible()


def test_stars_are_backed_up_and_all_else_is_rebuilt(history):
    star = history.get_by_role("button", name="Star", exact=True).first
    with writes_held(history, "stars") as wait_for_write:
        star.click()
        wait_for_write()
        assert star.get_attribute("aria-pressed") == "false"
    expect(star).to_have_attribute("aria-pressed", "true")
    backup = back_up(history)
    assert backup["records"]["stars"] == [{"version": 1, "id": HANDS[-1]["id"]}]
    backup["records"]["stars"].append({"version": 1, "id": HANDS[0]["id"]})
    restore(history, backup, "Starred 1 hand.")
    history.evaluate(OUTDATE_LEDGER)
    history.reload()
    history.get_by_role("link", name="History").click()
    history.get_by_role("button", name="Starred").click()
    expect(history.get_by_role("heading", name="2 of 60 hands")).to_be_visible()
    history.get_by_role("link", name="Statistics").click()
    won = sum(hand["result"]["net"][hand["you"]] for hand in HANDS) / 10
    total = f"{won:+,.1f}".removesuffix(".0").replace("-", "\N{MINUS SIGN}")
    expect(history.locator(".totals b").first).to_have_text(f"{total} bb")


def test_a_blunder_is_graded_and_the_leak_report_leads_to_it(page, site):
    folded_aces = sample_hand(3)
    holes = [["As", "Ah"] if player == 3 else [] for player in range(6)]
    folded_aces["record"] |= {"holes": holes, "runout": [], "actions": ["cbr 25", *"fffff"]}
    page.goto(f"{site}?{YOU_ACT_FIRST}")
    restore_hands(page, [folded_aces])
    page.get_by_role("link", name="Statistics").click()
    accuracy = page.locator(".accuracy")
    expect(accuracy.locator(".totals b")).to_have_text("0%")
    expect(page.locator(".sessions summary")).to_contain_text("Accuracy 0%")
    accuracy.get_by_role("link", name="Folds too much to raises from early seats").click()
    expect(page.locator(".verdict")).to_contain_text("Fold")
    page.get_by_role("link", name="Back").click()
    page.locator(".leaks").get_by_role("link", name="Folds too much to raises").click()
    expect(page.locator(".hand-list .mark")).to_have_text(re.compile("Mistake|Blunder"))
    assert stored(page, "ungraded") == []
    listed = page.url
    page.locator(".hand-list a").click()
    expect(page.locator(".marked[aria-current=true]")).to_have_accessible_name(re.compile("Fold"))
    page.get_by_role("link", name="Back").click()
    expect(page).to_have_url(listed)


def test_pause_holds_imports_whatever_their_time_but_not_the_hands_you_play(page, site):
    page.goto(f"{site}?{YOU_ACT_FIRST}&pace=instant")
    now = page.evaluate("Date.now()")
    restore_hands(page, [hand | {"time": now + 10**7} for hand in HANDS])
    page.get_by_role("link", name="History").click()
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("link", name="Play", exact=True).click()
    Table(page).fold()
    wait_until(page, lambda: len(stored(page, "hands")) > len(HANDS))
    page.get_by_role("link", name="History").click()
    page.get_by_label("Source").select_option("table")
    expect(page.locator(".hand-list .mark").last).not_to_have_text("Ungraded")
    assert len(stored(page, "ungraded")) > len(HANDS) / 2


@pytest.mark.parametrize(
    "damage",
    [{"you": 99}, {"record": HANDS[7]["record"] | {"actions": ["cbr 11"]}}],
    ids=["in its form", "against the rules"],
)
def test_a_hand_that_was_damaged_in_storage_is_reported_and_kept(history, damage):
    overwrite(history, "hands", HANDS[7] | damage)
    history.evaluate(OUTDATE_LEDGER)
    history.get_by_role("link", name="Statistics").click()
    expect(history.get_by_text("A damaged saved record was set aside")).to_be_visible()
    assert [each["value"]["id"] for each in stored(history, "aside")] == [HANDS[7]["id"]]


def test_the_hud_counts_hands_and_the_bar_fits_a_small_phone(visit):
    table = visit("seed=1")
    page = table.page
    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator(".hud")).to_have_count(0)
    page.wait_for_function("() => document.querySelector('.top-bar').scrollWidth <= 360")
    table.fold()
    page.get_by_role("button", name="More screens").click()
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("group", name="HUD").get_by_label("On").check()
    page.get_by_role("link", name="Play").click()
    expect(page.get_by_role("img", name=re.compile(r"VPIP .* over \d hand")).last).to_be_visible()
    expect(page.locator(".viewer .hud")).to_have_accessible_name(re.compile("VPIP 0, .* 1 hand$"))
