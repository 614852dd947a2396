"""Nothing goes to another origin, and the policy would stop it if it tried."""

import threading

import pytest
from faulty_host import host_fixture  # noqa: F401
from playwright.sync_api import expect
from table_driver import SCRIPT_BOTS, TWIN, YOU_ACT_FIRST, Table, wait_until
from test_accessibility import SCREENS, go

from holdem_core.cli.serve import SiteServer

pytestmark = [
    pytest.mark.browser_context_args(service_workers="allow"),
    pytest.mark.allow_page_errors,
]

FETCH = "(address) => fetch(address, { mode: 'no-cors' }).then(() => 'sent', () => 'blocked')"
TRY_EVERY_WAY_OUT = """(address) => new Promise((resolve) => {
  const add = (tag, fields) => document.body.appendChild(
    Object.assign(document.createElement(tag), fields));
  const ways = [
    () => add("img", { src: address }),
    () => add("script", { src: address }),
    () => add("script", { textContent: `location = "${address}"` }),
    () => add("link", { rel: "stylesheet", href: address }),
    () => add("style", { textContent: `@import "${address}"` }),
    () => add("iframe", { src: address }),
    () => add("audio", { src: address }),
    () => add("base", { href: address }),
    () => navigator.sendBeacon(address),
    () => add("form", { action: address }).submit(),
  ];
  const stopped = [];
  addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
    stopped.push(effectiveDirective.split("-")[0]);
    if (stopped.length === ways.length) resolve(stopped.sort());
  });
  for (const way of ways) way();
  setTimeout(() => resolve(stopped.sort()), 30_000);
})"""


def complaints_of(page):
    """What the browser says of the policy, in the page and in its workers."""
    entries, tools = [], page.context.new_cdp_session(page)
    tools.on("Log.entryAdded", lambda event: entries.append(event["entry"]["text"]))
    tools.send("Log.enable")
    return lambda: [text for text in entries if "Content Security Policy" in text]


def test_every_screen_keeps_to_its_own_origin_and_to_the_policy(page, site, host):
    requests, complaints = [], complaints_of(page)
    page.context.on("request", lambda sent: requests.append((sent.url, sent.service_worker)))
    page.add_init_script(SCRIPT_BOTS)
    Table.open(page, site, f"{TWIN}&{YOU_ACT_FIRST}")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    # This host sends no policy, so a worker has none until the service worker adds it.
    assert page.workers[0].evaluate(FETCH, host.address) == "sent"
    assert [url for url, _ in requests if not url.startswith(site)] == [host.address]
    assert any(service_worker for _, service_worker in requests)
    requests.clear()

    table = Table.open(page, site, f"workers=1&{YOU_ACT_FIRST}")
    table.fold()
    table.button("Review").click()
    page.locator(".coach-report").first.wait_for()
    for address, content in SCREENS.items():
        go(page, address, content)
    assert any(url.endswith("pyodide.asm.wasm") for url, _ in requests)
    assert [url for url, _ in requests if not url.startswith(site)] == []
    assert complaints() == []

    assert [worker.evaluate(FETCH, host.address) for worker in page.workers] == ["blocked"] * 2
    wait_until(page, complaints)
    assert page.evaluate(TRY_EVERY_WAY_OUT, host.address) == [
        "base", "connect", "form", "frame", "img", "media", "script", "script", "style", "style",
    ]  # fmt: skip
    assert host.asked == ["index.html"]


def test_holdem_serve_holds_workers_to_the_policy_from_the_first_visit(page, dist, host):
    with SiteServer(dist) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        Table.open(page, server.address, TWIN)
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
        server.shutdown()
    threads = [*page.workers, *page.context.service_workers]
    assert [thread.evaluate(FETCH, host.address) for thread in threads] == ["blocked"] * 2
    assert host.asked == []
