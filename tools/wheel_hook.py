"""Makes pip's builds run build.py, and puts the kernel and the site in the wheel."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# hatchling loads this file by its path, and not as a part of the checkout.
sys.path.insert(0, str(Path(__file__).parents[1]))

from tools.build.environment import INSIDE_BUILD
from tools.build.platforms import HOST, PLATFORMS
from tools.paths import BINDING, DIST, HOST_LIBRARY, KERNELS, PACKAGE, ROOT, VENV_PYTHON
from tools.programs import BuildError

# How pip hides installed packages from a build. build.py has an environment of its own.
_ISOLATION = {"PYTHONPATH", "PYTHONNOUSERSITE", "PIP_BUILD_TRACKER"}


class WheelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if INSIDE_BUILD in os.environ:
            return
        platform = os.environ.get("HOLDEM_PLATFORM", HOST)
        if platform not in PLATFORMS:
            raise BuildError(f"HOLDEM_PLATFORM is {platform}; choose from {', '.join(PLATFORMS)}")
        _build(sys.executable, "build.py")
        if version == "editable":
            return
        _build(VENV_PYTHON, "-m", "tools.build", "kernel", "--platform", platform)

        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
        places = {
            BINDING: BINDING,
            KERNELS / platform / HOST_LIBRARY.name: HOST_LIBRARY,
            DIST: PACKAGE / "cli" / "site",
        }
        for built, place in places.items():
            build_data["force_include"][str(built)] = place.relative_to(PACKAGE.parent).as_posix()


def _build(*command: str | Path) -> None:
    env = {name: value for name, value in os.environ.items() if name not in _ISOLATION}
    if status := subprocess.call(command, cwd=ROOT, env=env):
        sys.exit(status)
