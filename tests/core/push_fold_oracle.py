"""Push-or-fold equilibrium by fictitious play on dealt cards, sharing nothing with the solver.

Hands are really dealt and shown down, so multiway pots and card removal are exact. As in published
tables, a folded hand goes back into the deck.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from phevaluator import evaluate_cards

_CLASSES, _MOST_COUNTED, _WORST = 169, 4, 9999


@cache
def _ranks():
    """phevaluator's, by seven ranks as digits in base 5, and by a flush's ranks as bits."""
    sevens = [s for s in combinations_with_replacement(range(13), 7) if max(map(s.count, s)) < 5]
    plain = {
        sum(5**rank for rank in seven): evaluate_cards(
            *[4 * r + at % 4 for at, r in enumerate(seven)]
        )
        for seven in sevens
    }
    flushes = np.full(1 << 13, _WORST)
    for suited in (ranks for size in (5, 6, 7) for ranks in combinations(range(13), size)):
        flushes[sum(1 << rank for rank in suited)] = evaluate_cards(*[4 * r for r in suited])
    return *np.array(sorted(plain.items())).T, flushes


def _draw(rng, count, used):
    """Cards that are not in each deal's mask, and their mask. A suit takes 13 bits."""
    cards, drawn = [], np.zeros_like(used)
    for _ in range(count):
        card, taken = rng.integers(52, size=len(used)), used | drawn
        while len(again := np.flatnonzero(taken >> card & 1)):
            card[again] = rng.integers(52, size=len(again))
        cards.append(card)
        drawn |= 1 << card
    return np.array(cards), drawn


def _rank(digits, mask):
    keys, plain, flushes = _ranks()
    by_suit = [flushes[mask >> 13 * suit & 8191] for suit in range(4)]
    return np.min([plain[np.searchsorted(keys, digits)], *by_suit], axis=0)


def _gains(rng, plays, hero, stack, antes, batch):
    """Deals in which the first player pushes and the hero goes in: the hero's spot and gain."""
    deals = batch * (3 if hero == 0 else 1)
    blinds = np.array([0] * (len(plays) - 2) + [0.5, 1])
    used, entered, pot = np.zeros(deals, int), np.zeros(deals, int), antes + blinds.sum()
    hands, powers = [], 5 ** (np.arange(52) % 13)
    for seat in range(len(plays)):
        cards, mask = _draw(rng, 2, used)
        high, low = (cards % 13).max(axis=0), (cards % 13).min(axis=0)
        spots = np.where(cards[0] // 13 == cards[1] // 13, 13 * high + low, 13 * low + high)
        spots += np.minimum(entered, _MOST_COUNTED) * _CLASSES
        chances = plays[seat, spots]
        if seat == 0 and hero:
            pushed = rng.choice(deals, deals, p=chances / chances.sum())
            cards, mask = cards[:, pushed], mask[pushed]
        if seat == hero:
            own_spots = spots
        is_in = (rng.random(deals) < chances) | (seat in (0, hero))
        hands.append((np.flatnonzero(is_in), powers[cards].sum(axis=0), mask))
        used, entered, pot = (
            used | mask * is_in,
            entered + is_in,
            pot + (stack - blinds[seat]) * is_in,
        )
    board, board_mask = _draw(rng, 5, used)
    shown, board_digits = np.full((len(plays), deals), _WORST), powers[board].sum(axis=0)
    for seat, (ins, digits, mask) in enumerate(hands):
        shown[seat, ins] = _rank((digits + board_digits)[ins], (mask | board_mask)[ins])
    winners = shown == shown.min(axis=0)
    return own_spots, pot * winners[hero] / winners.sum(axis=0) - (stack - blinds[hero])


def pushing_share(players, stack, antes, rounds=70, batch=25_000):
    """Of the first of this many players. `stack` is in big blinds, once the antes are paid.

    A player knows how many are in before them, but not who.
    """
    rng, gains = np.random.default_rng(0), np.zeros((players, (_MOST_COUNTED + 1) * _CLASSES))
    plays = np.full_like(gains, 0.3)
    for done in range(rounds):
        for hero in range(players):
            spots, gained = _gains(rng, plays, hero, stack, antes, batch)
            gains[hero] += (done + 1) * np.bincount(spots, gained, gains.shape[1])
            plays[hero] += 3 / (done + 5) * ((gains[hero] > 0) - plays[hero])
    holdings = [6 if a == b else 4 if a > b else 12 for a in range(13) for b in range(13)]
    return np.average(plays[0, :_CLASSES], weights=holdings)
