"""Plays the table through its buttons, as a person would."""

import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

MOST_DECISIONS = 60
# Python must start before many expectations can hold, and test machines are busy.
PATIENCE_SECONDS = 30
PLAIN_TABLE = {
    "Format": "Cash game",
    "Game": "No-limit",
    "Blinds": "5/10",
    "Stacks": "100 bb",
    "Ante": "None",
    "Straddle": "Off",
}
QUICK_TOURNAMENT = {"Format": "Tournament", "Speed": "Hyper", "Stacks": "25 bb"}
QUICK_CONTEXT = {"reduced_motion": "reduce", "service_workers": "block"}
# Painting and sound without hardware cost more than all the rest, and no test reads either.
UNSEEN_AND_UNHEARD = """
addEventListener("DOMContentLoaded", () => { document.documentElement.style.opacity = 0; });
Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
"""
TWIN = "engine=fallback"
# A table deals behind every screen, and a hand that all fold to your big blind would be stored.
YOU_ACT_FIRST = "seed=3"
WAITING_DOCK = ".play:has(.seat) .dock:not([data-waits-for=table]):has(.big.call:enabled)"
# Notes every request, and swaps each bot's choice for a fixed script, so that no test depends on
# how the bots play or how long they think. The worker gets a trivial request in its place.
SCRIPT_BOTS = """
window.sentToWorkers = [];
window.botScript = "call";
const turns = new Map();
const scripts = {
  call: () => "cc",
  shove: ({ raiseTo }) => (raiseTo ? `cbr ${raiseTo[1]}` : "cc"),
};
const scripted = {
  tally: () => ({ tally: [] }),
  decide: ({ observation }) => ({
    action: scripts[botScript](turns.get(JSON.stringify(observation))),
  }),
};
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => {
      const reply = data.kind === "answer" && JSON.parse(data.json).reply;
      if (reply?.turn) turns.set(JSON.stringify(reply.turn.observation), reply.turn);
      if (reply && this.script) data.json = JSON.stringify({ reply: this.script(this.request) });
    });
  }
  postMessage(json) {
    this.request = JSON.parse(json);
    sentToWorkers.push(this.request);
    this.script = (this.request.job ?? this.request).op === "decide" && scripted[this.request.op];
    super.postMessage(this.script ? '{"op":"about"}' : json);
  }
};
"""


def number(text):
    return int(re.search(r"\d[\d,]*", text)[0].replace(",", ""))


def wait_until(page, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        page.wait_for_timeout(50)


@contextmanager
def frozen_timers(page, milliseconds):
    """Holds back the timers of one length, so that a slow machine changes nothing."""
    page.evaluate(
        """(length) => {
          const [wait, clear, held] = [setTimeout, clearTimeout, new Map()];
          window.setTimeout = (run, ms) => {
            if (ms !== length) return wait(run, ms);
            const timer = wait(() => {});
            held.set(timer, run);
            return timer;
          };
          window.clearTimeout = (timer) => held.delete(timer) || clear(timer);
          window.thaw = () => {
            Object.assign(window, { setTimeout: wait, clearTimeout: clear });
            for (const run of held.values()) run();
          };
        }""",
        milliseconds,
    )
    yield
    page.evaluate("thaw()")


class Table:
    def __init__(self, page):
        self.page = page
        self.amount = page.get_by_role("textbox", name="Amount")
        self.note = page.locator("#dock-note")
        self.log = page.locator(".log section").last

    @classmethod
    def open(cls, page, site, query):
        page.goto(f"{site}?pace=instant&difficulty=easy&{query}")
        table = cls(page)
        table.settle()
        return table

    def button(self, start):
        return self.page.locator(".buttons").get_by_role("button", name=re.compile(f"^({start})"))

    def settle(self):
        """Waits until the table needs the player. Returns "action", "next-hand" or the like."""
        # A locator looks again only every half second once it has waited a little.
        waits_for = "dock => document.querySelector(dock)?.dataset.waitsFor"
        return self.page.wait_for_function(waits_for, arg=WAITING_DOCK, polling=10).json_value()

    def press(self, start):
        self.button(start).click()
        return self.settle()

    def come_back(self):
        """From another screen."""
        self.page.get_by_role("link", name="Play", exact=True).click()
        self.page.locator(".play .seat").first.wait_for()

    def reload(self):
        self.page.reload()
        return self.settle()

    def sit(self, seats, *choices, bots="call", by="Change table", usual=PLAIN_TABLE):
        """Opens a new table. Each choice is a group's title and one of its options."""
        self.page.evaluate("script => { window.botScript = script }", bots)
        self.page.get_by_role("button", name=by).click()
        sheet = self.page.get_by_role("dialog")
        more = seats - number(sheet.locator("output").inner_text())
        if more:
            stepper = sheet.get_by_label("More seats" if more > 0 else "Fewer seats")
            stepper.click(click_count=abs(more))
        chosen = sheet.locator(".choice label:has(:checked)").all_inner_texts()
        for group, option in (usual | dict(choices)).items():
            if option in chosen:
                continue
            sheet.get_by_role("group", name=group).get_by_label(option, exact=True).check()
        sheet.get_by_role("button", name="Take a seat").click()
        expect(self.page.locator(".seat")).to_have_count(seats)
        self.settle()

    def enter_tournament(self, seats):
        """From a cash table."""
        self.sit(seats, usual=QUICK_TOURNAMENT)
        expect(self.page.locator(".level-bar")).to_contain_text(f"{seats} of {seats} left")
        self.settle()

    def reach(self, condition=lambda: True):
        """Checks, calls and deals until it is the player's turn and the condition holds."""
        for _ in range(MOST_DECISIONS):
            if self.settle() == "action" and condition():
                return
            self.press("Check|Call|Next hand")
        raise AssertionError("the wanted decision never came")

    def fold(self):
        if self.button("Check").count():
            self.button("Fold").click()
        self.press("Fold")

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
        self.log.wait_for(state="attached")
        return self.log.locator("li").all_text_contents()

    def picture(self):
        """All that a reload must bring back."""
        cards = self.page.locator(".stage [data-card]")
        return {
            "hand": self.log.locator("h3").text_content(),
            "cards": cards.evaluate_all("cards => cards.map(card => card.dataset.card)"),
            "names": self.page.locator(".seat .name").all_inner_texts(),
            "stacks": self.stacks(),
            "lines": self.lines(),
        }

    def own_moves(self):
        return [line for line in self.lines() if re.match("You (fold|check|call|bet|raise)", line)]


@contextmanager
def lone_table(browser, site, query):
    """In a browser profile of its own, against bots that always call."""
    with browser.new_context(**QUICK_CONTEXT) as context:
        context.add_init_script(UNSEEN_AND_UNHEARD + SCRIPT_BOTS)
        yield Table.open(context.new_page(), site, query)


@pytest.fixture(scope="module", name="loaded_table")
def loaded_table_fixture(browser, site):
    """One page for a whole file of tests."""
    with lone_table(browser, site, f"{TWIN}&seed=3") as table:
        yield table


@pytest.fixture(name="table")
def table_fixture(loaded_table):
    yield loaded_table
    assert loaded_table.page.page_errors() == []


@pytest.fixture(name="visit")
def visit_fixture(context, site):
    """Opens the site in a new browser tab, on the twin, against bots that always call."""
    context.add_init_script(SCRIPT_BOTS)

    def visit(query="", script=None):
        page = context.new_page()
        if script:
            page.add_init_script(script)
        page.goto(f"{site}?pace=instant&{TWIN}&{query}")
        table = Table(page)
        table.settle()
        return table

    return visit
