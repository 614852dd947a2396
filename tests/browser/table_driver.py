"""Plays the table through its buttons, as a person would."""

import re

import pytest
from playwright.sync_api import expect

MOST_DECISIONS = 60
PLAIN_TABLE = {
    "Game": "No-limit",
    "Blinds": "5/10",
    "Stacks": "100 bb",
    "Ante": "None",
    "Straddle": "Off",
}
RECORD_MESSAGES = """
window.sentToWorkers = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  window.sentToWorkers.push(structuredClone(message));
  return post.call(this, message, ...rest);
};
"""


def number(text):
    return int(re.search(r"\d[\d,]*", text)[0].replace(",", ""))


class Table:
    def __init__(self, page):
        self.page = page
        self.amount = page.get_by_role("textbox", name="Amount")
        self.note = page.locator("#dock-note")
        self.log = page.locator(".side .log section").last

    @classmethod
    def open(cls, page, site, query):
        page.goto(f"{site}?pace=instant&difficulty=easy&{query}")
        table = cls(page)
        table.settle()
        return table

    def button(self, start):
        return self.page.locator(".buttons").get_by_role("button", name=re.compile(f"^({start})"))

    def settle(self):
        """Waits until the table needs the player. Returns "action" or "next-hand"."""
        dock = self.page.locator(".dock:not([data-waits-for=table]):has(.big.call:enabled)")
        return dock.get_attribute("data-waits-for")

    def press(self, start):
        self.button(start).click()
        return self.settle()

    def sit(self, seats, *choices):
        """Opens a new table. Each choice is a group's title and one of its options."""
        self.page.get_by_role("button", name="Change table").click()
        sheet = self.page.get_by_role("dialog")
        more = seats - number(sheet.locator("output").inner_text())
        for _ in range(abs(more)):
            sheet.get_by_role("button", name="More seats" if more > 0 else "Fewer seats").click()
        for group, option in (PLAIN_TABLE | dict(choices)).items():
            sheet.get_by_role("group", name=group).get_by_label(option, exact=True).check()
        sheet.get_by_role("button", name="Take a seat").click()
        expect(self.page.locator(".seat")).to_have_count(seats)
        self.settle()

    def reach(self, condition=lambda: True):
        """Checks, calls and deals until it is the player's turn and the condition holds."""
        for _ in range(MOST_DECISIONS):
            if self.settle() == "action" and condition():
                return
            self.press("Check|Call|Next hand")
        raise AssertionError("the wanted decision never came")

    def call_down(self):
        while self.settle() == "action":
            self.press("Check|Call")

    def shove(self):
        """Puts in as much as is allowed at each turn, to the end of the hand."""
        while self.settle() == "action":
            self.page.keyboard.press("a")
            can_raise = self.button("All in|Bet|Raise").count() > 0
            self.press("All in|Bet|Raise" if can_raise else "Check|Call")

    def shove_until(self, condition):
        for _ in range(MOST_DECISIONS):
            self.shove()
            if condition():
                return
            self.press("Next hand")
        raise AssertionError("the wanted ending never came")

    def has_side_pot(self):
        return self.page.locator(".pot").count() > 1

    def amounts(self, selector):
        return [number(text) for text in self.page.locator(selector).all_inner_texts()]

    def stacks(self):
        """Clockwise from the player's own."""
        return self.amounts(".stack")

    def lines(self):
        """The log of the present hand."""
        return self.log.locator("li").all_text_contents()

    def own_moves(self):
        return [line for line in self.lines() if re.match("You (fold|check|call|bet|raise)", line)]


@pytest.fixture(scope="module", name="loaded_table")
def loaded_table_fixture(browser, site):
    """One page for a whole file of tests, since Python takes seconds to start."""
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script(RECORD_MESSAGES)
        yield Table.open(context.new_page(), site, "seed=3")


@pytest.fixture(name="table")
def table_fixture(loaded_table):
    yield loaded_table
    assert loaded_table.page.page_errors() == []
