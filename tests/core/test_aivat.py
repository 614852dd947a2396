"""The arena's variance reduction: no bias, and far less noise."""

import sys
from collections import Counter
from operator import sub
from statistics import variance

import numpy as np
import pytest

from holdem_core import Action, equity
from holdem_core.arena import match as arena
from holdem_core.arena.match import Match, PlayerResult, play_match
from holdem_core.arena.open_player import OpenPlayer
from holdem_core.cards.notation import HOLDINGS, holding_index, parse_range

STRONG = "22+,A2+:0.5,KQs"
RAISES = np.array(parse_range(STRONG))


def raising_strong_hands(state):
    """On the button it raises these and folds the rest. Otherwise it checks."""
    if state.actions:
        return {Action.call(): np.ones(HOLDINGS)}
    return {Action.fold(): 1 - RAISES, Action.raise_to(400): RAISES}


def own_row(seen, _seed):
    own = holding_index(*seen.cards)
    return {
        action: row[own] for action, row in raising_strong_hands(seen.state).items() if row[own]
    }


raiser = OpenPlayer(own_row, raising_strong_hands)


def both_ways(players, hands):
    matches = (Match(players, hands, 1, uses_aivat=uses) for uses in (True, False))
    return [play_match(match, jobs=1)[0] for match in matches]


def test_it_finds_a_win_rate_that_is_known_exactly(monkeypatch):
    monkeypatch.setitem(sys.modules, "open_guests", sys.modules[__name__])
    share, often = equity([STRONG, "random"], trials=2_000_000).equity[0], RAISES.mean()
    truth = 100 * (often * 4 * (2 * share - 1) - (1 - often) * 0.5) / 2
    mean, margin = play_match(Match(("open_guests.raiser", "always-call"), 300, 1), 1)[0].win_rate()
    assert abs(mean - truth) < margin < 25


@pytest.mark.parametrize(
    ("players", "hands", "least_gain"),
    [
        (("balanced:hard", "maniac:medium"), 160, 4),
        (("balanced:hard", "maniac:easy") * 2, 120, 1.5),
    ],
)
def test_it_agrees_with_counting_chips_and_needs_fewer_hands(players, hands, least_gain):
    luckless, counted = both_ways(players, hands)
    gaps = list(map(sub, luckless.winnings, counted.winnings))
    mean, margin = PlayerResult(gaps, counted.stats).win_rate()
    assert abs(mean) < margin
    assert variance(counted.winnings) > least_gain * variance(luckless.winnings)


def test_deals_that_share_a_flop_differ_in_all_else():
    match = Match(("balanced:expert", "balanced:hard"), 6000)
    run = arena._deals_on_a_flop(match)
    decks = [arena._deck(match, deal, run) for deal in range(2 * run)]
    assert run == 60
    assert all(len(set(deck)) == 52 for deck in decks)
    assert list(Counter(deck[5:8] for deck in decks).values()) == [run, run]
    assert len({deck[:4] for deck in decks}) == 2 * run
    assert arena._deals_on_a_flop(Match(("balanced:hard", "balanced:easy"), 6000)) == 1
