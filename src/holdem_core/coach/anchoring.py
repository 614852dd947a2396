"""Keeps lookahead's blind spots out of the values.

Seeing only one response, it overrates bluffs, limps and leads, which are punished later. Sound play
shows where: an action that it seldom takes cannot be worth more than those that it does take, and
the actions that it mixes are worth about the same.
"""

from collections.abc import Sequence
from math import log

from holdem_core.rules.action import CALL, FOLD
from holdem_core.strategy.lookahead import ActionValue
from holdem_core.strategy.parameters import Coach

# Sound play mixes an action if it takes it this often.
MIXED = 0.1
_RAREST = 0.002


def anchoring_corrections(
    tuned: Coach,
    options: Sequence[ActionValue],
    usual: Sequence[float],
    pot: int,
    *,
    is_call_exact: bool,
    is_preflop: bool,
) -> list[float]:
    """What to take off each option's value. The options are valued against balanced opponents."""
    commonest, most_lead, per_rarity = max(usual), tuned.most_lead, tuned.loss_per_rarity
    is_anchor = [
        share == commonest
        or (share >= tuned.anchor_frequency and (o.action.kind != "cbr" or o.equity >= 0.5))
        for o, share in zip(options, usual, strict=True)
    ]
    if is_preflop and usual[0] >= tuned.anchor_frequency:
        # The solved tables fold a hand this often only if playing it gains next to nothing.
        is_anchor, commonest = [option.action == FOLD for option in options], usual[0]
    anchor = max(option.value for option, ok in zip(options, is_anchor, strict=True) if ok)
    excesses = []
    for option, share, ok in zip(options, usual, is_anchor, strict=True):
        is_exact = option.action == FOLD or (option.action == CALL and is_call_exact)
        most = anchor + pot * (most_lead + per_rarity * log((share + _RAREST) / commonest))
        if option.action == CALL and not usual[0]:
            most = max(most, 0.0)  # a check is never worse than folding
        value = option.value if ok else min(option.value, most)
        if share >= MIXED:
            value = max(value, anchor - pot * (most_lead - per_rarity * log(share / max(usual))))
        excesses.append(0.0 if is_exact else option.value - value)
    return excesses
