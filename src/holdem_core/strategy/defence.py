"""How often a range may fold to a bet before any two cards could bet at a profit."""

from holdem_core.rules.betting import Legal
from holdem_core.rules.pots import winnable
from holdem_core.rules.state import State
from holdem_core.strategy.price import ramp

# The odds of folding, as multiples of those at which a hopeless bluff breaks even, by street.
# Before the river a bluff still has equity when called, so the defence must be wider.
_STRICT = (1.0, 0.8, 0.9, 1.0)
# Professionals fold more than that, with deep stacks at a full table, where a bettor's range is
# strong. The allowance is kept to such games, and runs out for big bets, which gain most from it.
_ALLOWED = 1.7
_FADING_SIZES = (0.65, 1.15)
_DEEPENING_BIG_BLINDS = (30, 70)


def most_folds(state: State, legal: Legal) -> float:
    """The players still to answer share the duty, and there is none once someone has called."""
    bet, bettor, setup = state.round.bet, state.round.aggressor, state.setup
    defenders = [p for p in state.live if p != bettor]
    if bettor is None or any(state.bets[p] == bet for p in defenders):
        return 1.0
    risk = state.bets[legal.player] + legal.call
    size = risk / max(winnable(state, legal.player, legal.call) - risk - legal.call, 1)
    depth = min(setup.stacks[bettor], setup.stacks[legal.player]) / setup.big_blind
    is_like_the_data = len(setup.stacks) > 2 and setup.structure != "fixed-limit"
    likeness = ramp(depth, *_DEEPENING_BIG_BLINDS) if is_like_the_data else 0.0
    allowed = _ALLOWED - (_ALLOWED - 1) * ramp(size, *_FADING_SIZES)
    odds = size * (likeness * allowed + (1 - likeness) * _STRICT[state.street])
    return float((odds / (1 + odds)) ** (1 / len(defenders)))
