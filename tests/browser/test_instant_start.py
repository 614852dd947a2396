"""The first hand is dealt on the twin, and Python takes over unnoticed."""

import gzip

import pytest
from faulty_host import host_fixture  # noqa: F401
from playwright.sync_api import expect
from table_driver import Table

from tools.build.archive import contents

MOST_BYTES_BEFORE_DECISION = 120_000
MOST_BYTES_IN_ALL = 7_000_000
DEAL = "seed=1&seats=3"
LULL_MS = 150
NOTE_WORKERS = """
window.jobs = { python: 0, fallback: 0 };
window.Worker = class extends Worker {
  constructor(script, options) {
    super(script, options);
    this.kind = options.name;
  }
  postMessage(json) {
    jobs[this.kind] += 1;
    super.postMessage(json);
  }
};
"""


def gzipped_size(files):
    return sum(len(gzip.compress(content, 6)) for content in files)


def test_the_whole_site_is_small(dist):
    assert gzipped_size(contents(dist).values()) <= MOST_BYTES_IN_ALL


@pytest.mark.browser_context_args(service_workers="allow")
def test_little_is_downloaded_before_the_first_decision(page, host):
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # Python and the offline copy wait on timers
    page.goto(f"{host.address}?pace=instant&seed=1")
    Table(page).settle()
    needed = set(host.asked)
    assert host.find("fallback.worker") in needed
    assert gzipped_size(host.files[name] for name in needed) <= MOST_BYTES_BEFORE_DECISION


def test_python_takes_over_in_mid_hand_and_the_hand_is_the_same(page, new_context, host):
    alone = Table.open(new_context().new_page(), host.address, f"{DEAL}&engine=fallback")
    alone.reach()
    alone.call_down()
    expected = alone.lines(), alone.stacks()
    alone.page.close()

    download = host.hold("pyodide.asm.wasm")
    page.add_init_script(NOTE_WORKERS)
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # or a slow machine would start Python early, or find it stalled
    table = Table.open(page, host.address, DEAL)
    table.reach()
    assert host.find("python.worker") not in host.asked
    page.clock.run_for(LULL_MS)
    expect(page.get_by_text("The TypeScript engine is playing while Python loads")).to_be_visible()
    before = table.lines(), table.stacks()
    download.set()
    expect(page.locator("html")).to_have_attribute("data-engine", "python")
    assert (table.lines(), table.stacks()) == before
    on_twin = page.evaluate("jobs.fallback")
    table.call_down()
    assert (table.lines(), table.stacks()) == expected
    assert page.evaluate("jobs.fallback") == on_twin > 0
    assert page.evaluate("jobs.python") > 0
