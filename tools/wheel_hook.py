"""Makes `pip wheel .` build the kernel and the site, and put both in the wheel."""

import os
import subprocess
import sys
import sysconfig
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# How pip hides installed packages from a build. build.py has an environment of its own.
_ISOLATION = {"PYTHONPATH", "PYTHONNOUSERSITE", "PIP_BUILD_TRACKER"}


class WheelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        env = {name: value for name, value in os.environ.items() if name not in _ISOLATION}
        subprocess.run([sys.executable, "build.py"], cwd=self.root, env=env, check=True)

        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
        build_data["artifacts"] += ["/src/holdem_core/kernel/_ffi.py", "/src/**/libholdem.bin"]
        build_data["force_include"]["dist"] = "holdem_core/cli/site"
