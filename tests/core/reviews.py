"""Asks the coach in a few words."""

from holdem_core.coach.appraisal import Question
from holdem_core.coach.decision import review_decision
from holdem_core.rules.action import parse_action
from holdem_core.solver.payoffs import CHIPS
from holdem_core.strategy.model import shipped_model

from .spots import spot

FLOP = "f f f 230 f cc "
RIVER = FLOP + "cc cc cc cc "
BOARD = "Kh8d4d2sJc"
THREE_WAYS = "f f f 230 cc cc "
SERIOUS = ("mistake", "blunder")


def review(action, *where, reads=None, rake=CHIPS, **table):
    seen, taken = spot(*where, **table), action and parse_action(action)
    return review_decision(Question(shipped_model(), seen, taken, reads, rake))


def against(style, difficulty="hard", seats=6):
    return [shipped_model().traits(style, difficulty)] * seats
