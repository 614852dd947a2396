"""What a player with some habit or style does at one decision, for a node lock."""

from collections.abc import Callable, Sequence
from operator import mul
from typing import Literal, NamedTuple

from holdem_core.cards.notation import HOLDINGS, any_two
from holdem_core.kernel.board import EQUITY_ROW, MADE_ROW
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import actor_of
from holdem_core.rules.state import State
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.hand_classes import HandClass, classes_on
from holdem_core.strategy.locks import policy_among
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import RangeStrategy
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reading

Habit = Literal[
    "never-bluffs", "always-bluffs", "never-slow-plays", "never-bets", "always-bets",
    "calls-too-much", "folds-too-much",
]  # fmt: skip

# A bet is a bluff if the hand is now ahead of less than this share of the other range.
_BLUFF, _WEAK, _STRONG = 0.5, 0.3, 0.85
# Whoever folds too much goes on only with this much equity.
_SAFE = 0.55
_NOTHING = ("air", "ace-high", "missed-draw")


class _Hand(NamedTuple):
    ahead: float
    equity: float
    named: HandClass


_Kind = Literal["f", "cc", "cbr"]
# For each habit: the hands that it concerns, and the kinds of action that they never take.
_HABITS: dict[Habit, tuple[Callable[[_Hand], bool], tuple[_Kind, ...]]] = {
    "never-bluffs": (lambda hand: hand.ahead < _BLUFF, ("cbr",)),
    "always-bluffs": (lambda hand: hand.ahead < _WEAK, ("f", "cc")),
    "never-slow-plays": (lambda hand: hand.ahead >= _STRONG, ("f", "cc")),
    "never-bets": (lambda _: True, ("cbr",)),
    "always-bets": (lambda _: True, ("f", "cc")),
    "calls-too-much": (lambda hand: hand.named.kind not in _NOTHING, ("f",)),
    "folds-too-much": (lambda hand: hand.equity < _SAFE, ("cc", "cbr")),
}


def with_habit(
    habit: Habit,
    state: State,
    ranges: Sequence[Numbers],
    solved: RangeStrategy,
    values: RangeStrategy,
) -> RangeStrategy:
    """A hand gives up what the habit forbids. It then bets as the range does, or else takes the
    better of folding and calling.
    """
    concerns, forbidden = _HABITS[habit]
    allowed = [action for action in solved if action.kind not in forbidden]
    side = state.live.index(actor_of(state))
    standing = Range(ranges[1 - side]).standing(state.board)
    bets = {a: sum(map(mul, ranges[side], solved[a])) + 1e-9 for a in allowed if a.to}
    locked = {action: row[:] for action, row in solved.items()}
    for holding, named in enumerate(classes_on(state.board) if allowed else ()):
        ahead, equity = (standing[row * HOLDINGS + holding] for row in (MADE_ROW, EQUITY_ROW))
        if not named or not concerns(_Hand(ahead, equity, named)):
            continue
        passive = [(values[a][holding], a == CALL, a) for a in (FOLD, CALL) if a in allowed]
        takers = {max(passive)[-1]: 1.0} if passive else bets
        moved = sum([row[holding] for action, row in solved.items() if action not in allowed])
        for action, row in locked.items():
            gained = moved * takers.get(action, 0.0) / sum(takers.values())
            row[holding] = row[holding] + gained if action in allowed else 0.0
    return locked


def with_style(
    model: Model,
    style: str,
    state: State,
    ranges: Sequence[Numbers],
    actions: tuple[Action, ...],
) -> RangeStrategy:
    """As a hard bot of this style plays. It answers a bet from the range that the bet came out of,
    so that is the one to give.
    """
    tracked = tuple(map(Range, [*ranges, *[any_two()] * (len(state.stacks) - len(ranges))]))
    raisers = () if state.round.aggressor is None else (state.round.aggressor,)
    reads = [model.balanced] * len(tracked)
    reading = Reading(model, reads, state, Aggressors(raisers), tracked)
    return policy_among(reading, reading.policy.choices(model.traits(style, "hard")), actions)
