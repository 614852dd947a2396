"""`python build.py test [NAME...]`: linters, type checks and tests. A failure stops no other."""

import argparse
import os
import subprocess
import sys
import time

from tools.chromium import ensure_chromium
from tools.paths import NODE_MODULES, ROOT, VENV_PROGRAMS

PYTHON = (sys.executable, "-m")
TSC = ("node", str(NODE_MODULES / "typescript/bin/tsc"))
BIOME = ("node", str(NODE_MODULES / "@biomejs/biome/bin/biome"))

CHECKS: dict[str, tuple[str, ...]] = {
    "ruff": (*PYTHON, "ruff", "check"),
    "ruff-format": (*PYTHON, "ruff", "format", "--check"),
    "biome": (*BIOME, "check", "--error-on-warnings"),
    "mypy": (*PYTHON, "mypy"),
    "tsc": TSC,
    "tsc-tools": (*TSC, "--project", "tools"),
    "tsc-offline": (*TSC, "--project", "web/offline"),
    "imports": (str(VENV_PROGRAMS / "lint-imports"),),
    "vitest": ("node", str(NODE_MODULES / "vitest/vitest.mjs"), "run"),
    "pytest": (*PYTHON, "pytest", "-q", "--numprocesses=2", "--dist=worksteal"),
    "equivalence": (*PYTHON, "pytest", "-q", "tests/twin"),
}
# "pytest" runs the same tests, but gives Pyodide only a sample of the traces.
ONLY_BY_NAME = {"equivalence": {"HOLDEM_ALL_TRACES": "1"}}


def _passes(name: str) -> bool:
    print(f"\n== {name}", flush=True)
    if name == "pytest":
        ensure_chromium()
    began = time.perf_counter()
    environment = os.environ | ONLY_BY_NAME.get(name, {})
    passed = subprocess.call(CHECKS[name], cwd=ROOT, env=environment) == 0
    print(f"== {name} {'passed' if passed else 'FAILED'} in {time.perf_counter() - began:.0f} s")
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py test")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CHECKS))
    names = parser.parse_args().names or [name for name in CHECKS if name not in ONLY_BY_NAME]
    if unknown := set(names) - set(CHECKS):
        parser.error(f"no check is called {min(unknown)}; choose from {', '.join(CHECKS)}")
    if failed := [name for name in names if not _passes(name)]:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()
