"""Keeps lookahead's blind spots out of the values.

Seeing only one answer, it overrates bluffs, limps and leads, which are punished later. Sound play
shows where: an action that it seldom takes cannot be worth more than those that it does take, and
the actions that it mixes are worth about the same.
"""

from collections.abc import Sequence
from math import log

from holdem_core.rules.action import CALL, FOLD
from holdem_core.strategy.lookahead import Option

# Sound play mixes an action if it takes it this often.
MIXED = 0.1
_TRUSTED = 0.25
_RAREST = 0.002
# As shares of the pot: how far an equally usual action may lead, and how much further behind it
# falls each time that it is e times rarer.
_MOST_LEAD, _PER_RARITY = 0.03, 0.02


def overratings(
    options: Sequence[Option],
    usual: Sequence[float],
    pot: int,
    *,
    is_call_exact: bool,
    is_preflop: bool,
) -> list[float]:
    """What to take off each option's value. The options are valued against balanced opponents."""
    commonest = max(usual)
    is_trusted = [
        share == commonest or (share >= _TRUSTED and (o.action.kind != "cbr" or o.equity >= 0.5))
        for o, share in zip(options, usual, strict=True)
    ]
    if is_preflop and usual[0] >= _TRUSTED:
        # The solved tables fold a hand this often only if playing it gains next to nothing.
        is_trusted, commonest = [option.action == FOLD for option in options], usual[0]
    anchor = max(option.value for option, ok in zip(options, is_trusted, strict=True) if ok)
    excesses = []
    for option, share, ok in zip(options, usual, is_trusted, strict=True):
        is_exact = option.action == FOLD or (option.action == CALL and is_call_exact)
        most = anchor + pot * (_MOST_LEAD + _PER_RARITY * log((share + _RAREST) / commonest))
        if option.action == CALL and not usual[0]:
            most = max(most, 0.0)  # a check is never worse than folding
        value = option.value if ok else min(option.value, most)
        if share >= MIXED:
            value = max(value, anchor - pot * (_MOST_LEAD - _PER_RARITY * log(share / max(usual))))
        excesses.append(0.0 if is_exact else option.value - value)
    return excesses
