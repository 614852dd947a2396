"""A hand in which to read an opponent's range.

Both players act by the policy, a whole range at a time, and cards are given out afterwards. So the
range is exact: each holding's weight is the chance that it would have been played this way.
"""

from random import Random
from typing import NamedTuple

from holdem_core.cards.card import DECK, Cards
from holdem_core.cards.notation import HOLES
from holdem_core.drills.charts import table_of
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.hand import Hand, restore
from holdem_core.rules.moves import Move, move_of
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import Reading, opening
from holdem_core.strategy.styles import Traits

_SEATS, _DEPTH = 6, 100
_BOARD_SIZES = (0, 3, 4, 5)


class RangeStep(NamedTuple):
    """One of the opponent's actions, and their range after it."""

    street: int
    move: Move
    weights: list[float]


class RangeQuiz(NamedTuple):
    hand: Hand
    """It ends on the opponent's action. Only your cards are known."""
    you: int
    opponent: int
    steps: list[RangeStep]


def deal_range_quiz(traits: Traits, street: int, rng: Random) -> RangeQuiz:
    while not (quiz := _play_out(traits, street, rng)):
        pass
    return quiz


def _play_out(traits: Traits, street: int, rng: Random) -> RangeQuiz | None:
    """None if one of the two would have folded everything."""
    setup, board = table_of(_SEATS, _DEPTH, has_ante=False), _board_for(street, rng)
    you, opponent = rng.sample(range(_SEATS), 2)
    possible = [float(low not in board and high not in board) for low, high in HOLES]
    ranges = {you: possible, opponent: possible}
    reading, steps = opening(shipped_model(), setup), []
    ending = reading.state.actions, possible
    while (player := reading.state.actor) is not None:
        action = FOLD
        if player in ranges:
            outcomes = _outcomes(
                reading, traits if player == opponent else shipped_model().balanced, ranges[player]
            )
            if reading.state.street < street:
                outcomes = {
                    a: w for a, w in outcomes.items() if not move_of(reading.state, a).all_in
                }
            odds = [sum(weights) for weights in outcomes.values()]
            if not any(odds):
                return None
            (action,) = rng.choices(list(outcomes), odds)
            ranges[player] = outcomes[action]
        if player == opponent:
            steps.append(
                RangeStep(reading.state.street, move_of(reading.state, action), ranges[player])
            )
            ending = (*reading.state.actions, action), ranges[you]
        reading = reading.after(action).dealt(board)
    actions, yours = ending
    holes: list[Cards] = [()] * _SEATS
    holes[you] = rng.choices(HOLES, yours)[0][::-1]
    left = [
        w for w, hole in zip(ranges[opponent], HOLES, strict=True) if not {*hole} & {*holes[you]}
    ]
    return (
        RangeQuiz(restore(setup, holes, board, actions), you, opponent, steps)
        if any(left)
        else None
    )


def _board_for(street: int, rng: Random) -> Cards:
    return tuple(rng.sample(DECK, _BOARD_SIZES[street]))


def _outcomes(reading: Reading, traits: Traits, before: list[float]) -> dict[Action, list[float]]:
    """The actor's range after each action that stays in the hand."""
    return {
        action: [weight * chance for weight, chance in zip(before, chances, strict=True)]
        for action, chances in reading.policy.strategy(traits).items()
        if action != FOLD
    }
