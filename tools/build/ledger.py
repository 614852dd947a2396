"""The version of the page's ledger: a hash of all that stored grades and statistics depend on."""

from pathlib import Path

from tools.build.step import digest, files_in
from tools.paths import ROOT

_PACKAGE = "src/holdem_core"
# Whole folders, less exceptions, so that a new or renamed part counts without being listed.
_COUNTED = (
    "native",
    _PACKAGE,
    "web/data/ledger",
    "web/data/grading",
    "web/data/finished-hand.ts",
    "web/data/event-names.ts",
    "web/data/player-keys.ts",
)
_IDLE_PACKAGES = ("arena", "cli", "drills", "formats", "study")
# These follow from `native/`, and differ from one host to the next.
_BUILT = ("kernel/_ffi.py", "kernel/libholdem.bin")
_LENGTH = 16


def ledger_sources(root: Path = ROOT) -> list[Path]:
    left_out = [root / _PACKAGE / name for name in (*_IDLE_PACKAGES, *_BUILT)]
    if missing := [name for name in _COUNTED if not (root / name).exists()]:
        raise FileNotFoundError(f"the ledger's version depends on {missing[0]}, which is gone")
    files = [file for name in _COUNTED for file in files_in(root / name)]
    return [file for file in files if not any(map(file.is_relative_to, left_out))]


def ledger_version(root: Path = ROOT) -> str:
    return digest(ledger_sources(root))[:_LENGTH]
