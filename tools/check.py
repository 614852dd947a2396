"""`python build.py test [NAME...]`: linters, type checks and tests. A failure stops no other."""

import argparse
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
}


def _passes(name: str) -> bool:
    print(f"\n== {name}", flush=True)
    if name == "pytest":
        ensure_chromium()
    began = time.perf_counter()
    passed = subprocess.call(CHECKS[name], cwd=ROOT) == 0
    print(f"== {name} {'passed' if passed else 'FAILED'} in {time.perf_counter() - began:.0f} s")
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py test")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CHECKS))
    names = parser.parse_args().names or CHECKS
    if unknown := set(names) - set(CHECKS):
        parser.error(f"no check is called {min(unknown)}; choose from {', '.join(CHECKS)}")
    if failed := [name for name in names if not _passes(name)]:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()
