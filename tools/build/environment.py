"""Sets up .venv/ and node_modules/. This runs before either exists, so it imports no library."""

import importlib.util
import os
import shutil
import sys
import tomllib
from collections.abc import Iterable

from tools.build.step import locked, step
from tools.paths import NODE_MODULES, PACKAGE, ROOT, VENV, VENV_PROGRAMS, VENV_PYTHON
from tools.programs import BuildError, run

LEAST_NODE = 20
# Set for the pip that is run from here, so that the wheel hook does not start the build again.
INSIDE_BUILD = "HOLDEM_INSIDE_BUILD"


def prepare(groups: Iterable[str]) -> None:
    """Installs the package, editable, with these dependency groups of pyproject.toml."""
    _require_node()
    locks = [ROOT / "package.json", ROOT / "package-lock.json"]
    installed = NODE_MODULES / ".package-lock.json"
    step("node_modules", locks, [installed], lambda _: _install_node_modules())

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    with locked("venv"):
        _create_venv()
    for group in groups:
        _install_group(group, settings["dependency-groups"][group])
    _install_package(settings["project"])


def _require_node() -> None:
    if shutil.which("node") is None:
        raise BuildError(f"Node {LEAST_NODE} or newer is needed, and `node` is not on PATH")
    found = run("node", "--version").strip()
    if int(found.removeprefix("v").split(".")[0]) < LEAST_NODE:
        raise BuildError(f"Node {LEAST_NODE} or newer is needed, and this is {found}")


def _install_node_modules() -> None:
    # Unlike `npm ci`, this leaves in place what is already right, and may be in use.
    run("npm", "install", "--no-save", "--include=dev", "--ignore-scripts", "--no-audit")


def _create_venv() -> None:
    if VENV_PYTHON.exists():
        if not any(VENV_PROGRAMS.glob("pip3*")):  # made by another tool, or interrupted
            run(VENV_PYTHON, "-m", "ensurepip")
        return
    if importlib.util.find_spec("ensurepip") is None:
        raise BuildError("Python's venv module is needed (on Debian, install python3-venv)")
    run(sys.executable, "-m", "venv", "--clear", VENV)


def _install_package(project: dict[str, object]) -> None:
    # `pip install .` into .venv/ leaves a copy there, which would hide the checkout.
    libraries = [*VENV.glob("lib/python*/site-packages"), VENV / "Lib" / "site-packages"]
    copies = [library / PACKAGE.name for library in libraries]
    options = ["--no-deps", "--force-reinstall", "--editable", "."]
    step("the holdem command", [repr(project), _venv_identity()], copies, lambda _: _pip(options))


def _install_group(name: str, requirements: list[str]) -> None:
    step(f"the {name} tools", [*requirements, _venv_identity()], [], lambda _: _pip(requirements))


def _venv_identity() -> str:
    """An environment made again, or moved with its checkout, has none of what its stamps record."""
    return f"{VENV} {(VENV / 'pyvenv.cfg').stat().st_mtime_ns}"


def _pip(arguments: list[str]) -> None:
    env = os.environ | {"PIP_DISABLE_PIP_VERSION_CHECK": "1", INSIDE_BUILD: "1"}
    run(VENV_PYTHON, "-m", "pip", "install", "-qq", *arguments, env=env)
