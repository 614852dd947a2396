"""A standard Pyodide wheel of the parts of holdem_core that run in the page."""

import json
import shutil
import tomllib
import zipfile
from pathlib import Path

from wheel.wheelfile import WheelFile

from tools.build.kernel import WASM_LIBRARY
from tools.build.step import files_in
from tools.paths import CACHE, HOST_LIBRARY, PACKAGE, PYODIDE, ROOT

WHEEL_FOLDER = CACHE / "wheel"

_HOST_ONLY = [
    PACKAGE / name for name in ("arena", "cli", "protocol", "study/solve.py", "formats/files.py")
]
_METADATA = """\
Metadata-Version: 2.4
Name: {name}
Version: {version}
Summary: {description}
License-Expression: {license}
License-File: LICENSE
Requires-Dist: beautifulsoup4
Requires-Dist: cffi
Requires-Dist: filetype
Requires-Dist: tzdata
"""
_WHEEL = "Wheel-Version: 1.0\nGenerator: holdem\nRoot-Is-Purelib: false\nTag: {tag}\n"


def wheel_sources() -> dict[str, Path]:
    """The files that go into the wheel as they are, by their names there."""
    sources = {
        file.relative_to(PACKAGE.parent).as_posix(): WASM_LIBRARY if file == HOST_LIBRARY else file
        for file in sorted({*files_in(PACKAGE), HOST_LIBRARY})
        if not any(map(file.is_relative_to, _HOST_ONLY))
    }
    return sources | {f"{_release()}.dist-info/licenses/LICENSE": ROOT / "LICENSE"}


def write_wheel() -> Path:
    abi = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["abi_version"]
    release, tag = _release(), f"py3-none-pyemscripten_{abi}_wasm32"
    shutil.rmtree(WHEEL_FOLDER, ignore_errors=True)
    WHEEL_FOLDER.mkdir(parents=True)
    path = WHEEL_FOLDER / f"{release}-{tag}.whl"
    with WheelFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, file in wheel_sources().items():
            wheel.writestr(name, file.read_bytes())
        wheel.writestr(f"{release}.dist-info/METADATA", _METADATA.format_map(_project()))
        wheel.writestr(f"{release}.dist-info/WHEEL", _WHEEL.format(tag=tag))
    return path


def _project() -> dict[str, str]:
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"])


def _release() -> str:
    return "{name}-{version}".format_map(_project())
