"""The actions that a review compares, and what is said of each."""

from math import prod
from typing import Literal, NamedTuple

from holdem_core.bots.bot import Strategy
from holdem_core.coach.holding import Holding
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import Legal
from holdem_core.rules.moves import Move, move_of
from holdem_core.rules.sizes import SAME_SIZE, effective_all_in, round_bet, size_ratio
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.strategy.lookahead import ActionValue, opponents_of
from holdem_core.strategy.policy import FIRST_RAISE_SLOT
from holdem_core.strategy.reading import Reading

# The largest size on the menu is compared only if sound play uses it this often.
_WORTH_SHOWING = 0.05
_LARGER_PREFLOP = 1.35
# Sound play's use of any size within this factor speaks for a bet.
_SIMILAR_SIZE = 1.8
_DRAW_OUTS = 4
_PROTECTING_FOLDS = 0.2


class Response(NamedTuple):
    player: int
    fold: float
    call: float
    raise_: float


class Purpose(NamedTuple):
    kind: Literal["value", "protection", "semi-bluff", "bluff"]
    works: bool
    all_fold: float
    equity_when_called: float


class Choice(NamedTuple):
    action: Action
    ev: float
    """In chips, above folding now."""
    stderr: float
    move: Move
    usual: float
    responses: list[Response]
    purpose: Purpose | None


def actions_to_compare(
    reading: Reading, legal: Legal, sound: Strategy, taken: Action | None
) -> list[Action]:
    state = reading.state
    *usual, largest = reading.policy.menu[FIRST_RAISE_SLOT:]
    raises = {action for action in usual if action}
    if largest and (not raises or sound.get(largest, 0.0) >= _WORTH_SHOWING):
        raises.add(largest)
    if not state.board and usual[0] and legal.raise_to:
        larger = min(round_bet(state, usual[0].to * _LARGER_PREFLOP), legal.raise_to[1])
        if usual[0].to < larger < effective_all_in(state, legal.player) / 2:
            raises.add(Action.raise_to(larger))
    if taken and taken.kind == "cbr":
        raises = {a for a in raises if size_ratio(state, a, taken) > SAME_SIZE} | {taken}
    return [FOLD, CALL, *sorted(raises, key=lambda action: action.to)]


def how_usual(state: State, sound: Strategy, action: Action) -> float:
    """How often sound play takes this action, or bets a similar size."""
    if action.kind != "cbr":
        return sound.get(action, 0.0)
    raises = [other for other in sound if other.kind == "cbr"]
    return sum(
        sound[other] for other in raises if size_ratio(state, other, action) <= _SIMILAR_SIZE
    )


def describe_choice(
    state: State, option: ActionValue, passive: float, holding: Holding, usual: float
) -> Choice:
    """`passive` is the value of not betting."""
    move = move_of(state, option.action)
    responses, purpose = [], None
    if option.action.kind == "cbr":
        opponents = opponents_of(state, move.player)
        responses = [
            Response(player, folds, 1 - folds - raises, raises)
            for player, folds, raises in zip(opponents, option.folds, option.raises, strict=True)
            if state.stacks[player]
        ]
        all_fold = prod(response.fold for response in responses)
        kind = _kind(state, option, holding, all_fold)
        purpose = Purpose(kind, option.value > passive, all_fold, option.equity)
    return Choice(option.action, option.value, option.stderr, move, usual, responses, purpose)


def _kind(
    state: State, option: ActionValue, holding: Holding, all_fold: float
) -> Literal["value", "protection", "semi-bluff", "bluff"]:
    callers = sum(1 - f - r for f, r in zip(option.folds, option.raises, strict=True))
    is_called = max(1 - prod(option.folds), 1e-9)
    if option.equity >= 1 / (1 + max(callers / is_called, 1)):
        return "value"
    is_ahead = holding.ahead is not None and holding.ahead >= 0.5
    if len(state.board) == FULL_BOARD:
        return "value" if is_ahead else "bluff"
    if is_ahead:
        return "protection" if all_fold >= _PROTECTING_FOLDS else "value"
    is_drawing = sum(out.clean for out in holding.outs) >= _DRAW_OUTS or not state.board
    return "semi-bluff" if is_drawing and option.equity >= 0.25 else "bluff"
