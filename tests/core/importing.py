"""Sends a file to the engine as the page does."""

import json
import re
from base64 import b64encode
from pathlib import Path

from holdem_core.formats.slices import SLICE_BYTES
from holdem_core.service import answer

DATA = Path(__file__).with_name("data")
EUROS = (DATA / "windows-1252.txt").read_bytes()
WHOLE_EUROS = re.sub(
    "€([0-9.]+)",
    lambda amount: f"€{float(amount[1]) * 100:.0f}",
    EUROS.decode("cp1252").replace("Jürg", "Max"),
)
# As version 0.1.0 imported it from Windows-1252.
WHOLE_EUROS_FORMER_ID = "aabbd975bf75d56ca6bc1e2f"


def replies(data, size=SLICE_BYTES, engine=answer):
    rest, end = None, 0
    while rest or not end:
        end = size + (rest["offset"] if rest else 0)
        piece = b64encode(data[end - size : end]).decode()
        request = {"op": "import", "name": "file", "bytes": piece, "rest": rest}
        reply = json.loads(engine(json.dumps(request | {"isLast": end >= len(data)})))["reply"]
        rest = reply["rest"]
        assert len(json.dumps(rest)) < 1_000_000
        yield reply


def imported(data, size=SLICE_BYTES, engine=answer):
    """The hands and the refusals."""
    found = []
    for reply in replies(data, size, engine):
        other = reply["otherFile"]
        found += [*reply["hands"], *reply["refused"]]
        found += [{"id": other["id"], "error": other["error"]}] if other else []
    return found
