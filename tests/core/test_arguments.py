"""No argument to a public function gets past a clear error."""

import dataclasses
import itertools
from decimal import Decimal
from functools import partial

import numpy as np
import pytest

from holdem_core import (
    Action,
    Bot,
    Hand,
    IllegalAction,
    InvalidInput,
    Observation,
    equity,
    read_hands,
    review_hand,
)
from tests.core.random_play import play
from tests.core.test_stars import CASH, ROOMS

HAND = Hand.deal([200] * 3, (1, 2), seed=7)
FLOP = play(HAND, "cc", "cc", "cc")
SEEN, BOT = FLOP.observation(), Bot("nit", "easy")
HUGE = 10**5000
ODD = [
    None, True, -1, 0, 2**31, 2**64, HUGE, -HUGE, 1.0, float("nan"), float("inf"), 1j, Decimal(1),
    "", "Ah", "1", "\0", "\ud800", "Ah" * 10**6, b"Ah", np.array([1, 2]), np.array(1.5), object(),
    {1: 2}, {1, 2}, range(10**30), itertools.repeat(1), Hand, HAND, SEEN, Action.call(), int,
]  # fmt: skip
ANYTHING = [*ODD, [], (), *[(odd,) for odd in ODD], *[[odd, odd] for odd in ODD]]


def fields_of(value):
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def use_hand(hand):
    return hand.is_over, hand.stacks, hand.board, BOT.act(hand.observation(), 0)


def with_state(**fields):
    return BOT.act(dataclasses.replace(SEEN, state=SEEN.state._replace(**fields)), 0)


DEAL = {"stacks": [9, 9], "blinds": (1, 2), "seed": 1, "structure": "pot-limit"}
CALLS = {
    "deal": (Hand.deal, DEAL | {"ante": 0, "big_blind_ante": 0, "straddle": False}),
    "play": (HAND.play, {"action": Action.call()}),
    "raise_to": (lambda amount: HAND.play(Action.raise_to(amount)), {"amount": 4}),
    "Action": (lambda **fields: HAND.play(Action(**fields)), {"kind": "cbr", "to": 4}),
    "Hand": (lambda **fields: use_hand(Hand(**fields)), fields_of(FLOP)),
    "Observation": (lambda **fields: BOT.act(Observation(**fields), 0), fields_of(SEEN)),
    "state": (with_state, SEEN.state._asdict()),
    "Bot": (Bot, {"style": "nit", "difficulty": "easy"}),
    "act": (BOT.act, {"observation": HAND.observation(), "seed": 1}),
    "strategy": (BOT.strategy, {"observation": SEEN, "seed": 1}),
    "equity": (equity, {"hands": ["AA", "KK"], "board": "", "dead": "", "trials": 9, "seed": 1}),
    "read_hands": (lambda **given: list(read_hands(**given)), {"path": ROOMS, "on_error": None}),
    "in_units": (CASH.in_units, {"chips": 5}),
    "review_hand": (review_hand, {"hand": HAND, "player": 0, "solve_turns": False}),
}


@pytest.mark.parametrize("name", CALLS)
def test_any_argument_works_or_meets_one_of_our_errors(name):
    call, good = CALLS[name]
    call(**good)
    faults = []
    for argument, (place, value) in itertools.product(good, enumerate(ANYTHING)):
        try:
            call(**good | {argument: value})
        except (IllegalAction, InvalidInput):
            pass
        except Exception as error:  # noqa: BLE001
            faults.append(f"{argument}=ANYTHING[{place}]: {error!r}")
    assert faults == []


changed = dataclasses.replace


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (partial(Hand.deal, [9, True], (1, 2)), "a stack must be a whole number, not True"),
        (partial(Hand.deal, [9, HUGE], (1, 2)), "a stack .* not a number too long to print"),
        (partial(Hand.deal, 9, (1, 2)), "the stacks must be a list, not 9"),
        (partial(Hand.deal, [9, 9], (0.5, 1)), r"a blind must be a whole number, not 0\.5"),
        (partial(Hand.deal, [9, 9], (1, 2), "7"), "a seed must be a whole number, not '7'"),
        (partial(Hand.deal, [9] * 3, (1, 2), straddle=4), "straddle must be True or False"),
        (partial(changed, FLOP, holes=(FLOP.holes[0],) * 3), "appears twice"),
        (partial(changed, FLOP, runout=FLOP.runout[::-1]), "must begin with the board"),
        (partial(changed, FLOP, mucked=(0,)), "only a player at showdown"),
        (partial(changed, SEEN, cards=SEEN.board[:2]), "appears twice"),
        (partial(changed, SEEN, cards=(99, -1)), "a player's cards must be"),
        (partial(changed, SEEN, legal=HAND.observation().legal), "what the player to act may do"),
        (partial(with_state, stacks=(-1, 5, 5)), "does not follow from"),
        (partial(BOT.act, HAND, 1), r"must be from `hand.observation\(\)`"),
        (partial(BOT.act, changed(SEEN, cards=()), 1), "p1's cards are not known"),
        (partial(equity, ["AA", "KK"], FLOP.board), "the board must be text"),
        (partial(equity, ["AA", "KK"], trials=1e6), "trials must be a whole number"),
        (partial(read_hands, 0), "the path must be text or a Path, not 0"),
        (partial(review_hand, HAND, True), "the player must be a whole number"),
    ],
)
def test_the_error_names_the_cause(call, cause):
    with pytest.raises(InvalidInput, match=cause):
        call()


def test_numpy_integers_are_whole_numbers():
    hand = Hand.deal(np.full(3, 200), np.array([1, 2]), np.int64(7))
    assert hand.play(Action.raise_to(np.int8(6))) == play(HAND, 6)
