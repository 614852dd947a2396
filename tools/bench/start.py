"""From `new Worker` to ready in Chromium, over loopback, with nothing cached."""

import shutil
import tempfile
import threading
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from holdem_core.cli.serve import SiteServer
from tools.bench.comparison import Comparison, take_turns
from tools.chromium import QUIET_FLAGS, ensure_chromium, system_chromium
from tools.paths import DIST, PYODIDE

STOCK_WORKER = """
import { loadPyodide } from "./stock/pyodide.mjs";
await loadPyodide();
postMessage({ kind: "ready" });
"""
TIME_TO_READY = """(script) => new Promise((resolve, reject) => {
  const began = performance.now();
  const worker = new Worker(script, { type: "module" });
  worker.onerror = () => reject(new Error(`${script} did not start`));
  worker.onmessage = ({ data }) => {
    if (data.kind === "ready") resolve(performance.now() - began);
    if (data.kind === "fatal") reject(new Error(data.message));
  };
})"""


def _time_to_ready(browser: Browser, address: str, script: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        return float(page.evaluate(TIME_TO_READY, script))


def measure() -> list[Comparison]:
    ensure_chromium()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = shutil.copytree(DIST, Path(scratch) / "site")
        shutil.copytree(PYODIDE, site / "stock")
        (site / "stock.js").write_text(STOCK_WORKER)
        (site / "index.html").write_text("<!doctype html>")
        (worker,) = site.glob("python.worker-*.js")

        browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET_FLAGS)
        with closing(browser), SiteServer(site) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            ours, stock = take_turns(
                lambda: _time_to_ready(browser, server.address, worker.name),
                lambda: _time_to_ready(browser, server.address, "stock.js"),
            )
            server.shutdown()
    return [Comparison("A worker's start", "ms", ours, "stock Pyodide", stock, at_most=0.5)]
