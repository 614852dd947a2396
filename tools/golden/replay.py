"""Holding an engine to a file of traces."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tools.programs import run


class Fault(NamedTuple):
    """A change to the twin's source. `right` must be in the file exactly once."""

    file: str
    right: str
    wrong: str


def bundle(entry: str, folder: Path, fault: Fault | None = None) -> Path:
    """A script for Node that imports the twin."""
    script = folder / "bundle.mjs"
    run("node", "tools/golden/bundle.mjs", entry, script, *(fault or ()))
    return script


def replay_on_twin(traces: Path, fault: Fault | None = None) -> str:
    """`N traces match`, or an account of the first mismatch."""
    with tempfile.TemporaryDirectory() as scratch:
        return _compare(Path(scratch), fault, traces)


def replay_on(answer: Callable[[str], str], traces: Path) -> str:
    """The same for any other engine. The traces must not be compressed."""
    with tempfile.TemporaryDirectory() as scratch:
        answers = Path(scratch) / "answers.jsonl"
        with traces.open(encoding="utf-8") as lines, answers.open("w", encoding="utf-8") as file:
            for line in lines:
                for step in json.loads(line)["steps"]:
                    print(answer(json.dumps(step["request"])), file=file)
        return _compare(Path(scratch), None, traces, answers)


def _compare(scratch: Path, fault: Fault | None, *files: Path) -> str:
    script = bundle("tools/golden/replay.ts", scratch, fault)
    done = subprocess.run(
        ["node", script, *files], stdout=subprocess.PIPE, encoding="utf-8", check=False
    )
    return done.stdout.strip()
