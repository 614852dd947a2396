"""`python build.py train [STEP...]` writes a candidate model, and `--ship FOLDER` ships one."""

import argparse
import sys
from pathlib import Path

from holdem_core.errors import InvalidInput
from holdem_core.strategy.model import load_model
from tools.programs import BuildError
from tools.train import candidate, postflop, preflop, realisation
from tools.train.classes import TRAINING

STEPS = {"realisation": realisation.train, "preflop": preflop.train, "postflop": postflop.train}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py train")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{', '.join(STEPS)}; none: all")
    parser.add_argument("--base", type=Path, default=candidate.SHIPPED, help="the model to improve")
    parser.add_argument("--out", type=Path, default=TRAINING / "candidate", help="the new model")
    parser.add_argument("--ship", type=Path, metavar="FOLDER", help="only ship this candidate")
    options = parser.parse_args()
    if unknown := set(options.steps) - set(STEPS):
        parser.error(f"no step is called {min(unknown)}; choose from {', '.join(STEPS)}")
    if options.ship:
        candidate.ship(options.ship)
        print("Shipped. Now freeze the traces again: .venv/bin/python -m tools.golden")
        return
    candidate.require_apart(options.base, options.out)
    model = load_model(options.base)
    for name in [name for name in STEPS if name in (options.steps or STEPS)]:
        model = STEPS[name](model)
    candidate.write(model, options.base, options.out)
    print(f"Wrote a candidate. To play it: holdem arena balanced:hard@{options.out} balanced:hard")


if __name__ == "__main__":
    try:
        main()
    except (BuildError, InvalidInput) as error:
        sys.exit(f"error: {error}")
