"""What a card room keeps of a pot, and how that is told from the pots that it has paid."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from holdem_core.rules.setup import require_chips
from holdem_core.rules.state import State

# So many pots of one stake are looked at. The page keeps as many.
MOST_POTS = 200
_SHARES = [half_percent / 200 for half_percent in range(1, 31)]
_CAPS_TRIED = 8
_USUAL_SHARE = 0.05
# In these currencies, and otherwise in big blinds.
_USUAL_CAP, _MAIN_CURRENCIES = 3, ("USD", "EUR", "GBP")
# Caps vary far more than shares do.
_SHARE_WEIGHT = 4


class Rake(NamedTuple):
    """Chips, less a share of the pot up to a cap. Winners pay it in proportion."""

    share: float
    cap: float = float("inf")

    def __call__(self, state: State, won: Sequence[float]) -> Sequence[float]:
        pot = sum(won)
        # No flop, no drop. An all-in before the flop is still to see one.
        is_raked = pot > 0 and (bool(state.board) or len(state.live) > 1)
        kept = 1 - min(self.share, self.cap / pot) if is_raked else 1
        return [stack + kept * chips for stack, chips in zip(state.stacks, won, strict=True)]


class RakedPot(NamedTuple):
    """A pot that saw a flop, in the chips of its own hand."""

    pot: int
    rake: int
    big_blind: int


class Stake(NamedTuple):
    big_blind: int
    chips_per_unit: int
    currency: str
    is_numbered: bool
    """Hands that are numbered and played for money are taken to be a card room's."""


@lru_cache(maxsize=16)
def infer_rake(stake: Stake, pots: tuple[RakedPot, ...]) -> Rake | None:
    """The share and cap that best explain what these pots paid, or None if there is no rake.

    Where the pots leave either open, it is as near as can be to a card room's usual one.
    """
    require_chips("a rake", [pot.rake for pot in pots], 0)
    require_chips(
        "a big blind or unit",
        [stake.big_blind, stake.chips_per_unit, *[pot.big_blind for pot in pots]],
        1,
    )
    if not (any(pot.rake for pot in pots) or (stake.currency and stake.is_numbered)):
        return None
    unit = stake.chips_per_unit if stake.currency in _MAIN_CURRENCIES else stake.big_blind
    usual_cap, counts = _USUAL_CAP * unit, Counter(pots[:MOST_POTS])
    paid = {rake * stake.big_blind / big_blind for _, rake, big_blind in counts if rake}
    caps = [usual_cap, *sorted(paid)[-_CAPS_TRIED:]]

    def misfit(rake: Rake) -> float:
        cap = rake.cap / stake.big_blind
        return round(sum([n * _miss(pot, rake.share, cap) for pot, n in counts.items()]), 6)

    def oddness(rake: Rake) -> float:
        return _SHARE_WEIGHT * abs(log(rake.share / _USUAL_SHARE)) + abs(log(rake.cap / usual_cap))

    schedules = sorted([Rake(share, cap) for share in _SHARES for cap in caps], key=oddness)
    usual, *unusual = schedules
    best = min([usual, Rake(0.0), *unusual], key=misfit)
    return best if best.share else None


def _miss(pot: RakedPot, share: float, cap_bb: float) -> float:
    """From 0 to 1, so that an odd pot counts for little. Rooms round to a chip, up or down."""
    due = min(share * pot.pot, cap_bb * pot.big_blind)
    off = abs(due - pot.rake)
    return off / max(due, pot.rake) if off > 1 - 1e-9 else 0.0
