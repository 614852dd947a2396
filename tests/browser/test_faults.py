"""Whatever befalls an engine, the hand goes on and the status line says who is playing."""

import re
from contextlib import closing

import pytest
from faulty_host import host_fixture  # noqa: F401
from playwright.sync_api import expect
from table_driver import SCRIPT_BOTS, Table, wait_until

pytestmark = pytest.mark.allow_page_errors

ON_TWIN = "The TypeScript engine is playing."
HEADS_UP = "seed=1&seats=2"
HANG = "() => { self.postMessage = () => {}; }"
DIE = "() => { self.postMessage = () => { throw new RangeError('out of memory'); }; }"


def status_line(page):
    return page.locator(".side footer")


def finish_hand(table):
    table.call_down()
    expect(table.button("Next hand")).to_be_visible()


def spoil(host, file_name, fault):
    name = host.find(file_name)
    if fault == "missing":
        del host.files[name]
    elif fault == "cut short":
        host.files[name] = host.files[name][: len(host.files[name]) // 2]
    else:
        host.types[file_name] = "text/plain"


def test_without_webassembly_the_twin_plays(browser_type, browser_type_launch_args, host):
    flags = [*browser_type_launch_args["args"], "--js-flags=--jitless"]
    with closing(browser_type.launch(**browser_type_launch_args | {"args": flags})) as browser:
        page = browser.new_page(service_workers="block")
        finish_hand(Table.open(page, host.address, HEADS_UP))
        expect(status_line(page)).to_contain_text(ON_TWIN)
        expect(status_line(page)).to_contain_text("this browser has no WebAssembly")
        assert page.page_errors() == []
    assert [name for name in host.asked if name.startswith("python")] == []


@pytest.mark.parametrize(
    ("file_name", "fault", "cause"),
    [
        ("python.worker", "missing", "its script did not load"),
        ("pyodide.asm.wasm", "missing", "pyodide.asm.wasm did not download"),
        ("pyodide.asm.wasm", "cut short", "pyodide.asm.wasm did not compile"),
        ("pyodide.asm.wasm", "wrongly typed", "pyodide.asm.wasm did not compile"),
        ("pyodide.asm.mjs", "wrongly typed", "pyodide.asm.mjs"),
        ("engine.zip", "missing", "engine.zip did not download"),
        ("engine.zip", "cut short", "engine.zip is damaged"),
        ("stdlib.zip", "cut short", "stdlib.zip is damaged"),
    ],
)
def test_a_bad_file_is_named_without_waiting_for_the_watchdog(page, host, file_name, fault, cause):
    spoil(host, file_name, fault)
    page.add_init_script(SCRIPT_BOTS)
    table = Table.open(page, host.address, HEADS_UP)
    expect(status_line(page)).to_contain_text(cause)
    expect(status_line(page)).to_contain_text("The TypeScript engine is playing")
    finish_hand(table)


def test_without_the_twin_python_plays(page, host):
    spoil(host, "fallback.worker", "missing")
    finish_hand(Table.open(page, host.address, HEADS_UP))
    expect(status_line(page)).to_contain_text(re.compile("Python is playing.*TypeScript.*not load"))


def test_a_screen_that_does_not_download_says_so_and_the_hand_goes_on(page, host):
    spoil(host, "settings-screen", "missing")
    table = Table.open(page, host.address, f"{HEADS_UP}&engine=fallback")
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_role("alert")).to_contain_text("This screen did not download")
    page.get_by_role("link", name="Play").click()
    finish_hand(table)


def test_a_start_that_never_settles_is_given_up(page, host):
    host.hold("pyodide.asm.wasm")
    page.clock.install()
    table = Table.open(page, host.address, HEADS_UP)

    def is_given_up():
        page.clock.run_for(30_000)
        return ON_TWIN in status_line(page).inner_text()

    wait_until(page, is_given_up)  # late news of the other downloads restarts the count
    expect(status_line(page)).to_contain_text("no progress in 30 seconds")
    finish_hand(table)


def test_a_worker_that_dies_or_hangs_in_mid_job_is_replaced(page, host):
    def sabotage(script):
        expect(status_line(page)).to_contain_text("Python is playing")
        [worker for worker in page.workers if "python" in worker.url][-1].evaluate(script)

    page.add_init_script(SCRIPT_BOTS)
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # the watchdogs count only the time that the test lets pass
    table = Table.open(page, host.address, f"{HEADS_UP}&workers=1")
    sabotage(DIE)
    replacement = host.hold("pyodide.asm.wasm")
    assert table.press("Check|Call") == "action"
    expect(status_line(page)).to_contain_text(re.compile("TypeScript.*stopped.*out of memory"))
    replacement.set()

    sabotage(HANG)
    table.button("Check|Call").click()
    page.clock.run_for(3000)
    expect(status_line(page)).to_contain_text(ON_TWIN)
    expect(status_line(page)).not_to_contain_text("stopped")
    finish_hand(table)
    page.clock.run_for(20_000)
    expect(status_line(page)).to_contain_text("Python is playing")
    assert table.press("Next hand") == "action"
