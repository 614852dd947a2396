"""Nothing overlaps or leaves the screen, at any of the five sizes or on the smallest phone."""

import re

import pytest
from playwright.sync_api import expect
from table_driver import loaded_table_fixture, table_fixture, visit_fixture  # noqa: F401

SHAPES = {
    (360, 640): "portrait",
    (390, 844): "portrait",
    (844, 390): "landscape",
    (820, 820): "square",
    (1440, 900): "landscape",
}
SHAPES_UNDER_A_BAR = SHAPES | {(820, 820): "landscape"}
PLATE_WIDTH = 88
THREE_POTS_SEED = 71
COACHED = """localStorage.setItem("holdem.preferences.v1", '{"coach": "always"}')"""
FIND_FAULTS = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (part) => `${part.getAttribute("class")} "${part.textContent}"`;
  const parts = all(`.plate, .holding, .hand-name, .board .card, .pot, .bet:not(.swept) > *,
    .dealer-button, .dock :is(button, input, .note, .outcome), .top-bar :is(h1, a, button), .side,
    .level-bar`)
    .map((part) => [part, part.getBoundingClientRect()])
    .filter(([, box]) => box.width > 0);
  const faults = [];
  for (const [index, [part, a]] of parts.entries()) {
    if (a.left < -0.5 || a.top < -0.5 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5)
      faults.push(`${name(part)} is off screen`);
    if (part.matches(".big") && a.height < 44) faults.push(`${name(part)} is too low`);
    for (const [other, b] of parts.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 0.5 && down > 0.5) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  for (const part of all(".plate p, .big, .table-tabs button > *, .presets button"))
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is cut off`);
  for (const part of all(".table-tabs button > *")) {
    const [box, tab] = [part, part.parentElement].map((each) => each.getBoundingClientRect());
    if (box.left < tab.left || box.right > tab.right || box.bottom > tab.bottom)
      faults.push(`${name(part)} leaves its tab`);
  }
  for (const part of all(".stack + .position")) {
    const stack = part.previousElementSibling;
    if (part.offsetLeft - stack.offsetLeft - stack.offsetWidth < 3)
      faults.push(`${name(stack)} runs into ${name(part)}`);
  }
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");
  return faults;
}"""


def check_every_size(table, shapes=SHAPES):
    stacks = table.stacks()
    for (width, height), shape in shapes.items():
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table.page.locator(".scene")).to_have_attribute("data-shape", shape)
        assert table.page.evaluate(FIND_FAULTS) == [], f"at {width} by {height}"
        assert table.stacks() == stacks


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_with_bets_out(table, seats):
    table.sit(seats, ("Blinds", "50/100"), ("Stacks", "200 bb"))
    table.reach(lambda: table.page.locator(".bet").count() >= 2)
    check_every_size(table)


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_at_showdown(table, seats):
    table.sit(seats, ("Blinds", "50/100"), ("Stacks", "10 bb"), bots="shove")
    table.shove_until(table.has_side_pot if seats > 2 else table.page.locator(".lifted").count)
    check_every_size(table)


def test_the_log_opens_on_a_phone(table):
    table.page.set_viewport_size({"width": 360, "height": 640})
    table.sit(6)
    table.page.get_by_role("button", name="Log").click()
    sheet = table.page.get_by_role("dialog")
    expect(sheet.get_by_text("the big blind, 10")).to_be_in_viewport()
    sheet.get_by_role("button", name="Close").click()
    expect(sheet).to_have_count(0)


def test_in_a_tournament(table):
    table.enter_tournament(10)
    check_every_size(table, SHAPES_UNDER_A_BAR)


def test_with_four_tables(visit):
    table = visit()
    for _ in range(3):
        table.sit(10, ("Blinds", "50/100"), by="Open another table")
    check_every_size(table, SHAPES_UNDER_A_BAR)
    table.page.set_viewport_size({"width": 360, "height": 640})
    expect(table.page.locator(".table-name").get_by_text("No-limit")).to_be_visible()


def test_the_smallest_phone_keeps_a_legible_felt_under_tabs_and_the_coach(visit):
    table = visit(script=COACHED)
    for _ in range(3):
        table.sit(10, ("Blinds", "50/100"), by="Open another table")
    table.reach()
    expect(table.page.get_by_role("button", name="Hint")).to_be_visible()
    check_every_size(table, {(320, 460): "square"})
    assert table.page.locator(".plate").last.bounding_box()["width"] > 0.6 * PLATE_WIDTH


def test_a_phone_shows_every_pot_and_knockout(visit):
    table = visit(f"seed={THREE_POTS_SEED}")
    table.enter_tournament(6)
    for _ in range(2):
        table.call_down()
        table.press("Next hand")
    table.call_down()
    table.page.evaluate("botScript = 'shove'")
    table.press("Next hand")
    table.fold()
    result = table.page.get_by_role("list", name="Result")
    expect(result).to_contain_text(re.compile("main pot.+side pot 2.+Out: "))
    for width, height in [(320, 460), (360, 640), (844, 390)]:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(FIND_FAULTS) == []
        assert result.evaluate("list => list.scrollHeight - list.clientHeight") <= 1
