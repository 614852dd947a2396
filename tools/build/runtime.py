"""Packs the folder that a worker starts Python from."""

import json
import shutil
import zipfile
from pathlib import Path

from tools.build.archive import contents, zipped
from tools.build.cffi_backend import CFFI_BACKEND, build_cffi_backend
from tools.build.downloads import MICROPIP, download
from tools.build.in_pyodide import SCRIPTS, run_in_pyodide
from tools.build.kernel import build_wasm_kernel
from tools.build.libraries import LIBRARIES, library_sources
from tools.build.pyodide_wheel import WHEEL_FOLDER, wheel_sources, write_wheel
from tools.build.stdlib import STAND_INS, WHOLE_STDLIB, compile_stdlib, stdlib_for_page
from tools.build.step import publish, step
from tools.paths import PYODIDE, RUNTIME

_COPIED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_LOCK = "pyodide-lock.json"


def build_runtime() -> None:
    download()
    compile_stdlib()
    build_cffi_backend()
    build_wasm_kernel()
    sources = wheel_sources() | library_sources()
    parts: list[Path | str] = [*sources, *sources.values(), CFFI_BACKEND, WHOLE_STDLIB, MICROPIP]
    recipe = [
        SCRIPTS,
        *map(Path(__file__).with_name, ["runtime.py", "pyodide_wheel.py", "stdlib.py"]),
    ]
    step("Python for the page", [*parts, *recipe], [RUNTIME, WHEEL_FOLDER], _make)


def _make(scratch: Path) -> None:
    shutil.copy(write_wheel(), scratch)
    for name, file in library_sources().items():
        publish(file.read_bytes(), scratch / "libraries" / name)
    run_in_pyodide("install_engine.py", scratch, WHOLE_STDLIB, [MICROPIP])
    engine = zipped(
        contents(scratch / "installed") | {CFFI_BACKEND.name: CFFI_BACKEND.read_bytes()}
    )

    # A second interpreter, because micropip has loaded much that the engine never will.
    (scratch / "engine.zip").write_bytes(engine)
    libraries = contents(scratch / "compiled-libraries")
    (scratch / "libraries.zip").write_bytes(zipped(libraries, zipfile.ZIP_STORED))
    (scratch / "libraries.json").write_text(json.dumps([*LIBRARIES.values()]))
    whole = stdlib_for_page()
    (scratch / "whole.zip").write_bytes(zipped(whole, zipfile.ZIP_STORED))
    run_in_pyodide("trace_imports.py", scratch, scratch / "whole.zip")
    loaded = json.loads((scratch / "loaded.json").read_bytes())
    # A package is found in one place, so it cannot be divided between the two archives.
    at_start = {name.partition("/")[0] for name in loaded["engine"]}
    stdlib = dict(STAND_INS)
    for name in loaded["all"]:
        (stdlib if name.partition("/")[0] in at_start else libraries)[name] = whole[name]

    lock = json.loads((PYODIDE / _LOCK).read_bytes()) | {"packages": {}}
    files = {name: (PYODIDE / name).read_bytes() for name in _COPIED}
    files |= {"engine.zip": engine, _LOCK: json.dumps(lock).encode()}
    files |= {"stdlib.zip": zipped(stdlib), "libraries.zip": zipped(libraries)}
    for name, content in files.items():
        publish(content, RUNTIME / name)
