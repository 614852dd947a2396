"""The two sets of traces: a large one that follows Python, and a small one that does not."""

import gzip
import hashlib
import json
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tools.golden.bots import bot_trace
from tools.golden.equities import equity_trace
from tools.golden.hands import hand_trace
from tools.golden.summaries import summary_trace
from tools.golden.trace import Trace
from tools.paths import CACHE, PACKAGE, ROOT

FROZEN = ROOT / "web/self-check/frozen.jsonl"
COUNTS = {hand_trace: 10_000, equity_trace: 400, bot_trace: 120, summary_trace: 600}
_SHARDS = 20
_FROZEN_CANDIDATES = {hand_trace: 1500, equity_trace: 12, bot_trace: 50, summary_trace: 60}
_FOLDER = CACHE / "golden"


def generated() -> Path:
    """A folder with `traces.jsonl.gz` and `features.json`, made afresh when a source changes."""
    folder = _FOLDER / _hash_of_sources()
    if not folder.exists():
        shutil.rmtree(_FOLDER, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            made = Path(scratch) / "set"
            made.mkdir()
            _generate(made)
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


def _generate(folder: Path) -> None:
    features: Counter[str] = Counter()
    with (
        ProcessPoolExecutor(mp_context=get_context("spawn")) as pool,
        (folder / "traces.jsonl.gz").open("wb") as file,
    ):
        for packed, counted in pool.map(_shard, range(_SHARDS)):
            file.write(packed)
            features += counted
    (folder / "features.json").write_text(json.dumps(features), encoding="utf-8")


def _shard(shard: int) -> tuple[bytes, Counter[str]]:
    traces = [make(n) for make, count in COUNTS.items() for n in range(shard, count, _SHARDS)]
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
