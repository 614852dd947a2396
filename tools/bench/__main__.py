"""`python build.py bench [NAME...]`."""

import argparse
import importlib
import pkgutil

from tools import bench

_NOT_BENCHMARKS = {"__main__", "comparison", "contenders", "real_play", "site", "timed_worker"}
NAMES = sorted({module.name for module in pkgutil.iter_modules(bench.__path__)} - _NOT_BENCHMARKS)

parser = argparse.ArgumentParser(prog="python build.py bench")
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
chosen = parser.parse_args().names or NAMES
if unknown := set(chosen) - set(NAMES):
    parser.error(f"no benchmark is called {min(unknown)}; choose from {', '.join(NAMES)}")
for name in chosen:
    for comparison in importlib.import_module(f"tools.bench.{name}").measure():
        print(comparison, end="\n\n", flush=True)
