"""Runs in Pyodide: installs the wheel with micropip, and compiles it and its libraries."""

import compileall
import py_compile
import shutil
import sysconfig
from pathlib import Path

import micropip

WITHOUT_DOCSTRINGS = 2


async def main() -> None:
    (wheel,) = Path.cwd().glob("*.whl")
    await micropip.install(f"emfs:{wheel}", deps=False)

    site_packages = Path(sysconfig.get_path("purelib"))
    _compile(site_packages / "holdem_core", site_packages, "installed/holdem_core", 0)
    libraries = Path("libraries").resolve()
    _compile(libraries, libraries, "compiled-libraries", WITHOUT_DOCSTRINGS)


def _compile(folder: Path, root: Path, target: str, optimize: int) -> None:
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(
        folder, quiet=1, legacy=True, optimize=optimize, stripdir=str(root),
        invalidation_mode=unchecked,
    ):  # fmt: skip
        raise SyntaxError(f"{folder.name} does not compile")
    shutil.copytree(folder, target, ignore=shutil.ignore_patterns("*.py"))
