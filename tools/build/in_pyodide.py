"""Runs a script of tools/pyodide/ in Pyodide under Node."""

from collections.abc import Iterable
from pathlib import Path

from tools.paths import PYODIDE, ROOT
from tools.programs import run

SCRIPTS = ROOT / "tools" / "pyodide"
PYODIDE_VERSION = PYODIDE / "package.json"


def run_in_pyodide(script: str, folder: Path, stdlib: Path, wheels: Iterable[Path] = ()) -> None:
    """The script's working directory is `folder`, which is how files get in and out."""
    # Pyodide reads these as addresses, in which a backslash divides nothing.
    paths = (path.as_posix() for path in (SCRIPTS / script, folder, stdlib, *wheels))
    run("node", SCRIPTS / "run.mjs", *paths)
