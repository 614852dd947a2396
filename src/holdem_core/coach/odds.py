"""A player's equity against the opponents' ranges."""

from array import array
from collections.abc import Sequence
from math import sqrt

from holdem_core.cards.card import Cards
from holdem_core.cards.notation import only
from holdem_core.kernel.matchup import Equity, Matchup
from holdem_core.rules.state import State
from holdem_core.strategy.ranges import Range

_TRIALS = 20_480
_LEAST_DEALS, _MOST_WIDENINGS = 30, 8


def rivals_at_the_price(state: State, player: int) -> list[int]:
    """Most who are yet to respond to a preflop raise will fold, as the price takes them to."""
    others = [p for p in state.live if p != player]
    if state.board or state.round.aggressor is None:
        return others
    return [p for p in others if state.bets[p] == state.round.bet or not state.stacks[p]]


def equity_against(
    cards: Cards, board: Cards, ranges: Sequence[Range], trials: int = _TRIALS
) -> Equity:
    """Sampled with a fixed seed, so that it repeats.

    Many narrow ranges can hardly be dealt together. Then they cannot all be right, and are widened.
    """
    rows = [one.weights for one in ranges]
    for _ in range(_MOST_WIDENINGS):
        matchup = Matchup([only(*cards), *rows], board)
        tally = matchup.sample(trials, 0)
        if tally[-1] >= _LEAST_DEALS:
            break
        rows = [array("d", map(sqrt, row)) for row in rows]
    return matchup.estimate(tally)
