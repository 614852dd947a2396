"""What a very large or a very small call does to a style."""

from holdem_core.rules.betting import Legal
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.sizes import blind_of
from holdem_core.rules.state import State
from holdem_core.strategy.parameters import Price


def style_weight(tuned: Price, state: State, legal: Legal) -> float:
    """How far a style leans in the choice between folding and going on, from 0 to 1."""
    player, call, _ = legal
    price = price_of_call(state, player, call)
    if state.board:
        danger = ramp(price, *tuned.overbets)
    else:
        large = ramp(call / blind_of(state), *tuned.large_call_big_blinds)
        danger = max(large, call / state.stacks[player])
    return ramp(price, *tuned.cheap_calls) * (1 - tuned.large_call_discount * danger)


def ramp(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0.0), 1.0)
