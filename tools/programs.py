"""Running other programs, and failing in one line."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from tools.paths import ROOT


class BuildError(SystemExit):
    """Ends the program with its message and no traceback."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"error: {cause}")


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> str:
    """Runs a program from the top of the checkout and returns its standard output."""
    program = shutil.which(command[0])
    if program is None:
        raise BuildError(f"{command[0]} is needed, and is not on PATH")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=ROOT,
        env=env,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        print(done.stdout, end="", flush=True)
        name = " ".join(Path(word).name for word in command[:3])
        raise BuildError(f"{name} failed; its own message is above")
    return done.stdout
