"""`python -m tools.train [preflop|postflop]`: both in order, or one alone."""

import argparse

from holdem_core.strategy.model import shipped_model
from tools.train import postflop, preflop
from tools.train.classes import TRAINING

STEPS = {"preflop": preflop.train, "postflop": postflop.train}

parser = argparse.ArgumentParser(prog="python -m tools.train")
parser.add_argument("step", nargs="?", choices=STEPS)
parser.add_argument("--out", default=TRAINING / "candidate", help="the folder for the new model")
options, model = parser.parse_args(), shipped_model()
for name in [options.step] if options.step else STEPS:
    model = STEPS[name](model)
model.save(options.out)
print(f"Wrote a candidate. To play it: holdem arena balanced:hard@{options.out} balanced:hard")
