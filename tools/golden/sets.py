"""The two sets of traces: a large one that follows Python, and a small one that does not."""

import gzip
import hashlib
import json
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from tools.golden.bots import bot_trace
from tools.golden.equities import equity_trace
from tools.golden.hands import hand_trace
from tools.golden.spots import spot_trace
from tools.golden.summaries import summary_trace
from tools.golden.tournaments import tournament_trace
from tools.golden.trace import Trace
from tools.paths import CACHE, PACKAGE, ROOT

FROZEN = ROOT / "web/screens/self-check/frozen.jsonl"
Counts = Mapping[Callable[[int], Trace], int]
COUNTS: Counts = {
    hand_trace: 10_000,
    equity_trace: 400,
    bot_trace: 120,
    summary_trace: 600,
    tournament_trace: 300,
    spot_trace: 200,
}
# A bot's trace costs as much as forty of the rules'.
QUICK_COUNTS: Counts = {**COUNTS, hand_trace: 3000, equity_trace: 200, bot_trace: 30}
_SHARDS = 20
_FROZEN_CANDIDATES = {
    hand_trace: 1500,
    equity_trace: 12,
    bot_trace: 50,
    summary_trace: 60,
    tournament_trace: 60,
    spot_trace: 40,
}
_FOLDER = CACHE / "golden"


def generated(counts: Counts) -> Path:
    """A folder with `traces.jsonl.gz` and `features.json`, made afresh when a source changes."""
    folder = _FOLDER / f"{_hash_of_sources()}-{sum(counts.values())}"
    if not folder.exists():
        shutil.rmtree(_FOLDER, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            made = Path(scratch) / "set"
            made.mkdir()
            _generate(counts, made)
            _FOLDER.mkdir(exist_ok=True)
            made.rename(folder)
    return folder


def _hash_of_sources() -> str:
    digest = hashlib.sha256()
    for folder in (PACKAGE, ROOT / "native", Path(__file__).parent):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _generate(counts: Counts, folder: Path) -> None:
    features: Counter[str] = Counter()
    with (
        ProcessPoolExecutor(mp_context=get_context("spawn")) as pool,
        (folder / "traces.jsonl.gz").open("wb") as file,
    ):
        for packed, counted in pool.map(partial(_shard, counts), range(_SHARDS)):
            file.write(packed)
            features += counted
    (folder / "features.json").write_text(json.dumps(features), encoding="utf-8")


def _shard(counts: Counts, shard: int) -> tuple[bytes, Counter[str]]:
    traces = [make(n) for make, count in counts.items() for n in range(shard, count, _SHARDS)]
    packed = gzip.compress("".join(trace.line() for trace in traces).encode(), compresslevel=1)
    return packed, Counter(feature for trace in traces for feature in trace.features)


def freeze() -> None:
    FROZEN.write_text("".join(t.line() for t in _most_telling()), encoding="utf-8", newline="\n")


def _most_telling() -> Iterator[Trace]:
    """Few short traces that between them show every feature of the candidates."""
    for make, count in _FROZEN_CANDIDATES.items():
        traces = [make(number) for number in range(count)]
        sizes = {trace: len(trace.line()) for trace in traces}
        wanted = {f for t in traces for f in t.features if not f.startswith("refused")}
        if make is equity_trace:
            yield from traces
            continue
        while wanted:
            best = max(traces, key=lambda trace: len(trace.features & wanted) / sizes[trace])
            wanted -= best.features
            yield best
