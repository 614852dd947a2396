"""How long hard bots think in Chromium, on one worker of each engine."""

import json
import statistics
from collections.abc import Iterator
from itertools import count, islice

from playwright.sync_api import Browser

from holdem_core.ai.traits import STYLES
from holdem_core.service import answer
from holdem_core.service.records import Json
from tools.bench.site import site_in_chromium, worker_script

DECISIONS = 300
TABLES = {"six-handed": 6, "heads-up": 2}
MOST_MS = {"python": 150, "fallback": 500}
MOST_HEAP_MB = 96
STAKES = {
    "structure": "no-limit", "smallBlind": 50, "bigBlind": 100,
    "ante": 0, "bigBlindAnte": 0, "straddle": False,
}  # fmt: skip
# Six players limp, and all call a bet on the flop and on the turn.
TO_A_CROWDED_RIVER = ["cc"] * 6 + ["cbr 300", *["cc"] * 5, "cbr 900", *["cc"] * 5]

# The site's own worker, with a way to reach its Wasm memory.
WATCHED_WORKER = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const made = await instantiate(source, imports);
  globalThis.heap ??= made.instance.exports.memory ?? imports.env.memory;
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
  const times = [];
  for (const request of requests) {
    const began = performance.now();
    worker.postMessage(JSON.stringify(request));
    const json = await next();
    times.push(performance.now() - began);
    if (!JSON.parse(json).reply) throw new Error(json);
  }
  return times;
}"""


def _ask(**request: object) -> Json:
    reply: Json = json.loads(answer(json.dumps(request)))["reply"]
    return reply


def _deal(seats: int, number: int) -> Json:
    deck, stacks = {"seed": seats, "stream": number}, [10_000] * seats
    return _ask(op="deal", stakes=STAKES, stacks=stacks, after=0, deck=deck, viewerSeat=0)


def _decision(seen: Json, style: str, seed: int) -> Json:
    bot = {"style": style, "difficulty": "hard", "seed": seed}
    return {"op": "decide", "observation": seen["turn"]["observation"], **bot}


def _real_play(seats: int) -> Iterator[Json]:
    seeds = count()
    for number in count():
        seen = _deal(seats, number)
        while turn := seen["turn"]:
            request = _decision(seen, STYLES[(number + turn["player"]) % len(STYLES)], next(seeds))
            yield request
            seen = _ask(op="play", hand=seen["hand"], action=_ask(**request)["action"], viewer=None)


def _crowded_river() -> Json:
    seen = _deal(6, 0)
    for action in TO_A_CROWDED_RIVER:
        seen = _ask(op="play", hand=seen["hand"], action=action, viewer=None)
    return _decision(seen, "balanced", 0)


def _time(browser: Browser, address: str, engine: str, jobs: list[Json]) -> tuple[list[float], int]:
    """Each job's milliseconds on a new worker, and the bytes of its Wasm heap afterwards."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}blank.html")
        times = page.evaluate(TIME_EACH, [f"{engine}.js", jobs])
        return times, page.workers[0].evaluate("globalThis.heap?.buffer.byteLength ?? 0")


def _verdict(figure: float, most: int) -> str:
    return f"target under {most}: {'met' if figure < most else 'MISSED'}"


def _summary(what: str, times: list[float], most: int) -> str:
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return (
        f"  {what} ({len(times)}): median {statistics.median(times):.1f}, worst {max(times):.0f},"
        f" 95th percentile {slow:.1f} ms; {_verdict(slow, most)}"
    )


def _report(
    browser: Browser, address: str, engine: str, play: dict[str, list[Json]]
) -> Iterator[str]:
    yield f"A hard decision on the {engine} worker"
    heaps = []
    for table, jobs in play.items():
        times, heap = _time(browser, address, engine, jobs)
        later = [ms for ms, job in zip(times, jobs, strict=True) if job["observation"]["board"]]
        heaps.append(heap / 2**20)
        yield _summary(table, times, MOST_MS[engine])
        yield _summary(f"{table}, after the flop", later, MOST_MS[engine])
    (cold,), _ = _time(browser, address, engine, [_crowded_river()])
    yield f"  a six-way river as a new worker's first request: {cold:.0f} ms"
    if engine == "python":
        yield f"  Wasm heap afterwards {max(heaps):.1f} MB; {_verdict(max(heaps), MOST_HEAP_MB)}"


def measure() -> list[str]:
    play = {table: list(islice(_real_play(seats), DECISIONS)) for table, seats in TABLES.items()}
    with site_in_chromium() as (site, browser, address):
        for engine in MOST_MS:
            (site / f"{engine}.js").write_text(WATCHED_WORKER % worker_script(site, engine))
        return ["\n".join(_report(browser, address, engine, play)) for engine in MOST_MS]
