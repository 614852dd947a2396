"""Pyodide's standard library as bytecode. It ships as source, which every start would compile."""

import zipfile
from collections.abc import Iterable
from pathlib import Path

from tools.build.archive import contents, zipped
from tools.build.in_pyodide import PYODIDE_VERSION, SCRIPTS, run_in_pyodide
from tools.build.step import publish, step
from tools.paths import CACHE, PYODIDE

WHOLE_STDLIB = CACHE / "stdlib" / "whole.zip"
CONFIG_VARS = CACHE / "stdlib" / "config-vars.json"

_SCRIPT = "compile_stdlib.py"


def compile_stdlib() -> None:
    inputs = [PYODIDE_VERSION, SCRIPTS / _SCRIPT]
    step("the standard library", inputs, [WHOLE_STDLIB, CONFIG_VARS], _make)


def trimmed_stdlib(names: Iterable[str]) -> bytes:
    with zipfile.ZipFile(WHOLE_STDLIB) as whole:
        return zipped({name: whole.read(name) for name in names})


def _make(scratch: Path) -> None:
    run_in_pyodide(_SCRIPT, scratch, PYODIDE / "python_stdlib.zip")
    publish(zipped(contents(scratch / "compiled")), WHOLE_STDLIB)
    publish((scratch / CONFIG_VARS.name).read_bytes(), CONFIG_VARS)
