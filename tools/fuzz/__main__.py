"""`python -m tools.fuzz NAME [--cases N] [--seed S]`."""

import argparse
import os
import sys

from tools.fuzz.campaign import TARGETS, fuzz
from tools.paths import NODE_MODULES
from tools.programs import run

# The page's readers are TypeScript, and so is their fuzzer.
IN_THE_PAGE = ("backups", "links")
QUOTED = 100

parser = argparse.ArgumentParser(prog="python -m tools.fuzz")
parser.add_argument("name", choices=[*TARGETS, *IN_THE_PAGE])
parser.add_argument("--cases", type=int, default=10_000)
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()
if options.name in IN_THE_PAGE:
    plan = {"HOLDEM_FUZZ_CASES": str(options.cases), "HOLDEM_FUZZ_SEED": str(options.seed)}
    vitest = ("node", NODE_MODULES / "vitest/vitest.mjs", "run", "tests/web/fuzz.test.ts")
    print(run(*vitest, "--testNamePattern", options.name, env=os.environ | plan))
else:
    accepted, seconds, slowest = fuzz(options.name, options.cases, options.seed)
    print(f"{options.name}: {options.cases:,} cases, {accepted:,} accepted, no fault")
    print(f"slowest: {1000 * seconds:.0f} ms, {len(slowest):,} characters: {slowest[:QUOTED]!a}")
    if sys.platform == "linux":
        import resource

        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
