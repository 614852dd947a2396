"""`python -m tools.build [kernel|runtime|site]`: every step, or one alone."""

import argparse

from tools.build.kernel import build_host_kernel
from tools.build.runtime import build_runtime
from tools.build.site import build_site

STEPS = {"kernel": build_host_kernel, "runtime": build_runtime, "site": build_site}

parser = argparse.ArgumentParser(prog="python -m tools.build")
parser.add_argument("step", nargs="?", choices=STEPS)
chosen = parser.parse_args().step
for name in [chosen] if chosen else STEPS:
    STEPS[name]()
