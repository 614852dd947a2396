"""The pool and its Python workers, driven without the table."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import Error

from tools.paths import NODE_MODULES, ROOT

POOL_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script src="pool.js"></script>
<script>
  const sent = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (json) {
    sent.push({ worker: this, request: JSON.parse(json) });
    post.call(this, json);
  };
  const workersSent = (op) =>
    new Set(sent.filter(({ request }) => request.op === op).map(({ worker }) => worker)).size;
  const until = (holds) =>
    new Promise((resolve) => pool.subscribe((status) => holds(status) && resolve(status)));
</script>
"""
EQUITY = {
    "op": "equity",
    "hands": ["AhKh", "QQ+,AKs,A5s:0.5", "random"],
    "board": [],
    "dead": [],
    "seed": 7,
}


def python_workers(page):
    return [worker for worker in page.workers if "python.worker" in worker.url]


@pytest.fixture(scope="session")
def pool_site(dist, serve, tmp_path_factory):
    """The built site, plus a page that holds nothing but the pool."""
    folder = shutil.copytree(dist, tmp_path_factory.mktemp("pool") / "site")
    scripts = {
        kind.upper(): json.dumps(next(folder.glob(f"{kind}.worker*.js")).name)
        for kind in ("python", "fallback")
    }
    bundle = [
        shutil.which("esbuild", path=NODE_MODULES / ".bin"),
        ROOT / "workers" / "pool.ts",
        "--bundle",
        "--global-name=engines",
        *(f"--define:{kind}_WORKER_URL={script}" for kind, script in scripts.items()),
        f"--outfile={folder / 'pool.js'}",
    ]
    subprocess.run(bundle, check=True)
    (folder / "pool.html").write_text(POOL_PAGE)
    return serve(folder)


@pytest.fixture
def start_pool(page, pool_site):
    """Starts `pool` in a fresh page, and gives its status once it is whole or has failed."""

    def start(workers):
        page.goto(f"{pool_site}pool.html")
        return page.evaluate(
            """(workers) => {
              window.pool = engines.startPool({ workers });
              return until((now) => now.workers === workers || now.python === "unavailable");
            }""",
            workers,
        )

    return start


def test_two_workers_run_python_and_the_wasm_kernel_from_this_site(page, start_pool, pool_site):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    assert start_pool(2)["engine"] == "python"
    replies = page.evaluate("Promise.all([1, 2].map(() => pool.ask({ op: 'about' })))")
    assert page.evaluate("workersSent('about')") == len(python_workers(page)) == 2
    for reply in replies:
        assert reply["runtime"].startswith("CPython 3.")
        assert reply["runtime"].endswith("emscripten")
        assert reply["kernel"] == "wasm32"
    assert any(address.endswith("pyodide.asm.wasm") for address in addresses)
    assert [address for address in addresses if not address.startswith(pool_site)] == []


def test_a_spread_budget_gives_one_answer_at_any_worker_count(page, start_pool):
    # The small budget is cut by the number of workers, the big one by its size.
    jobs = [{**EQUITY, "trials": trials} for trials in (50_001, 1_000_003)]
    answers = []
    for workers in (1, 3):
        start_pool(workers)
        answers.append([page.evaluate("(job) => pool.spread(job)", job) for job in jobs])
        assert page.evaluate("workersSent('tally')") == workers
    whole = [page.evaluate("(job) => pool.ask(job)", job) for job in jobs]
    assert answers == [whole] * 2
    assert whole[0]["stderr"][0] > whole[1]["stderr"][0] > 0


def test_a_refusal_names_its_cause_and_the_worker_goes_on(page, start_pool):
    start_pool(1)
    job = {**EQUITY, "hands": ["AhKh", "AhQd"], "trials": 1_000_000}
    refusal = page.evaluate("(job) => pool.spread(job).catch((error) => error.refusal)", job)
    assert refusal["kind"] == "invalid-input"
    assert "Ah" in refusal["message"]
    assert page.evaluate("pool.ask({ op: 'about' })")["kernel"] == "wasm32"
    assert page.evaluate("workersSent('about')") == len(python_workers(page)) == 1


def test_a_job_that_needs_python_waits_for_it_or_is_refused(page, pool_site):
    page.goto(f"{pool_site}pool.html")
    ask = """(options) => engines.startPool(options).ask({
      op: "exact", hands: ["AhAd", "KhKd"], board: ["2c", "7d", "9s", "Js"], dead: [], effort: 1,
    })"""
    assert page.evaluate(ask, {})["showdowns"]["wins"] == pytest.approx([42 / 44, 2 / 44])
    with pytest.raises(Error, match="needs WebAssembly"):
        page.evaluate(ask, {"engine": "fallback"})
