"""How often a range must go on against a bet, so that any two cards cannot bet at a profit."""

from holdem_core.rules.betting import Legal
from holdem_core.rules.pots import winnable
from holdem_core.rules.state import State
from holdem_core.strategy.parameters import Defence
from holdem_core.strategy.price import ramp


def minimum_defence_frequency(tuned: Defence, state: State, legal: Legal) -> float:
    """The players still to respond share the duty, and there is none once someone has called."""
    bet, bettor, setup = state.round.bet, state.round.aggressor, state.setup
    defenders = [p for p in state.live if p != bettor]
    if bettor is None or any(state.bets[p] == bet for p in defenders):
        return 0.0
    risk = state.bets[legal.player] + legal.call
    size = risk / max(winnable(state, legal.player, legal.call) - risk - legal.call, 1)
    depth = min(setup.stacks[bettor], setup.stacks[legal.player]) / setup.big_blind
    is_like_the_data = len(setup.stacks) > 2 and setup.structure != "fixed-limit"
    likeness = ramp(depth, *tuned.deep_big_blinds) if is_like_the_data else 0.0
    allowed = tuned.deep_fold_odds - (tuned.deep_fold_odds - 1) * ramp(size, *tuned.deep_sizes)
    odds = size * (likeness * allowed + (1 - likeness) * tuned.fold_odds[state.street])
    return 1 - float((odds / (1 + odds)) ** (1 / len(defenders)))
