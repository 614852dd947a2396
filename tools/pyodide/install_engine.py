"""Runs in Pyodide: installs the wheel with micropip, and leaves the package in bytecode."""

import compileall
import py_compile
import shutil
import sysconfig
from pathlib import Path

import micropip


async def main() -> None:
    (wheel,) = Path.cwd().glob("*.whl")
    await micropip.install(f"emfs:{wheel}", deps=False)

    site_packages = Path(sysconfig.get_path("purelib"))
    package = site_packages / "holdem_core"
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(
        package, quiet=1, legacy=True, stripdir=str(site_packages), invalidation_mode=unchecked
    ):
        raise SyntaxError("holdem_core does not compile")
    shutil.copytree(package, "installed/holdem_core", ignore=shutil.ignore_patterns("*.py"))
