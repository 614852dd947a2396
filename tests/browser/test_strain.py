"""A short run of `python -m tools.strain monkey`, and proof that its referee can object."""

import pytest
from table_driver import SCRIPT_BOTS, TWIN, YOU_ACT_FIRST

from tools.strain.monkey import Monkey
from tools.strain.visit import Fault, Visit

pytestmark = pytest.mark.browser_context_args(has_touch=True, accept_downloads=False)

SLIP_IN_A_CHIP = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === "tables") value = { ...value, net: value.net + ++slipped };
    return put.call(this, value, key);
  };
  window.slipped = 0;
}"""
REVIEW_THEN_PROVE = """(patience) => {
  window.visited = [];
  addEventListener("hashchange", ({ newURL }) => visited.push(new URL(newURL).hash));
  document.querySelector(".dock .big.raise").click();
  return strain.pressEveryTable(patience);
}"""


@pytest.fixture(name="watched")
def watched_fixture(context, site):
    context.add_init_script(SCRIPT_BOTS)
    return Visit(context, f"{site}?pace=instant&{TWIN}", seed=1)


def test_random_use_leaves_every_table_legal_and_playing(watched):
    monkey = Monkey(watched, seed=1)
    monkey.run(100)
    assert monkey.places["play"] > 10
    assert len(monkey.places) > 2


def test_a_review_that_is_about_to_open_is_not_taken_for_a_stuck_table(watched):
    page = watched.page
    page.goto(f"{page.url.split('?')[0]}?{TWIN}&{YOU_ACT_FIRST}&seats=6")
    page.get_by_role("button", name="Fold").click()
    page.get_by_text("skip the rest").wait_for()
    page.evaluate(REVIEW_THEN_PROVE, watched.patience_ms)
    assert page.evaluate("visited")[0].startswith("#/review/")


@pytest.mark.allow_page_errors
def test_a_chip_from_nowhere_is_noticed(watched):
    watched.page.evaluate(SLIP_IN_A_CHIP)
    with pytest.raises(Fault, match="winnings do not add up"):
        watched.call("playOn", 2, watched.patience_ms)
