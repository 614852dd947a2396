"""What is said of each action that a review compares."""

from array import array
from math import prod
from operator import mul
from typing import Literal, NamedTuple

from holdem_core.cards.notation import HOLES
from holdem_core.coach.appraisal import Appraisal, Option, Question
from holdem_core.coach.holding import Holding
from holdem_core.coach.odds import equity_against
from holdem_core.kernel.rows import mix_rows
from holdem_core.rules.action import Action
from holdem_core.rules.moves import Move, move_of
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.strategy.ranges import Range

_DRAW_OUTS = 4
_PROTECTING_FOLDS = 0.2
_CALLED_TRIALS = 8192
# Where nobody calls, a trace of the raisers stands in, and failing them a trace of the folders.
_TRACE = 0.01

PurposeKind = Literal["value", "protection", "semi-bluff", "bluff"]


class Response(NamedTuple):
    player: int
    fold: float
    call: float
    raise_: float


class Purpose(NamedTuple):
    kind: PurposeKind
    works: bool
    all_fold: float
    equity_when_called: float
    """Against one caller."""


class Choice(NamedTuple):
    action: Action
    ev: float
    """Above folding now. In chips, or for prizes in chips of average worth."""
    stderr: float
    move: Move
    usual: float
    """How often sound play takes it with these cards."""
    responses: list[Response]
    purpose: Purpose | None
    chip_ev: float
    """The same as `ev`, unless the hand is played for prizes."""


def describe_choices(
    question: Question, appraisal: Appraisal, sound: Appraisal, holding: Holding
) -> list[Choice]:
    state = question.seen.state
    passive = max([one.value for one in appraisal.options if not one.action.to])
    choices = []
    for option, usual in zip(appraisal.options, sound.options, strict=True):
        responses: list[Response] = []
        purpose = None
        if option.action.to:
            responses, equity = _responses(question, appraisal, option)
            all_fold = prod([response.fold for response in responses])
            kind = purpose_kind(state, holding, all_fold, equity)
            purpose = Purpose(kind, option.value > passive, all_fold, equity)
        move, chance = move_of(state, option.action), usual.strategy[question.holding]
        action, value, error, *_ = option
        in_chips = option.chips_won if question.prizes else value
        choices.append(Choice(action, value, error, move, chance, responses, purpose, in_chips))
    return choices


def purpose_kind(state: State, holding: Holding, all_fold: float, equity: float) -> PurposeKind:
    """`equity` is against a hand that calls."""
    if equity >= 0.5:
        return "value"
    is_ahead = holding.ahead is not None and holding.ahead >= 0.5
    if len(state.board) == FULL_BOARD:
        return "value" if is_ahead else "bluff"
    if is_ahead:
        return "protection" if all_fold >= _PROTECTING_FOLDS else "value"
    is_drawing = sum(out.clean for out in holding.outs) >= _DRAW_OUTS or not state.board
    return "semi-bluff" if is_drawing and equity >= 0.25 else "bluff"


def _responses(
    question: Question, appraisal: Appraisal, option: Option
) -> tuple[list[Response], float]:
    """With the player's equity against a caller."""
    cards, board = question.seen.known_cards(), question.seen.board
    is_possible = list(map({*cards, *board}.isdisjoint, HOLES))
    responses, going_on, shares = [], array("d"), []
    for player, rows in option.responses.items():
        weights = array("d", map(mul, appraisal.range_of(player).weights, is_possible))
        folding, raising = [array("d", map(mul, weights, row)) for row in rows]
        fold, raise_ = sum(folding) / sum(weights), sum(raising) / sum(weights)
        responses.append(Response(player, fold, max(1 - fold - raise_, 0.0), raise_))
        going_on += weights + folding + raising
        shares += [part / sum(weights) for part in (1, _TRACE**2 - 1, _TRACE - 1)]
    pooled = mix_rows(going_on, shares)
    callers = Range(mix_rows(pooled, (1 / max(pooled),)))
    return responses, equity_against(cards, board, [callers], _CALLED_TRIALS).equity[0]
