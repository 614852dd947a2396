"""Requests timed on a new worker of the site's, in Chromium."""

import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser

from tools.bench.site import site_in_chromium, worker_script
from tools.json_object import Json

# The site's own worker, with a way to reach its Wasm memory and the top of what is allocated.
WATCHED_WORKER = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const made = await instantiate(source, imports);
  globalThis.heap ??= made.instance.exports.memory ?? imports.env.memory;
  globalThis.sbrk ??= made.instance.exports.sbrk;
  return made;
};
await import("./%s");
"""
TIME_EACH = """async ([script, requests]) => {
  const worker = (window.worker = new Worker(script, { type: "module" }));
  const next = () => new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error(`${script} did not start`));
    worker.onmessage = ({ data }) => {
      if (data.message) reject(new Error(data.message));
      else if (data.kind !== "progress") resolve(data.json);
    };
  });
  await next();
  const timings = [];
  for (const request of requests) {
    const slices = [];
    let reply;
    do {
      const began = performance.now();
      worker.postMessage(JSON.stringify(request));
      const json = await next();
      slices.push(performance.now() - began);
      reply = JSON.parse(json).reply;
      if (!reply) throw new Error(json);
    } while (reply.result === null);
    timings.push([slices, (reply.result ?? reply).solution?.exploitability ?? 0]);
  }
  return timings;
}"""


class Timing(NamedTuple):
    slices: list[float]
    """Milliseconds. Only a long job, which is asked until it ends, has more than one."""
    exploitability: float

    @property
    def ms(self) -> float:
        return sum(self.slices)


class Stopwatch(NamedTuple):
    browser: Browser
    address: str

    def time(self, engine: str, jobs: list[Json]) -> tuple[list[Timing], float]:
        """Each job's timing on one new worker, and the MB of its Wasm heap, which never shrinks."""
        with self.browser.new_context() as context:
            page = context.new_page()
            page.goto(f"{self.address}blank.html")
            timings = [Timing(*each) for each in page.evaluate(TIME_EACH, [f"{engine}.js", jobs])]
            heap = page.workers[0].evaluate("globalThis.heap?.buffer.byteLength ?? 0")
            return timings, heap / 2**20


@contextmanager
def stopwatch() -> Iterator[Stopwatch]:
    with site_in_chromium() as (site, browser, address):
        for engine in ("python", "fallback"):
            (site / f"{engine}.js").write_text(WATCHED_WORKER % worker_script(site, engine))
        yield Stopwatch(browser, address)


def verdict(figure: float, most: float) -> str:
    return f"target under {most:g}: {'met' if figure < most else 'MISSED'}"


def summary(what: str, times: list[float], most: int) -> str:
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return (
        f"  {what} ({len(times)}): median {statistics.median(times):.1f}, worst {max(times):.0f},"
        f" 95th percentile {slow:.1f} ms; {verdict(slow, most)}"
    )
