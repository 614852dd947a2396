"""A standard Pyodide wheel of the parts of holdem_core that run in the page."""

import json
import shutil
import tomllib
import zipfile
from pathlib import Path

from wheel.wheelfile import WheelFile

from tools.build.archive import contents
from tools.build.kernel import HOST_LIBRARY, WASM_LIBRARY
from tools.paths import CACHE, PACKAGE, PYODIDE, ROOT

WHEEL_FOLDER = CACHE / "wheel"
HOST_ONLY = ("arena", "cli")


def page_sources() -> list[Path]:
    """The files and folders of the package that go to the page."""
    return [
        path for path in sorted(PACKAGE.iterdir()) if path.name not in {*HOST_ONLY, "__pycache__"}
    ]


def write_wheel() -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    abi = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["abi_version"]
    release, tag = f"{project['name']}-{project['version']}", f"py3-none-pyemscripten_{abi}_wasm32"

    files = {
        f"{PACKAGE.name}/{name}": content
        for name, content in contents(PACKAGE).items()
        if name.split("/")[0] not in HOST_ONLY
    }
    files[HOST_LIBRARY.relative_to(PACKAGE.parent).as_posix()] = WASM_LIBRARY.read_bytes()
    files[f"{release}.dist-info/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n"
        f"Summary: {project['description']}\nRequires-Dist: cffi\n"
    ).encode()
    files[f"{release}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: holdem\nRoot-Is-Purelib: false\nTag: {tag}\n"
    ).encode()

    shutil.rmtree(WHEEL_FOLDER, ignore_errors=True)
    WHEEL_FOLDER.mkdir(parents=True)
    path = WHEEL_FOLDER / f"{release}-{tag}.whl"
    with WheelFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return path
