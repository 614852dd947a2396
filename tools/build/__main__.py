"""`python -m tools.build [kernel|runtime|site]`: every step, or one alone."""

import argparse

from tools.build.kernel import build_kernel
from tools.build.platforms import HOST, PLATFORMS
from tools.build.runtime import build_runtime
from tools.build.site import build_site

parser = argparse.ArgumentParser(prog="python -m tools.build")
parser.add_argument("step", nargs="?", choices=["kernel", "runtime", "site"])
parser.add_argument("--platform", choices=PLATFORMS, default=HOST, help="for the kernel")
arguments = parser.parse_args()

if arguments.step in {None, "kernel"}:
    build_kernel(arguments.platform)
if arguments.step in {None, "runtime"}:
    build_runtime()
if arguments.step in {None, "site"}:
    build_site()
