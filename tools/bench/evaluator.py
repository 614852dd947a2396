"""The twin's evaluator beside npm's phe, on the same random seven-card hands under Node."""

import json
import tempfile
from pathlib import Path

from tools.bench.comparison import ROUNDS, Comparison
from tools.golden.replay import bundle
from tools.programs import run


def measure() -> list[Comparison]:
    with tempfile.TemporaryDirectory() as scratch:
        script = bundle("tools/bench/evaluator.mjs", Path(scratch))
        rounds = json.loads(run("node", script, str(ROUNDS)))
    ours, theirs = map(list, zip(*rounds, strict=True))
    unit = "million hands a second"
    return [Comparison("The twin's evaluator", unit, ours, "phe", theirs, at_least=3)]
