"""A player's equity against the opponents' ranges."""

from collections.abc import Sequence

from holdem_core.ai.ranges import Range
from holdem_core.cards.card import Cards
from holdem_core.cards.notation import only
from holdem_core.kernel.matchup import Equity, Matchup

_TRIALS = 20_480


def equity_against(
    cards: Cards, board: Cards, ranges: Sequence[Range], trials: int = _TRIALS
) -> Equity:
    """Sampled with a fixed seed, so that it repeats."""
    matchup = Matchup([only(*cards), *[one.weights for one in ranges]], board)
    return matchup.estimate(matchup.sample(trials, 0))
