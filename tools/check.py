"""`python build.py test [NAME...]`: linters, type checks and tests. A failure stops no other."""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from tools.chromium import ensure_chromium
from tools.paths import NODE_MODULES, ROOT, VENV_PROGRAMS

PYTHON = (sys.executable, "-m")
TSC = ("node", str(NODE_MODULES / "typescript/bin/tsc"))
BIOME = ("node", str(NODE_MODULES / "@biomejs/biome/bin/biome"))
# A file's tests may share a page, so they stay together and in order.
_WHOLE_FILES = ("--dist=loadfile", "--no-loadscope-reorder")

CHECKS: dict[str, tuple[str, ...]] = {
    "ruff": (*PYTHON, "ruff", "check"),
    "ruff-format": (*PYTHON, "ruff", "format", "--check"),
    "biome": (*BIOME, "check", "--error-on-warnings"),
    "mypy": (*PYTHON, "mypy"),
    "tsc": TSC,
    "tsc-tools": (*TSC, "--project", "tools"),
    "tsc-offline": (*TSC, "--project", "web/app/offline"),
    "imports": (str(VENV_PROGRAMS / "lint-imports"),),
    "vitest": ("node", str(NODE_MODULES / "vitest/vitest.mjs"), "run"),
    "pytest": (*PYTHON, "pytest", "-q", "--numprocesses=2", *_WHOLE_FILES),
    "equivalence": (*PYTHON, "pytest", "-q", "tests/twin"),
}
# "pytest" runs the same tests, but on fewer traces.
ONLY_BY_NAME = {"equivalence": {"HOLDEM_ALL_TRACES": "1"}}
# These fill the machine and show their progress. The others run two at a time.
RUN_ALONE = ("pytest", "equivalence")


def _passes(name: str) -> bool:
    heading, is_alone = f"\n== {name}\n", name in RUN_ALONE
    if is_alone:
        print(heading, end="", flush=True)
    if name == "pytest":
        ensure_chromium()
    began = time.perf_counter()
    done = subprocess.run(
        CHECKS[name],
        cwd=ROOT,
        env=os.environ | ONLY_BY_NAME.get(name, {}),
        stdout=None if is_alone else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    output = "" if is_alone else heading + done.stdout
    verdict = "FAILED" if done.returncode else "passed"
    print(f"{output}== {name} {verdict} in {time.perf_counter() - began:.0f} s", flush=True)
    return done.returncode == 0


def _failures(names: list[str]) -> list[str]:
    paired = [name for name in names if name not in RUN_ALONE]
    with ThreadPoolExecutor(2) as threads:
        passed = dict(zip(paired, threads.map(_passes, paired), strict=True))
    passed |= {name: _passes(name) for name in names if name in RUN_ALONE}
    return [name for name in names if not passed[name]]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py test")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CHECKS))
    names = parser.parse_args().names or [name for name in CHECKS if name not in ONLY_BY_NAME]
    if unknown := set(names) - set(CHECKS):
        parser.error(f"no check is called {min(unknown)}; choose from {', '.join(CHECKS)}")
    if failed := _failures(names):
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()
