"""After one visit the game needs no server, and an update never mixes two versions."""

import re
import struct
from contextlib import closing

import pytest
from faulty_host import host_fixture  # noqa: F401
from playwright.sync_api import expect
from table_driver import SCRIPT_BOTS, Table

from tools.build.site import with_service_worker

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

ON_TWIN = "seed=1&seats=2&engine=fallback"
RETURN_TO_TAB = "document.dispatchEvent(new Event('visibilitychange'))"
OLD_CHUNK = "screen-AAAAAAAA.js"
NEW_CHUNK = "screen-BBBBBBBB.js"
READ = "async (name) => (await fetch(name)).text()"
READ_TYPE = "async (name) => (await fetch(name)).headers.get('Content-Type')"
TRY_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
}"""


def release(host, chunk):
    """Publishes a version that differs by one lazily loaded file. Returns its name."""
    dropped = (OLD_CHUNK, NEW_CHUNK, "service-worker.js")
    files = {name: content for name, content in host.files.items() if name not in dropped}
    stamp = rb'(?<=data-version=")\w+'
    files["index.html"] = re.sub(stamp, b"%VERSION%", files["index.html"])
    host.files = with_service_worker(files | {chunk: chunk.encode()})
    return re.search(stamp, host.files["index.html"])[0].decode()


def expect_page(page, **attributes):
    for name, value in attributes.items():
        expect(page.locator("html")).to_have_attribute(f"data-{name}", value)


def test_after_one_visit_python_plays_with_the_server_gone(page, host):
    Table.open(page, host.address, ON_TWIN)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    assert set(host.asked) == set(host.files)
    host.stop()
    table = Table.open(page, host.address, "seed=2&seats=3")
    expect_page(page, engine="python", offline="ready")
    table.call_down()
    expect(table.button("Next hand")).to_be_visible()
    page.goto(f"{host.address}index.html#/settings")
    expect(page.get_by_role("heading", name="At the table")).to_be_visible()


def test_each_tab_keeps_its_version_to_the_end_of_its_hand(context, host):
    old = release(host, OLD_CHUNK)
    context.add_init_script(SCRIPT_BOTS)
    first, second = (
        Table.open(context.new_page(), host.address, f"seats={seats}&engine=fallback")
        for seats in (2, 3)
    )
    for table in (first, second):
        expect_page(table.page, offline="ready")
    first.page.evaluate("caches.open('another site').then(() => {})")

    new = release(host, NEW_CHUNK)
    host.asked.clear()
    first.page.evaluate(RETURN_TO_TAB)
    for table in (first, second):
        expect(table.page.get_by_text("An update will load after this hand")).to_be_visible()
        expect_page(table.page, version=old)
    assert NEW_CHUNK in host.asked
    assert host.find("pyodide.asm.wasm") not in host.asked

    first.call_down()
    expect_page(first.page, version=new, offline="ready")
    expect_page(second.page, version=old)
    assert second.page.evaluate(READ, OLD_CHUNK) == OLD_CHUNK

    first.page.close()
    second.call_down()
    expect_page(second.page, version=new, offline="ready")
    assert second.page.evaluate("caches.keys()") == ["another site", f"holdem /holdem/ {new}"]


@pytest.mark.allow_page_errors
def test_files_saved_with_a_wrong_type_work_in_this_version_and_the_next(page, host):
    release(host, OLD_CHUNK)
    names = [host.find(part) for part in ("pyodide.mjs", "asm.mjs", "asm.wasm", ".css")]
    host.types = {name.split("/")[-1]: "text/plain" for name in names}
    page.goto(f"{host.address}?{ON_TWIN}#/settings")
    expect_page(page, offline="ready")
    host.types = {}
    right = ["text/javascript", "text/javascript", "application/wasm", "text/css"]
    assert [page.evaluate(READ_TYPE, name).split(";")[0] for name in names] == right

    new = release(host, NEW_CHUNK)
    page.evaluate(RETURN_TO_TAB)
    expect_page(page, offline="outdated")
    page.goto(f"{host.address}?workers=1#/settings")
    expect_page(page, version=new, engine="python")


@pytest.mark.allow_page_errors
def test_an_update_with_a_damaged_file_is_not_taken(page, host):
    old = release(host, OLD_CHUNK)
    Table.open(page, host.address, ON_TWIN)
    expect_page(page, offline="ready")
    release(host, NEW_CHUNK)
    host.files[NEW_CHUNK] = b"<h1>Sign in to this network</h1>"
    assert page.evaluate(TRY_UPDATE) == "redundant"
    page.reload()
    expect_page(page, version=old, offline="ready")


def test_two_copies_on_one_host_keep_their_own_caches(page, host):
    for address in (host.address, host.copy_address):
        Table.open(page, address, ON_TWIN)
        expect_page(page, offline="ready")
    folders = [name.split()[1] for name in page.evaluate("caches.keys()")]
    assert folders == ["/holdem/", "/holdem-copy/"]


def test_the_app_is_installable_and_its_icons_are_as_described(page, host):
    Table.open(page, host.address, ON_TWIN)
    browser_tools = page.context.new_cdp_session(page)
    assert browser_tools.send("Page.getAppManifest")["errors"] == []
    obstacles = browser_tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    icons = page.evaluate("async () => (await (await fetch('manifest.webmanifest')).json()).icons")
    for icon in (icon for icon in icons if icon["type"] == "image/png"):
        width, height = struct.unpack(">II", host.files[icon["src"]][16:24])
        assert icon["sizes"] == f"{width}x{height}"
    assert "maskable" in [icon.get("purpose") for icon in icons]


def test_both_engines_play_over_plain_http(browser_type, browser_type_launch_args, host):
    home = ["--host-resolver-rules=MAP holdem.test 127.0.0.1", "--no-proxy-server"]
    flags = [*browser_type_launch_args["args"], *home]
    with closing(browser_type.launch(**browser_type_launch_args | {"args": flags})) as browser:
        page = browser.new_page()
        download = host.hold("pyodide.asm.wasm")
        table = Table.open(page, host.address.replace("127.0.0.1", "holdem.test"), "seats=2")
        assert page.evaluate("navigator.serviceWorker ?? navigator.locks ?? crypto.subtle") is None
        for engine in ("fallback", "python"):
            expect_page(page, engine=engine)
            table.call_down()
            table.press("Next hand")
            download.set()
        expect(page.get_by_text("Offline play needs HTTPS")).to_be_visible()
        assert page.page_errors() == []
