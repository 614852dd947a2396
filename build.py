"""Builds, serves, tests, trains or measures Holdem. Needs only Python 3.11+ and Node 20+."""

import argparse
import os
import subprocess
import sys


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("error: Python 3.11 or newer is needed, and this is " + sys.version.split()[0])

    from tools.build.environment import prepare
    from tools.paths import ROOT, VENV_PROGRAMS, VENV_PYTHON

    # For each command: the dependency groups it needs beyond "build", and the program it runs.
    commands = {
        "serve": ([], [str(VENV_PROGRAMS / "holdem"), "serve"]),
        "test": (["test", "train"], [str(VENV_PYTHON), "-m", "tools.check"]),
        "train": (["train"], [str(VENV_PYTHON), "-m", "tools.train"]),
        "bench": (["bench"], [str(VENV_PYTHON), "-m", "tools.bench"]),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", choices=commands, help="none: only build dist/")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="passed on to the command")
    arguments = parser.parse_args()
    groups, program = commands.get(arguments.command, ([], []))

    # Else Windows gives pipes and files a legacy encoding, which has no card suits.
    os.environ["PYTHONUTF8"] = "1"
    prepare(["build", *groups])
    status = subprocess.call([VENV_PYTHON, "-m", "tools.build"], cwd=ROOT)
    if status or not program:
        return status
    command = [*program, *arguments.options]
    os.chdir(ROOT)
    if sys.platform != "win32":
        # Becoming the program means that whoever stops this process stops the server too.
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
