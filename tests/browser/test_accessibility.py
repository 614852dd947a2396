"""A hand played and reviewed by keyboard alone, then axe-core on every route, dark and light."""

import re

import pytest
from playwright.sync_api import expect
from saved_games import stored
from study import SOLVED, moves, open_solve, press, solve_link
from table_driver import lone_table, wait_until

from tools.paths import NODE_MODULES, ROOT

AXE = NODE_MODULES / "axe-core/axe.min.js"
MOST_TABS = 60
MOST_AUDITS = 10
# To save time, a grid's first row stands for the rest, and the light room is checked only for what
# its colours can change. The felt is the same in both.
FIND_FAULTS = """async () => {
  // axe measures no contrast in an unseen page, against a gradient, or in a dialog that it takes
  // to be underneath.
  const { style } = document.documentElement;
  style.opacity = 1;
  style.setProperty("--room-light", "none");
  document.querySelector("dialog[open]")?.style.setProperty("z-index", 9);
  const laterRows = ".hand-grid > :nth-child(n + 14)";
  const rooms = [
    ["dark", [laterRows], {}],
    ["light", [laterRows, ".scene"], { runOnly: ["color-contrast", "link-in-text-block"] }],
  ];
  const brief = { resultTypes: ["violations"], selectors: false, preload: false };
  const faults = [];
  let hasChanged = false;
  const watch = new MutationObserver(() => { hasChanged = true; });
  const all = { subtree: true, childList: true, attributes: true, characterData: true };
  for (const [theme, exclude, rules] of rooms) {
    document.documentElement.dataset.theme = theme;
    await new Promise(requestAnimationFrame); // charts are drawn again for a theme
    for (const motion of document.getAnimations())
      if (motion instanceof CSSTransition) motion.finish();
    watch.observe(document.body, all);
    const { violations, passes } = await axe.run({ exclude }, { ...rules, ...brief });
    watch.disconnect();
    if (!passes.some(({ id }) => id === "color-contrast")) faults.push("no contrast was measured");
    for (const { id, impact, nodes } of violations)
      if (impact === "serious" || impact === "critical")
        faults.push(...nodes.map((node) => `${theme} ${id} ${node.html} ${node.failureSummary}`));
  }
  style.opacity = 0;
  return hasChanged ? null : faults;
}"""
NAVIGATE = """(address) => location.hash === address || new Promise((resolve) => {
  addEventListener("hashchange", () => setTimeout(resolve), { once: true });
  location.hash = address;
})"""
GRADED = ".walkthrough:has(.coach-report):not(:has(.marked .grade-mark:not([data-grade])))"
# Each address, and what shows once it has its content. The lessons here use every kind of figure.
SCREENS = {
    "play": ".outcome",
    "history": ".hand-list a",
    "stats": ".stats .leaks",
    "opponents": ".opponents h2",
    "train": "a[href='#/train/drill']",
    "train/charts": ".selects",
    "train/drill?seed=1": ".train .dock button",
    "train/puzzles?seed=1": ".train .dock button, .train-empty h2",
    "train/ranges?seed=1": ".train .dock button",
    "train/showdown?seed=1": ".train .dock button",
    "train/outs?seed=1": ".train .dock button",
    "train/price?seed=1": ".train .dock button",
    "train/postflop?pot=3-bet&depth=25&street=river&seed=1": ".move-buttons button",
    "train/my-ranges": ".own-ranges",
    "train/bubble?seed=1": ".train .dock button",
    "equity": ".lab [data-settled=true]",
    "solve?presets": ".solve-presets li",
    "spot": ".spot .seat",
    "learn": ".lessons-home",
    "learn/all-ins": ".baize",
    "learn/example": ".worked .holding .card",
    "learn/prizes": ".lesson table",
    "learn/cheat-sheet": ".cheat-sheet",
    "settings": ".regulars",
    "self-check": ".self-check output:not([data-result=running])",
}


@pytest.fixture(scope="module", name="table")
def table_fixture(browser, site):
    """One page with Python, on a phone, at its first decision."""
    with lone_table(browser, site, "seats=3&seed=3&workers=1") as table:
        table.page.set_viewport_size({"width": 390, "height": 844})
        table.page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
        yield table
        assert table.page.page_errors() == []


@pytest.fixture(scope="module", name="played")
def played_fixture(table):
    """The page, with a graded hand in its history."""
    go(table.page, "play", ".play .seat")
    table.call_down()
    wait_until(table.page, lambda: stored(table.page, "rows"))
    wait_until(table.page, lambda: not stored(table.page, "ungraded"))
    return table.page


def faults(page):
    """axe measures a page bit by bit, so an audit counts only if nothing changed under it."""
    for _ in range(MOST_AUDITS):
        if (found := page.evaluate(FIND_FAULTS)) is not None:
            return found
    raise AssertionError("the page never stood still")


def go(page, address, content):
    page.evaluate(NAVIGATE, f"#/{address}")
    page.locator(content).first.wait_for()


def tab_to(page, target):
    """The focus must get there, and show."""
    element = target.element_handle()
    for _ in range(MOST_TABS):
        page.keyboard.press("Tab")
        if element.evaluate("element => element.matches(':focus-visible')"):
            expect(target).not_to_have_css("outline-style", "none")
            return
    raise AssertionError(f"the keyboard never reached {target}")


def test_axe_finds_a_planted_fault(table):
    plant = "() => document.body.appendChild(document.createElement('button'))"
    nameless = table.page.evaluate_handle(plant)
    found = faults(table.page)
    nameless.evaluate("button => button.remove()")
    assert [fault.split()[1] for fault in found] == ["button-name"]


def test_a_hand_is_played_and_reviewed_by_keyboard_alone(table):
    page, keys = table.page, table.page.keyboard
    tab_to(page, table.amount)
    keys.press("Control+a")
    keys.type("37\n")
    page.locator(".board [data-card]").first.wait_for()
    table.settle()
    tab_to(page, table.button("Check"))
    keys.press("Enter")
    for cards in (4, 5):
        expect(page.locator(".board [data-card]")).to_have_count(cards)
        table.settle()
        keys.press("c")
    page.locator(".outcome").wait_for()
    keys.press("l")
    assert table.own_moves() == ["You raise to 37", "You check", "You check", "You check"]
    keys.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)

    keys.press("v")
    page.locator(GRADED).wait_for()
    for key, cards, reports in [("End", 5, 0), ("Home", 0, 0), (".", 0, 1), (".", 3, 1)]:
        keys.press(key)
        expect(page.locator(".stage .board [data-card]")).to_have_count(cards)
        expect(page.locator("article.coach-report")).to_have_count(reports)
    term = page.locator(".coach-report .term").first
    tab_to(page, term)
    keys.press("Enter")
    lesson = page.get_by_role("dialog").get_by_role("link")
    tab_to(page, lesson)
    expect(lesson).to_have_attribute("href", re.compile("^#/learn/."))
    keys.press("Escape")
    expect(term).to_be_focused()
    assert faults(page) == []
    keys.press("v")
    page.locator(".outcome").wait_for()


def test_no_route_is_left_out():
    source = (ROOT / "web/screens/screens.tsx").read_text(encoding="utf-8")
    routes = set(re.findall(r'^ +"?([a-z-]+)"?: <\w+Screen', source, re.MULTILINE))
    assert routes == {re.split("[/?]", address)[0] for address in SCREENS} | {"review"}


@pytest.mark.parametrize("address", SCREENS)
def test_no_serious_fault(played, address):
    go(played, address, SCREENS[address])
    assert faults(played) == []


@pytest.mark.parametrize("opener", ["Change table", "About You", "More screens"])
def test_no_serious_fault_in_a_sheet(table, opener):
    go(table.page, "play", ".seat")
    table.page.get_by_role("button", name=opener).click()
    table.page.get_by_role("dialog").get_by_role("link").first.wait_for()
    found = faults(table.page)
    table.page.keyboard.press("Escape")
    assert found == []


def test_no_serious_fault_in_a_solve_or_its_sheets(table):
    page = table.page
    open_solve(page, solve_link(4, path=["cc", "cc"], depth=2))
    found = faults(page)
    open_solve(page, solve_link())
    for opener in ("Edit", "Lock"):
        press(page, opener)
        found += faults(page)
        page.keyboard.press("Escape")
    press(page, "Lock")
    press(page, "Lock and solve")
    page.locator(f"{SOLVED} ~ * .solve-beside").wait_for()
    found += faults(page)
    press(page, "Play")
    moves(page).first.wait_for()
    assert found + faults(page) == []


def test_no_serious_fault_in_a_range_of_your_own(table):
    go(table.page, "train/my-ranges", ".own-ranges")
    press(table.page, "Copy a chart")
    table.page.get_by_role("heading", name="Gives up").wait_for()
    assert faults(table.page) == []


def test_no_serious_fault_among_real_opponents(table):
    page = table.page
    go(page, "history", ".open-import")
    press(page, "Import")
    page.get_by_label("Choose files").set_input_files(ROOT / "tests/core/data/rooms/wpn.txt")
    page.get_by_text("Added").wait_for()
    page.keyboard.press("Escape")
    wait_until(page, lambda: not stored(page, "unsummarised"))
    go(page, "opponents", ".roster a")
    found = faults(page)
    for link, content in (("Ann", ".showdowns"), ("Their last table", ".roster")):
        page.get_by_role("link", name=link).click()
        page.locator(content).wait_for(state="attached")
        found += faults(page)
    assert found == []
