"""A cold start in Chromium, over loopback, beside stock Pyodide's from `new Worker` to ready."""

import shutil
from functools import partial

from playwright.sync_api import Browser

from tools.bench.comparison import Comparison, take_turns
from tools.bench.site import site_in_chromium, worker_script
from tools.paths import PYODIDE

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
# A timer set in an animation frame runs once that frame is painted.
WATCH_FOR_DECISION = """window.decisionShown = new Promise((resolve) => {
  const look = () =>
    document.querySelector(".dock[data-waits-for=action] .big.call:enabled")
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
  requestAnimationFrame(look);
})"""


def _time_to_ready(browser: Browser, address: str, script: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}blank.html")
        return float(page.evaluate(TIME_TO_READY, script))


def _time_to_decision(browser: Browser, address: str) -> float:
    """From the start of navigation. Bots think in full, but their pauses are for show, so off."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}blank.html")  # as for the peer, the browser's tab is already running
        page.add_init_script(WATCH_FOR_DECISION)
        page.goto(f"{address}?pace=instant&seed=1")
        return float(page.evaluate("decisionShown"))


def measure() -> list[Comparison]:
    with site_in_chromium() as (site, browser, address):
        shutil.copytree(PYODIDE, site / "stock")
        (site / "stock.js").write_text(STOCK_WORKER)
        decision, python, stock = take_turns(
            partial(_time_to_decision, browser, address),
            partial(_time_to_ready, browser, address, worker_script(site, "python")),
            partial(_time_to_ready, browser, address, "stock.js"),
        )
    peer = "stock Pyodide"
    return [
        Comparison("The first decision on screen", "ms", decision, peer, stock, at_most=0.25),
        Comparison("A Python worker's start", "ms", python, peer, stock, at_most=0.5),
    ]
