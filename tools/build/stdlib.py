"""Pyodide's standard library as bytecode. It ships as source, which every start would compile."""

import zipfile
from pathlib import Path

from tools.build.archive import contents, zipped
from tools.build.in_pyodide import PYODIDE_VERSION, SCRIPTS, run_in_pyodide
from tools.build.step import publish, step
from tools.paths import CACHE, PYODIDE

WHOLE_STDLIB = CACHE / "stdlib" / "whole.zip"
CONFIG_VARS = CACHE / "stdlib" / "config-vars.json"

_SCRIPT = "compile_stdlib.py"
# The engine awaits nothing, and setting up an event loop would load 50 modules at every start.
STAND_INS = {
    "asyncio.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass\n",
}
_EVENT_LOOP = ("asyncio/", "pyodide/webloop.")


def compile_stdlib() -> None:
    inputs = [PYODIDE_VERSION, SCRIPTS / _SCRIPT]
    step("the standard library", inputs, [WHOLE_STDLIB, CONFIG_VARS], _make)


def stdlib_for_page() -> dict[str, bytes]:
    """All the files that a worker's library may be picked from."""
    with zipfile.ZipFile(WHOLE_STDLIB) as whole:
        names = [name for name in whole.namelist() if not name.startswith(_EVENT_LOOP)]
        return {name: whole.read(name) for name in names} | STAND_INS


def _make(scratch: Path) -> None:
    run_in_pyodide(_SCRIPT, scratch, PYODIDE / "python_stdlib.zip")
    publish(zipped(contents(scratch / "compiled")), WHOLE_STDLIB)
    publish((scratch / CONFIG_VARS.name).read_bytes(), CONFIG_VARS)
