"""`python -m tools.train [preflop|postflop]`: both in order, or one alone."""

import argparse

from tools.train import postflop, preflop

STEPS = {"preflop": preflop.train, "postflop": postflop.train}

parser = argparse.ArgumentParser(prog="python -m tools.train")
parser.add_argument("step", nargs="?", choices=STEPS)
chosen = parser.parse_args().step
for name in [chosen] if chosen else STEPS:
    STEPS[name]()
