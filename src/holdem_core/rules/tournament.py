"""A tournament's levels and places. Levels go by the count of hands, never by a clock."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.errors import InvalidInput
from holdem_core.rules.setup import MAX_CHIPS, MAX_SEATS, Stakes, require_chips, require_prizes

# In halves of the first level's stakes: big blinds of 20, 30, 40, 60, 100 and 150 from a first of
# 20. Each further round of levels is ten times the last.
_LADDER = (2, 3, 4, 6, 10, 15)
# After this many rounds even a single chip has grown to `MAX_CHIPS`.
_MOST_ROUNDS = 13


class Level(NamedTuple):
    """Levels and hands count from 1."""

    number: int
    first_hand: int
    last_hand: int
    stakes: Stakes


class Finish(NamedTuple):
    seat: int
    place: int


def level_of(hand: int, first_stakes: Stakes, hands_per_level: int) -> Level:
    """Blinds and antes all rise in the same proportion, rounded up to whole chips."""
    if not all(type(count) is int and count >= 1 for count in (hand, hands_per_level)):
        raise InvalidInput("a hand's number and the hands in a level must be whole numbers from 1")
    structure, small_blind, big_blind, ante, big_blind_ante, straddle = first_stakes
    require_chips("a blind", (small_blind, big_blind), 0)
    require_chips("an ante", (ante, big_blind_ante), 0)
    passed = (hand - 1) // hands_per_level
    rounds, rung = divmod(passed, len(_LADDER))
    halves: int = _LADDER[rung] * 10 ** min(rounds, _MOST_ROUNDS)

    def risen(chips: int) -> int:
        return min((chips * halves + 1) // 2, MAX_CHIPS)

    stakes = Stakes(
        structure,
        risen(small_blind),
        risen(big_blind),
        risen(ante),
        risen(big_blind_ante),
        straddle,
    )
    return Level(passed + 1, passed * hands_per_level + 1, (passed + 1) * hands_per_level, stakes)


def finishes_of(
    before: Sequence[int], after: Sequence[int], prizes: Sequence[float] = ()
) -> list[Finish]:
    """The places that one hand settles, worst first, from the stacks by seat around it.

    Of several who lose their last chip, whoever began with more places higher, and equal stacks
    share the better place. Once all who are left are sure of the first prize, they are all first.
    """
    if len(before) != len(after) or len(after) > MAX_SEATS:
        raise InvalidInput("the stacks before and after a hand must be of the same seats")
    require_chips("a stack", (*before, *after), 0)
    require_prizes(prizes)
    left = [seat for seat, stack in enumerate(after) if stack]
    out = [seat for seat, stack in enumerate(before) if stack and not after[seat]]
    finishes = [
        Finish(seat, len(left) + sum(before[other] > before[seat] for other in out) + 1)
        for seat in sorted(out, key=lambda seat: before[seat])
    ]
    winners = prizes.count(prizes[0]) if prizes else 1
    return finishes + [Finish(seat, 1) for seat in left if len(left) <= winners]
