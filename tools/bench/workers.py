"""A large budget spread over two Python workers in Chromium, beside one. Needs two idle cores."""

import json
import shutil
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from tools.bench.comparison import Comparison, take_turns
from tools.bench.site import site_in_chromium, worker_script
from tools.paths import NODE_MODULES
from tools.programs import run

MILLIONS_OF_TRIALS = 30
JOB = {
    "op": "equity", "hands": ["AhKh", "random"], "board": [], "dead": [],
    "trials": MILLIONS_OF_TRIALS * 1_000_000, "seed": 1,
}  # fmt: skip
START_POOL = """async (workers) => {
  const { startPool } = await import("./pool.js");
  const pool = startPool({ workers });
  (window.pools ??= {})[workers] = pool;
  await new Promise((resolve, reject) => pool.subscribe((now) => {
    if (now.workers === workers) resolve();
    if (now.python === "unavailable") reject(new Error(now.problem));
  }));
}"""
TIME_JOB = """async ([workers, job]) => {
  const began = performance.now();
  const reply = await pools[workers].spread(job);
  return [(performance.now() - began) / 1000, JSON.stringify(reply)];
}"""


def _bundle_pool(site: Path) -> None:
    esbuild = shutil.which("esbuild", path=NODE_MODULES / ".bin") or "esbuild"
    scripts = [
        f"--define:{engine.upper()}_WORKER_URL={json.dumps(worker_script(site, engine))}"
        for engine in ("python", "fallback")
    ]
    options = ("--bundle", "--format=esm", "--log-level=error", f"--outfile={site / 'pool.js'}")
    run(esbuild, "workers/pool.ts", *options, *scripts)


def _rate(page: Page, workers: int, replies: set[str]) -> float:
    seconds, reply = page.evaluate(TIME_JOB, [workers, JOB])
    replies.add(reply)
    assert len(replies) == 1, f"the answers differ: {replies}"
    assert json.loads(reply)["trials"] == JOB["trials"]
    return MILLIONS_OF_TRIALS / float(seconds)


def measure() -> list[Comparison]:
    replies: set[str] = set()
    with site_in_chromium() as (site, browser, address):
        _bundle_pool(site)
        page = browser.new_page()
        page.goto(f"{address}blank.html")
        for workers in (2, 1):
            page.evaluate(START_POOL, workers)
        two, one = take_turns(partial(_rate, page, 2, replies), partial(_rate, page, 1, replies))
    what, unit = "Two workers, with the same answer as one", "million trials a second"
    return [Comparison(what, unit, two, "one worker", one, at_least=1.7)]
