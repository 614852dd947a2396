"""What a very large or a very small call does to a player's habits."""

from math import log

from holdem_core.rules.betting import Legal
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.state import State
from holdem_core.strategy.sizing import blind_of
from holdem_core.strategy.styles import Curve

# A large call takes up to this much out of carelessness and habit. It is large as it nears the
# whole stack or, before the flop, over this span of big blinds.
_SOBERING = 0.8
_SOBERING_BIG_BLINDS = (5, 20)
# A habit of folding fades out as the price falls through this span.
_TIMID_PRICES = (0.06, 0.2)
# Before and after the flop: a price under which the networks have seen little and fold too much,
# and the log-odds taken from folding each time that the price is e times smaller.
LEAST_KNOWN_PRICE = 0.14
_BARGAINS = ((0.17, (2.0, 7.0, 7.0, 7.0)), (LEAST_KNOWN_PRICE, (1.0, 4.0, 5.0, 5.0)))


def hold_of_habit(state: State, legal: Legal) -> float:
    early = 0.0 if state.board else ramp(legal.call / blind_of(state), *_SOBERING_BIG_BLINDS)
    return 1 - _SOBERING * max(legal.call / state.stacks[legal.player], early)


def urge_to_fold(state: State, legal: Legal, stay: Curve) -> Curve:
    """For a player who leans this far towards going on."""
    if not legal.call:
        return stay
    price = price_of_call(state, legal.player, legal.call)
    bargain, pulls = _BARGAINS[bool(state.board)]
    timidity, cheapness = ramp(price, *_TIMID_PRICES), max(log(bargain / price), 0.0)
    knots = zip(stay, pulls, strict=True)
    return tuple([-max(own, own * timidity) - cheapness * pull for own, pull in knots])


def ramp(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0.0), 1.0)
