"""Random six-seat no-limit hands, dealt, played and settled through each public interface."""

import random

from pokerkit import Automation, Mode, NoLimitTexasHoldem

from holdem_core import Action, Hand
from tools.bench.comparison import Comparison, rate, take_turns

STACKS, BLINDS = [200] * 6, (1, 2)
FOLD_SHARE, RAISE_SHARE = 0.3, 0.2
# Unequal so that both sides' turns last about as long.
OUR_HANDS, THEIR_HANDS = 2000, 100


def _choose(dice: random.Random, call: int, raise_to: tuple[int, int] | None) -> int | None:
    """None folds, 0 checks or calls, and more is an amount to raise to."""
    roll = dice.random()
    if call and roll < FOLD_SHARE:
        return None
    if raise_to and roll > 1 - RAISE_SHARE:
        least, most = raise_to
        return dice.randint(least, min(most, 3 * least))
    return 0


def _play_ours(dice: random.Random) -> None:
    for _ in range(OUR_HANDS):
        hand = Hand.deal(stacks=STACKS, blinds=BLINDS, seed=dice.getrandbits(32))
        while not hand.is_over:
            legal = hand.observation().legal
            to = _choose(dice, legal.call, legal.raise_to)
            hand = hand.play(
                Action.fold() if to is None else Action.raise_to(to) if to else Action.call()
            )
        assert sum(hand.stacks) == sum(STACKS)


def _play_theirs(dice: random.Random) -> None:
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, BLINDS, BLINDS[1], mode=Mode.CASH_GAME)
    for _ in range(THEIR_HANDS):
        state = game(STACKS, len(STACKS))
        while state.status:
            least = state.min_completion_betting_or_raising_to_amount
            raise_to = least and (least, state.max_completion_betting_or_raising_to_amount)
            to = _choose(dice, state.checking_or_calling_amount, raise_to)
            if to is None:
                state.fold()
            elif to:
                state.complete_bet_or_raise_to(to)
            else:
                state.check_or_call()
        assert sum(state.stacks) == sum(STACKS)


def measure() -> list[Comparison]:
    dice = random.Random(1)
    ours, theirs = take_turns(
        lambda: rate(OUR_HANDS, lambda: _play_ours(dice)),
        lambda: rate(THEIR_HANDS, lambda: _play_theirs(dice)),
    )
    return [
        Comparison("Random six-seat play", "hands a second", ours, "pokerkit", theirs, at_least=15)
    ]
