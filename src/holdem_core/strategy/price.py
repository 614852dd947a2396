"""What a very large or a very small call does to a style."""

from math import log

from holdem_core.rules.betting import Legal
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.sizes import blind_of
from holdem_core.rules.state import State
from holdem_core.strategy.parameters import Price
from holdem_core.strategy.styles import Curve


def style_weight(tuned: Price, state: State, legal: Legal) -> float:
    """From 1, falling as the call grows: everyone plays more carefully for a lot of chips."""
    big_blinds = legal.call / blind_of(state)
    preflop = 0.0 if state.board else ramp(big_blinds, *tuned.large_call_big_blinds)
    return 1 - tuned.large_call_discount * max(legal.call / state.stacks[legal.player], preflop)


def fold_leaning(tuned: Price, state: State, legal: Legal, stay: Curve) -> Curve:
    """Log-odds added to folding, for a player who leans this far towards going on."""
    if not legal.call:
        return stay
    price, is_postflop = price_of_call(state, legal.player, legal.call), bool(state.board)
    overfolding = ramp(price, *tuned.overfold_prices)
    cheapness = max(log(tuned.cheap[is_postflop] / price), 0.0)
    knots = zip(stay, tuned.cheap_call_logits[is_postflop], strict=True)
    return tuple([-max(own, own * overfolding) - cheapness * logit for own, logit in knots])


def ramp(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0.0), 1.0)
