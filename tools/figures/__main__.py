"""`python -m tools.figures NAME [--hands N] [--seed S] [--jobs J] [--level L]...`."""

import argparse

from holdem_core import IllegalAction, InvalidInput
from holdem_core.strategy.styles import DIFFICULTIES
from tools.figures import advice, coach, lookahead, reasons, responses, soak, strength, tendencies
from tools.figures.run import Run

FIGURES = {
    "ladder": (strength.ladder, 10_000),
    "released": (strength.released, 10_000),
    "habits": (strength.habits, 10_000),
    "tricks": (strength.tricks, 10_000),
    "exploitability": (strength.exploitability, 2_000),
    "responses": (responses.responses, 12),
    "advice": (advice.advice, 500),
    "frequencies": (tendencies.frequencies, 5_000),
    "styles": (tendencies.styles, 1_920),
    "likeness": (coach.likeness, 1_036),
    "grades": (coach.grades, 1_036),
    "blunders": (coach.blunders, 200),
    "reasons": (reasons.reasons, 5_000),
    "lookahead": (lookahead.lookahead, 60),
    "calibration": (lookahead.calibration, 100),
    "soak": (soak.soak, 100_000),
}

parser = argparse.ArgumentParser(prog="python -m tools.figures")
parser.add_argument("name", choices=FIGURES)
parser.add_argument("--hands", type=int, help="hands in each match, or at each difficulty")
parser.add_argument("--seed", type=int, default=3)
parser.add_argument("--jobs", type=int, help="processes to use; all cores by default")
parser.add_argument("--level", action="append", choices=DIFFICULTIES, help="only this difficulty")
options = parser.parse_args()
if any(number is not None and number < 1 for number in (options.hands, options.jobs)):
    parser.error("--hands and --jobs must be at least 1")
measure, default_hands = FIGURES[options.name]
levels = tuple(options.level or DIFFICULTIES)
run = Run(options.hands or default_hands, options.seed, options.jobs, levels)
print(f"`{parser.prog} {options.name} --hands {run.hands} --seed {run.seed}`")
try:
    measure(run)
except (IllegalAction, InvalidInput) as error:
    parser.exit(1, f"error: {error}\n")
