"""Sets up .venv/ and node_modules/. This runs before either exists, so it imports no library."""

import importlib.util
import os
import shutil
import sys
import tomllib
from collections.abc import Iterable

from tools.build.step import locked, step
from tools.paths import NODE_MODULES, ROOT, VENV, VENV_PYTHON
from tools.programs import BuildError, run

LEAST_NODE = 20


def prepare(groups: Iterable[str]) -> None:
    """Installs the package, editable, with these dependency groups of pyproject.toml."""
    _require_node()
    locks = [ROOT / "package.json", ROOT / "package-lock.json"]
    installed = NODE_MODULES / ".package-lock.json"
    step("node_modules", locks, [installed], lambda _: _install_node_modules())

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    with locked("venv"):
        _create_venv()
    _pip_install("the holdem command", ["--editable", "."], repr(settings["project"]))
    for group in groups:
        _pip_install(f"the {group} tools", settings["dependency-groups"][group])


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
        return
    if importlib.util.find_spec("ensurepip") is None:
        raise BuildError("Python's venv module is needed (on Debian, install python3-venv)")
    run(sys.executable, "-m", "venv", "--clear", VENV)


def _pip_install(name: str, requirements: list[str], detail: str = "") -> None:
    # An environment made again, or moved with its checkout, has none of what its stamps record.
    identity = f"{VENV} {(VENV / 'pyvenv.cfg').stat().st_mtime_ns}"
    env = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    command = (VENV_PYTHON, "-m", "pip", "install", "-qq")
    step(
        name, [*requirements, detail, identity], [], lambda _: run(*command, *requirements, env=env)
    )
