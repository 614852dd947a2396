"""A first visit, the address and the settings."""

import pytest
from playwright.sync_api import expect
from table_driver import SCRIPT_BOTS, TWIN, Table

DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""


def test_a_first_visit_deals_at_once_despite_a_bad_address_and_can_skip(page, site):
    page.add_init_script(SCRIPT_BOTS)
    page.goto(f"{site}?seats=eleven&seed=3&pace=fast&{TWIN}")
    table = Table(page)
    expect(page.get_by_role("alert")).to_contain_text("seats must be a whole number from 2 to 10")
    expect(page.locator(".seat")).to_have_count(6)
    expect(page.get_by_role("button", name="Change table")).to_contain_text("No-limit 5/10")
    expect(page.locator(".viewer [data-card]")).to_have_count(2)

    table.reach()
    page.keyboard.type("f" if table.button("Call").count() else "ff", delay=50)
    table.button("Next hand").click()
    expect(table.log.get_by_role("heading")).to_have_text("Hand 2")

    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Big blinds").check()
    page.get_by_role("link", name="Play").click()
    expect(page.locator(".viewer .stack")).to_contain_text("bb")
    expect(table.log.get_by_role("heading")).to_have_text("Hand 2")


@pytest.mark.parametrize(("storage", "after_reload"), [("allowed", "dark"), ("denied", "light")])
def test_settings_apply_and_are_kept_where_they_can_be(page, site, storage, after_reload):
    if storage == "denied":
        page.add_init_script(DENY_STORAGE)
    page.emulate_media(color_scheme="light")
    page.goto(f"{site}?engine=fallback#/settings")
    page.get_by_label("Dark").check()
    page.get_by_label("Four colour").check()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    colours = "cards => new Set(cards.map(card => getComputedStyle(card).color)).size"
    assert page.locator(".card").evaluate_all(colours) == 4
    expect(page.get_by_role("alert")).to_have_count(int(storage == "denied"))
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", after_reload)
