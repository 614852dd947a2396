"""`python -m tools.strain NAME [--length N] [--seed S]`. It fails if a target is missed."""

import argparse

from tools.strain.importing import importing
from tools.strain.marathon import marathon
from tools.strain.monkey import monkey
from tools.strain.slow import slow
from tools.strain.trainer import trainer
from tools.strain.visit import Fault

TRIALS = {
    "import": (importing, 20_000),
    "marathon": (marathon, 5_000),
    "monkey": (monkey, 10_000),
    "slow": (slow, 50),
    "trainer": (trainer, 500),
}
LEAST_LENGTH = 20

parser = argparse.ArgumentParser(prog="python -m tools.strain")
parser.add_argument("name", choices=TRIALS)
parser.add_argument(
    "--length", type=int, help="steps of monkey, seconds of slow, or hands of the others"
)
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()
trial, usual_length = TRIALS[options.name]
length = usual_length if options.length is None else options.length
if length < LEAST_LENGTH:
    parser.error(f"--length must be at least {LEAST_LENGTH}")
try:
    parser.exit(0 if trial(length, options.seed) else 1)
except Fault as fault:
    parser.exit(1, f"fault: {fault}\n")
